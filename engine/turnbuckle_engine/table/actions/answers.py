"""Answering prompts. People, the bot and timers all come through `settle`."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Answer, Id, Line, Prompt, Refusal
from turnbuckle_engine.play.prompts import Value

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.records import Cause
from ..documents.table import Table
from .rerun import trial_run
from .runner import answered, aside, resume, struck
from .upgrades import OUTDATED, Mend


def settle(draft: Draft, prompt: Prompt, answer: Answer) -> None:
    answer = prompt.complete(answer)
    if prompt.key == OUTDATED.key:
        return Mend.model_validate({"kind": "mend", "how": answer.option}).apply(draft)
    draft.cause = Cause(seat=draft.viewer.seat, answered=(prompt.key, answer), pins=draft.pins)
    if prompt.aside:
        with aside(draft) as play:
            return draft.game.side_answer(play, prompt, answer)
    return resume(draft, answered(draft.table.action, prompt, answer, declared=prompt.declaration))


def bot_answer(draft: Draft, prompt: Prompt) -> Answer:
    table = draft.table
    if prompt.key == OUTDATED.key:
        return Answer(option="continue")
    return draft.game.bot(table.world, table.stage, prompt, draft.context.roll)


def is_unanswered(table: Table, intent: object) -> bool:
    """Whether this answers a prompt of the action that is still open, and so was never applied.

    An answer closes such a prompt, and one that is asked again has a new id.
    """
    if not isinstance(intent, dict) or intent.get("kind") not in ("answer", "auto"):
        return False
    return any(each.id == intent.get("prompt") and not each.aside for each in table.prompts.open)


def _own_prompt(draft: Draft, id: str) -> Prompt:
    prompt = next((each for each in draft.table.prompts.open if each.id == id), None)
    if prompt is None:
        raise Refusal("stale_prompt")
    _require_turn(draft, prompt.who)
    return prompt


def _require_turn(draft: Draft, who: str | None) -> None:
    if draft.viewer.gm:
        return
    if who not in draft.actor.fighters:
        raise Refusal("not_your_prompt")
    if draft.table.control.paused:
        raise Refusal("paused")


class GiveAnswer(Intent):
    gm_only = False
    kind: Literal["answer"]
    prompt: Id
    option: str
    fields: Annotated[Mapping[str, Value], Field(max_length=32)] | None = None
    say: Line = ""

    def apply(self, draft: Draft) -> None:
        answer = Answer(option=self.option, fields=self.fields, say=self.say)
        settle(draft, _own_prompt(draft, self.prompt), answer)


class Auto(Intent):
    """The built-in bot answers."""

    gm_only = False
    kind: Literal["auto"]
    prompt: Id

    def apply(self, draft: Draft) -> None:
        prompt = _own_prompt(draft, self.prompt)
        settle(draft, prompt, bot_answer(draft, prompt))


class TakeBack(Intent):
    gm_only = False
    kind: Literal["take_back"]

    def apply(self, draft: Draft) -> None:
        action = draft.table.action
        if action.declared is None:
            raise Refusal("too_late_to_take_back")
        key, who = action.declared
        _require_turn(draft, who)
        if action.outdated:
            raise Refusal("action_outdated")
        journal = action.journal.fork()
        del journal.answers[key]
        declared, withdrawn = (
            trial_run(draft, each, _any_die).play for each in (action.journal, journal)
        )
        if withdrawn.edits.rebaser.overdrawn > declared.edits.rebaser.overdrawn:
            raise Refusal("already_spent")
        action = struck(draft, action.replace(journal=journal), keep=declared.told_by.get(key, 0))
        resume(draft, action.replace(fixed=min(action.fixed, action.told)), habits=False)


def _any_die(key: str, sides: int) -> int:
    return 1


class SetHabit(Intent):
    """Set one of this seat's standing answers. It also answers an open prompt."""

    gm_only = False
    kind: Literal["set_habit"]
    subject: Id
    value: Id

    def apply(self, draft: Draft) -> None:
        if self.value not in draft.game.habits.get(self.subject, ()):
            raise Refusal("bad_field", field=self.subject)
        habits = {**draft.seat.habits, self.subject: self.value}
        # The GMs share theirs, or a forgotten device's would go on answering.
        gms = [seat for seat in draft.table.seats.values() if seat.role == "gm"]
        for seat in gms if draft.viewer.gm else [draft.seat]:
            draft.update_seat(seat, habits=habits)
        if not draft.table.action.outdated:
            resume(draft)
