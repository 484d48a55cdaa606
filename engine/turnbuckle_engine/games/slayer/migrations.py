"""Bringing a Slayer table of an older format up to date."""

from typing import Any


def begin_in_the_gap(table: dict[str, Any]) -> None:
    """Format 1 turned the tick back for a fired trigger. Its action now begins on that tick."""
    start = table["action"].get("start", {}).get("state", {})
    if start.get("round", 0) > table["state"].get("round", 0):
        del start["round"]
        start["tick_begun"] = True


MIGRATIONS = {1: (begin_in_the_gap,)}
