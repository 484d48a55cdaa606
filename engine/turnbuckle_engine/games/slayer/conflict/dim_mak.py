"""Dim Mak, and what any critical success does."""

from typing import cast

from ..characters.moves import Critical
from ..characters.sheet import Attribute
from ..state import SlayerPlay
from ..warrior import Warrior
from ..words import words
from . import stamina


def inflict(
    play: SlayerPlay, target: Warrior, effect: Critical, power: int, attribute: str
) -> None:
    match effect:
        case "blow" if power < 1:
            play.tell("slayer.too_light", who=target, section="The Stamina Track")
        case "blow":
            stamina.take_blow(play, target, power)
        case "enervate":
            target.spend(1)
            play.tell("slayer.enervated", who=target, section="Dim Mak")
        case "paralyze":
            target.slowed = min(target.slowed + 1, 4)
            play.tell("slayer.paralyzed", who=target, section="Dim Mak")
        case "disrupt":
            disrupt(play, target, cast(Attribute, attribute))


def disrupt(play: SlayerPlay, target: Warrior, attribute: Attribute) -> None:
    """An attribute stops at 1. Its secondary attribute follows it down."""
    lost = getattr(target.lost, attribute)
    if getattr(target.sheet, attribute) - lost > 1:
        target.lost = target.lost.replace(**{attribute: lost + 1})
        target.spend(int(attribute == "chi"))
    play.tell("slayer.disrupted", who=target, what=words(f"rating.{attribute}"), section="Dim Mak")
    stamina.fit(play, target)


def afflicted(me: Warrior) -> bool:
    return bool(me.slowed or any(vars(me.lost).values()))


def heal(play: SlayerPlay, healer: Warrior, patient: Warrior) -> None:
    """Healing Hands gives back dice and attributes, but neither blows nor Energy."""
    patient.reset("slowed", "lost")
    play.tell("slayer.heals", who=healer, target=patient, section="Dim Mak")
