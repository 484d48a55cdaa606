"""What the map says about reach, room and height (6.4, 7.3). With no map, all are close by."""

import math
from collections.abc import Iterator

from turnbuckle_engine.play import Stage, Token
from turnbuckle_engine.play.stage.geometry import at, rings
from turnbuckle_engine.play.stage.stage import BODY

from ..fighter import Combatant
from ..state import Fight, Match
from ..weapons import Weapon

REACH = 6
"""Feet, centre to centre."""
STOREY = 5
"""The feet in one level of risk, and the most that a blow reaches up or down."""
BEAST_SPEED = 20


def risk_levels(feet: float) -> int:
    """The one place where the book rounds up (6.4.1)."""
    return max(0, math.ceil(round(feet, 1) / STOREY))


def speed(who: Combatant) -> int:
    base = BEAST_SPEED if who.effect("bat") or who.effect("wolf") else who.sheet.printed.speed
    feet = base + who.level("agility")
    return feet // 3 if who.effect("swimming") else feet


def feet_left(who: Combatant) -> float:
    return 0 if who.prone or who.grappling or who.helpless else max(0, speed(who) - who.moved)


def flies(who: Combatant) -> bool:
    return who.has("flying") or bool(who.effect("bat"))


def height(stage: Stage, who: Combatant) -> float:
    mapped = stage.height(who)
    return who.perch if mapped is None else mapped


def precarious(stage: Stage, who: Combatant) -> bool:
    """On top of a prop, or part of the way up something."""
    token = stage.token(who)
    if token is None:
        return who.perch > 0
    return stage.underfoot(who) is not None or token.height != stage.height_at(token.x, token.y)


def above(stage: Stage, who: Combatant, other: Combatant) -> float:
    return height(stage, who) - height(stage, other)


def gap(stage: Stage, who: Combatant, other: Combatant) -> float:
    return stage.distance(who, other) or 0


def within(stage: Stage, who: Combatant, other: Combatant, feet: float = 0) -> bool:
    """Whether a blow could land after walking this far."""
    return upon(who, other) or (
        spans(who, gap(stage, who, other) - feet, above(stage, who, other))
        and not stage.walled_off(who, other)
    )


def upon(who: Combatant, other: Combatant) -> bool:
    """In one grab, or with the other hurtling at them: the map then has no say."""
    charge = other.underway
    grappled = who.grabbed_by == other.id or other.grabbed_by == who.id
    return grappled or bool(charge and charge.risk and charge.target == who.id)


def spans(who: Combatant, across: float, drop: float) -> bool:
    return across <= REACH and (abs(drop) <= STOREY or flies(who))


def top_speed(who: Combatant) -> int:
    """In levels of risk."""
    return 0 if who.prone or who.grappling else who.level("agility")


def run_room(state: Match, stage: Stage, who: Combatant, target: Combatant) -> int:
    """The most risk that a run can build (6.4.1)."""
    if not (top := top_speed(who)):
        return 0
    feet = stage.run_up(who, target)
    return min(top, risk_levels(state.venue.run_up if feet is None else feet))


def room_behind(stage: Stage, who: Combatant, target: Combatant) -> float:
    """The feet that a runner can back away from its target, to the ropes or a wall."""
    return round(max(0.0, (stage.run_up(who, target) or 0) + BODY - gap(stage, who, target)), 1)


def range_band(state: Match, who: Combatant, weapon: Weapon, feet: float) -> int | None:
    """0 for short range, 1 for long, 2 for extreme, or None for too far (6.6.4)."""
    if weapon.use == "strange":
        return 0 if feet <= weapon.range else None
    yards = {"thrown": who.stat("strength"), "heaved": who.level("strength")}.get(weapon.use)
    unit = 1 if yards is None and weapon.range % 3 else 3
    reach = (weapon.range // unit if yards is None else yards) // (1 + state.venue.poor_visibility)
    limits = [max(REACH, reach // 2 * unit), reach * unit]
    if weapon.extreme_range and weapon.use != "heaved":
        limits.append(3 * reach * unit)
    return next((band for band, limit in enumerate(limits) if feet <= limit), None)


def close_in(play: Fight, who: Combatant, target: Combatant, feet: float = math.inf) -> None:
    """A walk takes nobody up more than a storey: that needs a climb (7.4)."""
    rise = math.inf if flies(who) else STOREY
    walk = max(0.0, play.observe("gap", lambda stage: gap(stage, who, target)) - BODY)
    who.moved += min(walk, feet)
    who.perch = min(who.perch, target.perch)
    play.restage("close-in", lambda stage: stage.closed_in(who, target, feet, rise))


def come_down(play: Fight, who: Combatant) -> float:
    """Put it on the ground beside its perch, and say how far below that is."""
    before = play.observe("height", lambda stage: height(stage, who))
    who.perch = 0
    play.restage("down", lambda stage: _lower_ground(stage, who))
    return before - play.observe("landing", lambda stage: height(stage, who))


def _lower_ground(stage: Stage, who: Combatant) -> Iterator[Token]:
    token = stage.token(who)
    if token is None or token.height <= 0:
        return
    middle = stage.scene.width / 2, stage.scene.depth / 2
    for point in rings(at(token), middle, (BODY, 2 * BODY)):
        lower = stage.height_at(*point) < token.height and not stage.blocked(at(token), point)
        if lower and (landing := next(stage.landed(token, point), None)):
            yield landing
            return
