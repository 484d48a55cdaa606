"""The bot's reactions, and its second thoughts about a die."""

from turnbuckle_engine.play import Answer, Label, Option, Prompt, World

from ..asking.habits import failed
from ..fighter import Combatant
from ..state import Match

MOMENTUM = ("grab", "lift", "run", "leap", "climb", "fall", "posing", "athletic", "takedown")
"""Checks whose exceptional success saves a whole turn."""
VITAL = ("stun", "submission", "recover", "initiative", "leap", "shake_off")


def odds(rung: int | None) -> float:
    return 1 if rung is None else min(max(rung, 0), 20) / 20


def react(world: World[Combatant, Match], me: Combatant, prompt: Prompt) -> Answer:
    """A reaction is worth its fatigue while there is some, or when the blow is a big one."""
    params = prompt.topic.params or {}
    risky = bool(params.get("risk"))
    pinned = me.grabbed_by is not None

    def worth(option: Option) -> float:
        weights = {
            "counter": 3 if pinned else 5 + 2 * risky,
            "dodge": 0 if me.grip else 4 + 4 * risky,
            "block": 0 if me.grip else 4 + 4 * risky,
            "escape": 4.5 + 2 * pinned,
            "shove": 8 if option.rung else 0,
            "stand": 6 + 4 * risky,
            "brace": 1.5,
            "no_sell": 7 if risky or me.heat > 4 else 0,
        }
        price = 0 if option.id == "no_sell" else 2.5 if me.tired + 1 >= me.fatigue else 0.7
        return 0 if option.id == "take" else weights.get(option.id, 0) * odds(option.rung) - price

    return Answer(option=max((each for each in prompt.options if each.enabled), key=worth).id)


def second_chance(me: Combatant, prompt: Prompt) -> Answer:
    check = (prompt.topic.params or {}).get("check")
    name = check.code.rpartition(".")[2] if isinstance(check, Label) else ""
    wanted = ["excel"] if name in MOMENTUM or me.heat > 2 else []
    if failed(prompt):
        again = prompt.option("beat_the_odds")
        likely = again is not None and odds(again.rung) > 0.5 and (name in VITAL or me.heat > 5)
        wanted = ["reroll", "save_face"] if name in VITAL else ["reroll"]
        wanted += ["beat_the_odds"] if likely else []
    elif name == "escape":
        wanted = ["reroll"]
    return Answer(option=next(filter(prompt.offers, wanted), "keep"))
