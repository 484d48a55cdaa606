"""Joining and splitting squads, and which of them a viewer knows of."""

from collections import defaultdict
from typing import Literal

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.squads import form_squad

from ..actions.runner import aside
from ..changes.draft import Draft
from ..changes.intent import Ids, Intent
from ..documents.table import Table


class FormSquad(Intent):
    """These fighters leave their squads and make a new one."""

    kind: Literal["form_squad"]
    fighters: Ids

    def apply(self, draft: Draft) -> None:
        with aside(draft) as play:
            members = play.world.named(self.fighters)
            if len({(each.side, each.offstage and each.scene) for each in members}) > 1:
                raise Refusal("squad_apart")
            squad = members[0].squad
            as_it_is = {id for id, each in play.fighters.items() if squad and each.squad == squad}
            if as_it_is != set(self.fighters):
                form_squad(play, members)


class LeaveSquad(Intent):
    kind: Literal["leave_squad"]
    fighters: Ids

    def apply(self, draft: Draft) -> None:
        with aside(draft) as play:
            for id in self.fighters:
                play.world.fighter(id).squad = None


def squads_section(table: Table, gm: bool) -> list[list[str]]:
    """Only members are named, so a squad says nothing of those whom the viewer cannot see."""
    squads = defaultdict(list)
    for each in table.world.fighters.values():
        if each.squad and (gm or each.visible) and not table.owner(each.id):
            squads[each.squad, each.side, each.offstage and each.scene].append(each.id)
    return [members for members in squads.values() if len(members) > 1]
