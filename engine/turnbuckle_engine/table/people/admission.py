"""Who a key lets in."""

from hmac import compare_digest

from pydantic import ValidationError

from turnbuckle_engine.play import Refusal, distinct
from turnbuckle_engine.play.models.refusal import invalid

from ..changes.draft import Change, Draft
from ..context import SPECTATOR, SYSTEM, Context, Viewer
from ..documents.records import Seat
from ..documents.table import Table

SEAT_LIMIT = 100
GM_DEVICES = 20


def identify(table: Table, secret: str) -> Viewer | None:
    """Whose key or seat token this is.

    A socket stays open only while its seat token, or the spectators' key, still identifies it.
    The role may change meanwhile.
    """
    if _same(secret, table.keys.spectator):
        return SPECTATOR
    if _same(secret, table.keys.gm):
        return Viewer("gm")
    if _same(secret, table.keys.player):
        return Viewer("player")
    seat = _seat_with(table, secret)
    return Viewer(seat.role, seat.id) if seat else None


def reissued_seat(table: Table, key: str) -> Seat | None:
    return next((seat for seat in table.seats.values() if _same(key, seat.claim)), None)


def admit(
    table: Table, key: str, name: str, seat_token: str | None, context: Context
) -> tuple[Viewer, Change | None]:
    """Seat whoever says hello. Their token is then `table.seats[viewer.seat].token`."""
    if _same(key, table.keys.spectator):
        return SPECTATOR, None
    draft = Draft(table, SYSTEM, context)
    seat = _find_seat(draft, key, name, seat_token)
    change = draft.finish("join")
    return Viewer(seat.role, seat.id), change if change.written else None


def _find_seat(draft: Draft, key: str, name: str, seat_token: str | None) -> Seat:
    table = draft.table
    held = _seat_with(table, seat_token)
    if reissued := reissued_seat(table, key):
        draft.update_seat(reissued, claim=None)
        return reissued
    if _same(key, table.keys.gm):
        if (practice := table.header.practice) and practice.seat in table.seats:
            return table.seats[practice.seat]
        return held if held and _founds(held) else _new_gm_seat(draft, name.strip() or "GM")
    if held and not (_founds(held) and _same(key, table.keys.player)):
        return held
    if not _same(key, table.keys.player):
        raise Refusal("wrong_key")
    if seat_token and not held:
        raise Refusal("seat_revoked")
    return _new_seat(draft, name, gm=False)


def _new_gm_seat(draft: Draft, name: str) -> Seat:
    """Each of the GM's devices has its own seat, so that replacing a leaked link can spare one."""
    seats = draft.table.seats
    devices = sorted(filter(_founds, seats.values()), key=lambda seat: (seat.joined, seat.id))
    if len(devices) >= GM_DEVICES:
        del seats[devices[0].id]
    seat = _new_seat(draft, name, gm=True)
    draft.update_seat(seat, habits=devices[-1].habits if devices else {})
    return seat


def _new_seat(draft: Draft, name: str, *, gm: bool) -> Seat:
    table, context = draft.table, draft.context
    if not gm and len(table.seats) >= SEAT_LIMIT:
        raise Refusal("too_many_seats", limit=SEAT_LIMIT)
    if not name.strip():
        raise Refusal("name_needed")
    try:
        seat = Seat(
            id=context.new_id(),
            name=name,
            role="gm" if gm else "player",
            token=context.new_key(),
            joined=context.now,
        )
    except ValidationError as error:
        raise invalid(error) from error
    name = distinct(seat.name, (s.name for s in table.seats.values() if not (gm and _founds(s))))
    seat = table.seats[seat.id] = seat.replace(name=name)
    if not gm:
        draft.tell("table.joined", seat=seat.id, name=seat.name)
    return seat


def _founds(seat: Seat) -> bool:
    return seat.role == "gm" and not seat.promoted


def _seat_with(table: Table, token: str | None) -> Seat | None:
    return next((seat for seat in table.seats.values() if _same(token, seat.token)), None)


def _same(given: str | None, secret: str | None) -> bool:
    if not given or not secret:
        return False
    return compare_digest(given.encode(errors="replace"), secret.encode())
