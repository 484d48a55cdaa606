"""What fatigue and heat are worth to the bot, in points of vitality."""

from collections.abc import Mapping

from turnbuckle_engine.play import Option
from turnbuckle_engine.play.prompts import Value

from ..fighter import Combatant
from .blows import defeat

FATIGUE = 0.6
"""A point's share of the action that a rest takes."""
RESERVE = 2
"""The points that reactions leave for actions."""


def heat_price(me: Combatant) -> float:
    """The last points are kept for emergencies."""
    return 3 if me.heat <= 3 else 1.5 if me.heat <= 6 else 0.8


def overspending(me: Combatant, option: Option, given: Mapping[str, Value] | None = None) -> float:
    """What the button's own warning comes to."""
    caveat = option.caveat(given)
    if caveat is None or caveat.params is None:
        return 0
    if caveat.code.endswith("collapse"):
        return 3 * defeat(me)
    return 1.5 * int(str(caveat.params["count"])) * (0.7 if caveat.code.endswith("possible") else 1)


def can_rest(me: Combatant) -> bool:
    return not (me.winded or me.grappling or me.effect("poisoned"))


def rest(me: Combatant, fight_left: float) -> float:
    """`fight_left` is what it would be worth to finish the foes."""
    if not (me.vitality and can_rest(me)):
        return 0.2
    useful = min(me.tired, fight_left / 4)
    return 0.2 + useful * (1.1 if me.fatigued else 0.6 if me.fatigue_left < RESERVE else 0.1)


def relief(me: Combatant, partner: Combatant) -> float:
    """What a tag is worth: a partner with more left in them, and a rest at the corner."""
    fresher = (partner.vitality - partner.loss) - (me.vitality - me.loss)
    wounds = me.wound_level - partner.wound_level
    rest = (me.tired - partner.tired) * (1.3 if me.fatigued else 0.3) * bool(me.vitality)
    return min(0.8 * fresher, 7 * wounds) + rest
