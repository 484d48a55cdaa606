"""Heat that is declared before the die: Focus, Punctuate, Do the Impossible (9.2.4 to 9.2.9)."""

from collections.abc import Iterator, Sequence
from functools import cache

from turnbuckle_engine.play import Answer, Choice, Field, Option, label

from .. import heat
from ..buttons import CERTAIN, button, one_of, plain, word
from ..checks import FOCUS, Boost, Check
from ..fighter import Combatant
from ..state import Fight, Match

SPENDS: Sequence[tuple[heat.Use, ...]] = (
    ("focus",), ("punctuate",), ("focus", "punctuate"), ("impossible",), ("impossible", "punctuate")
)  # fmt: skip
DEAREST = 7
BOOSTS: Sequence[heat.Use] = ("focus", "impossible")
ON_STEP = "_step"


def field(most: int, damaging: bool = False, stepped: bool = False) -> Field | None:
    """What this much heat could buy. A move with steps may spend it on its first one instead."""
    return _field(min(most, DEAREST), damaging, stepped)


@cache
def _field(most: int, damaging: bool, stepped: bool) -> Field | None:
    if most < heat.BURNS["focus"]:
        return None
    choices = [Choice(value="none", label=word("spend.none"))]
    for uses in SPENDS:
        cost = sum(heat.BURNS[use] for use in uses)
        if cost <= most and (damaging or "punctuate" not in uses):
            choices.append(_spend("+".join(uses), cost).replace(rung=_rungs(*uses)))
    for use in BOOSTS if stepped else ():
        if heat.BURNS[use] <= most:
            choices.append(_spend(use + ON_STEP, heat.BURNS[use]).replace(first_rung=_rungs(use)))
    return one_of("heat", choices, extra=True)


def _rungs(*uses: heat.Use) -> int:
    return CERTAIN if "impossible" in uses else FOCUS * ("focus" in uses)


def _spend(value: str, cost: int) -> Choice:
    return Choice(value=value, label=word(f"spend.{value}"), cost={"luchador.cost.heat": cost})


def chosen(state: Match, who: Combatant, spend: str) -> Boost:
    """What was declared, if there is still the heat for it."""
    uses = spend.split("+")
    if "impossible" in uses and heat.affords(state, who, "impossible"):
        return "impossible"
    return "focus" if "focus" in uses and heat.affords(state, who, "focus") else "none"


def boosted(state: Match, check: Check, answer: Answer | None) -> Check:
    check.boost = chosen(state, check.who, answer.text("heat") if answer else "")
    return check


def offer(play: Fight, check: Check) -> None:
    """Nobody declares a forced check, so only a house rule stops to ask about heat before it."""
    if play.state.rules.every_roll and check.boost == "none":
        topic = label("luchador.ask.before", check=word(f"check.{check.name}"))
        answer = play.ask(f"{check.name}/before", check.who, topic, _ways(play.state, check))
        check.boost = chosen(play.state, check.who, answer.option)


def _ways(state: Match, check: Check) -> Iterator[Option]:
    yield plain("roll")
    for use in BOOSTS:
        if heat.affords(state, check.who, use):
            yield button(use, cost=heat.price(use))
