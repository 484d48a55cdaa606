"""Providing the Challenge: what complications and simplifications do to the opposition."""

from typing import Literal

from turnbuckle_engine.play import Actor, Command, Frozen, Id, Label, Line, Query, Refusal

from ..characters.known_moves import rating_name
from ..characters.sheet import HIGHEST, MOB_LIMIT
from ..conflict import holds
from ..state import SlayerPlay, SlayerWorld
from ..warrior import Warrior, Weakness
from ..words import words
from .challenge import MOB, Party, party, planned
from .regrouping import merge_fault

WEAKNESS_LIMIT = 5


def boosts(me: Warrior) -> list[str]:
    """What a complication can buy for this NPC."""
    mob = ["members"] if me.faceless and me.members + MOB <= MOB_LIMIT else []
    star = ["star_power"] if me.sheet.star_power not in (1, HIGHEST) else []
    return mob + star + [id for id, value in me.sheet.ratings.items() if value < HIGHEST]


def boost_name(me: Warrior, id: str) -> Label:
    if id in me.sheet.ratings:
        return words("boost.stat", name=rating_name(me.sheet, id))
    return words("boost.minions" if id == "star_power" and me.faceless else f"boost.{id}")


def boost(play: SlayerPlay, me: Warrior, *chosen: str) -> None:
    """One boost or, for a named character, two statistics."""
    if len(chosen) > 1 and (me.faceless or not me.sheet.ratings.keys() >= set(chosen)):
        raise Refusal("slayer.one_boost")
    for each in chosen:
        if each not in boosts(me):
            raise Refusal("slayer.cannot_boost", name=me.name)
        if each == "members":
            me.members, me.mustered = me.members + MOB, min(me.mustered + MOB, MOB_LIMIT)
        elif each == "star_power":
            me.sheet = me.sheet.replace(star_power=me.sheet.star_power + 1)
        else:
            me.sheet = me.sheet.raised(each)
            me.refresh(int(each == "chi"))
    play.tell("slayer.boosted", who=me, section="Providing the Challenge")
    holds.settle(play)


def weaken(play: SlayerPlay, me: Warrior, weakness: Weakness) -> None:
    if len(me.weaknesses) >= WEAKNESS_LIMIT:
        raise Refusal("slayer.too_many_weaknesses", limit=WEAKNESS_LIMIT)
    me.weaknesses = (*me.weaknesses, weakness)
    play.tell(
        f"slayer.{weakness.effect}", who=me, text=weakness.text, section="Providing the Challenge"
    )


class Boost(Command):
    kind: Literal["boost"]
    fighter: Id
    boost: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        boost(play, play.world.fighter(self.fighter), self.boost)


class Weaken(Command):
    kind: Literal["weaken"]
    fighter: Id
    weakness: Weakness

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        weaken(play, play.world.fighter(self.fighter), self.weakness)


class LiftWeakness(Command):
    kind: Literal["lift_weakness"]
    fighter: Id
    text: Line

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = play.world.fighter(self.fighter)
        me.lift_weaknesses(self.text)
        play.tell("slayer.recovers", who=me, text=self.text, section="Providing the Challenge")


class Boosting(Frozen):
    id: str
    name: Label


class Challenge(Frozen):
    party: Party
    units: int
    boosts: dict[str, list[Boosting]]
    merges: dict[str, list[str]]
    """For each mob, those that it can merge into."""


class SizeUp(Query):
    kind: Literal["size_up"]
    scene: Id | None = None

    def run(self, world: SlayerWorld, actor: Actor) -> Challenge:
        mobs = [each for each in world.fighters.values() if each.faceless and each.standing]
        return Challenge(
            party=party(world),
            units=len(planned(world, self.scene)),
            boosts={
                each.id: [Boosting(id=id, name=boost_name(each, id)) for id in boosts(each)]
                for each in world.fighters.values()
                if each.npc
            },
            merges={me.id: [to.id for to in mobs if not merge_fault(me, to)] for me in mobs},
        )
