"""Format 1 had another name for the document of undone dice."""

from typing import Any


def rename_undone_dice(table: dict[str, Any]) -> None:
    if "kept" in table:
        table["undone_dice"] = table.pop("kept")
