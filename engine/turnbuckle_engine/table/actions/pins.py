"""The GM overrides a die or a total, and its consequences are worked out again."""

from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.game import kind_of

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..context import SYSTEM, Viewer
from ..documents.records import Cause, UndoneDice
from .answers import settle
from .commands import run_command
from .runner import ASIDE, resume, retold
from .undo import restore
from .upgrades import reopen


class Pin(Intent):
    """`action` and `key` are those of the event's working. An action that has ended, or side
    business, can be pinned until the next rule step; after that, undo back to it first."""

    kind: Literal["pin"]
    action: int | None
    key: Annotated[str, Field(max_length=300)]
    value: Annotated[int, Field(ge=-999, le=999)]

    def apply(self, draft: Draft) -> None:
        table = draft.table
        draft.pins[f"{ASIDE if self.action is None else self.action}:{self.key}"] = self.value
        draft.tell("table.pinned")
        cause = None if self.action == table.action.number else _rewind(draft)
        fixed = table.action.fixed if self.action == table.action.number else 0
        if cause is None:
            resume(draft, retold(draft, table.action), recheck=True, habits=False)
        else:
            self._redo(draft, cause)
        if not any(
            each.key == self.key and each.pinned
            for event in draft.events
            if event.action == self.action and event.index >= fixed
            for each in event.working
        ):
            raise Refusal("too_late_to_pin")

    def _redo(self, draft: Draft, cause: Cause) -> None:
        table = draft.table
        draft.pins = {**cause.pins, **draft.pins}
        draft.redid = True
        reopen(draft)
        if any(name.startswith(f"{table.action.number}:") for name in draft.pins):
            resume(draft, retold(draft, table.action), recheck=True, habits=False)
        seat = table.seats.get(cause.seat or "")
        draft.viewer = Viewer(seat.role, seat.id) if seat else SYSTEM
        if cause.command is not None:
            kinds = {kind_of(command): command for command in draft.game.commands}
            run_command(draft, kinds[cause.command["kind"]].model_validate(cause.command))
        elif cause.answered is not None:
            key, answer = cause.answered
            prompt = next((each for each in table.prompts.open if each.key == key), None)
            if prompt is not None and prompt.fits(answer):
                settle(draft, prompt, answer)


def _rewind(draft: Draft) -> Cause:
    """Go back to before the last rule step, past later changes to pieces that it left alone."""
    table = draft.table
    cause = None
    later: set[str] = set()
    for step in reversed([step for step in table.steps.values() if not step.undone]):
        if step.cause is None:
            later |= step.documents.keys() - {"action"}
            continue
        if any(not name.startswith("pieces/") or name in step.documents for name in later):
            break
        cause = cause or step.cause
        restore(table, step)
        table.undone_dice = UndoneDice(dice={**step.dice, **table.undone_dice.dice})
        draft.tell("table.replaced", step=step.number)
        if not step.redid:
            return cause
    raise Refusal("too_late_to_pin")
