"""Coming back to a seat from a device that it does not know, by asking the GM.

A seat has one request at a time and a table only a few, so that they cannot bury the GM.
"""

from collections.abc import Collection
from math import ceil
from typing import Literal

from turnbuckle_engine.play import Id, Refusal

from ..changes.draft import Change, Draft
from ..changes.intent import Intent
from ..context import SYSTEM, Context
from ..documents.records import ReturnRequest, Seat
from ..documents.table import Table
from .absences import note_locked_out
from .credentials import add_device, digest, seat_with
from .seats import managed_seat

MOST_WAITING = 12
WAITING_SECONDS = 30 * 60
# How long nobody may ask for that seat again.
DECLINED_SECONDS, WITHDRAWN_SECONDS = 60, 10


def away_seats(table: Table, present: Collection[str]) -> list[Seat]:
    """Those that the players' link may ask for. The table's own GM comes back by the GM's link."""
    away = (seat for seat in table.seats.values() if seat.id not in present and not seat.founder)
    return sorted(away, key=lambda seat: (seat.joined, seat.id))


def ask_to_return(
    table: Table, id: str, device: str, present: Collection[str], context: Context
) -> Change | None:
    """Nothing changes if this device is asking for that seat already, or has been let in."""
    draft = Draft(table, SYSTEM, context)
    seat = draft.seat_of(id)
    if seat_with(table, device) or _asked_for(table, device, context.now) == seat:
        return None
    if seat.founder:
        raise Refusal("unknown_seat")
    if seat.id in present:
        raise Refusal("seat_in_use", name=seat.name)
    _withdraw(draft, device)
    _require_room(draft.table, seat, context.now)
    code, until = context.new_id()[-4:].upper(), context.now + WAITING_SECONDS
    draft.update_seat(seat, request=ReturnRequest(code=code, device=digest(device), until=until))
    note_locked_out(draft, seat.id)
    return draft.finish("ask_to_return")


def withdraw_request(table: Table, device: str, context: Context) -> Change | None:
    draft = Draft(table, SYSTEM, context)
    _withdraw(draft, device)
    change = draft.finish("withdraw_request")
    return change if change.written else None


def request_status(table: Table, device: str, now: float) -> dict[str, str]:
    """What has come of this device's request. A refusal says that it is over."""
    if seat := seat_with(table, device):
        return {"status": "seated", "name": seat.name}
    mine = digest(device)
    for seat in table.seats.values():
        if (request := seat.request) and request.device == mine and request.waits(now):
            return {"status": "waiting", "name": seat.name, "code": request.code}
    requests = (seat.request for seat in table.seats.values() if seat.request)
    if any(each.device == mine and each.status == "declined" for each in requests):
        raise Refusal("request_declined")
    raise Refusal("request_lapsed")


def _waiting(table: Table, now: float) -> list[tuple[Seat, ReturnRequest]]:
    seats = table.seats.values()
    return [(seat, seat.request) for seat in seats if seat.request and seat.request.waits(now)]


def _asked_for(table: Table, device: str, now: float) -> Seat | None:
    mine = digest(device)
    return next((seat for seat, request in _waiting(table, now) if request.device == mine), None)


def _require_room(table: Table, seat: Seat, now: float) -> None:
    if seat.request and seat.request.waits(now):
        raise Refusal("seat_asked_for", name=seat.name)
    if seat.request and now < seat.request.until:
        raise Refusal("asked_too_soon", name=seat.name, seconds=ceil(seat.request.until - now))
    if len(_waiting(table, now)) >= MOST_WAITING:
        raise Refusal("too_many_waiting", limit=MOST_WAITING)


def _withdraw(draft: Draft, device: str) -> None:
    if seat := _asked_for(draft.table, device, draft.context.now):
        _end_request(draft, seat, "withdrawn", WITHDRAWN_SECONDS)


def _end_request(draft: Draft, seat: Seat, status: str, seconds: float) -> None:
    assert seat.request is not None
    ended = seat.request.replace(status=status, until=draft.context.now + seconds)
    draft.update_seat(seat, request=ended)


class LetIn(Intent):
    """The code makes sure that this is the request which the GM saw."""

    kind: Literal["let_in"]
    seat: Id
    code: Id

    def apply(self, draft: Draft) -> None:
        seat = managed_seat(draft, self.seat)
        request = seat.request
        if not (request and request.code == self.code and request.waits(draft.context.now)):
            raise Refusal("request_gone", name=seat.name)
        add_device(draft, seat, request.device)
        draft.tell("table.returned", seat=seat.id, name=seat.name)


class TurnAway(Intent):
    """Decline the request for one seat or, without one, every request."""

    kind: Literal["turn_away"]
    seat: Id | None = None

    def apply(self, draft: Draft) -> None:
        for seat, _ in _waiting(draft.table, draft.context.now):
            if self.seat in (None, seat.id) and draft.table.manages(draft.viewer, seat):
                _end_request(draft, seat, "declined", DECLINED_SECONDS)
