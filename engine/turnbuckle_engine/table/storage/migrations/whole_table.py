"""Running a migration on a table, and on every table that undo or redo could bring back."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import json

from turnbuckle_engine.play import Migration

from ...documents.table import UNDO_DEPTH, UNDOABLE
from ..changed_fields import documents_after

Documents = Mapping[str, bytes]


def rewritten(documents: Documents, migration: Migration) -> Documents:
    """An undo step holds only what it changed, so each is worked out again from whole tables."""
    steps = {name: json.decode(text) for name, text in documents.items() if _kind(name) == "steps"}
    if len(steps) > UNDO_DEPTH:
        raise ValueError("too many undo steps")
    old = {name: text for name, text in documents.items() if name not in steps}
    new = _run(migration, old)
    ordered = sorted(steps.values(), key=lambda step: step["number"])
    _rewrite_steps([step for step in ordered[::-1] if not step.get("undone")], old, new, migration)
    _rewrite_steps([step for step in ordered if step.get("undone")], old, new, migration)
    return {**new, **{name: json.encode(step) for name, step in steps.items()}}


def _rewrite_steps(
    nearest_first: Iterable[dict[str, Any]], old: Documents, new: Documents, migration: Migration
) -> None:
    for step in nearest_first:
        held = {name: text and text.encode() for name, text in step["documents"].items()}
        old = documents_after(old, held)
        near, new = new, _run(migration, old)
        step["documents"] = {
            name: new[name].decode() if name in new else None
            for name in {**near, **new}
            if _kind(name) in UNDOABLE and near.get(name) != new.get(name)
        }


def _run(migration: Migration, documents: Documents) -> Documents:
    table = {name: json.decode(text) for name, text in documents.items()}
    migration(table)
    return {name: json.encode(value) for name, value in table.items()}


def _kind(name: str) -> str:
    return name.partition("/")[0]
