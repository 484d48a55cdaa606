"""Counter-Attack (Attacks), and Deflecting Blow (Block)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Option

from ...state import SlayerPlay, here
from ...warrior import Warrior
from ...words import option, words
from .. import blocking, initiative
from ..following import current, end_waits, has_acted
from ..plan import Clash, Plan
from . import declaring, resolving
from .offers import Menu

DECLINE = option("decline", detail=words("detail.decline"))


def counter_attacks(play: SlayerPlay, clash: Clash, plans: list[Plan]) -> None:
    """Each defender has one at most, and none is answered by another."""
    asked: list[Warrior] = []
    while me := _next_defender(play, clash, plans, asked):
        with play.scope(f"counter/{me.id}"):
            if plan := _declare(play, clash, me, plans):
                asked.append(me)
                _counter(play, clash, plan, plans)


def _next_defender(
    play: SlayerPlay, clash: Clash, plans: list[Plan], asked: list[Warrior]
) -> Warrior | None:
    attacked = {current(play, defender).id for _, defender, _ in clash.exchanges}
    waiting = attacked - {current(play, each).id for each in asked}
    defenders = (each for each in initiative.in_order(play.world) if each.id in waiting)
    return next((each for each in defenders if _openings(play, clash, each, plans)), None)


def _openings(play: SlayerPlay, clash: Clash, me: Warrior, plans: list[Plan]) -> dict[str, int]:
    """The attackers whom the defender may counter, and the Energy that each would take."""
    deflection = blocking.price(me, "deflecting_blow")
    attacks = (
        (current(play, attacker), hit)
        for attacker, defender, hit in clash.exchanges
        if current(play, defender) is me
    )
    tolls = {
        attacker.id: deflection if hit or has_acted(me, plans) else 0
        for attacker, hit in attacks
        if me.able and here(play, attacker) and attacker.standing
    }
    return {id: toll for id, toll in tolls.items() if toll is not None}


def _declare(play: SlayerPlay, clash: Clash, me: Warrior, plans: list[Plan]) -> Plan | None:
    """None if the defender goes while being asked. A unit that it joined is asked instead."""

    def offers(_: set[str]) -> Iterator[Option]:
        if tolls := _openings(play, clash, me, plans):
            moves = Menu(play, me, [play.fighters[id] for id in tolls], tolls).options()
            if any(each.enabled for each in moves):
                yield from (each for each in moves if each.group is None)
                yield from declaring.free_steps(play, me)
                yield from (each for each in moves if each.group is not None)
        yield DECLINE

    with play.involving(me):
        return declaring.declare(play, me, "counter", words("ask.counter", who=me), offers)
    return None


def _counter(play: SlayerPlay, clash: Clash, plan: Plan, plans: list[Plan]) -> None:
    me = plan.who
    if plan.move:
        me.spend(_openings(play, clash, me, plans).get(plan.targets[0].id, 0))
        play.tell("slayer.counters", who=me, target=plan.targets[0], section="Attacks")
        resolving.resolve(play, [plan])
        end_waits(play, [plan])
    elif not has_acted(me, plans) and not initiative.is_due(play.world, me):
        initiative.lose(play, me)
