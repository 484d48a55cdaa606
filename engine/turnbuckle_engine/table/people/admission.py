"""Who a key lets in."""

from collections.abc import Collection

from turnbuckle_engine.play import Refusal, distinct
from turnbuckle_engine.play.models.refusal import refusing_invalid

from ..changes.draft import Change, Draft
from ..context import SPECTATOR, SYSTEM, Context, Viewer
from ..documents.records import Seat
from ..documents.table import Table
from .absences import note_arrival
from .bouts import give_up_gm_tools
from .credentials import add_device, digest, same, seat_with

SEAT_LIMIT = 100
GM_DEVICES = 20


def identify(table: Table, secret: str) -> Viewer | None:
    """Whose key or seat token this is.

    A socket stays open only while its seat token, or the spectators' key, still identifies it.
    The role may change meanwhile.
    """
    if same(secret, table.keys.spectator):
        return SPECTATOR
    if same(secret, table.keys.gm):
        learner = _learner(table)
        return Viewer("player", learner.id) if learner and table.without_gm else Viewer("gm")
    if same(secret, table.keys.player):
        return Viewer("player")
    seat = seat_with(table, secret)
    return Viewer(seat.role, seat.id) if seat else None


def _learner(table: Table) -> Seat | None:
    """Whose practice table this is."""
    return table.seats.get(table.header.practice.seat) if table.header.practice else None


def reissued_seat(table: Table, key: str) -> Seat | None:
    return next((seat for seat in table.seats.values() if same(key, seat.claim)), None)


def admit(
    table: Table,
    key: str,
    name: str,
    seat_token: str | None,
    context: Context,
    *,
    device: str | None = None,
    present: Collection[str] = (),
) -> tuple[Viewer, Change | None]:
    """Seat whoever says hello. Their token is then `table.seats[viewer.seat].token`.

    The same `device` gets the same seat again. `present` has the seats that are connected.
    """
    draft = Draft(table, SYSTEM, context)
    viewer = SPECTATOR
    if not same(key, table.keys.spectator):
        seat = _seat_for(draft, key, name, seat_token, device)
        viewer = Viewer(seat.role, seat.id)
        if seat.founder:
            _gather_fighters(draft, seat, present)
    elif table.control.timer is None:
        return viewer, None
    note_arrival(draft, viewer.seat, present)
    change = draft.finish("join")
    return viewer, change if change.written else None


def _seat_for(
    draft: Draft, key: str, name: str, seat_token: str | None, device: str | None
) -> Seat:
    table = draft.table
    seat = _held_seat(table, key, seat_with(table, seat_token) or seat_with(table, device))
    if seat is None:
        seat = _take_seat(draft, key, name, seat_token)
        if device:
            add_device(draft, seat, digest(device))
    return seat


def _held_seat(table: Table, key: str, held: Seat | None) -> Seat | None:
    """A link to one seat comes before the seat that is held, and so does a link of another role."""
    if personal := seat_with(table, key):
        return personal
    if held is None or reissued_seat(table, key):
        return None
    return None if same(key, table.keys.player if held.founder else table.keys.gm) else held


def _take_seat(draft: Draft, key: str, name: str, seat_token: str | None) -> Seat:
    table = draft.table
    if reissued := reissued_seat(table, key):
        draft.update_seat(reissued, claim=None)
        return reissued
    if same(key, table.keys.gm):
        return _learner(table) or _new_gm_seat(draft, name)
    if not same(key, table.keys.player):
        raise Refusal("wrong_key")
    if seat_token and not seat_with(table, seat_token):
        raise Refusal("seat_revoked")
    give_up_gm_tools(draft)
    return _new_seat(draft, name, gm=False)


def _new_gm_seat(draft: Draft, name: str) -> Seat:
    """Each of the GM's devices has its own seat, so that replacing a leaked link can spare one.

    A new one has the name and habits of the latest.
    """
    seats = draft.table.seats
    earlier = sorted((s for s in seats.values() if s.founder), key=lambda s: (s.joined, s.id))
    seat = _new_seat(draft, name.strip() or (earlier[-1].name if earlier else "GM"), gm=True)
    draft.update_seat(seat, habits=earlier[-1].habits if earlier else {})
    if len(earlier) >= GM_DEVICES:
        del seats[earlier[0].id]
    return seat


def _gather_fighters(draft: Draft, seat: Seat, present: Collection[str]) -> None:
    """The GM's own fighters follow them from a device that is away."""
    seats = draft.table.seats
    for other in list(seats.values()):
        if other.founder and other.fighters and other.id not in (seat.id, *present):
            draft.update_seat(seat, fighters=(*seats[seat.id].fighters, *other.fighters))
            draft.update_seat(other, fighters=())


def _new_seat(draft: Draft, name: str, *, gm: bool) -> Seat:
    table, context = draft.table, draft.context
    if not gm and len(table.seats) >= SEAT_LIMIT:
        raise Refusal("too_many_seats", limit=SEAT_LIMIT)
    if not name.strip():
        raise Refusal("name_needed")
    with refusing_invalid():
        seat = Seat(
            id=context.new_id(),
            name=name,
            role="gm" if gm else "player",
            token=context.new_key(),
            joined=context.now,
        )
    name = distinct(seat.name, (s.name for s in table.seats.values() if not (gm and s.founder)))
    seat = table.seats[seat.id] = seat.replace(name=name)
    if not gm:
        draft.tell("table.joined", seat=seat.id, name=seat.name)
    return seat
