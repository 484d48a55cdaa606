"""Declarations follow a mob that merges or gains a leader before they resolve."""

from ..characters.known_moves import known_moves
from ..state import SlayerPlay, here
from ..warrior import Warrior
from .plan import Plan
from .turns import declaring


def current(play: SlayerPlay, me: Warrior) -> Warrior:
    """The unit that this mob has become part of, or else the fighter itself."""
    if me.id in play.fighters:
        return me
    return next((each for each in play.fighters.values() if me.id in each.absorbed), me)


def has_acted(me: Warrior, plans: list[Plan]) -> bool:
    """A unit that took its wait from one that acted has acted too."""
    return any(plan.who is me or plan.who.id in me.wait_from for plan in plans)


def end_waits(play: SlayerPlay, plans: list[Plan]) -> None:
    """Whoever has acted must roll again."""
    for each in play.present:
        if has_acted(each, plans):
            each.reset("due", "trigger")


def hand_over(play: SlayerPlay, plans: list[Plan]) -> None:
    """A mob's action passes to the unit that it joined, unless that has declared its own."""
    for plan in plans:
        unit = current(play, plan.who)
        if unit is plan.who or any(each.who is unit for each in plans):
            continue
        if _can_make(unit, plan):
            plan.who = unit


def follow(play: SlayerPlay, plans: list[Plan]) -> None:
    hand_over(play, plans)
    for plan in plans:
        plan.targets = [current(play, each) for each in plan.targets]


def _can_make(me: Warrior, plan: Plan) -> bool:
    """A mob that meant to flee or yield takes nobody with it."""
    if move := plan.move:
        armed = not (move.technique == "gun_fu" and me.disarmed)
        return me.able and armed and move in known_moves(me.sheet) and move.energy <= me.energy
    return me.able and bool(me.sheet.ratings.get(plan.stunt))


def surviving(play: SlayerPlay, plans: list[Plan]) -> list[Plan]:
    """The plans that still have someone to carry them out. The rest lapse."""
    follow(play, plans)
    kept = []
    for plan in plans:
        if here(play, plan.who) and plan.who.standing:
            kept.append(plan)
        else:
            lapse(play, plan)
    return kept


def lapse(play: SlayerPlay, plan: Plan) -> None:
    plan.who.declared = None
    play.tell("slayer.lapses", who=plan.who, move=declaring.heard(plan).move, section="Initiative")
