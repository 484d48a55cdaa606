"""When prompts answer themselves, and pausing that. Deadlines follow from stored data alone."""

from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Prompt

from ..actions.answers import bot_answer, settle
from ..actions.runner import resume, standing_answer
from ..actions.upgrades import checked, reopen
from ..changes.draft import Change, Draft
from ..changes.intent import Intent
from ..context import SYSTEM, Context
from ..documents.table import Table
from ..orders.obeying import obey

UNATTENDED = 3
"""A timer that rings this many seconds late ran while the table was closed, so it starts again."""
REFLEX = 0.25
"""The share of the pace that a fighter under orders takes over a reaction or a re-roll."""


def due(table: Table, prompt: Prompt) -> float | None:
    """When this prompt answers itself."""
    control = table.control
    if control.paused:
        return None
    began = max(prompt.opened, control.since)
    if table.on_autopilot(prompt.who):
        quick = table.order(prompt.who) and not prompt.declaration
        return began + control.pace * (REFLEX if quick else 1)
    if control.timer is None or prompt.aside:
        return None
    if (owner := table.owner(prompt.who)) is None or owner.id in control.expected:
        return None
    return None if any(each.needs_consent for each in prompt.options) else began + control.timer


def deadline(table: Table, build: str) -> float | None:
    """When `fire` next has something to do."""
    if build not in table.action.builds:
        return 0
    times = (due(table, prompt) for prompt in table.prompts.open)
    return min((time for time in times if time is not None), default=None)


def fire(table: Table, context: Context) -> Change:
    """Do the one thing that is most overdue. If nothing is, nothing is written."""
    draft = Draft(table, SYSTEM, context)
    timed = [(time, each) for each in table.prompts.open if (time := due(table, each)) is not None]
    time, prompt = min(timed, key=lambda pair: pair[0], default=(0, None))
    if context.build not in table.action.builds:
        draft.undoable = False
        reopen(draft)
    elif prompt is not None and time <= context.now:
        _answer_for(draft, prompt, late=context.now - time)
    return draft.finish("auto")


def _answer_for(draft: Draft, prompt: Prompt, late: float) -> None:
    table = draft.table
    if order := table.order(prompt.who):
        obey(draft, prompt, order)
    elif table.on_autopilot(prompt.who):
        settle(draft, prompt, bot_answer(draft, prompt))
    elif late > UNATTENDED:
        draft.update_control(since=draft.context.now)
    else:
        draft.tell("table.timed_out", who=table.fighters[prompt.who or ""])
        settle(draft, prompt, standing_answer(table, prompt) or bot_answer(draft, prompt))


def halt(table: Table, context: Context) -> Change:
    """Pause a table whose `fire` has raised, so that it is not tried again and again."""
    draft = Draft(table, SYSTEM, context)
    draft.undoable = False
    draft.update_control(paused=True)
    draft.table.action = checked(table.action, context.build)
    draft.tell("table.halted")
    return draft.finish("halt")


class Pause(Intent):
    """While a table is paused no clock runs, and only the GM can move."""

    kind: Literal["pause"]
    paused: bool

    def apply(self, draft: Draft) -> None:
        draft.update_control(paused=self.paused, since=draft.context.now)
        if not self.paused and not draft.table.action.outdated:
            resume(draft)


class SetClocks(Intent):
    kind: Literal["set_clocks"]
    timer: Annotated[int, Field(ge=1, le=3600)] | None
    pace: Annotated[float, Field(ge=0.05, le=30)]

    def apply(self, draft: Draft) -> None:
        draft.update_control(timer=self.timer, pace=self.pace, since=draft.context.now)
