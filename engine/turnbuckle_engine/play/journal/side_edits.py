"""Side business as an action meets it on each rerun, at the pause where it was done."""

from typing import TYPE_CHECKING, Any

from .edit import SideEdit
from .rebase import Rebaser

if TYPE_CHECKING:
    from ..game import AnyGame
    from ..play import Play


class Decided(Exception):
    """Side business has left nobody to fight, so the action ends where it stands."""


class SideEdits:
    """Applies a journal's edits to one run, each once and in the order in which they were made."""

    def __init__(self, game: "AnyGame") -> None:
        self.rebaser = Rebaser()
        self.applied = 0
        self.felled: set[str] = set()
        """The fighters that they have put out of the fight."""
        self._game = game

    def catch_up(self, play: "Play[Any, Any]", pause: str) -> bool:
        """Apply those made at this pause, after any from earlier pauses that no longer come.

        Says whether there were any.
        """
        edits, game = play.journal.edits, self._game
        made_here = [n for n in range(self.applied, len(edits)) if edits[n].pause == pause]
        if not made_here:
            return False
        contested = game.contested(play.world)
        standing = [each for each in play.present if not game.fallen(each)]
        self.apply(play, pause, made_here[-1] + 1)
        if contested and not game.contested(play.world):
            raise Decided
        if contested:
            self.felled.update(each.id for each in standing if game.fallen(each))
        return True

    def apply(self, play: "Play[Any, Any]", pause: str, until: int) -> None:
        """A walk belongs to its own pause, and is not taken at any other."""
        edits = play.journal.edits
        for index in range(self.applied, until):
            if edits[index].walk is None or edits[index].pause == pause:
                edits[index] = self._apply(play, edits[index])
        self.applied = until

    def _apply(self, play: "Play[Any, Any]", edit: SideEdit) -> SideEdit:
        was_present = play.present
        edit = edit.apply(play.world, self._game.fighter_type, self.rebaser)
        if walk := edit.walk:
            play.restage("walk", lambda stage: stage.placed_like(walk))
        elif edit.shifted:
            self._reconcile(play, edit, was_present)
        return edit

    def _reconcile(self, play: "Play[Any, Any]", edit: SideEdit, was_present: list[Any]) -> None:
        """The new past may have links and limits that the edit knew nothing of."""
        game = self._game
        editable = {path.partition(".")[0] for path in game.editable}
        for fighter in was_present:
            if fighter.id not in play.fighters or not fighter.present:
                game.leave(play, fighter)
            elif not editable.isdisjoint(edit.after.fighters.get(fighter.id) or ()):
                game.edited(play, fighter)
