"""Declaring a reaction (6.1.4), and the part of it that comes before the attack's die."""

from typing import cast

from turnbuckle_engine.play import Answer, label

from .. import heat
from ..asking import boosts
from ..asking.second_chances import make_check
from ..checks import Check, Result
from ..conditions import Defence
from ..rules import defences, fatigue, grips, moves
from ..rules.in_progress import Activation, Counter, Exchange
from ..state import Fight
from . import reaction_options

TAKE = Answer(option="take")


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
    what = label("luchador.move.takedown") if step == "takedown" else moves.title(active.me, move)
    code = "luchador.ask.react_risk" if move.risk else "luchador.ask.react"
    topic = label(code, who=active.me, target=who, move=what, risk=move.risk)
    answer = play.ask(
        "react", who, topic, reaction_options.options(play, Exchange(active.me, who, facing), step)
    )
    if answer.option == "focused":
        answer = Answer(option=answer.text("defence"), fields={"heat": answer.text("heat")})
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
    else:
        grips.release(play, who)
    exchange.reaction = answer
    who.end_effects("possum")
    play.tell("luchador.reacts", who=who, how=answer.option, section="6.1.4")


def forestall(play: Fight, exchange: Exchange) -> bool:
    """Evade, stand or slip a grab ahead of the die. Say whether the target has just stood up."""
    who, answer, stood = exchange.target, exchange.reaction, False
    if exchange.response == "evade":
        check = boosts.boosted(play.state, defences.evade_check(play, who, "hasty"), answer)
        defences.evade(play, who, make_check(play, check))
        settle(play, exchange)
    elif exchange.response == "stand" and who.prone:
        effort = defences.rise_check(who, "hasty")
        stood = not effort or make_check(play, boosts.boosted(play.state, effort, answer)).success
        if stood:
            defences.rise(play, who)
        settle(play, exchange)
    else:
        struggle(play, exchange)
    return stood


def defend(play: Fight, exchange: Exchange, goal: int) -> Result:
    """Roll the dodge, block or brace that was declared or made ready, and pay for it."""
    answer, defence = exchange.reaction, cast(Defence, exchange.response)
    check = defences.defence_check(exchange, defence, "active" if exchange.prepared else "hasty")
    if answer and answer.flag("exert"):
        check = defences.exerted(play, check)
    check.goal = goal
    boosts.boosted(play.state, check, answer)
    if exchange.prepared:
        boosts.offer(play, check)
    result = make_check(play, check)
    settle(play, exchange)
    return result


def struggle(play: Fight, exchange: Exchange) -> None:
    """A declared escape or shove, as soon as there is a grab to break."""
    who, holder, answer = exchange.target, exchange.attacker, exchange.reaction
    if answer is None or answer.option not in ("escape", "shove") or not grips.grip_on(who, holder):
        return
    defences.struggle(play, who, holder, answer, "hasty", exchange.move)
    settle(play, exchange)


def settle(play: Fight, exchange: Exchange, rolled: bool = True) -> None:
    """A reaction is paid for even if it was not needed; a prepared defence only if it was."""
    response, exchange.reaction = exchange.response, TAKE
    if response not in ("take", "no_sell", "counter") and (rolled or not exchange.prepared):
        fatigue.pay(play, exchange.target, 2 if response == "brace" else 1)
