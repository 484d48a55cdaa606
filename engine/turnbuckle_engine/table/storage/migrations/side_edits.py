"""Format 1 kept only the values that side business left behind, by pause."""

from typing import Any


def list_side_edits(table: dict[str, Any]) -> None:
    """What each one changed is found by the rerun that checks an action after an upgrade."""
    action = table["action"]
    edits = dict(action["journal"]["edits"])
    action["journal"]["edits"] = [{"pause": pause, "after": each} for pause, each in edits.items()]
    if edits:
        action["builds"] = []
