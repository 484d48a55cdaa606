"""Time passes: vitality returns by the hour, and injury by the day (7.1)."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Actor, Command, Frozen, Id, Query, Refusal

from ...checks import EXCEPTIONAL
from ...fighter import Combatant
from ...rules.damage import let_rise
from ...state import Fight, LuchadorWorld
from ..records import WEEK
from ..roster import require_peace, tell_of

Care = Literal["strenuous", "rest", "bed_rest", "medical"]
DAY = 24
RESTFULNESS: dict[Care, int] = {"strenuous": 0, "rest": 1, "bed_rest": 2, "medical": 2}
"""Medical care is taken in bed."""


class Patient(Frozen):
    fighter: Id
    care: Care


class Spell(Frozen):
    days: Annotated[int, Field(ge=0, le=365)] = 0
    hours: Annotated[int, Field(ge=0, le=240)] = 0
    care: Care = "rest"
    patients: Annotated[tuple[Patient, ...], Field(max_length=200)] = ()
    """Those whose care differs from the rest."""

    @property
    def length(self) -> int:
        return self.days * DAY + self.hours

    def cares(self, world: LuchadorWorld) -> Iterator[tuple[Combatant, Care]]:
        """Time does nothing for the dead, or the undead."""
        special = {world.fighter(each.fighter).id: each.care for each in self.patients}
        for who in world.fighters.values():
            if not who.dead and not who.has("undead") and _ailing(who):
                yield who, special.get(who.id, "rest" if _elsewhere(who) else self.care)


def _elsewhere(who: Combatant) -> bool:
    """The foes of other scenes mend too, but not in the party's care, and nobody is told."""
    return who.npc and who.offstage


def _ailing(who: Combatant) -> bool:
    return bool(who.loss or who.injury or who.drained or who.infection is not None)


def convalesce(who: Combatant, care: Care, hours: int, roll: Callable[[], int] | None) -> None:
    """Without a die to roll, an infection is left as it is."""
    mending, nursed = who.career.hours_mending, who.career.hours_nursed
    while hours and not who.dead:
        festering = roll is not None and who.infection is not None
        span = 1 if festering else min(hours, DAY - mending)
        hours, mending, nursed = hours - span, mending + span, nursed + span * (care == "medical")
        hourly = who.level("conditioning") * RESTFULNESS[care]
        who.recover(hourly * (span - 1))
        if mending == DAY:
            _mend(who, max(1, who.level("conditioning")) if nursed == DAY else 1)
            mending = nursed = 0
        who.recover(hourly)
        if roll is not None and who.infection is not None:
            _fester(who, who.infection - roll())
        if not _ailing(who):
            break
    if not (who.injury or who.drained):
        mending = nursed = 0
    who.career = who.career.replace(hours_mending=mending, hours_nursed=nursed)


def _mend(who: Combatant, points: int) -> None:
    """Drained statistics come back at the rate of injury (15)."""
    who.injury = max(0, who.injury - points)
    who.drained = {stat: lost - points for stat, lost in who.drained.items() if lost > points}


def _fester(who: Combatant, margin: int) -> None:
    """The hourly check against a brain eater's bite (15)."""
    if margin >= EXCEPTIONAL:
        who.infection = None
    elif margin < 0:
        who.injury = min(999, who.injury + 1)
        if who.injury >= who.stat("conditioning"):
            who.infection, who.out = None, "dead"


def _age(play: Fight, who: Combatant, hours: int) -> None:
    """A clone withers in its last week, when even a servile one may turn on its maker (15)."""
    clone = who.career.clone
    if clone is None or who.dead:
        return
    left = max(0, clone.hours_left - hours)
    who.career = who.career.replace(clone=clone.replace(hours_left=left))
    if not left:
        who.out, who.prone = "dead", True
        play.tell("luchador.afflicted", who=who, what="withered", section="15")
    elif left < WEEK <= clone.hours_left:
        what = "doubting" if clone.servile else "withering"
        play.tell("luchador.afflicted", who=who, what=what, section="15")


class PassTime(Command):
    kind: Literal["pass_time"]
    spell: Spell

    def run(self, play: Fight, actor: Actor) -> None:
        require_peace(play.state)
        if not self.spell.length:
            raise Refusal("luchador_no_time")
        days, hours = divmod(self.spell.length, DAY)
        play.tell("luchador.career.time_passes", days=days, hours=hours, section="7.2")
        for who, care in self.spell.cares(play.world):
            self._nurse(play, who, care)
        for who in play.fighters.values():
            who.tired = 0
            who.end_effects("broken")
            _age(play, who, self.spell.length)
            if not (who.dead or who.debilitated or who.spent):
                who.out, who.prone = "no", False

    def _nurse(self, play: Fight, who: Combatant, care: Care) -> None:
        loss, injury, infected = who.loss, who.injury, who.infection is not None
        convalesce(who, care, self.spell.length, lambda: play.roll(f"{who.id}/fever", 20))
        if infected:
            lasts = "festers" if who.infection is not None else "cured"
            outcome = "fatal" if who.dead else lasts
            play.tell(f"luchador.career.fever.{outcome}", who=who, section="15")
            if who.dead:
                let_rise(play, who, "zombie_brain_eater")
        vitality, mended = loss - who.loss, max(0, injury - who.injury)
        if (vitality or mended) and not (who.dead or _elsewhere(who)):
            tell_of(
                play, who, "luchador.career.healed", vitality=vitality, injury=mended, section="7.1"
            )


class Prognosis(Frozen):
    fighter: str
    care: Care
    full: int
    vitality: tuple[int, int]
    injury: tuple[int, int]
    """Both are given now, and afterwards."""
    debilitated: bool
    infected: bool


class Prognoses(Frozen):
    patients: tuple[Prognosis, ...]


class PreviewTime(Query):
    kind: Literal["preview_time"]
    spell: Spell

    def run(self, world: LuchadorWorld, actor: Actor) -> Prognoses:
        here = ((who, care) for who, care in self.spell.cares(world) if not _elsewhere(who))
        return Prognoses(patients=tuple(self._of(*each) for each in here))

    def _of(self, who: Combatant, care: Care) -> Prognosis:
        vitality, injury = max(0, who.vitality - who.loss), who.injury
        convalesce(who, care, self.spell.length, None)
        return Prognosis(
            fighter=who.id,
            care=care,
            full=who.vitality,
            vitality=(vitality, max(0, who.vitality - who.loss)),
            injury=(injury, who.injury),
            debilitated=who.debilitated,
            infected=who.infection is not None,
        )
