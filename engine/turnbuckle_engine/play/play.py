"""The one object that a rule is given.

A rule is a plain function. It runs again from its start after every answer, reading the journal
until it reaches a question that nobody has answered yet, so it may depend on nothing but `play`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from .events import Event, Working, event
from .journal.journal import Journal
from .journal.side_edits import SideEdits
from .models.label import Label
from .models.names import distinct
from .models.refusal import Refusal
from .prompts import Answer, Option, Prompt
from .stage.paths import paths_taken
from .stage.pieces import Piece
from .stage.stage import Stage
from .world import F, Fighter, S, World

if TYPE_CHECKING:
    from .game import AnyGame

T = TypeVar("T", bound=float | str | bool | None)
FIGHTER_LIMIT = 200


class Pause(Exception):
    """The action waits at `key` for answers."""

    def __init__(self, key: str, prompts: Sequence[Prompt]) -> None:
        self.key = key
        self.prompts = prompts


class Gone(Exception):
    """A fighter whom the rule needs left the fight, or was put out of it, during a pause."""


@dataclass(slots=True)
class Question:
    who: Fighter | None
    topic: Label
    options: Iterator[Option]


@dataclass(slots=True)
class RunInputs:
    """What a run takes from outside the rules."""

    game: "AnyGame"
    stage: Stage
    draw: Callable[[str, int], int]
    new_id: Callable[[], str]
    recheck: bool = False
    """Ask again wherever a recorded answer is no longer among the options."""


class Play(Generic[F, S]):
    def __init__(self, world: World[F, S], journal: Journal, run_inputs: RunInputs) -> None:
        self.world = world
        self.fighters = world.fighters
        self.state = world.state
        self.journal = journal
        self.events: list[Event] = []
        self.reached: dict[str, int] = {}
        self.told_by: dict[str, int] = {}
        """How many events came before each pause."""
        self.edits = SideEdits(run_inputs.game)
        self.surveyed = False
        self.interrupted = False
        self.reacted = False
        self.regrouped = False
        self._inputs = run_inputs
        self._prefix = ""
        self._involved: list[Fighter] = []
        self._working: list[Working] = []

    @property
    def present(self) -> list[F]:
        return self.world.present

    @contextmanager
    def scope(self, name: str) -> Iterator[None]:
        """Put `name/` before every key inside."""
        outer = self._prefix
        self._prefix = f"{outer}{name}/"
        try:
            yield
        finally:
            self._prefix = outer

    @contextmanager
    def involving(self, *fighters: Fighter) -> Iterator[None]:
        """Drop the rest of this block if any of them leaves or is put out during a pause in it."""
        outer = self._involved
        self._involved = [*outer, *fighters]
        try:
            yield
        except Gone:
            if any(self._gone(each) for each in outer):
                raise
        finally:
            self._involved = outer

    def ask(
        self,
        key: str,
        who: Fighter | None,
        topic: Label,
        options: Iterator[Option],
        *,
        declaration: bool = False,
        always: bool = False,
    ) -> Answer:
        """The answer of `who`'s player, or of the GM. Pauses the action until there is one.

        `options` is a generator, so it costs nothing on a rerun and sees any edit made during
        the pause. With nothing to decide, nobody is asked unless `always` is set.
        """
        key = self._pause_at(key)
        if who is not None and self._gone(who):
            raise Gone
        outcome = self._answer(key, Question(who, topic, options), declaration, always)
        if isinstance(outcome, Prompt):
            raise Pause(key, [outcome])
        self._narrate(who, outcome)
        return outcome

    def ask_each(self, key: str, questions: Iterator[Question]) -> dict[str | None, Answer]:
        """Ask several at once, as in a vote. Answers come by fighter id; the GM's by None."""
        key = self._pause_at(key)
        answers: dict[str | None, Answer] = {}
        waiting: list[Prompt] = []
        for question in questions:
            who = question.who.id if question.who else None
            outcome = self._answer(self._claim(f"{key}/{who or 'gm'}"), question, False, False)
            if isinstance(outcome, Prompt):
                waiting.append(outcome)
            else:
                answers[who] = outcome
        if waiting:
            raise Pause(key, waiting)
        for who, answer in answers.items():
            self._narrate(self.fighters.get(who or ""), answer)
        return answers

    def roll(self, key: str, sides: int) -> int:
        """A die. It is shown with the next event told."""
        key = self._claim(self._prefix + key)
        if self.journal.dice.get(key, (0, 0))[0] != sides:
            self.journal.dice[key] = (sides, self._inputs.draw(key, sides))
        face = self.journal.pins.get(key, self.journal.dice[key][1])
        if not 1 <= face <= sides:
            raise Refusal("no_such_face", sides=sides)
        self._working.append(
            Working(key=key, value=face, sides=sides, pinned=key in self.journal.pins)
        )
        return face

    def number(self, key: str, /, **parts: int) -> int:
        """A sum of named parts. It is shown with the next event told."""
        key = self._claim(self._prefix + key)
        total = self.journal.pins.get(key, sum(parts.values()))
        shown = {name: int(part) for name, part in parts.items() if part}
        self._working.append(
            Working(key=key, value=total, parts=shown, pinned=key in self.journal.pins)
        )
        return total

    def observe(self, key: str, look: Callable[[Stage], T]) -> T:
        """A fact from the stage, recorded so that a later drag cannot change the past."""
        key = self._claim(self._prefix + key)
        if key not in self.journal.seen:
            self.journal.seen[key] = look(self._inputs.stage)
        return cast(T, self.journal.seen[key])

    def survey(self) -> Stage:
        """The stage as it is now. Only for options, which are redrawn when it changes."""
        self.surveyed = True
        return self._inputs.stage

    def restage(self, key: str, change: Callable[[Stage], Iterable[Piece | str]]) -> None:
        """Put down the pieces that `change` yields, and take away the ids that it yields, once.

        Each token that it moves is told of, with `key` as the reason.
        """
        why, key = key, self._claim(self._prefix + key)
        paths = self._claim(f"{key}/paths")
        if key not in self.journal.restaged:
            stage = self._inputs.stage
            before = self.journal.restaged[key] = {}
            for each in list(change(stage)):
                id, piece = (each, None) if isinstance(each, str) else (each.id, each)
                before.setdefault(id, stage.pieces.get(id))
                stage.put(id, piece)
            self.journal.seen[paths] = dict(paths_taken(before.values(), stage.pieces))
        for id, path in self.journal.seen.get(paths, {}).items():
            if who := self.fighters.get(id):
                self.events.append(event("table.travels", {"who": who, "why": why, "path": path}))

    def tell(self, kind: str, /, **facts: object) -> None:
        """Record an event. Name every fighter whose numbers are in its working."""
        self._tell(kind, facts, None)

    def whisper(self, to: Iterable[Fighter], kind: str, /, **facts: object) -> None:
        """Record an event for the GM and those fighters' players alone."""
        self._tell(kind, facts, tuple(fighter.id for fighter in to))

    def new_id(self, key: str) -> str:
        return self.observe(key, lambda _: self._inputs.new_id())

    def add(self, fighter: F) -> F:
        """Bring a copy of this fighter to the table, under a name of its own.

        The table finds its token a place. One that belongs to an unshown scene waits there unseen.
        """
        if len(self.fighters) >= FIGHTER_LIMIT:
            raise Refusal("too_many_fighters", limit=FIGHTER_LIMIT)
        others = self.fighters.values()
        joined = fighter.replace(id=self.new_id("fighter"))
        joined.rank = max((each.rank for each in others), default=0) + 1
        if joined.scene is not None:
            joined.offstage = joined.scene != self.observe("shown", lambda stage: stage.scene.id)
        # Numbering after a hidden namesake would give it away.
        taken = (each.shown_name for each in others if each.visible or not joined.visible)
        joined.name = distinct(joined.name, taken)
        self.fighters[joined.id] = joined
        return joined

    def interrupt(self) -> None:
        """From side business: close the paused action where it stands."""
        self.interrupted = True

    def react(self) -> None:
        """From side business: it answers what was declared, which can then not be taken back."""
        self.reacted = True

    def regroup(self) -> None:
        """From side business: it has moved wounds between fighters, so no pin may change them."""
        self.regrouped = True

    def _tell(self, kind: str, facts: dict[str, object], only: tuple[str, ...] | None) -> None:
        self.events.append(event(kind, facts, tuple(self._working), only))
        self._working.clear()

    def _narrate(self, who: Fighter | None, answer: Answer) -> None:
        if answer.say:
            self.events.append(event("table.said", {"who": who, "text": answer.say}))

    def _claim(self, key: str) -> str:
        """A key that comes round again, as in a loop, gets a number."""
        count = self.reached[key] = self.reached.get(key, 0) + 1
        return key if count == 1 else self._claim(f"{key}#{count}")

    def _gone(self, fighter: Fighter) -> bool:
        felled = fighter.id in self.edits.felled and self._inputs.game.fallen(fighter)
        return felled or self.fighters.get(fighter.id) is not fighter or not fighter.present

    def _pause_at(self, key: str) -> str:
        self.surveyed = False
        key = self._claim(self._prefix + key)
        edited = self.edits.catch_up(self, key)
        self.told_by[key] = len(self.events)
        if edited and any(self._gone(each) for each in self._involved):
            raise Gone
        return key

    def _answer(
        self, key: str, question: Question, declaration: bool, always: bool
    ) -> Answer | Prompt:
        recorded = self.journal.answers.get(key)
        if recorded is not None and not self._inputs.recheck:
            return recorded
        prompt = Prompt(
            key=key,
            who=question.who.id if question.who else None,
            topic=question.topic,
            options=tuple(question.options),
            declaration=declaration,
        )
        if recorded is not None and prompt.fits(recorded):
            return recorded
        self.journal.answers.pop(key, None)
        if not always and (forced := prompt.forced()):
            self.journal.answers[key] = forced
            return forced
        return prompt
