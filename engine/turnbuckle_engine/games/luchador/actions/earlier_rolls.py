"""The chances of the rolls that come before an attack's own, for the odds of the whole move."""

from ..attacks import honour, steps
from ..checks import EXCEPTIONAL, chance
from ..conditions import Move, MoveStep
from ..fighter import Combatant
from ..rules import moves
from ..rules.positions import STOREY
from .situation import Situation

PLACES = {"climb": 1, "athletic": 2, "posing": 2, "run": 3, "leap": 4, "grab": 5, "lift": 6}
"""The order of a move's steps (6.5). Any other roll is listed after them."""


def name(roll: str) -> str:
    return f"{PLACES.get(roll, 7)}-{roll}"


def unopposed(here: Situation, step: MoveStep, difficulty: int = 0) -> dict[str, int]:
    """A step that the target has no part in."""
    if step == "posing":
        return {name(step): chance(steps.step_check(here.me, step, "presence", "11.2"))}
    return {name(step): here.agility_chance - difficulty}


def climb(here: Situation, perch: str, feet: float) -> dict[str, int]:
    """Above one storey, a simple success leaves the rest for a second check (7.4)."""
    surface = steps.climb_difficulty(here.state, here.stage, perch)
    rung = unopposed(here, "climb", surface)[name("climb")]
    if feet > STOREY:
        success, exceptional = (min(max(each, 0), 20) for each in (rung, rung - EXCEPTIONAL))
        rung = round(exceptional + (success - exceptional) * success / 20)
    return {name("climb"): rung}


def against(here: Situation, move: Move, foe: Combatant, leap: int = 0) -> dict[str, int]:
    """The move's steps, a leap of that many levels, and the nerve to use its weapon (8)."""
    me, rolls = here.me, unopposed(here, "leap", leap) if leap else {}
    for index, step in enumerate(move.steps):
        if step in ("athletic", "posing"):
            rolls[f"{PLACES[step]}-{index}"] = unopposed(here, step)[name(step)]
        elif step == "grab":
            grab = move.replace(attack="grab")
            difficulty = sum(moves.target_difficulty(me, foe, grab).values())
            rolls[name(step)] = chance(moves.attack_check(me, grab)) - difficulty
        elif step == "lift":
            rolls[name(step)] = chance(steps.overpower_check(me, foe, step))
        elif step == "climb":
            top = steps.summit(here.state, here.stage, move.perch)
            rolls |= climb(here, move.perch, top - here.height)
        elif step != "leap":
            rolls |= unopposed(here, step, move.speed if step == "run" else 1)
    if move.weapon and (check := honour.honour_check(me, move.weapon, foe)):
        rolls[name("honour")] = chance(check)
    return rolls
