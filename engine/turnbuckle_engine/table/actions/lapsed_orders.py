"""An order stands until it is impossible, or the fight ends."""

from turnbuckle_engine.play import Fighter, Refusal

from ..changes.draft import Draft
from ..documents.records import Order
from ..documents.table import Table


def is_out(table: Table, fighter: Fighter) -> bool:
    """Between fights, those who fell in the last may yet get up for the next."""
    game, running = table.game, table.state.status == "running"
    return fighter.benched or (running and (game.fallen(fighter) or game.sidelined(fighter)))


def opposed(table: Table, one: Fighter, other: Fighter) -> bool:
    alone = table.state.status == "running" and table.game.free_for_all(table.state)
    return one.id != other.id if alone else one.side != other.side


def objection(table: Table, order: Order) -> Refusal | None:
    """Why the order cannot be followed. Heading for someone hidden would give them away."""
    me, target = table.fighters[order.id], table.fighters.get(order.target or "")
    if not table.game.can_obey(table.world, me, order.task):
        return Refusal("cannot_obey", cause=order.task, name=me.shown_name)
    if order.target is None:
        return None
    if target is None or is_out(table, target) or (me.present and not target.present):
        return Refusal("target_gone")
    if target is me or opposed(table, me, target) == (order.task == "guard"):
        return Refusal("wrong_side", cause="guard" if order.task == "guard" else "attack")
    return None


def drop_lapsed_orders(draft: Draft, fight_ended: bool) -> None:
    """Those who wait for another fight keep theirs. The GM is told why a fighter has none."""
    table, lapsed = draft.table, []
    for id, order in list(table.orders.items()):
        me = table.fighters.get(id)
        if me is None or me.benched or (fight_ended and me.visible):
            del table.orders[id]
        elif not is_out(table, me) and objection(table, order):
            if order.task == "spread":
                table.orders[id] = order.replace(target=None)
            else:
                del table.orders[id]
                lapsed.append(me)
    if lapsed:
        draft.tell("table.order_lapsed", (), fighters=lapsed, count=len(lapsed))
