"""One fighter's share of a called check, as the rules roll it."""

from typing import cast

from msgspec import convert

from turnbuckle_engine.play import plain

from ...checks import EXCEPTIONAL, Check, Result
from ...fighter import Combatant
from ...sheet import Extra
from ...state import LuchadorWorld
from ...terms import GOVERNS, SKILLS, STATS, Pursuit, Skill, Stat
from ..records import Ability, Call, Part
from .tasks import TASKS, UNMASKING

ANY_MARGIN = 99


def statistic(ability: Ability) -> Stat:
    return ability if ability in STATS else GOVERNS[cast(Skill | Pursuit, ability)]


def pursuit(who: Combatant, part: Part) -> Extra | None:
    """Their skill in the subject or, where none is named, their best of that kind."""
    subject = part.subject and part.subject.casefold()
    known = (e for e in who.sheet.extras if e.kind == part.ability)
    fitting = (each for each in known if subject in (None, each.name.casefold()))
    return max(fitting, key=lambda each: each.expertise, default=None)


def _unschooled(who: Combatant, part: Part) -> bool:
    return part.ability not in (*STATS, *SKILLS) and pursuit(who, part) is None


def check_of(world: LuchadorWorld, call: Call, part: Part) -> Check:
    """Someone without the extracurricular skill rolls its statistic hastily (5)."""
    who, unmasking = world.fighters[part.fighter], call.task == UNMASKING
    unschooled = _unschooled(who, part)
    ability = statistic(part.ability) if unschooled else cast(Stat | Skill, part.ability)
    goal = ANY_MARGIN if len(call.parts) > 1 else EXCEPTIONAL
    if unmasking:
        goal = who.fame or -ANY_MARGIN
    return Check(
        who,
        part.ability,
        pursuit(who, part) or ability,
        "8.2" if unmasking else TASKS[call.task].section,
        part.difficulty,
        pace="hasty" if unschooled else part.pace,
        against=world.fighters.get(part.against or ""),
        goal=goal,
        excels=not unmasking,
        perilous=not unmasking,
        secret=call.secret,
        graded=unmasking or len(call.parts) > 1,
    )


def hopeless(check: Check, part: Part) -> bool:
    """The untrained get no chance at what would be hasty anyway (5)."""
    return check.hopeless or (part.pace == "hasty" and _unschooled(check.who, part))


def result_of(part: Part) -> Result:
    return convert(part.result, Result)


def with_result(part: Part, result: Result, *, settled: bool) -> Part:
    return part.replace(result=plain(result), settled=settled)
