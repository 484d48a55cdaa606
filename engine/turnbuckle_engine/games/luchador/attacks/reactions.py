"""Declaring a reaction (6.1.4), and carrying it out."""

from typing import cast

from turnbuckle_engine.play import Answer

from .. import heat
from ..asking import boosts
from ..asking.second_chances import make_check
from ..checks import Check
from ..conditions import Defence
from ..rules import defences, fatigue, grips
from ..rules.in_progress import Activation, Counter, Exchange
from ..state import Fight
from . import reaction_options

TAKE = Answer(option="take")
WORTHWHILE_BRACE = 2


def declare(active: Activation, exchange: Exchange, step: str) -> None:
    """Ask the target once in a move, and not at all if they have reacted in this activation."""
    play, who, move = active.play, exchange.target, exchange.move
    if exchange.reaction is not None:
        return
    exchange.reaction = TAKE
    facing = move.replace(attack="grab", risk=0) if step == "grab" else move
    if who.prepared and not who.grappling and defences.suits(who.prepared, facing):
        exchange.reaction, exchange.prepared, who.prepared = Answer(option=who.prepared), True, None
        return
    if who.id in active.reacted:
        return
    answer = reaction_options.ask(play, Exchange(active.me, who, facing), move, step)
    if answer.option != "take":
        active.reacted.add(who.id)
        if _keeps_wits(play, exchange):
            _commit(active, exchange, answer)


def _keeps_wits(play: Fight, exchange: Exchange) -> bool:
    """A high-risk move can leave its target too startled to react."""
    attacker, risk = exchange.attacker, exchange.move.risk
    if not risk:
        return True
    difficulty = {"spectacle": max(attacker.level("presence"), risk)}
    check = Check(exchange.target, "nerve", "wits", "6.1.4", difficulty, "free", attacker)
    return make_check(play, check).success


def _commit(active: Activation, exchange: Exchange, answer: Answer) -> None:
    play, who = active.play, exchange.target
    if answer.option == "no_sell":
        if not heat.affords(play.state, who, "no_sell"):
            return
        heat.burn(play, who, "no_sell")
    elif answer.option == "counter":
        active.counters.append(Counter(who, answer.text("with"), answer.text("heat")))
    elif who.grip:
        grips.release(play, who)
        play.tell("luchador.releases", who=who, section="5.2.1")
    exchange.reaction = answer
    who.end_effects("possum")
    play.tell("luchador.reacts", who=who, how=answer.option, section="6.1.4")


def act_before_the_die(play: Fight, exchange: Exchange) -> bool:
    """Evade, stand or slip a grab ahead of the die. Say whether the target has just stood up."""
    who, answer, stood = exchange.target, exchange.reaction, False
    if exchange.response == "evade":
        check = boosts.boosted(play.state, defences.evade_check(play, who, "hasty"), answer)
        defences.evade(play, who, make_check(play, check))
        pay(play, exchange)
    elif exchange.response == "stand" and who.prone:
        effort = defences.rise_check(who, "hasty")
        stood = not effort or make_check(play, boosts.boosted(play.state, effort, answer)).success
        if stood:
            defences.rise(play, who)
        pay(play, exchange)
    else:
        struggle(play, exchange)
    return stood


def defence_check(play: Fight, exchange: Exchange, goal: int) -> Check:
    """The dodge, block or brace that was declared or made ready, with its effort and heat."""
    answer, defence = exchange.reaction, cast(Defence, exchange.response)
    check = defences.defence_check(exchange, defence, "active" if exchange.prepared else "hasty")
    if answer and answer.flag("exert"):
        check = defences.exerted(play, check)
    check.goal = goal
    boosts.boosted(play.state, check, answer)
    if exchange.prepared:
        boosts.offer(play, check)
    return check


def brace(play: Fight, exchange: Exchange) -> int:
    """What bracing takes off the blow (6.3.4)."""
    if exchange.response != "brace":
        return 0
    result = make_check(play, defence_check(play, exchange, WORTHWHILE_BRACE))
    pay(play, exchange)
    return max(0, result.margin)


def struggle(play: Fight, exchange: Exchange) -> None:
    """A declared escape or shove, as soon as there is a grab to break."""
    who, holder, answer = exchange.target, exchange.attacker, exchange.reaction
    if answer is None or answer.option not in ("escape", "shove") or not grips.grip_on(who, holder):
        return
    defences.struggle(play, exchange, answer, "hasty")
    pay(play, exchange)


def pay(play: Fight, exchange: Exchange, rolled: bool = True) -> None:
    """A reaction is paid for even if it was not needed; a prepared defence only if it was."""
    response, exchange.reaction = exchange.response, TAKE
    if response not in ("take", "no_sell", "counter") and (rolled or not exchange.prepared):
        fatigue.pay(play, exchange.target, 2 if response == "brace" else 1)
