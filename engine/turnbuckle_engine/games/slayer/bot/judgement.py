"""What combos, stunts and blocks are worth, on the same scale as attacks."""

from ..characters.moves import Move
from ..conflict import combos, initiative, ratings, stamina
from ..state import SlayerWorld
from ..warrior import Warrior
from .prospects import COUNTERED, ENERGY, Prospect, blow, chances

COMBO_STEP = 0.04


def combo(me: Warrior, move: Move) -> float:
    steps = len(combos.extended(me, move.id))
    if steps < 2:
        return COMBO_STEP * steps / 4
    return COMBO_STEP * (1 + combos.refresh_rate(me.attribute("chi"), me.attribute("quickness")))


def stunt(prospect: Prospect, rating: str) -> float:
    me, foe, rules = prospect.me, prospect.foe, prospect.rules
    mine, theirs = ratings.stunt_ratings(me, rules)[rating], ratings.stunt_ratings(foe, rules)
    response = max(theirs.values()) if foe.energy else theirs.get(rating, 0)
    success, critical = chances(mine - response)
    share = blow(prospect.clear, mine)
    bruise = share / 2 if share < 1 and foe.bodies == 1 else 0
    return critical * bruise + (success + critical) * ENERGY * (me.energy < me.attribute("chi"))


def block(world: SlayerWorld, me: Warrior) -> float:
    """The harm that it turns from foes who are about to strike, and the counters that it earns."""
    soon = world.state.round + initiative.die(me) / 3
    quickness, clear = me.quickness, stamina.free_boxes(me)
    standing = [each for each in world.present if each.standing]
    worth = 0.0
    for foe in standing:
        if foe.side != me.side and foe.due is not None and foe.due <= soon:
            skill = max(foe.sheet.levels.values()) - len(foe.held_by)
            bare = chances(skill - quickness)
            covered = chances(skill - quickness - me.sheet.techniques.block)
            worth += (bare[1] - covered[1]) * blow(clear, foe.attribute("power") + 1) / 2
            worth += (sum(bare) - sum(covered)) * COUNTERED / 2
    return worth / sum(each.side == me.side for each in standing)
