"""Providing the Challenge."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from turnbuckle_engine.play import Actor, Command, Frozen, Id, Name, Refusal
from turnbuckle_engine.play.models.refusal import refusing_invalid
from turnbuckle_engine.play.squads import form_squad

from ..characters.sheet import ATTRIBUTES, BASIC_TECHNIQUES, Character, Sheet, Techniques
from ..data import CAST
from ..state import SlayerPlay, SlayerWorld, heroes, standing
from ..warrior import Warrior, cast_as

Foe = Literal["mob", "lots", "named"]
MOB = 5
VILLAIN_LOOKS = range(8, 12)


class Party(Frozen):
    """The averages are where opposition starts, and the highest are the ceiling for boosts."""

    attribute: int
    technique: int
    highest_attribute: int
    highest_technique: int


def party(world: SlayerWorld) -> Party:
    """Without heroes, a typical 2 in everything."""
    sheets = [each.sheet for each in heroes(world)]
    attributes = [sheet.ratings[name] for sheet in sheets for name in ATTRIBUTES] or [2]
    best = [level for sheet in sheets for level in sorted(sheet.levels.values())[-2:]] or [2]
    return Party(
        attribute=_average(attributes),
        technique=_average(best),
        highest_attribute=max(attributes),
        highest_technique=max(best),
    )


def _average(values: Sequence[int]) -> int:
    """Halves round up."""
    return (2 * sum(values) + len(values)) // (2 * len(values))


def heroes_side(world: SlayerWorld) -> str:
    return next((each.side for each in heroes(world)), str(CAST["heroes"]))


def villains_side(world: SlayerWorld) -> str:
    ours = {each.side for each in heroes(world)}
    theirs = (each.side for each in world.present if each.npc and each.side not in ours)
    return next(theirs, str(CAST["villains"]))


def spawn(
    play: SlayerPlay, foe: Foe, name: str = "", scene: str | None = None, hidden: bool = False
) -> Warrior:
    """Named characters equal the party, with Star Power 2. A horde is mooks, one point lower."""
    stats, named = party(play.world), foe == "named"
    attribute, level = (max(1, each - (not named)) for each in (stats.attribute, stats.technique))
    sheet = Sheet(
        look=_rarest_look(play.world) if named else 6,
        star_power=2 if named else 0,
        power=attribute,
        quickness=attribute,
        chi=attribute,
        techniques=Techniques(**dict.fromkeys(BASIC_TECHNIQUES, level)),
    )
    members = {"mob": MOB, "lots": 2 * MOB, "named": 1}[foe]
    names = CAST["named" if named else "horde"]
    name = " ".join(name.split()) or _unused(play.world, names, hidden or scene is not None)
    with refusing_invalid():
        character = Character(name=name, npc=True, members=members, sheet=sheet)
    newcomer = cast_as(character, villains_side(play.world))
    return bring_on(play, newcomer.replace(hidden=hidden), scene)


def _rarest_look(world: SlayerWorld) -> int:
    worn = [each.sheet.look for each in world.fighters.values() if each.visible or each.benched]
    return min(VILLAIN_LOOKS, key=worn.count)


def _unused(world: SlayerWorld, names: Sequence[str], unseen: bool) -> str:
    """Passing over an ambusher's name in public would give the ambush away."""
    taken = {
        each.name for each in world.fighters.values() if unseen or each.visible or each.benched
    }
    return next((name for name in names if name not in taken), names[0])


def bring_on(play: SlayerPlay, foe: Warrior, scene: str | None) -> Warrior:
    added = play.add(foe.replace(scene=scene))
    kind = "slayer.mob_arrives" if added.members > 1 else "slayer.arrives"
    play.tell(kind, who=added, members=added.members, section="Providing the Challenge")
    return added


def units(world: SlayerWorld) -> list[Warrior]:
    return _opposing(world, standing(world))


def left_over(world: SlayerWorld) -> list[Warrior]:
    """The last conflict's foes, who have recovered and are still on stage between scenes."""
    result = world.state.result
    fought = {each.id for each in result.entrants} if result else set()
    return [each for each in units(world) if each.id in fought and world.state.phase == "framing"]


def planned(world: SlayerWorld, scene: str | None) -> list[Warrior]:
    """The units that the heroes will meet, ambushers too, in a private scene or the shown one."""
    there = (f for f in world.fighters.values() if (f.scene == scene if scene else not f.offstage))
    return _opposing(world, (f for f in there if f.standing and not f.benched))


def _opposing(world: SlayerWorld, fighters: Iterable[Warrior]) -> list[Warrior]:
    ours = {each.side for each in heroes(world)}
    return [each for each in fighters if each.npc and each.side not in ours]


class Spawn(Command):
    kind: Literal["spawn"]
    foe: Foe
    name: Name | None = None
    scene: Id | None = None
    hidden: bool = False

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        spawn(play, self.foe, self.name or "", self.scene, self.hidden)


class MatchParty(Command):
    """As many units as there are players, one of them named. The new mobs are a squad."""

    kind: Literal["match_party"]
    names: Mapping[Foe, Name] = {}
    """What to call the newcomers, in the Overlord's language."""
    scene: Id | None = None
    hidden: bool = False

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        foes = planned(play.world, self.scene)
        missing = max(1, len(heroes(play.world))) - len(foes)
        if missing < 1:
            raise Refusal("slayer.already_matched")
        for _ in range(missing):
            foe: Foe = "named" if all(each.faceless for each in foes) else "mob"
            foes.append(spawn(play, foe, self.names.get(foe, ""), self.scene, self.hidden))
        form_squad(play, [each for each in foes[-missing:] if each.faceless])
