"""The bot's reactions, and its second thoughts about a die."""

from turnbuckle_engine.play import Answer, Label, Option, Prompt

from ..asking.habits import failed
from ..fighter import Combatant
from ..rules import moves
from ..rules.overspending import listed
from ..state import LuchadorWorld
from . import blows, spending
from .chances import field, mean_margin, odds
from .temperaments import leanings

MOMENTUM = ("grab", "lift", "run", "leap", "climb", "fall", "posing", "athletic", "takedown")
"""Checks whose exceptional success saves a whole turn."""
STUNNING = ("strike", "throw", "tackle", "armed", "slam", "drop")
VITAL = ("stun", "submission", "recover", "initiative", "leap", "shake_off")
FRESH_GRAB = 6
"""The likely margin of a grab that is yet to be rolled."""


def react(world: LuchadorWorld, me: Combatant, prompt: Prompt) -> Answer:
    """A reaction must be worth its fatigue, and any rest that it spoils."""
    params = prompt.topic.params or {}
    risk, move = int(str(params.get("risk", 0))), params.get("move")
    grabbing = isinstance(move, Label) and move.code.endswith(".grab")
    attacker = world.fighters.get(world.state.active or "", me)
    margin = attacker.grip.margin if attacker.grip and me.grabbed_by else FRESH_GRAB
    # What each point that comes off the attacker's margin is worth.
    point = (3 if me.prone else 1.5) if grabbing or me.grabbed_by else 0.9 + 1.2 * risk
    point *= leanings(me).safety

    def gain(option: Option) -> float:
        taken = mean_margin(option.rung) / 2
        match option.id:
            case "dodge" | "block" if not me.grip:
                return point * taken
            case "escape":
                return point * (taken + 2 * odds((option.rung or 0) - 2 * margin - 2))
            case "shove":
                rung = option.rung or me.stat("strength") - attacker.level("strength") - margin
                return point * odds(rung) * (margin + 2) * (1 if me.grabbed_by else 0.7)
            case "stand" if not me.grip:
                return odds(option.rung) * (12 if risk else 8 if grabbing else 2)
            case "brace":
                return 0.7 * taken * leanings(me).safety
            case "counter":
                return _counter(me, attacker, option, risk)
            case "no_sell":
                return odds(option.rung) * (6 + 4 * risk) - 2 * spending.heat_price(me)
        return 0

    def worth(option: Option) -> float:
        return gain(option) - _price(me, option) if option.id != "take" else 0.01

    return Answer(option=max((each for each in prompt.options if each.enabled), key=worth).id)


def _counter(me: Combatant, attacker: Combatant, option: Option, risk: int) -> float:
    """It comes only if the attack leaves its maker able."""
    base = sum(moves.base_damage(me, moves.unaimed("strike", risk=risk)).values())
    force, rung = me.level("strength") + risk, option.rung or 0
    worth = blows.over_the_die(blows.body(attacker), "strike", base, rung, force, hasty=True)
    return worth * (0.5 if risk else 0.75) * leanings(me).blows


def _price(me: Combatant, option: Option) -> float:
    points = listed(option.cost)
    if not (points and me.vitality):
        return 0
    needs_rest = me.effect("resting") or (me.fatigued and not me.acted)
    spoiled = me.tired * bool(needs_rest and spending.can_rest(me))
    scarce = 2.5 if me.fatigue_left - points < spending.RESERVE else 1
    return points * spending.FATIGUE * scarce + spoiled + spending.overspending(me, option)


def second_chance(me: Combatant, prompt: Prompt) -> Answer:
    check = (prompt.topic.params or {}).get("check")
    name = check.code.rpartition(".")[2] if isinstance(check, Label) else ""
    again = prompt.option("reroll") or prompt.option("beat_the_odds")
    hope = odds(again.rung) if again else 0
    excels = name in MOMENTUM or name in STUNNING
    if failed(prompt):
        dire = name == "submission" or (name in ("escape", "shove") and me.prone)
        wanted = ["reroll"]
        wanted += ["beat_the_odds"] * (dire or (hope > 0.5 and (name in VITAL or me.heat > 5)))
        wanted += ["save_face"] * (name in VITAL)
    else:
        free = name in ("escape", "dodge", "shove") or hope >= (0.45 if name == "hold" else 0.55)
        wanted = ["reroll"] * (free and (hope > 0.7 or me.heat < 3))
        wanted += ["excel"] * excels + ["reroll"] * free
    option = next(filter(prompt.offers, wanted), "keep")
    polish = again and again.id == option and field(again, "polish") and (excels or name in VITAL)
    return Answer(option=option, fields={"polish": True} if polish else None)
