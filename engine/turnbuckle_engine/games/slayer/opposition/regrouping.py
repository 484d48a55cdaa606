"""Mooks, Minions, and Mobs, Oh My!: reinforcing, splitting and merging mobs."""

from collections.abc import Iterator
from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Refusal, Stage, Token
from turnbuckle_engine.play.stage.stage import token_id

from ..characters.sheet import MOB_LIMIT, Members
from ..conflict import holds, stamina
from ..state import SlayerPlay
from ..warrior import WAIT, Warrior, cast_as


def standing_mob(play: SlayerPlay, id: str) -> Warrior:
    mob = play.world.fighter(id)
    if not (mob.faceless and mob.standing):
        raise Refusal("slayer.not_a_mob", name=mob.name)
    return mob


def _grow(play: SlayerPlay, mob: Warrior, members: int, mustered: int) -> None:
    if mob.members + members > MOB_LIMIT:
        raise Refusal("slayer.mob_too_large", limit=MOB_LIMIT)
    mob.members, mob.mustered = mob.members + members, min(mob.mustered + mustered, MOB_LIMIT)
    holds.settle(play)


def put_beside(play: SlayerPlay, newcomer: Warrior, source: Warrior) -> Warrior:
    """A mob that comes out of another unit shares its place in the scene and its wait."""
    shared = ("benched", "hidden", "secret", "scene", "offstage", *WAIT)
    fields = {name: getattr(source, name) for name in shared}
    added = play.add(newcomer.replace(**fields, wait_from=(source.id, *source.wait_from)))
    play.restage("token", lambda stage: _token_beside(stage, added, source))
    return added


def _token_beside(stage: Stage, newcomer: Warrior, source: Warrior) -> Iterator[Token]:
    if token := stage.token(source):
        id = token_id(token.scene, newcomer.id)
        copy = token.replace(id=id, fighter=newcomer.id, note="")
        yield stage.moved_to(copy, *stage.room_beside(token, copy))


def absorb(unit: Warrior, mob: Warrior) -> None:
    """Whatever was declared at the mob, or by it, now concerns this unit."""
    unit.absorbed = (*unit.absorbed, mob.id, *mob.absorbed)
    unit.wait_from = (*unit.wait_from, mob.id, *mob.wait_from)


def together(one: Warrior, other: Warrior) -> bool:
    def footing(me: Warrior) -> tuple[object, ...]:
        return me.side, me.benched, me.hidden and not me.benched, me.offstage and me.scene

    return one is not other and footing(one) == footing(other)


def merge_fault(joining: Warrior, mob: Warrior) -> Refusal | None:
    if not together(joining, mob):
        return Refusal("slayer.not_together")
    if vars(joining.sheet) | {"look": mob.sheet.look} != vars(mob.sheet):
        return Refusal("slayer.not_identical")
    if joining.members + mob.members > MOB_LIMIT:
        return Refusal("slayer.mob_too_large", limit=MOB_LIMIT)
    return None


class Reinforce(Command):
    kind: Literal["reinforce"]
    fighter: Id
    members: Members

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        mob = standing_mob(play, self.fighter)
        _grow(play, mob, self.members, self.members)
        play.tell(
            "slayer.reinforced", who=mob, members=mob.members, section="Mooks, Minions, and Mobs"
        )


class Split(Command):
    """The new mob copies wait and Energy. Blows stay with the original."""

    kind: Literal["split"]
    fighter: Id
    members: Members

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        mob = standing_mob(play, self.fighter)
        if self.members >= mob.members:
            raise Refusal("slayer.split_too_large", members=mob.members)
        part = cast_as(mob.character().replace(members=self.members), mob.side)
        part.energy, part.weaknesses, part.invoked = mob.energy, mob.weaknesses, mob.invoked
        part.portrait, part.theme, part.face = mob.portrait, mob.theme, mob.face
        mob.members -= self.members
        mob.mustered = max(mob.members, mob.mustered - self.members)
        play.tell(
            "slayer.splits",
            who=mob,
            other=put_beside(play, part, mob),
            section="Mooks, Minions, and Mobs",
        )
        stamina.fit_track(play, mob)


class Merge(Command):
    """The merged mob has the longer wait, the lower Energy, and all blows and weaknesses."""

    kind: Literal["merge"]
    fighter: Id
    into: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        joining, mob = standing_mob(play, self.fighter), standing_mob(play, self.into)
        if fault := merge_fault(joining, mob):
            raise fault
        absorb(mob, joining)
        _grow(play, mob, joining.members, joining.mustered)
        waits = [each.due for each in (joining, mob) if each.due is not None]
        if waits:
            mob.due, mob.trigger = max(waits), None
        mob.energy = min(mob.energy, joining.energy)
        mob.weaknesses += tuple(each for each in joining.weaknesses if each not in mob.weaknesses)
        play.tell("slayer.merges", who=joining, other=mob, section="Mooks, Minions, and Mobs")
        del play.fighters[joining.id]
        play.regroup()
        for box in joining.blows:
            inherit(play, mob, box)


def inherit(play: SlayerPlay, mob: Warrior, power: int) -> None:
    if boxes := stamina.free_boxes(mob, power):
        mob.blows = tuple(sorted((*mob.blows, boxes[0])))
    else:
        stamina.knock_out(play, mob)
