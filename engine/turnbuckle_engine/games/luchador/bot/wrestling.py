"""What a grab, a pin or a move of several steps is worth, on the same scale as a blow."""

from collections.abc import Mapping

from ..actions.grappling import FOLLOW_UPS
from ..checks import EXCEPTIONAL, chance
from ..conditions import Grip
from ..fighter import Combatant
from ..rules import defences, moves
from ..rules.grips import PINFALL
from ..terms import Attack
from .blows import TURN, blow, defeat
from .chances import mean_margin, odds, rerolls

KEPT = 0.72
"""The share of a move that outlasts the wait for its maker's next action."""
SLIPPED = 3
"""The margin that a reaction takes from a grab."""
STEP_STATS = {"lift": "strength", "takedown": "strength", "posing": "presence", "grab": "grab"}


def after_steps(me: Combatant, steps: Mapping[str, int], worth: float) -> float:
    """A step that merely succeeds puts the rest off until the next action (6.5)."""
    for name, rung in sorted(steps.items(), reverse=True):
        step = name.partition("-")[2]
        passes, excels = odds(rung), odds(rung - EXCEPTIONAL)
        if step == "honour":
            worth *= passes
            continue
        if rerolls(me, STEP_STATS.get(step, "agility")):
            passes, excels = excels + (1 - excels) * passes, excels * (2 - excels)
        later = KEPT * worth if me.heat > 1 else max(0, KEPT * worth - TURN / 2)
        worth = excels * worth + (passes - excels) * later
    return worth


def _struggles(me: Combatant, foe: Combatant) -> tuple[int, int]:
    """The foe's chances to escape and to shove, before the grab's margin."""
    escape = defences.escape_check(foe, me, "active")
    shove = foe.stat("strength") - foe.felt_wounds - foe.fatigued - me.level("strength")
    level = escape.difficulty["prone"]
    return (chance(escape) + level) // (1 + escape.untrained), shove


def breaks(me: Combatant, foe: Combatant, margin: int) -> float:
    """The odds that one action frees the foe."""
    escape, shove = _struggles(me, foe)
    return max(odds(escape - margin - 1), odds(shove - margin // 2))


def pin(me: Combatant, foe: Combatant, margin: int, count: int = 0) -> float:
    """The foe has a try at each action before the third count, and each wears the grab down."""
    tries = PINFALL - count - foe.acted - (min(foe.stun.turns, 2) if foe.stun else 0)
    escape, holds = _struggles(me, foe)[0], 1.0
    for _ in range(0 if foe.spent else tries):
        holds *= 1 - breaks(me, foe, margin)
        margin -= round(odds(escape) * margin / 2)
    return holds * defeat(foe) + 1


def takedown(me: Combatant, foe: Combatant, margin: int) -> float:
    rung = me.stat("strength") - me.felt_wounds - me.fatigued - moves.strength_level(foe)
    return after_steps(me, {"1-takedown": rung}, pin(me, foe, max(0, margin - SLIPPED // 2)))


def follow_up(me: Combatant, foe: Combatant, margin: int, pins: bool) -> float:
    """The best that a grab of this margin leads to."""
    holder = me.replace(grip=me.grip or Grip(victim=foe.id, margin=margin))
    floor = (pin if foe.prone else takedown)(me, foe, margin) if pins else 0
    known = (each for each in FOLLOW_UPS if each in me.sheet.skills)
    return max(floor, max((_attack(holder, foe, each) for each in known), default=0))


def _attack(me: Combatant, foe: Combatant, attack: Attack) -> float:
    move, resistance = moves.unaimed(attack), moves.strength_level(foe)
    rung = chance(moves.attack_check(me, move)) - resistance
    worth = blow(me, foe, attack, sum(moves.base_damage(me, move).values()), rung)
    if attack == "slam" and not (me.grip and me.grip.lifted):
        return after_steps(me, {"1-lift": me.stat("strength") - me.felt_wounds - resistance}, worth)
    return worth


def grab(me: Combatant, foe: Combatant, rung: int, pins: bool, covers: bool = False) -> float:
    """It leads straight on if it is exceptional or a cover, and it costs the foe an action."""
    rung += 2 * rerolls(me, "grab") - SLIPPED * (not foe.helpless)
    margin = round(mean_margin(rung) / max(odds(rung), 0.05))
    if covers:
        return odds(rung) * (pin(me, foe, margin) + TURN / 2)
    sequel = follow_up(me, foe, margin + 1, pins)
    later = max(0, sequel - TURN / 2) * (1 if foe.helpless else 1 - breaks(me, foe, margin // 2))
    at_once = odds(rung - EXCEPTIONAL)
    return at_once * sequel + (odds(rung) - at_once) * later + odds(rung) * min(sequel, TURN) / 3
