"""What an attack on one foe is worth, where knocking them out is 1."""

from turnbuckle_engine.play import Stage

from ..characters.moves import Move
from ..conflict import blocking, chart, ratings, stamina, verticality
from ..opposition import mobs
from ..state import SlayerWorld
from ..warrior import Warrior
from . import holds

ENERGY = 0.02
COUNTERED = 0.12
HOLD = 0.16
LAST_HOLD = 0.7
KNOCKDOWN = 0.03
POINT_STRIKE = {"enervate": 0.03, "paralyze": 0.08, "disrupt": 0.2}
CHANCES = [(ways["success"] / 36, ways["critical"] / 36) for ways in chart.WAYS]


def chances(difference: int) -> tuple[float, float]:
    """Of a simple success, and of a critical."""
    return CHANCES[chart.row(difference)]


def blow(clear_boxes: list[int], power: int) -> float:
    """The share of the blows like it that a knockout needs."""
    return 1 / (sum(box >= power for box in clear_boxes) + 1) if power > 0 else 0


class Prospect:
    """A foe, sized up once for all the moves that might be tried on them."""

    def __init__(self, world: SlayerWorld, stage: Stage, me: Warrior, foe: Warrior) -> None:
        self.me, self.foe, self.rules = me, foe, world.state.rules
        self.defence = sum(blocking.defence(foe).values()) - ratings.weaknesses(foe, "exposed")
        self.height = verticality.advantage(verticality.elevation(stage, me, foe), foe)
        self.toughness = stamina.toughness(foe.track, foe.sheet.star_power, self.rules)
        self.clear = stamina.free_boxes(foe)
        self.faceless = mobs.rank_and_file(foe) is not None
        self.counter = COUNTERED * foe.able
        alone = foe.bodies == 1 and foe.able
        self.hold = alone * (LAST_HOLD if foe.quickness == 1 else HOLD)
        self.knockdown = alone * (not foe.prone) * KNOCKDOWN
        self.escape, danger = 0.0, holds.danger(foe, me.quickness)
        if foe.id in me.held_by:
            freed = danger - holds.danger(foe, me.attribute("quickness"))
            self.escape = HOLD * len(me.held_by) + freed
        if holds.wrestles(foe, me):
            # A miss hands it a hold, and a hold on it spoils its own.
            self.counter += danger * (1 / holds.AGAIN - 1)
            held = foe.replace(held_by=(*foe.held_by, me.id))
            self.hold += alone * (danger - holds.danger(held, me.quickness))
        friends = (f for f in world.fighters.values() if foe.id in f.held_by and f.side == me.side)
        self.rescue = sum(HOLD if each.able else LAST_HOLD for each in friends if each is not me)

    def worth(self, move: Move, skill: int, power: int, bonus: float) -> float:
        """`bonus` is whatever else a hit would bring."""
        success, critical = chances(skill - self.defence)
        power += self.height
        harm = success * self._hit(move, power, False) + critical * self._hit(move, power, True)
        missed = (1 - success - critical) ** move.attacks
        sequel = bonus + self.escape - ENERGY * ratings.cost(self.me, move, self.foe)
        risk = missed * self.counter * (not move.ranged)
        return min(harm * move.attacks, 1) + (1 - missed) * sequel - risk

    def _hit(self, move: Move, power: int, critical: bool) -> float:
        if power > self.toughness:
            return 1
        if self.faceless and mobs.member_falls(self.foe, power, critical, self.rules):
            return 1 / self.foe.bodies
        worth = move.hold * self.hold + move.knockdown * self.knockdown
        if critical:
            worth += sum(POINT_STRIKE.get(e) or blow(self.clear, power) for e in move.critical)
        elif self.faceless:
            worth += blow(self.clear, power)
        return min(worth, 1)
