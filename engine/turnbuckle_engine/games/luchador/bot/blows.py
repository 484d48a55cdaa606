"""What a blow is worth, in points of vitality, taken over every face of its die."""

from functools import lru_cache
from typing import NamedTuple

from ..buttons import CERTAIN
from ..checks import EXCEPTIONAL
from ..fighter import Combatant
from ..rules import moves
from ..rules.damage import soak_parts
from ..rules.stun import stunnable
from ..terms import Attack
from .chances import odds, rerolls

TURN = 8
"""An ordinary action, gained or lost."""
KNOCKDOWN = 2.5
UNDEAD_INJURY = 4


class Body(NamedTuple):
    """What decides how much a blow tells on someone."""

    soak: int
    resilience: int
    left: int
    undead: bool
    nerve: int | None
    """Its chance against a stun or a submission, if it feels pain."""
    stunned: bool
    strength: int | None
    """While it is on its feet."""


def body(who: Combatant) -> Body:
    nerve = who.stat("determination") - who.felt_wounds - who.fatigued
    endurance = UNDEAD_INJURY * (who.stat("conditioning") + 1 - who.injury)
    return Body(
        soak=-sum(soak_parts(who).values()),
        resilience=who.resilience,
        left=who.vitality - who.loss if who.vitality else endurance,
        undead=not who.vitality,
        nerve=nerve if stunnable(who) else None,
        stunned=who.helpless,
        strength=None if who.prone else who.stat("strength"),
    )


def defeat(who: Combatant | Body) -> float:
    """What it is worth to put them out at once."""
    return 8 + 0.8 * (who if isinstance(who, Body) else body(who)).left


def blow(
    me: Combatant, foe: Combatant, attack: Attack, base: int, rung: int, risk: int = 0
) -> float:
    force = _force(me, attack, risk)
    if attack == "throw" and not foe.helpless:
        rung -= max(0, foe.stat("strength") - foe.felt_wounds - force) ** 2 // 40
    again = 2 - odds(rung) if rerolls(me, attack) else 1
    return again * over_the_die(body(foe), attack, base, rung, force)


def best_blow(
    me: Combatant, foe: Combatant, attack: Attack, base: int, rung: int, risk: int
) -> float:
    """With the die made a 1 (9.2.9)."""
    return _hit(body(foe), attack, base, max(0, rung - 1), _force(me, attack, risk))


def _force(me: Combatant, attack: Attack, risk: int) -> int:
    """The difficulty of resisting its stun, or a hold's pain."""
    if attack != "hold":
        return me.level("strength") + risk
    return -CERTAIN if me.grip and me.grip.steeled else me.expertise("hold")


def crash(me: Combatant, base: int, rung: int, risk: int) -> float:
    """A miss deals the blow to its maker (6.4.4), and even a hit jars them."""
    mine = body(me)
    recoil = max(0, moves.RISK_DAMAGE * risk - mine.soak) * odds(rung)
    missed = over_the_die(mine, "strike", base, 21 - rung, me.level("strength") + risk)
    return recoil + missed * (rung < 20)


@lru_cache(maxsize=4096)
def over_the_die(
    foe: Body, attack: Attack, base: int, rung: int, force: int, hasty: bool = False
) -> float:
    margins = ((rung - die) // (1 + hasty) for die in range(1, min(rung, 20) + 1))
    return sum(_hit(foe, attack, base, margin, force) for margin in margins) / 20


def _hit(foe: Body, attack: Attack, base: int, margin: int, force: int) -> float:
    row = moves.ROWS[attack]
    damage = base + min(base, margin // (1 + row.half_margin))
    loss = max(0, damage - foe.soak)
    injury = max(0, loss - foe.resilience // (2 if attack == "hold" else 1))
    worth: float = UNDEAD_INJURY * injury + loss / 10 if foe.undead else loss
    if worth >= foe.left:
        return defeat(foe)
    if attack != "hold" and foe.strength is not None:
        worth += KNOCKDOWN * (row.floors or damage >= foe.strength // (1 + row.topples))
    if foe.nerve is None:
        return worth
    fails = 1 - odds(foe.nerve - force)
    if attack == "hold":
        return worth + bool(injury) * fails * (defeat(foe) - worth)
    if margin >= EXCEPTIONAL or loss >= foe.resilience:
        lasts = 1 - odds(foe.nerve - force + EXCEPTIONAL - 1)
        worth += TURN * (fails + lasts) * (0.3 if foe.stunned else 1)
    return worth
