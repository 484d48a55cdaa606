"""Undo and redo. Both swap stored documents; neither reverses any arithmetic."""

from typing import Literal

from turnbuckle_engine.play import Refusal

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..changes.undo_steps import way_back
from ..documents.records import UndoneDice, UndoStep
from ..documents.table import Table
from ..storage.encoding import put
from .upgrades import reopen


def next_undo(table: Table) -> UndoStep | None:
    return next((step for step in reversed(table.steps.values()) if not step.undone), None)


def next_redo(table: Table) -> UndoStep | None:
    found = None
    for step in reversed(table.steps.values()):
        if not step.undone:
            break
        found = step
    return found


def restore(table: Table, step: UndoStep) -> None:
    for name, text in step.texts.items():
        put(table, name, text)


class Undo(Intent):
    kind: Literal["undo"]
    new_dice: bool = False

    def apply(self, draft: Draft) -> None:
        table = draft.table
        step = next_undo(table)
        if step is None:
            raise Refusal("nothing_to_undo")
        table.undone_dice = UndoneDice(
            dice={} if self.new_dice else {**table.undone_dice.dice, **step.dice}
        )
        _swap(draft, step, "table.undone", new_dice=self.new_dice)


class Redo(Intent):
    kind: Literal["redo"]

    def apply(self, draft: Draft) -> None:
        step = next_redo(draft.table)
        if step is None:
            raise Refusal("nothing_to_redo")
        kept = draft.table.undone_dice.dice
        draft.table.undone_dice = UndoneDice(
            dice={key: kept[key] for key in kept if key not in step.dice}
        )
        _swap(draft, step, "table.redone")


def _swap(draft: Draft, step: UndoStep, kind: str, **facts: object) -> None:
    table = draft.table
    draft.undoable = False
    restore(table, step)
    other_side = way_back(draft.before, table, step.documents)
    swapped = step.replace(documents=other_side, undone=not step.undone)
    table.steps = {**table.steps, str(step.number): swapped}
    audience = None if step.public else step.audience
    draft.tell(kind, audience, step=step.number, what=step.kind, **facts)
    reopen(draft)
    draft.update_control(since=draft.context.now)
    # The bot would at once make the move again, and so drop the steps that redo needs.
    if "action" in step.documents and any(table.on_autopilot(p.who) for p in table.prompts.open):
        draft.update_control(paused=True)
