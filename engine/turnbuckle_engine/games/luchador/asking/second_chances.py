"""What a player may do after seeing the die: re-roll, excel or save face (2.8, 9.2.3, 9.2.8).

They share one prompt, and each fighter gets that prompt once in an attack. After that, a free
re-roll of a failure is taken unasked.
"""

from collections.abc import Iterator
from dataclasses import replace

from turnbuckle_engine.play import Answer, Label, Option, label

from .. import heat
from ..buttons import button, toggle, word
from ..checks import Check, Result, reroll, rerolls_free, roll_check
from ..fighter import Combatant
from ..state import Fight, Match
from . import boosts

KEY = "after"
NEVER = -999
GRAVE = ("stun", "submission")
"""Asked about even of someone who has given one reaction for the whole turn."""
KEEP = Option(id="keep", label=word("option.keep"))


def make_check(play: Fight, check: Check) -> Result:
    """Roll, and let the player have their say. It may pause, so it is not for commands."""
    if check.pace == "free":
        boosts.offer(play, check)
    return reconsider(play, check, roll_check(play, check))


def make_check_before_opposition(play: Fight, check: Check, contested: bool) -> Result:
    """A re-roll is decided before the opposing die. Excelling can wait for the net result."""
    result = roll_check(play, check)
    waits = result.success and contested and not can_reroll(play.state, check, result)
    return result if waits else reconsider(play, check, result)


def reconsider_net(play: Fight, check: Check, net: Result) -> Result:
    return reconsider(play, replace(check, goal=NEVER), net)


def reconsider(play: Fight, check: Check, result: Result) -> Result:
    who, state = check.who, play.state
    if not has_second_chance(state, check, result):
        return result
    repeating = who.same_reaction and state.active != who.id and check.name not in GRAVE
    if repeating or (who.id in state.consulted and not state.rules.every_roll):
        return reroll_failure(play, check, result)
    state.consulted += (who.id,)
    options = second_chances(state, check, result)
    answer = play.ask(f"{check.name}/{KEY}", who, topic(check, result), options)
    return take_second_chance(play, check, result, answer)


def ask_afresh(state: Match, who: Combatant | None = None) -> None:
    """A new attack may ask everyone again, and each further step of a chain its maker."""
    state.consulted = tuple(id for id in state.consulted if who and id != who.id)


def reroll_failure(play: Fight, check: Check, result: Result) -> Result:
    """The choice that anyone would make, for when nobody can be asked."""
    if not result.success and _rerollable(check, result) and rerolls_free(play.state, check):
        return reroll(play, check, result)
    return result


def has_second_chance(state: Match, check: Check, result: Result) -> bool:
    polish = _degree_for_heat(check, result)
    return can_reroll(state, check, result) or bool(
        polish and heat.affords(state, check.who, polish)
    )


def can_reroll(state: Match, check: Check, result: Result) -> bool:
    return _rerollable(check, result) and (
        rerolls_free(state, check)
        or (_odds_of_better(check, result) > 0 and heat.affords(state, check.who, "beat_the_odds"))
    )


def _odds_of_better(check: Check, result: Result) -> int:
    """The rung of a success or, after one, of a margin good enough to matter."""
    wanted = result.margin + 1 if check.graded else check.goal
    return result.chance - (wanted * (1 + check.hasty) if result.success else 0)


def topic(check: Check, result: Result) -> Label:
    what = word(f"check.{check.name}")
    return label(f"luchador.ask.after.{result.degree}", check=what)


def second_chances(state: Match, check: Check, result: Result) -> Iterator[Option]:
    yield (
        KEEP.replace(detail=label("luchador.detail.rolled", die=result.die)) if result.die else KEEP
    )
    if (polish := _degree_for_heat(check, result)) and heat.affords(state, check.who, polish):
        yield button(polish, cost=heat.price(polish))
    if can_reroll(state, check, result):
        yield _reroll_option(state, check, result)


def take_second_chance(play: Fight, check: Check, result: Result, answer: Answer) -> Result:
    if answer.option == "keep":
        return result
    if answer.option == "beat_the_odds":
        heat.burn(play, check.who, "beat_the_odds")
    if answer.option in ("reroll", "beat_the_odds"):
        result = reroll(play, check, result)
        if not answer.flag("polish"):
            return result
    polish = _degree_for_heat(check, result)
    if polish is None or not heat.affords(play.state, check.who, polish):
        return result
    heat.burn(play, check.who, polish)
    return result.replace(bought=True)


def _reroll_option(state: Match, check: Check, result: Result) -> Option:
    free = rerolls_free(state, check)
    id = "reroll" if free else "beat_the_odds"
    spare = heat.burnable(state, check.who) - (0 if free else heat.BURNS["beat_the_odds"])
    return Option(
        id=id,
        label=word(f"option.{id}"),
        detail=word("detail.improve" if result.success else "detail.reroll"),
        cost=None if free else heat.price("beat_the_odds"),
        rung=_odds_of_better(check, result),
        against=check.against.id if check.against else None,
        fields=(toggle("polish"),) if spare > 0 and (check.excels or check.perilous) else (),
    )


def _rerollable(check: Check, result: Result) -> bool:
    return result.margin < check.goal and not (result.rerolled or result.bought or check.hopeless)


def _degree_for_heat(check: Check, result: Result) -> heat.Use | None:
    if check.excels and result.degree == "success":
        return "excel"
    return "save_face" if check.perilous and result.disastrous else None
