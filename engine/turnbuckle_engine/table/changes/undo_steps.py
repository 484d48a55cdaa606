"""What a change leaves behind for undo: its step, and the undone dice that it has not used."""

from collections.abc import Iterable

from turnbuckle_engine.play.models.record import to_json

from ..documents.records import Dice, UndoneDice, UndoStep
from ..documents.table import UNDO_DEPTH, Table
from ..storage.changed_fields import combined, encode_change
from ..storage.encoding import Written


def record_step(table: Table, step: UndoStep, written: Written) -> int:
    """Number the step and add it, in place of those undone. A seat's run of moves is one step."""
    steps = table.steps = table.steps.copy()
    last = next(reversed(steps.values()), None)
    if step.mover and last and last.mover == step.mover and not last.undone:
        del steps[str(last.number)]
        documents = _both_undone(step, last)
        step = last.replace(
            kind=step.kind,
            public=step.public or last.public,
            documents=documents,
            audience=tuple(dict.fromkeys(last.audience + step.audience)),
        )
    else:
        step = step.replace(number=last.number + 1 if last else 1)
    while steps and next(reversed(steps.values())).undone:
        written[f"steps/{steps.popitem()[0]}"] = None
    if len(steps) >= UNDO_DEPTH:
        written[f"steps/{steps.pop(next(iter(steps))).number}"] = None
    steps[str(step.number)] = step
    written[f"steps/{step.number}"] = to_json(step)
    return step.number


def forget_used_dice(table: Table, used: Dice) -> None:
    if dice := table.undone_dice.dice:
        left = [key for key in dice if key not in used and not _is_past(key, table.action.number)]
        table.undone_dice = UndoneDice(dice={key: dice[key] for key in left})


def way_back(before: Table, after: Table, names: Iterable[str]) -> dict[str, str | None]:
    """What turns these documents back into what they were."""
    return {
        name: _text(encode_change(after.document(name), before.document(name))) for name in names
    }


def _both_undone(later: UndoStep, earlier: UndoStep) -> dict[str, str | None]:
    first = later.texts
    return {**later.documents} | {
        name: _text(combined(first.get(name), text)) for name, text in earlier.texts.items()
    }


def _text(data: bytes | None) -> str | None:
    return None if data is None else data.decode()


def _is_past(key: str, action: int) -> bool:
    number = key.partition(":")[0]
    return number.isdigit() and int(number) < action
