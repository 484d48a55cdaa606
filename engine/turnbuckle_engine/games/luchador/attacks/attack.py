"""One attack from its die to its consequences (6.1.5, 6.2)."""

from collections.abc import Iterator
from dataclasses import replace

from turnbuckle_engine.play import Option, label

from .. import heat
from ..asking import boosts
from ..asking.second_chances import can_reroll, make_check, reconsider
from ..buttons import among, button, plain
from ..checks import FAILED, Check, Result, opposed, roll_check
from ..conditions import Effect
from ..fighter import Combatant
from ..rules import defences, grips, moves, positions
from ..rules.in_progress import Exchange
from ..rules.stun import stunnable
from ..state import Fight
from . import hits, reactions, risk

NEVER = -999


def resolve(play: Fight, exchange: Exchange) -> Result | None:
    """The attack's net result, or None where the grab that it needs is broken first."""
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    stood = reactions.forestall(play, exchange)
    if moves.ROWS[move.attack].needs_grab and not grips.grip_on(target, attacker):
        return None
    result = FAILED if stood and move.pounce else _roll(play, exchange)
    attacker.flair = 0
    if result.success:
        hits.land(play, exchange, result)
    else:
        _miss(play, exchange, result)
    reactions.struggle(play, exchange)
    reactions.settle(play, exchange, rolled=False)
    risk.interrupt(play, target)
    return result


def full_check(play: Fight, exchange: Exchange) -> Check:
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    holder = play.fighters.get(attacker.grabbed_by or "")
    check = moves.attack_check(attacker, move, holder.grip.margin if holder and holder.grip else 0)
    check.difficulty = {**moves.target_difficulty(attacker, target, move), **check.difficulty}
    check.against = holder if holder and holder.secret else target
    check.excels &= move.attack == "grab" or stunnable(target)
    check.perilous = bool(move.risk or exchange.response == "counter" or play.state.rules.mishaps)
    if exchange.counter:
        check.pace, check.excels = "hasty", check.excels and move.attack != "grab"
        if exchange.counter.opening:
            check.difficulty = {**check.difficulty, "agility_level": 0}
    return check


def _roll(play: Fight, exchange: Exchange) -> Result:
    check = full_check(play, exchange)
    _spend_heat(play, exchange, check)
    result = roll_check(play, check)
    contested = exchange.response in ("dodge", "block") or exchange.move.attack == "throw"
    # A re-roll is decided before the opposing die. Excelling can wait for it.
    if not (result.success and contested) or can_reroll(play.state, check, result):
        result = reconsider(play, check, result)
    if not (result.success and contested):
        return result
    net, resisted = _oppose(play, exchange, result)
    net = reconsider(play, replace(check, goal=NEVER, perilous=check.perilous or resisted), net)
    if resisted and net.disastrous:
        check.who.add_effect(Effect(kind="exposed", by=exchange.target.id))
        play.tell("luchador.exposed", who=check.who, target=exchange.target, section="5.1.2")
    return net


def _spend_heat(play: Fight, exchange: Exchange, check: Check) -> None:
    """As much of what was declared as there is still heat for."""
    who, spend, exchange.spend = exchange.attacker, exchange.spend, "none"
    wanted = "punctuate" in spend and exchange.move.attack != "grab"
    exchange.punctuated = wanted and heat.affords(play.state, who, "punctuate")
    if exchange.punctuated:
        heat.burn(play, who, "punctuate")
    check.boost = boosts.chosen(play.state, who, spend)


def _oppose(play: Fight, exchange: Exchange, result: Result) -> tuple[Result, bool]:
    """The net result, and whether the target resisted with Strength."""
    attacker, target, response = exchange.attacker, exchange.target, exchange.response
    opposition: dict[str, Result] = {}
    if response in ("dodge", "block"):
        opposition[response] = reactions.defend(play, exchange, result.margin + 1)
    left = result.margin - sum(max(0, each.margin) for each in opposition.values())
    if exchange.move.attack == "throw" and left >= 0 and not target.helpless:
        opposition["resistance"] = make_check(play, _resistance(exchange, left + 1))
    net = opposed(play, result, **opposition)
    if net is not result:
        how = next(reversed(opposition))
        kind = "luchador.blunted" if net.success else "luchador.stopped"
        play.tell(kind, target=attacker, who=target, how=how, section="2.7.4")
    return net, "resistance" in opposition


def _resistance(exchange: Exchange, goal: int) -> Check:
    attacker, move = exchange.attacker, exchange.move
    difficulty = {
        "force": attacker.level("strength") + move.risk,
        "signature": defences.signature_difficulty(attacker, move),
    }
    who = exchange.target
    return Check(who, "resist_throw", "strength", "5.1.2", difficulty, "free", attacker, goal=goal)


def _miss(play: Fight, exchange: Exchange, result: Result) -> None:
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    play.tell("luchador.misses", who=attacker, target=target, attack=move.attack, section="6.2.1")
    if move.attack in ("grab", "drop"):
        grips.release(play, attacker)
    elif move.attack in ("hold", "slam"):
        grips.adjust(attacker, held=0, lifted=False)
    if move.attack == "drop":
        attacker.prone = True
    if result.disastrous and play.state.rules.mishaps and not moves.ROWS[move.attack].wrestling:
        _mishap(play, exchange, result)


def _mishap(play: Fight, exchange: Exchange, result: Result) -> None:
    """The GM may have the blow catch someone else (6.2.1)."""
    attacker = exchange.attacker
    topic = label("luchador.ask.mishap", who=attacker)
    answer = play.ask("mishap", None, topic, _mishaps(play, exchange))
    if answer.option == "misdirect":
        bystander = play.fighters[answer.text("target")]
        play.tell("luchador.misdirected", who=attacker, target=bystander, section="6.2.1")
        with play.involving(bystander), play.scope("mishap"):
            stray = Exchange(attacker, bystander, exchange.move)
            hits.land(play, stray, Result(margin=-result.margin))


def _mishaps(play: Fight, exchange: Exchange) -> Iterator[Option]:
    def near(each: Combatant) -> bool:
        involved = each is exchange.attacker or each is exchange.target
        return each.fighting and not involved and positions.within(stage, each, exchange.target, 5)

    stage = play.survey()
    yield plain("overextend")
    if bystanders := list(filter(near, play.present)):
        yield button("misdirect", among(bystanders))
