"""Joining two people's edits of one text, line by line."""

from difflib import SequenceMatcher
from typing import NamedTuple

COMPARED_LINES = 600
"""Comparing is quadratic, so a longer stretch of changes counts as one."""


class Hunk(NamedTuple):
    """Lines `start` to `end` of the base became `lines`."""

    start: int
    end: int
    lines: list[str]


def merged(base: str, saved: str, mine: str) -> str:
    """Where both changed the same lines, both versions stay, the saved one first."""
    if saved in (base, mine):
        return mine
    old = base.split("\n") if base else []
    first, second = (_hunks(old, text.split("\n") if text else []) for text in (saved, mine))
    result: list[str] = []
    done = 0
    hunks = [*first, *(each for each in second if each not in first)]
    for hunk in sorted(hunks, key=lambda each: each.start):
        result += old[done : hunk.start] + hunk.lines
        done = max(done, hunk.end)
    return "\n".join(result + old[done:])


def _hunks(old: list[str], new: list[str]) -> list[Hunk]:
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if max(len(old), len(new)) > COMPARED_LINES:
        return [Hunk(head, head + len(old), new)]
    return [
        Hunk(head + start, head + end, new[first:last])
        for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes()
        if change != "equal"
    ]


def _alike(old: list[str], new: list[str]) -> int:
    """How many lines they start with in common."""
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
