"""The GM makes belts and hands them over, and everyone sees who wears them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from turnbuckle_engine.play import Id, Name, Refusal

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.careers import BELT_LIMIT, Belt, Handover
from ..documents.lineage import as_holder, identity, lineage_at
from ..documents.table import Table
from .fights import fights_over

TEAM_LIMIT = 8


def _belt(draft: Draft, id: str) -> Belt:
    if id not in draft.table.belts:
        raise Refusal("unknown_belt")
    return draft.table.belts[id]


class WriteBelt(Intent):
    """Makes a vacant belt, or renames and restyles one. Whether it is a team's never changes."""

    kind: Literal["write_belt"]
    id: Id
    name: Name
    look: Annotated[int, Field(ge=0, le=5)] = 0
    team: bool = False

    def apply(self, draft: Draft) -> None:
        belts = draft.table.belts
        if not draft.game.has_belts:
            raise Refusal("no_belts")
        if self.id not in belts and len(belts) >= BELT_LIMIT:
            raise Refusal("too_many_belts", limit=BELT_LIMIT)
        if any(each.name == self.name and each.id != self.id for each in belts.values()):
            raise Refusal("belt_name_taken", name=self.name)
        rank = max((each.rank for each in belts.values()), default=0) + 1
        belt = belts.get(self.id) or Belt(id=self.id, name=self.name, team=self.team, rank=rank)
        belts[self.id] = belt.replace(name=self.name, look=self.look)


class RemoveBelt(Intent):
    kind: Literal["remove_belt"]
    belt: Id

    def apply(self, draft: Draft) -> None:
        del draft.table.belts[_belt(draft, self.belt).id]


class HandOverBelt(Intent):
    """To nobody, it vacates the belt."""

    kind: Literal["hand_over_belt"]
    belt: Id
    holders: Annotated[tuple[Id, ...], Field(max_length=TEAM_LIMIT)] = ()

    def apply(self, draft: Draft) -> None:
        table, belt = draft.table, _belt(draft, self.belt)
        holders = tuple(map(as_holder, table.world.named(self.holders)))
        if holders and belt.team != (len(holders) > 1):
            raise Refusal("belt_for_team" if belt.team else "belt_for_one")
        if {*map(identity, holders)} == {*map(identity, lineage_at(table, belt).current.holders)}:
            return
        id = draft.context.new_id()
        table.handovers[id] = Handover(
            id=id,
            changed=draft.context.now,
            belt=belt.id,
            holders=holders,
            after=fights_over(table),
            rank=len(table.handovers),
        )
        audience = () if any(each.unseen for each in holders) else None
        kind = "table.belt_won" if holders else "table.belt_vacant"
        draft.tell(kind, audience, belt=belt.name, holders=[each.name for each in holders])


def belts_section(table: Table, gm: bool) -> list[dict[str, Any]]:
    if not table.belts:
        return []
    seen = (each for each in table.world.fighters.values() if gm or each.visible)
    wearers = {identity(as_holder(each)): each.id for each in seen}
    return [
        {
            **belt.model_dump(exclude={"rank"}),
            "wearers": [wearers[key] for key in map(identity, reign.holders) if key in wearers],
            "won_in": reign.fight,
            "defences": len(reign.defences),
        }
        for belt in sorted(table.belts.values(), key=lambda belt: belt.rank)
        for reign in [lineage_at(table, belt).current]
    ]
