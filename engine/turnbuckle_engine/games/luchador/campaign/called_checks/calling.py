"""The GM calls for a check: who rolls what, against which difficulty (2.3, 2.7)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Actor, Command, Frozen, Id, Line, Name, Query, Refusal

from ...checks import Pace, chance
from ...fighter import Combatant
from ...state import Fight, LuchadorWorld
from ..records import Ability, Call, Part
from .outcomes import announce, needs_no_check
from .parts import check_of, hopeless, statistic
from .rolling import drop_calls, open_calls, proceed
from .tasks import FACTORS, TASKS, Task

Levels = Annotated[int, Field(ge=-10, le=30)]
CALL_LIMIT = 40


class Summons(Frozen):
    """What is left out comes from the task."""

    task: Id = "plain"
    fighters: Annotated[tuple[Id, ...], Field(min_length=1, max_length=20)]
    ability: Ability | None = None
    subject: Name | None = None
    pace: Pace | None = None
    factors: Annotated[Mapping[Id, Levels], Field(max_length=8)] = {}
    modifier: Levels = 0
    other: Id | None = None
    other_ability: Ability | None = None
    other_pace: Pace = "active"
    secret: bool = False
    note: Line = ""

    def calls(self, world: LuchadorWorld) -> Iterator[Call]:
        """One for each fighter. Anything that involves someone hidden is secret."""
        task = self._task()
        other = world.fighter(self.other) if self.other and task.other else None
        if other is None and task.other in ("rival", "original"):
            raise Refusal("luchador_needs_other")
        for who in world.named(self.fighters):
            if who is other:
                raise Refusal("luchador_own_rival", name=who.name)
            unseen = not who.visible or (other is not None and not other.visible)
            parts = tuple(self._parts(task, who, other))
            yield Call(
                id="", task=self.task, parts=parts, note=self.note, secret=self.secret or unseen
            )

    def _task(self) -> Task:
        if self.task not in TASKS:
            raise Refusal("bad_field", field="task")
        if not self.factors.keys() <= set(TASKS[self.task].factors):
            raise Refusal("bad_field", field="factors")
        return TASKS[self.task]

    def _parts(self, task: Task, who: Combatant, other: Combatant | None) -> Iterator[Part]:
        ability = task.ability or self.ability
        if ability is None:
            raise Refusal("bad_field", field="ability")
        theirs = task.ability or self.other_ability or ability
        difficulty = {**self._levels(task, "roller"), "circumstances": self.modifier}
        yield Part(
            fighter=who.id,
            ability=ability,
            subject=self.subject,
            pace=self.pace or task.pace,
            difficulty=difficulty | (_posed_by(task, other, theirs) if other else {}),
            against=other.id if other else None,
        )
        if other is None or task.other not in ("rival", "resister"):
            return
        if task.other == "resister":
            theirs, difficulty = "determination", {"opponent": who.level("presence")}
        else:
            difficulty = self._levels(task, "rival") | _posed_by(task, who, ability)
        yield Part(
            fighter=other.id,
            ability=theirs,
            pace=self.other_pace,
            difficulty=difficulty,
            against=who.id,
        )

    def _levels(self, task: Task, side: str) -> dict[str, int]:
        mine = (id for id in task.factors if FACTORS[id].falls_on in (side, "both"))
        return {id: self.factors.get(id, FACTORS[id].default) for id in mine}


def _posed_by(task: Task, other: Combatant, ability: Ability) -> dict[str, int]:
    if task.other == "original":
        return {"renown": other.fame_level}
    if task.other == "mark":
        return {"opponent": other.level("wits")}
    return {"opponent": other.level(statistic(ability))} if task.levels else {}


class CallCheck(Command):
    kind: Literal["call_check"]
    summons: Summons

    def run(self, play: Fight, actor: Actor) -> None:
        for draft in list(self.summons.calls(play.world)):
            if len(open_calls(play.world)) >= CALL_LIMIT:
                raise Refusal("luchador_too_many_calls", limit=CALL_LIMIT)
            call = draft.replace(id=play.new_id("call"))
            who = play.fighters[call.parts[0].fighter]
            if not needs_no_check(play, call):
                check = call.parts[0].ability
                rival = play.fighters[call.parts[1].fighter] if call.parts[1:] else None
                facts = {"who": who, "against": rival, "check": check, "note": call.note}
                announce(play, call, "luchador.career.called", **facts)
                proceed(play, call)


class WithdrawChecks(Command):
    kind: Literal["withdraw_checks"]

    def run(self, play: Fight, actor: Actor) -> None:
        calls = open_calls(play.world)
        if any(not call.secret and play.fighters[call.parts[0].fighter].visible for call in calls):
            play.tell("luchador.career.checks_withdrawn", section="2.1")
        elif calls:
            play.whisper((), "luchador.career.checks_withdrawn", section="2.1")
        drop_calls(play, everyone=True)


class Prospect(Frozen):
    fighter: str
    chance: int
    """The highest die that succeeds, which is also the rung of its odds."""
    untrained: bool


class Prospects(Frozen):
    prospects: tuple[Prospect, ...]


class PreviewCheck(Query):
    kind: Literal["preview_check"]
    summons: Summons

    def run(self, world: LuchadorWorld, actor: Actor) -> Prospects:
        parts = ((call, part) for call in self.summons.calls(world) for part in call.parts)
        return Prospects(prospects=tuple(_prospect(world, *each) for each in parts))


def _prospect(world: LuchadorWorld, call: Call, part: Part) -> Prospect:
    check = check_of(world, call, part)
    lost = hopeless(check, part)
    untrained = lost or check.hasty != (part.pace == "hasty")
    return Prospect(fighter=part.fighter, chance=0 if lost else chance(check), untrained=untrained)
