"""The GM ends a fight that its rules have not."""

from typing import Literal

from turnbuckle_engine.play import Id, Name, Refusal

from ..changes.draft import Draft
from ..changes.intent import Intent
from .runner import aside


class EndFight(Intent):
    """Stop the fight, and award it to a side, to one fighter or to nobody."""

    kind: Literal["end_fight"]
    winner: Name | None = None
    fighter: Id | None = None

    def apply(self, draft: Draft) -> None:
        if draft.table.state.status != "running":
            raise Refusal("no_fight")
        with aside(draft) as play:
            entrants = {each.id: each for each in play.present if not draft.game.sidelined(each)}
            sides = {each.side for each in entrants.values()}
            if self.winner not in (None, *sides) or self.fighter not in (None, *entrants):
                raise Refusal("winner_not_in_fight")
            play.tell("table.stopped")
            if self.fighter:
                draft.game.award_fight(play, entrants[self.fighter])
            else:
                draft.game.end_fight(play, self.winner)
            if result := play.state.result:
                play.state.result = result.replace(stopped=True)
            play.interrupt()
