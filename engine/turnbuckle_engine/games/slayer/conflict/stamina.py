"""The Stamina Track."""

from ..state import HouseRules, SlayerPlay
from ..warrior import Warrior
from . import blocking


def toughness(track: int, star_power: int, rules: HouseRules) -> int:
    """The most Power that a hit can have without knocking out (Attacks)."""
    return track + (star_power if rules.knockout == "printed" else 0)


def free_boxes(me: Warrior, power: int = 1) -> list[int]:
    """The clear boxes that a blow of this Power could mark, lowest first."""
    return [box for box in range(max(power, 1), me.track + 1) if box not in me.blows]


def take_blow(play: SlayerPlay, me: Warrior, power: int) -> None:
    if power < 1 or not me.standing:
        return
    if boxes := free_boxes(me, power):
        mark(play, me, power, boxes[0])
        blocking.shrug_off(play, me)
    else:
        overwhelm(play, me)


def mark(play: SlayerPlay, me: Warrior, power: int, box: int) -> None:
    me.blows = tuple(sorted((*me.blows, box)))
    if me.escort and me.followers:
        me.escort = me.escort.replace(taken=(*me.escort.taken, power))
    if me.secret:
        play.tell("slayer.blow_unseen", who=me, section="The Stamina Track")
    else:
        play.tell("slayer.blow", who=me, box=box, section="The Stamina Track")


def overwhelm(play: SlayerPlay, me: Warrior) -> None:
    """A hit that knocks out, unless Iron Shirt turns it."""
    if blocking.calls_on(play, me, "iron_shirt"):
        play.tell("slayer.iron_shirt", who=me, section="Block")
        blocking.shrug_off(play, me)
    else:
        knock_out(play, me)


def knock_out(play: SlayerPlay, me: Warrior) -> None:
    if me.standing:
        me.fate, me.setback = "knocked_out", True
        play.tell("slayer.knockout", who=me, section="The Stamina Track")


def fit_track(play: SlayerPlay, me: Warrior) -> None:
    """Marks that fall off a shortened track take the top clear boxes."""
    spilled = sum(box > me.track for box in me.blows)
    if spilled:
        clear = free_boxes(me)
        kept = [box for box in me.blows if box <= me.track]
        me.blows = tuple(sorted(kept + clear[-spilled:]))
        if spilled > len(clear):
            knock_out(play, me)


def fit(play: SlayerPlay, me: Warrior) -> None:
    """Bring the secondary attributes into line with the primary ones."""
    me.energy = min(me.energy, me.attribute("chi"))
    fit_track(play, me)
