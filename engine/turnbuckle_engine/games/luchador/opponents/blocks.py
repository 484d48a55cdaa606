"""Reading, spawning and editing stat blocks (15)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Actor, Command, Frozen, Id, Label, Name, Query, Refusal

from ..campaign.roster import readable
from ..campaign.sheets.figures import Figures, figures
from ..conditions import Move
from ..fighter import Combatant
from ..rules import moves, positions, upkeep
from ..sheet import HYPNOSIS, MOST_WEAPONS, Expertise, Mask, Power, Printed, Sheet, Stats
from ..state import Fight, LuchadorWorld
from ..terms import TRAITS, Skill, Trait
from ..weapons import CHART, Weapon
from .bestiary import BLOCKS, SIDE, Family
from .spawning import spawn


class Build(Frozen):
    """The part of a sheet that a GM may rewrite."""

    stats: Stats
    skills: Mapping[Skill, Expertise]
    printed: Printed = Printed()
    traits: Annotated[tuple[Trait, ...], Field(max_length=30)] = ()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    powers: Annotated[tuple[Power, ...], Field(max_length=8)] = ()


class WeaponLine(Frozen):
    title: Label | str
    damage: int
    """With the wielder's Strength level, where that counts."""


class StatBlock(Frozen):
    name: str
    block: str | None
    mask: Mask | None
    build: Build
    figures: Figures
    speed: int
    weapons: tuple[WeaponLine, ...]


def stat_block(who: Combatant) -> StatBlock:
    def line(weapon: Weapon) -> WeaponLine:
        parts = moves.base_damage(who, Move(attack="armed", target="", weapon=weapon))
        return WeaponLine(title=weapon.title, damage=sum(parts.values()))

    sheet = who.sheet
    return StatBlock(
        name=who.name,
        block=sheet.block,
        mask=sheet.mask,
        build=Build(**{name: getattr(sheet, name) for name in Build.model_fields}),
        figures=figures(who),
        speed=positions.speed(who),
        weapons=tuple(map(line, sheet.weapons)),
    )


class Listing(Frozen):
    family: Family
    squad: int
    side: str = SIDE
    block: StatBlock


class Bestiary(Frozen):
    listings: tuple[Listing, ...]


class ListBestiary(Query):
    kind: Literal["bestiary"]

    def run(self, world: LuchadorWorld, actor: Actor) -> Bestiary:
        listings = (
            Listing(family=each.row.family, squad=each.row.squad, block=stat_block(each.fighter()))
            for each in BLOCKS.values()
        )
        return Bestiary(listings=tuple(listings))


class ReadBlock(Query):
    gm_only = False
    kind: Literal["stat_block"]
    fighter: Id

    def run(self, world: LuchadorWorld, actor: Actor) -> StatBlock:
        return stat_block(readable(world, actor, self.fighter))


class BuildPreview(Frozen):
    """A build's numbers, and the parts that it can be made from."""

    block: StatBlock
    traits: tuple[Trait, ...] = TRAITS
    chart: tuple[Weapon, ...] = tuple(CHART.values())
    power: Power = Power(name="?")
    """One with every default, to start from."""
    hypnosis: Power = HYPNOSIS


class TryBuild(Query):
    kind: Literal["try_build"]
    build: Build

    def run(self, world: LuchadorWorld, actor: Actor) -> BuildPreview:
        draft = Combatant(name="?", side="?", sheet=Sheet(**vars(self.build)))
        return BuildPreview(block=stat_block(draft))


class SpawnBuild(Command):
    kind: Literal["spawn_build"]
    name: Name
    side: Name
    build: Build
    block: Id | None = None
    """The stat block that it is a variation on."""
    count: Annotated[int, Field(ge=1, le=200)] = 1
    hidden: bool = False
    secret: bool = False
    scene: Id | None = None

    def run(self, play: Fight, actor: Actor) -> None:
        if self.block is not None and self.block not in BLOCKS:
            raise Refusal("bad_field", field="block")
        model = BLOCKS[self.block].fighter() if self.block else None
        fighter = Combatant(
            **self.model_dump(include={"name", "side", "hidden", "secret", "scene"}),
            sheet=model.sheet.replace(**vars(self.build)) if model else Sheet(**vars(self.build)),
            essence=max(model.essence if model else 0, int("essence" in self.build.traits)),
            npc=True,
        )
        spawn(play, fighter, self.count)


class EditBuild(Command):
    kind: Literal["edit_build"]
    fighter: Id
    build: Build

    def run(self, play: Fight, actor: Actor) -> None:
        who = play.world.fighter(self.fighter)
        who.sheet = who.sheet.replace(**vars(self.build))
        who.essence = max(who.essence, int(who.has("essence")))
        play.tell("luchador.rewritten", who=who, section="15")
        upkeep.reconcile(play, who)
