"""The ways to make an attack, with more or less risk and heat, and what each is worth."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from turnbuckle_engine.play import Option
from turnbuckle_engine.play.prompts import Value

from .. import heat
from ..attacks.hits import PUNCTUATE
from ..conditions import Move
from ..fighter import Combatant
from ..rules import defences, moves
from ..terms import Attack
from . import blows, spending, wrestling
from .chances import field, odds, rungs
from .temperaments import leanings

Fields = dict[str, Value]
Ways = Iterator[tuple[float, Fields]]
RISKY = {"tackle": "tackle", "pounce": "tackle", "dive": "tackle", "bulldog": "drop"}
"""The options that have a level of risk already, and the attack that each ends in."""
SPENDS: tuple[heat.Use, ...] = ("focus", "punctuate", "impossible")
DEFENDED = 1
"""The margin that a foe who can react is likely to take off."""


class Attempt(NamedTuple):
    option: Option
    foe: Combatant
    attack: Attack
    base: int
    risk: int


def ways(me: Combatant, option: Option, foe: Combatant, base: int) -> Ways:
    """`base` is the damage that the button shows, with the least risk."""
    if option.id == "pounce" and not stays_down(foe):
        return
    attack, risk = _attack_and_least_risk(me, option)
    fields: Fields = {"target": foe.id}
    if field(option, "pounce"):
        fields["pounce"] = stays_down(foe)
    run = field(option, "run")
    for faster in range(run.high - run.low + 1 if run else 1):
        added = faster + bool(fields.get("pounce"))
        attempt = Attempt(option, foe, attack, base + moves.RISK_DAMAGE * added, risk + added)
        yield from _with_heat(me, attempt, {**fields, "run": run.low + faster} if run else fields)


def ways_on(me: Combatant, option: Option, foe: Combatant, move: Move) -> Ways:
    """The rest of a move that is under way."""
    risk = move.risk + move.speed * ("run" in move.steps) + ("leap" in move.steps)
    base = sum(moves.base_damage(me, move.replace(risk=risk)).values())
    return _with_heat(me, Attempt(option, foe, move.attack, base, risk), {})


def stays_down(foe: Combatant) -> bool:
    """A splash on someone who stands up in reaction is a certain crash."""
    held = foe.helpless or foe.grabbed_by is not None
    return foe.prone and (held or foe.felt_wounds >= defences.RISE_ACTION)


def _with_heat(me: Combatant, attempt: Attempt, fields: Fields) -> Ways:
    yield _worth(me, attempt, fields, None), fields
    spend = field(attempt.option, "heat")
    for use in filter(spend.accepts, SPENDS) if spend else ():
        burning = {**fields, "heat": use}
        yield _worth(me, attempt, burning, use), burning


def _worth(me: Combatant, attempt: Attempt, fields: Fields, use: heat.Use | None) -> float:
    option, foe, attack, base, risk = attempt
    certain = use == "impossible"
    steps, rung = rungs(option, {**fields, "heat": "none"} if certain else fields)
    rung -= DEFENDED * (not foe.helpless)
    base += PUNCTUATE * (use == "punctuate")
    if certain:
        worth, chance = blows.best_blow(me, foe, attack, base, rung, risk), 1.0
    else:
        worth, chance = blows.blow(me, foe, attack, base, rung, risk), odds(rung)
    worth *= _liking(me, attempt)
    earned = risk * (1 + chance) / 2 * bool(me.sheet.style)
    if option.id.startswith("signature"):
        earned += chance / (1 + me.tries.get(option.id, 0))
    worth += spending.heat_price(me) * (earned - (heat.BURNS[use] if use else 0))
    if risk:
        worth -= blows.crash(me, base, 20 if certain else rung, risk) * leanings(me).safety
    if attack == "drop" or any(name.endswith("leap") for name in steps):
        worth -= blows.KNOCKDOWN * (not me.prone)
    if attack == "hold" and not steps:
        # Each turn of it tightens the next (5.2.2).
        worth += chance * blows.TURN / 2
    if steps:
        return wrestling.after_steps(me, steps, worth) - spending.FATIGUE
    # However feeble, a plain blow beats standing about.
    return worth if risk or use else max(worth, 0.4 + spending.FATIGUE)


def _attack_and_least_risk(me: Combatant, option: Option) -> tuple[Attack, int]:
    kind, _, index = option.id.partition("-")
    if kind == "signature":
        signature = me.sheet.signatures[int(index)]
        return signature.attack, max(signature.risk, signature.attack == "tackle")
    return cast(Attack, RISKY.get(kind, kind)), int(kind in RISKY)


def _liking(me: Combatant, attempt: Attempt) -> float:
    likes, detail = leanings(me), attempt.option.detail
    if detail and detail.code.endswith(".shot"):
        return likes.shots
    if attempt.risk:
        return likes.risks
    return likes.wrestling if attempt.attack == "hold" else likes.blows
