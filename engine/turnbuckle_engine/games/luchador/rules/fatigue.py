"""The fatigue pool (4.3.2)."""

from ..fighter import Combatant
from ..state import Fight
from .damage import wear_down

OVERSPENT = 2
"""Vitality for each point that the pool lacks."""


def pay(play: Fight, who: Combatant, points: int) -> None:
    """Call it just after the check that it buys, so that the last point buys a clean one."""
    if points <= 0:
        return
    who.winded = True
    paid = min(points, who.fatigue_left)
    who.tired += paid
    if points > paid and who.vitality and who.fighting and not who.spent:
        loss = max(0, play.number("overspent", fatigue=OVERSPENT * (points - paid)))
        play.tell("luchador.overspends", who=who, loss=loss, section="4.3.2")
        wear_down(play, who, loss)


def finish_rest(play: Fight, who: Combatant) -> None:
    """A whole turn at the corner is a rest too."""
    resting = who.effect("resting") or (who.at_corner and not who.acted and who.tired > 0)
    if resting and not (who.winded or who.grappling or who.effect("poisoned")):
        if who.tired > 0:
            play.tell("luchador.rested", who=who, section="4.3.2")
        who.tired = 0
