"""The fight as the active fighter sees it, measured once for all of their options."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from turnbuckle_engine.play import Answer, Field, Platform, Prop
from turnbuckle_engine.play.stage.stage import BODY

from .. import heat
from ..asking import boosts
from ..buttons import aimed, choice, toggle
from ..checks import Check, chance
from ..fighter import Combatant
from ..rules import moves, positions
from ..rules.defences import lumbering
from ..rules.in_progress import Activation, Exchange
from ..terms import Skill

NEAREST = 12
"""How many foes are offered as targets."""
Handler = Callable[[Activation, Answer], Exchange | bool | None]
"""Carries out an option, or gives the attack that it declares. True leaves the action unspent."""


class Situation:
    def __init__(self, active: Activation) -> None:
        play, me, self.used = active.play, active.me, active.used
        self.play, self.state, self.stage, self.me = play, play.state, play.survey(), me
        self.holder = play.fighters.get(me.grabbed_by or "")
        self.victim = play.fighters[me.grip.victim] if me.grip else None
        self.feet = positions.feet_left(me)
        self.burnable = heat.burnable(self.state, me)
        self.mapped = self.stage.token(me) is not None
        self.everyone = self.state.foes(me, play.present)
        self.gaps = {foe.id: positions.gap(self.stage, me, foe) for foe in self.everyone}
        nearest = sorted(self.everyone, key=lambda foe: (foe.spent, self.gaps[foe.id]))[:NEAREST]
        self.foes = [foe for foe in nearest if open_to(me, foe)]
        self.height = positions.height(self.stage, me)
        self.drops = {f.id: self.height - positions.height(self.stage, f) for f in self.foes}
        """How far below them each foe is."""
        self._seen: dict[str, bool] = {}
        self._room: dict[str, int] = {}
        self._difficulties: dict[str, int] = {}

    @cached_property
    def near(self) -> list[Combatant]:
        """Foes that a blow could reach this turn."""
        if self.victim:
            return [self.victim] if open_to(self.me, self.victim) else []
        return [foe for foe in self.foes if self._within_a_walk(foe)]

    def _within_a_walk(self, foe: Combatant) -> bool:
        return positions.upon(self.me, foe) or (
            positions.spans(self.me, self.gaps[foe.id] - self.feet, self.drops[foe.id])
            and self.sees(foe)
        )

    @cached_property
    def perches(self) -> list[Prop | Platform]:
        return self.stage.perches_within(self.me, self.feet + positions.REACH / 2)[:6]

    def why_no_target(self) -> str:
        pleading = any(foe.effect("begging") for foe in self.everyone)
        return "pleading" if pleading and (self.victim or not self.foes) else "out_of_reach"

    @cached_property
    def agility_chance(self) -> int:
        """That of a run, climb or leap, before its difficulty."""
        return chance(Check(self.me, "run", "agility", "6.4"))

    def in_range(self, feet: float) -> list[Combatant]:
        return [foe for foe in self.foes if self.gaps[foe.id] <= feet and self.sees(foe)]

    def sees(self, foe: Combatant) -> bool:
        if foe.id not in self._seen:
            self._seen[foe.id] = not self.stage.walled_off(self.me, foe)
        return self._seen[foe.id]

    def can_try(self, skill: Skill) -> bool:
        return skill in self.me.sheet.skills or self.state.rules.untrained

    def run_room(self, foe: Combatant) -> int:
        if foe.id not in self._room:
            self._room[foe.id] = positions.run_room(self.state, self.stage, self.me, foe)
        return self._room[foe.id]

    def can_run(self, foe: Combatant, levels: int) -> bool:
        """The way to the foe is room already, so the ropes behind seldom need measuring."""
        ahead = positions.risk_levels(self.gaps[foe.id] - BODY)
        return min(ahead, positions.top_speed(self.me)) >= levels or self.run_room(foe) >= levels

    def most_room(self, foes: Sequence[Combatant]) -> int:
        most, top = 0, positions.top_speed(self.me)
        for foe in reversed(foes):
            most = max(most, self.run_room(foe)) if most < top else most
        return most

    def blow_difficulty(self, foe: Combatant) -> int:
        """The difficulty that the foe adds to any blow from outside a grab."""
        if foe.id not in self._difficulties:
            parts = moves.target_difficulty(self.me, foe, moves.unaimed("strike"))
            self._difficulties[foe.id] = sum(parts.values())
        return self._difficulties[foe.id]

    def targets(
        self, foes: Iterable[Combatant], difficulty: Callable[[Combatant], int], far: bool = False
    ) -> Field:
        """`far` adds a remark on how far off each one is."""
        rows = [(f.id, round(self.gaps[f.id]) if far else 0, -difficulty(f)) for f in foes]
        return _targets(tuple(rows))

    def heat_field(self, damaging: bool = False, stepped: bool = False) -> Field | None:
        """Heat to burn before the die, if there is any that they can."""
        return boosts.field(self.burnable, damaging, stepped)

    def heat_field_beside(self, use: heat.Use) -> Field | None:
        return boosts.field(self.burnable - heat.BURNS[use])

    def exert_field(self) -> Field | None:
        return None if lumbering(self.state, self.me) else toggle("exert", fatigue=1)


def open_to(who: Combatant, foe: Combatant) -> bool:
    return not (foe.effect("begging") or who.effect("repelled", foe))


@lru_cache(maxsize=256)
def _targets(rows: tuple[tuple[str, int, int], ...]) -> Field:
    """Most of one prompt's attacks have the same targets at the same odds."""
    return aimed(
        choice(id, "remark.away", rung, feet=feet)
        if feet > positions.REACH
        else choice(id, None, rung)
        for id, feet, rung in rows
    )


def index_of(answer: Answer) -> int:
    return int(answer.option.partition("-")[2])
