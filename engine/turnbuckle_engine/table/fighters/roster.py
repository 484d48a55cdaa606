"""The GM's hand on who is at the table."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import AnyGame, Arriving, Fighter, Frozen, Id, Name, Note, Refusal
from turnbuckle_engine.play.squads import form_squad

from ..actions.rerun import AnyPlay
from ..actions.runner import aside
from ..changes.draft import Draft
from ..changes.intent import Ids, Intent, TableQuery
from ..changes.revealed import note_revealed
from ..context import Viewer
from ..documents.table import Table
from ..views.fighters import show_fighter
from ..views.shapes import FighterView


def bring_in(draft: Draft, fighters: Sequence[Fighter], squad: bool = False) -> list[str]:
    """Add copies of these fighters, perhaps as a squad, and return their ids."""
    ids: list[str] = []
    with aside(draft) as play:
        for fighter in fighters:
            added = play.add(fighter)
            ids.append(added.id)
            play.tell("table.added", who=added)
        if squad:
            form_squad(play, [play.fighters[id] for id in ids])
    return ids


def fresh_copy(game: AnyGame, fighter: Fighter) -> Fighter:
    shared = set(Fighter.__struct_fields__) - {"id", "rank"}
    fresh: Fighter = game.fresh(fighter)
    return fresh.replace(**{name: getattr(fighter, name) for name in shared})


class Arrival(Intent, Arriving):
    """How a newcomer comes in."""

    hidden: bool = False
    secret: bool = False

    def bring(self, draft: Draft, fighter: Fighter, side: str, count: int = 1) -> None:
        how = {"hidden": self.hidden, "secret": self.secret, "scene": self.scene}
        members = draft.game.copies_of(fighter.replace(side=side, **how), count)
        added = bring_in(draft, members, not self.offered)
        draft.offer(added, self.offered)


class AddFighter(Arrival):
    kind: Literal["add_fighter"]
    template: Id
    side: Name | None = None
    count: Annotated[int, Field(ge=1, le=200)] = 1

    def apply(self, draft: Draft) -> None:
        template = draft.game.ready_made().get(self.template)
        if template is None:
            raise Refusal("bad_field", field="template")
        self.bring(draft, template, self.side or template.side, self.count)


class DuplicateFighters(Intent, Arriving):
    """Without a `scene`, each copy belongs where its original does, and joins its squad."""

    kind: Literal["duplicate_fighters"]
    fighters: Ids

    def apply(self, draft: Draft) -> None:
        originals = map(draft.table.world.fighter, self.fighters)
        copies = [fresh_copy(draft.game, f.replace(scene=self.scene or f.scene)) for f in originals]
        draft.offer(bring_in(draft, copies), self.offered)


class RemoveFighters(Intent):
    kind: Literal["remove_fighters"]
    fighters: Ids

    def apply(self, draft: Draft) -> None:
        with aside(draft) as play:
            for fighter in play.world.named(self.fighters):
                play.tell("table.removed", who=fighter)
                del play.fighters[fighter.id]


class SetFighters(Intent):
    """Change what every game's fighters have. Fields that are left out stay as they are."""

    kind: Literal["set_fighters"]
    fighters: Ids
    name: Name | None = None
    side: Name | None = None
    npc: bool | None = None
    benched: bool | None = None
    hidden: bool | None = None
    secret: bool | None = None
    note: Note | None = None
    scene: Id | None = None
    portrait: Id | None = None
    theme: Id | None = None
    offered: bool | None = None

    def apply(self, draft: Draft) -> None:
        given = self.model_dump(exclude_unset=True, exclude={"kind", "fighters", "offered"})
        fields = {k: v for k, v in given.items() if v is not None or k in ("portrait", "theme")}
        if "scene" in given:
            offstage = self.scene not in (None, draft.table.showing.scene)
            fields |= {"scene": self.scene, "offstage": offstage}
        with aside(draft) as play:
            for fighter in map(play.world.fighter, self.fighters):
                before = fighter.replace()
                for name, value in fields.items():
                    setattr(fighter, name, value)
                _announce(play, before, fighter)
        if self.hidden is not None:
            note_revealed(draft)
        if self.offered is not None:
            draft.offer(self.fighters, self.offered)


def _announce(play: AnyPlay, before: Fighter, after: Fighter) -> None:
    if after.visible != before.visible:
        kind, seen = ("table.revealed", after) if after.visible else ("table.vanished", before)
        play.tell(kind, who=seen)
    elif after.benched != before.benched:
        play.tell("table.benched" if after.benched else "table.added", who=after)
    elif after.side != before.side:
        play.tell("table.switched", who=after, side=after.side)


class OrderFighters(Intent):
    """Rearrange these fighters, in this order, among the places that they hold."""

    kind: Literal["order_fighters"]
    fighters: Ids

    def apply(self, draft: Draft) -> None:
        with aside(draft) as play:
            fighters = play.world.named(self.fighters)
            for fighter, rank in zip(fighters, sorted(f.rank for f in fighters), strict=True):
                fighter.rank = rank


class ReadyMade(Frozen):
    fighters: tuple[FighterView, ...]
    """Each `id` is a template for `add_fighter`."""


class ListReadyMade(TableQuery):
    kind: Literal["ready_made"]

    def answer(self, table: Table, viewer: Viewer) -> Annotated[dict[str, object], ReadyMade]:
        templates = table.game.ready_made().items()
        shown = [show_fighter(table.game, each, "gm") | {"id": id} for id, each in templates]
        return {"fighters": shown}
