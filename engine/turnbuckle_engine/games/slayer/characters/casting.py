"""Putting sheets on the table: heroes from the builder, and villains written by hand."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Actor, Arriving, Command, Id, Name, Refusal
from turnbuckle_engine.play.results import Role

from ..conflict import holds, stamina
from ..opposition.challenge import bring_on, heroes_side, villains_side
from ..state import SlayerPlay, SlayerState, SlayerWorld
from ..warrior import Warrior, cast_as
from . import building
from .known_moves import check_moves
from .sheet import Character, Members, Phrase, Sheet, Traits


def taken_traits(world: SlayerWorld, but: str | None = None) -> list[str]:
    others = (each for each in world.fighters.values() if each.id != but and each.visible)
    return [trait for each in others if not each.secret for trait in each.sheet.traits]


def revised(me: Warrior, **changes: object) -> Sheet:
    sheet = Sheet.model_validate({**vars(me.sheet), **changes})
    check_moves(sheet)
    return sheet


class BuildHero(Command, Arriving):
    gm_only = False
    kind: Literal["build_hero"]
    name: Name
    sheet: Sheet

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        building.refuse(building.actor_faults(self.sheet))
        building.refuse(building.role_faults(self.sheet, taken_traits(play.world)))
        insight = building.technique_points_left(self.sheet)
        character = Character(name=self.name, insight=insight, sheet=self.sheet)
        hero = cast_as(character, heroes_side(play.world))
        hero.scene = self.scene
        hero.benched = not actor.gm and play.state.status == "running"
        kind = "slayer.cast_benched" if hero.benched else "slayer.cast"
        play.tell(kind, who=play.add(hero), section="Building a Character")


class TakeRole(Command):
    """An Actor outlives the story, and takes a new Role before the next one is under way."""

    gm_only = False
    kind: Literal["take_role"]
    fighter: Id
    name: Name
    traits: Traits
    signature: Phrase

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = actor.own(play.world, self.fighter)
        if not (actor.gm or may_recast(play.world)):
            raise Refusal("slayer.role_is_cast")
        sheet = revised(me, traits=self.traits, signature=self.signature)
        building.refuse(building.role_faults(sheet, taken_traits(play.world, me.id)))
        me.name, me.sheet = self.name, sheet
        play.tell("slayer.new_role", who=me, section="Building a Character")


def may_recast(world: SlayerWorld) -> bool:
    return world.state.act == "opening" and world.state.status != "running"


def roles_played(
    before: SlayerState, state: SlayerState, fighters: Iterable[Warrior]
) -> Iterator[Role]:
    """A hero has played its Role once it has seen a fight or a scene through."""
    fought = before.status == "running" != state.status
    if fought or (before.story, before.scene) != (state.story, state.scene):
        for me in fighters:
            if me.present and not me.npc:
                actor, note = ("", "") if me.secret else (me.sheet.actor, me.sheet.signature)
                yield Role(fighter=me.id, actor=actor, film=before.story, name=me.name, note=note)


class Restyle(Command):
    """A portrait and the names of moves, which change no number."""

    gm_only = False
    kind: Literal["restyle"]
    fighter: Id
    look: Annotated[int, Field(ge=0, le=11)]
    renamed: Annotated[Mapping[Id, Name], Field(max_length=100)]

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = actor.own(play.world, self.fighter)
        me.sheet = revised(me, look=self.look, renamed=self.renamed)
        play.tell("slayer.restyles", who=me, section="Techniques")


class WriteSheet(Command):
    """The Overlord's free hand: a new villain, kept hidden in the roster if asked, or a rewrite."""

    kind: Literal["write_sheet"]
    fighter: Id | None = None
    name: Name
    members: Members = 1
    sheet: Sheet
    waiting: bool = False
    scene: Id | None = None

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        check_moves(self.sheet)
        if self.members > 1 and self.sheet.star_power > 1:
            raise Refusal("slayer.named_mob")
        if self.fighter is None:
            written = Character(name=self.name, npc=True, members=self.members, sheet=self.sheet)
            villain = cast_as(written, villains_side(play.world))
            bring_on(play, villain.replace(hidden=self.waiting, benched=self.waiting), self.scene)
            return
        me = play.world.fighter(self.fighter)
        gained = self.sheet.chi - me.sheet.chi
        me.name, me.sheet = self.name, self.sheet
        if not me.faceless:
            me.members = me.mustered = 1
        elif self.members != me.mustered:
            me.members = me.mustered = self.members
        me.refresh(gained)
        stamina.fit(play, me)
        holds.settle(play)
        play.tell("slayer.rewritten", who=me, section="Providing the Challenge")
