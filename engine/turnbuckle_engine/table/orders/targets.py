"""Whom a fighter under orders may attack."""

from collections import Counter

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
    foes = foes_of(table, table.fighters[order.id])
    if order.target is None:
        return [each.id for each in foes]
    if order.task != "guard":
        return [order.target]
    stage, guarded = table.stage, table.fighters[order.target]
    return [each.id for each in foes if (stage.distance(each, guarded) or 0) <= THREAT]


def shared_out(table: Table, order: Order) -> Order:
    """One who spreads out takes the nearest of the least beset foes, and stays on them."""
    if order.task != "spread" or order.target:
        return order
    me, stage = table.fighters[order.id], table.stage
    standing = (o for id, o in table.orders.items() if not is_out(table, table.fighters[id]))
    beset = Counter(each.target for each in standing if each.task == "spread")
    foes = sorted(foes_of(table, me), key=lambda f: (beset[f.id], stage.distance(me, f) or 0))
    return order.replace(target=foes[0].id) if foes else order
