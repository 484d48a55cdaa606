"""Keeping both ends of a grab in step (5.2.1)."""

from ..conditions import Grip
from ..fighter import Combatant
from ..state import Fight

PINFALL = 3
"""The count that ends a pin."""


def seize(play: Fight, holder: Combatant, victim: Combatant, grip: Grip) -> None:
    """A fighter is in one grab at a time, so any other that either is in ends."""
    for who in (holder, victim):
        untangle(play, who)
    holder.grip, victim.grabbed_by = grip, holder.id


def release(play: Fight, holder: Combatant) -> None:
    if holder.grip and (victim := play.fighters.get(holder.grip.victim)):
        victim.grabbed_by = None
    holder.grip = None


def untangle(play: Fight, who: Combatant) -> None:
    release(play, who)
    if holder := play.fighters.get(who.grabbed_by or ""):
        holder.grip = None
    who.grabbed_by = None


def grip_on(victim: Combatant, holder: Combatant) -> Grip | None:
    return holder.grip if holder.grip and holder.grip.victim == victim.id else None


def adjust(holder: Combatant, **changes: int | bool | None) -> None:
    if holder.grip:
        holder.grip = holder.grip.replace(**changes)
