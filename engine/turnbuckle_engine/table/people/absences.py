"""Whom the timer waits for. It is for players who are slow, not for those who cannot get in."""

from collections.abc import Collection

from ..changes.draft import Draft

SETTLING_SECONDS = 10
"""Those who reconnect together have not yet heard of one another."""


def note_arrival(draft: Draft, seat: str | None, present: Collection[str]) -> None:
    """Whoever finds the table empty has come before the rest, who may lack its new address."""
    table, now = draft.table, draft.context.now
    control = table.control
    if control.timer is None:
        return
    first = not present and now - control.since > SETTLING_SECONDS
    waited_for = (id for id in table.seats if first or id in control.expected)
    expected = tuple(sorted(id for id in waited_for if id != seat))
    if expected != control.expected or (first and seat):
        draft.update_control(expected=expected, since=now)


def note_locked_out(draft: Draft, seat: str) -> None:
    if (control := draft.table.control).timer is not None:
        draft.update_control(expected=tuple(sorted({*control.expected, seat})))
