"""Named Characters: leading a mob, and leaving it."""

from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Refusal

from ..characters.sheet import Character
from ..conflict import holds, stamina
from ..state import SlayerPlay
from ..warrior import WAIT, Escort, Warrior, cast_as
from . import mobs, regrouping

KEPT = (
    "name", "sheet", "members", "mustered", "blows", "energy", "weaknesses", "lost", "slowed",
    "disarmed", "invoked", "note", "portrait", "theme", "face", "secret",
)  # fmt: skip
"""What a mob has again when its leader leaves."""


class Lead(Command):
    """A named character joins a mob, which then boosts them instead of fighting on its own."""

    kind: Literal["lead"]
    fighter: Id
    mob: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        leader, mob = play.world.fighter(self.fighter), regrouping.standing_mob(play, self.mob)
        if leader.faceless or not leader.npc or not leader.standing:
            raise Refusal("slayer.not_named", name=leader.name)
        if leader.followers:
            raise Refusal("slayer.already_leading", name=leader.name)
        if not regrouping.together(leader, mob):
            raise Refusal("slayer.not_together")
        del play.fighters[mob.id]
        if leader.escort:
            _part(play, leader, leader.escort)
        regrouping.absorb(leader, mob)
        kept = {name: getattr(mob, name) for name in KEPT}
        leader.escort = Escort(**kept, leader_blows=leader.blows, leader_energy=leader.energy)
        if not (play.state.opening and leader.due == 0):
            for name in WAIT:
                setattr(leader, name, getattr(mob, name))
        play.regroup()
        play.tell("slayer.leads", who=leader, other=mob, section="Mooks, Minions, and Mobs")
        holds.settle(play)


class LeaveMob(Command):
    kind: Literal["leave_mob"]
    fighter: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        leader = play.world.fighter(self.fighter)
        if leader.escort is None or not leader.followers or not leader.standing:
            raise Refusal("slayer.not_leading", name=leader.name)
        mobs.leave_burdens(leader)
        _part(play, leader, leader.escort)


def _part(play: SlayerPlay, leader: Warrior, escort: Escort) -> None:
    """The mob is a unit again. One whose members have all fallen lies knocked out."""
    kept = {name: getattr(escort, name) for name in KEPT} | {"members": max(escort.members, 1)}
    blank = cast_as(Character(name=escort.name, npc=True, sheet=escort.sheet), leader.side)
    mob = regrouping.put_beside(play, blank.replace(**kept), leader)
    mob.secret |= escort.secret
    leader.escort = None
    if escort.members:
        mob.absorbed, leader.absorbed = leader.absorbed, ()
    else:
        mob.fate = "knocked_out"
    play.regroup()
    play.tell("slayer.leaves_mob", who=leader, other=mob, section="Mooks, Minions, and Mobs")
    stamina.fit(play, leader)
    stamina.fit_track(play, mob)
    for power in escort.taken:
        regrouping.inherit(play, mob, power)
