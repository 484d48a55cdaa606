"""Holds (Understanding the Move Descriptions)."""

from ..state import SlayerPlay, SlayerWorld
from ..warrior import Warrior


def captives(world: SlayerWorld, captor: Warrior) -> list[Warrior]:
    return [each for each in world.present if captor.id in each.held_by]


def bind(play: SlayerPlay, captor: Warrior, captive: Warrior) -> None:
    if captive.standing and captor.standing:
        captive.held_by = (*captive.held_by, captor.id)
        kind = "slayer.held" if captive.quickness else "slayer.immobilised"
        play.tell(kind, who=captor, target=captive, section="Move Descriptions")


def escape(play: SlayerPlay, me: Warrior) -> None:
    """A hit on any captor breaks every hold."""
    if me.held_by:
        me.held_by = ()
        play.tell("slayer.freed", who=me, section="Move Descriptions")


def release(play: SlayerPlay, captor: Warrior) -> None:
    for captive in captives(play.world, captor):
        captive.held_by = tuple(id for id in captive.held_by if id != captor.id)
        if captive.standing and not captive.held_by:
            play.tell("slayer.freed", who=captive, section="Move Descriptions")


def settle(play: SlayerPlay) -> None:
    """Nobody holds on who cannot act, so a mutual immobilisation undoes itself."""
    held = [each for each in play.present if each.held_by]
    for captive in held:
        if not captive.standing or captive.bodies > 1:
            captive.held_by = ()
    captors = {id for each in held for id in each.held_by}
    for captor in [each for each in play.present if each.id in captors and not each.able]:
        release(play, captor)
