"""A declared move, step by step: each exceptional success carries on to the next (6.5)."""

from dataclasses import replace

from ..asking.boosts import ON_STEP
from ..asking.second_chances import ask_afresh
from ..checks import FAILED, Result
from ..conditions import MoveStep
from ..fighter import Combatant
from ..rules import grips, moves, positions
from ..rules.in_progress import Activation, Exchange
from ..state import Fight
from . import attack, honour, reactions, risk, steps


def perform(active: Activation, exchange: Exchange) -> None:
    play, me, target = active.play, active.me, exchange.target
    made = None
    with play.involving(me, target), play.scope(exchange.move.attack):
        ask_afresh(play.state)
        active.spend = exchange.spend if exchange.spend.endswith(ON_STEP) else ""
        announce(play, exchange)
        dares = honour.dares_use(play, me, exchange.move.weapon, target, *exchange.others)
        if not (dares and _set_up(active, exchange)):
            return
        _settle_risk(play, exchange)
        _arrive(play, exchange)
        result = _attempt(active, exchange)
        for counter in active.counters:
            counter.risk, counter.opening = exchange.move.risk, result.disastrous
        _keep_firing(active, exchange)
        if exchange.move.attack == "grab":
            active.follow_up = _as_gripped(me, target, result).exceptional
        made = result
    if made and exchange.then:
        exchange.then(made)


def _set_up(active: Activation, exchange: Exchange) -> bool:
    """Whether every step before the attack is done in this activation."""
    play, me, target = active.play, active.me, exchange.target
    while exchange.move.steps:
        result = _step(active, exchange, exchange.move.steps[0])
        active.pay()
        if not result.success or me.helpless or not target.fighting:
            return False
        if not (result.exceptional and exchange.chain):
            me.underway = exchange.move
            play.tell("luchador.winds_up", who=me, target=target, section="6.5")
            return False
        active.chained = True
        ask_afresh(play.state, me)
    return True


def announce(play: Fight, exchange: Exchange) -> None:
    who, move = exchange.attacker, exchange.move
    manner: str = "shot" if moves.ranged(move) else move.natural or move.attack
    if move.signature is not None:
        manner = "signature"
    elif exchange.counter:
        manner = "counter"
    elif move.airborne or "leap" in move.steps:
        manner = "dive"
    elif move.speed and not move.weapon:
        manner = "tackle"
    what = moves.title(who, move)
    play.tell(
        "luchador.attacks", who=who, target=exchange.target, how=manner, move=what, section="6.1.3"
    )


def _step(active: Activation, exchange: Exchange, step: MoveStep) -> Result:
    done = True
    match step:
        case "athletic":
            result = active.check(steps.step_check(active.me, step, "agility", "11.2"))
        case "posing":
            result = active.roll(steps.step_check(active.me, step, "presence", "11.2"))
        case "climb":
            result, done = steps.climb(active, exchange.move.perch)
        case "run":
            result = steps.run(active, exchange)
        case "leap":
            result = steps.leap(active, exchange)
        case "grab":
            result = _grab_step(active, exchange)
        case "lift":
            result = steps.overpower(active, exchange, "lift")
        case "fall":
            result = steps.fall_with(active, exchange)
    if done:
        exchange.move = exchange.move.replace(steps=exchange.move.steps[1:])
    return result


def _grab_step(active: Activation, exchange: Exchange) -> Result:
    play, move = active.play, exchange.move
    _arrive(play, exchange)
    reactions.declare(active, exchange, "grab")
    grab = replace(exchange, move=move.replace(attack="grab"), spend=active.take_spend())
    active.physical = True
    with play.scope("grab"):
        result = attack.resolve(play, grab) or FAILED
    # A target who let the grab come may still react to what follows it.
    exchange.reaction, exchange.prepared = None, False
    active.me.prone |= move.airborne
    return _as_gripped(active.me, exchange.target, result)


def _as_gripped(who: Combatant, target: Combatant, result: Result) -> Result:
    """A grab's result, less whatever an escape has taken from it."""
    grip = grips.grip_on(target, who)
    return result.replace(margin=grip.margin) if grip else FAILED


def _arrive(play: Fight, exchange: Exchange) -> None:
    who = exchange.attacker
    if not (moves.ranged(exchange.move) or who.grappling or who.prone):
        positions.close_in(play, who, exchange.target)


def _settle_risk(play: Fight, exchange: Exchange) -> None:
    me, target, move = exchange.attacker, exchange.target, exchange.move
    pounce = move.pounce and target.prone and not me.prone
    total, granted = 0, moves.granted_risk(me, move)
    if move.risk or pounce or granted:
        total = max(0, play.number("risk", built=move.risk, pounce=int(pounce), granted=granted))
        play.tell("luchador.risks", who=me, risk=total, section="6.4.3")
    me.granted -= granted
    exchange.move = move.replace(pounce=pounce, risk=total)
    exchange.borrowed = risk.borrowed_from(target)


def _attempt(active: Activation, exchange: Exchange) -> Result:
    play, target = active.play, exchange.target
    reactions.declare(active, exchange, exchange.move.attack)
    deserving = target.fighting and not target.spent
    result = attack.resolve(play, exchange)
    if result is None:
        return FAILED
    active.physical |= exchange.move.rating is None
    active.pay()
    risk.aftermath(play, exchange, result, deserving)
    return result


def _keep_firing(active: Activation, first: Exchange) -> None:
    """The rest of a burst or flurry goes round its targets. Only the first blow has the risk."""
    play, me = active.play, active.me
    targets = (first.target, *first.others)
    for shot in range(1, first.move.shots):
        target = targets[shot % len(targets)]
        if target.fighting and target.present and target.id in play.fighters and not me.helpless:
            bare = {"target": target.id, "risk": 0, "height": 0, "pounce": False, "signature": None}
            # Each target is asked about a reaction once.
            asked = reactions.TAKE if shot >= len(targets) else None
            with play.involving(target):
                _attempt(active, Exchange(me, target, first.move.replace(**bare), reaction=asked))
