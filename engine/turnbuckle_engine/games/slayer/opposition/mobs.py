"""Mooks, Minions, and Mobs, Oh My!: how a mob fights and falls."""

import math

from ..characters.sheet import Sheet
from ..conflict import stamina
from ..state import HouseRules, SlayerPlay
from ..warrior import Warrior


def power_bonus(me: Warrior, rules: HouseRules) -> int:
    members = me.followers or me.members
    if members < 2:
        return 0
    return math.ceil(members / 5) if rules.mobs == "human" else members // 5


def rank_and_file(me: Warrior) -> Sheet | None:
    """The sheet of whoever falls first: a mook's or a minion's."""
    if me.escort and me.followers:
        return me.escort.sheet
    return me.sheet if me.is_mob else None


def member_falls(me: Warrior, power: int, critical: bool, rules: HouseRules) -> bool:
    """A mook falls to any hit; a minion to a critical, or to what would knock out one alone."""
    member = rank_and_file(me)
    if member is None:
        return False
    alone = stamina.toughness(member.power + member.star_power, member.star_power, rules)
    return member.star_power == 0 or critical or power > alone


def lose_member(play: SlayerPlay, me: Warrior) -> None:
    if me.bodies == 1:
        return stamina.knock_out(play, me)
    if me.escort and me.followers:
        me.escort = me.escort.replace(members=me.followers - 1)
        if not me.followers:
            leave_burdens(me)
    else:
        me.members -= 1
    play.tell(
        "slayer.member_falls",
        who=me,
        left=me.followers if me.escort else me.members,
        section="Mooks, Minions, and Mobs",
    )
    return stamina.fit(play, me)


def leave_burdens(leader: Warrior) -> None:
    """The blows taken and the Energy spent since joining a mob stay with the mob."""
    if escort := leader.escort:
        spent = max(0, escort.leader_energy - leader.energy)
        leader.escort = escort.replace(energy=max(0, escort.energy - spent))
        leader.blows, leader.energy = escort.leader_blows, leader.energy + spent
