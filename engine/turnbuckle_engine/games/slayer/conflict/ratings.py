"""Effective Skill, Power and Energy cost, as named parts (Attacks)."""

from turnbuckle_engine.play import Answer

from ..characters.moves import MOVES, Move
from ..characters.sheet import ATTRIBUTES
from ..opposition.mobs import power_bonus
from ..state import HouseRules
from ..warrior import Warrior


def skill(me: Warrior, move: Move, answer: Answer | None = None) -> dict[str, int]:
    parts = {
        "technique": me.sheet.levels[move.technique],
        "move": move.skill,
        "aim": MOVES["aim"].skill if me.aiming and move.shot else 0,
        "held": -len(me.held_by),
        "hindered": -weaknesses(me, "hindered"),
    }
    if answer:
        parts |= {name: -answer.flag(name) for name in ("aerial", "rescue")}
        parts["weapon"] = -armed(answer)
    return parts


def power(
    me: Warrior, move: Move, rules: HouseRules, answer: Answer | None = None
) -> dict[str, int]:
    parts = {
        move.basis: me.attribute(move.basis),
        "mob": power_bonus(me, rules) if move.basis == "power" else 0,
        "move": move.power,
    }
    if answer:
        parts |= {"aerial": int(answer.flag("aerial")), "weapon": armed(answer)}
    return parts


def armed(answer: Answer) -> int:
    """A prop trades a point of Skill for one of Power, as in Designing New Moves."""
    return int(answer.text("prop") not in ("", "none"))


def weaknesses(me: Warrior, effect: str) -> int:
    return sum(each.effect == effect for each in me.all_weaknesses)


def cost(me: Warrior, move: Move, target: Warrior) -> int:
    """A hold that has just landed costs nothing to land again on that foe."""
    return 0 if me.last_hold == (move.id, target.id) else move.energy


def stunt_rating(me: Warrior, id: str, rules: HouseRules) -> dict[str, int]:
    """An attribute or technique as it stands now. Holds take nothing below 0."""
    if id == "quickness":
        return {"rating": me.attribute("quickness"), "held": -me.quickness_held}
    if id in ATTRIBUTES:
        return {"rating": me.attribute(id), "mob": power_bonus(me, rules) if id == "power" else 0}
    level = me.sheet.levels.get(id, 0)
    return {"rating": level, "held": -min(level, len(me.held_by))}


def stunt_ratings(me: Warrior, rules: HouseRules) -> dict[str, int]:
    """Every attribute and technique that the fighter has."""
    had = (id for id, value in me.sheet.ratings.items() if value)
    return {id: sum(stunt_rating(me, id, rules).values()) for id in had}
