"""Whom a fighter under orders may attack."""

from turnbuckle_engine.play import Fighter

from ..actions.lapsed_orders import is_out, opposed
from ..documents.records import Order
from ..documents.table import Table

THREAT = 10
"""A guard goes for foes within this many feet of whom it guards."""


def foes_of(table: Table, me: Fighter) -> list[Fighter]:
    fighting = (each for each in table.world.present if not is_out(table, each))
    return [each for each in fighting if opposed(table, me, each)]


def targets(table: Table, order: Order) -> list[str]:
    me = table.fighters[order.id]
    foes = foes_of(table, me)
    if order.task == "spread":
        return _share_of(table, me, foes)
    if order.target is None:
        return [each.id for each in foes]
    if order.task != "guard":
        return [order.target]
    stage, guarded = table.stage, table.fighters[order.target]
    return [each.id for each in foes if (stage.distance(each, guarded) or 0) <= THREAT]


def _share_of(table: Table, me: Fighter, foes: list[Fighter]) -> list[str]:
    """The foes take turns to draw the nearest of those who spread out, so the shares are even."""
    stage = table.stage
    spreading = {id for id, order in table.orders.items() if order.task == "spread"}
    mates = (each for each in table.world.present if each.id in spreading)
    free = {e.id: e for e in mates if not (is_out(table, e) or opposed(table, me, e))}
    waiting: dict[str, Fighter] = {}
    while foes and me.id in free:
        waiting = waiting or {each.id: each for each in foes}
        pairs = ((mate, foe) for mate in free.values() for foe in waiting.values())
        mate, foe = min(pairs, key=lambda pair: round(stage.distance(*pair) or 0))
        if mate.id == me.id:
            return [foe.id]
        del free[mate.id], waiting[foe.id]
    return []
