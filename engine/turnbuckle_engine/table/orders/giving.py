"""The GM gives orders, cancels them and steps in. Nobody else is told."""

from typing import Any, Literal, get_args

from turnbuckle_engine.play import Frozen, Id, Refusal, label
from turnbuckle_engine.play.orders import Task

from ..actions.lapsed_orders import objection
from ..changes.draft import Draft
from ..changes.intent import Ids, Intent, TableQuery
from ..context import Viewer
from ..documents.records import Order
from ..documents.table import Table
from .targets import shared_out

UNAIMED = ("spread", "flee")


class GiveOrder(Intent):
    """Without a target, each fighter picks its own."""

    kind: Literal["order"]
    fighters: Ids
    task: Task = "attack"
    target: Id | None = None

    def apply(self, draft: Draft) -> None:
        table, fighters = draft.table, draft.table.world.named(self.fighters)
        if (self.target and self.task in UNAIMED) or (not self.target and self.task == "guard"):
            raise Refusal("bad_field", field="target")
        target = self.target and table.world.fighter(self.target)
        for each in fighters:
            if table.owner(each.id) or each.benched:
                cause = "benched" if each.benched else "played"
                raise Refusal("cannot_obey", cause=cause, name=each.shown_name)
            order = Order(id=each.id, task=self.task, target=self.target)
            if refusal := objection(table, order):
                raise refusal
            table.orders[each.id] = order
        for each in fighters:
            table.orders[each.id] = shared_out(table, table.orders[each.id])
        if table.orders != draft.before.orders:
            words = (
                label(f"order.{self.task}.at", target=target)
                if target
                else label(f"order.{self.task}")
            )
            kind = "table.squad_ordered" if fighters[1:] else "table.ordered"
            draft.tell(kind, (), who=fighters[0], others=len(fighters) - 1, order=words)


class CancelOrder(Intent):
    kind: Literal["cancel_order"]
    fighters: Ids

    def apply(self, draft: Draft) -> None:
        for each in draft.table.world.named(self.fighters):
            draft.table.orders.pop(each.id, None)


class StepIn(Intent):
    """The GM answers for these fighters, whose orders wait until this is turned off."""

    kind: Literal["step_in"]
    fighters: Ids
    on: bool = True

    def apply(self, draft: Draft) -> None:
        orders = draft.table.orders
        for each in draft.table.world.named(self.fighters):
            if each.id in orders:
                orders[each.id] = orders[each.id].replace(stepped_in=self.on)


class Tasks(Frozen):
    able: dict[Task, tuple[str, ...]]
    """Those of the fighters who could be given each task."""


class ListTasks(TableQuery):
    kind: Literal["order_tasks"]
    fighters: Ids

    def answer(self, table: Table, viewer: Viewer) -> Tasks:
        world = table.world
        fighters = world.named(self.fighters)
        able = {
            task: tuple(each.id for each in fighters if table.game.can_obey(world, each, task))
            for task in get_args(Task)
        }
        return Tasks(able=able)


def orders_section(table: Table, gm: bool) -> dict[str, Any]:
    orders = table.orders.items() if gm else ()
    return {id: order.model_dump() for id, order in orders if not table.owner(id)}
