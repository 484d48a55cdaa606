"""Which fighters the bot plays."""

from typing import Literal

from turnbuckle_engine.play import Id, Name, Refusal

from ..changes.draft import Draft
from ..changes.intent import Intent


class Autopilot(Intent):
    """Hand the bot one fighter, a side's fighters without players, or (with neither) all those."""

    gm_only = False
    kind: Literal["autopilot"]
    on: bool
    fighter: Id | None = None
    side: Name | None = None

    def apply(self, draft: Draft) -> None:
        table, control = draft.table, draft.table.control
        pilots = {id: on for id, on in control.pilots.items() if id in table.fighters}
        if self.fighter is not None:
            pilots[draft.actor.own(table.world, self.fighter).id] = self.on
            if order := table.order(self.fighter):
                table.orders[order.id] = order.replace(stepped_in=not self.on)
        elif not draft.viewer.gm:
            raise Refusal("gm_only")
        else:
            for id in list(pilots):
                if not table.owner(id) and self.side in (None, table.fighters[id].side):
                    del pilots[id]
            self._set_default(draft)
        draft.update_control(pilots=pilots, since=draft.context.now)

    def _set_default(self, draft: Draft) -> None:
        if self.side is None:
            return draft.update_control(unclaimed=self.on, sides=())
        in_use = {fighter.side for fighter in draft.table.fighters.values()}
        sides = {**dict(draft.table.control.sides), self.side: self.on}
        return draft.update_control(
            sides=tuple(each for each in sides.items() if each[0] in in_use)
        )
