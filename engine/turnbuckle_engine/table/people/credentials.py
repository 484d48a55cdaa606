"""The secrets that open a seat: its token, and those that its devices made up for themselves.

A device has its secret before it says anything, so a reply that is lost loses nothing.
"""

from hashlib import sha256
from hmac import compare_digest

from ..changes.draft import Draft
from ..context import Context
from ..documents.records import Seat
from ..documents.table import Table

DEVICES_KEPT = 10


def same(given: str | None, secret: str | None) -> bool:
    if not given or not secret:
        return False
    return compare_digest(given.encode(errors="replace"), secret.encode())


def digest(device: str) -> str:
    return sha256(device.encode(errors="replace")).hexdigest()[:32]


def seat_with(table: Table, secret: str | None) -> Seat | None:
    """The seat whose token this is, or which has let in the device that holds it."""
    if not secret:
        return None
    device, seats = digest(secret), table.seats.values()
    return next(
        (seat for seat in seats if same(secret, seat.token) or device in seat.devices), None
    )


def add_device(draft: Draft, seat: Seat, device: str) -> None:
    """By its digest. A device opens one seat, and once it has one it asks for no other."""
    for each in list(draft.table.seats.values()):
        devices = tuple(other for other in each.devices if other != device)
        if each.id == seat.id:
            devices = (*devices, device)[-DEVICES_KEPT:]
        asked = each.request is not None and each.request.device == device
        if asked or devices != each.devices:
            draft.update_seat(each, devices=devices, request=None if asked else each.request)


def without_secrets(seat: Seat) -> Seat:
    return seat.replace(token="", claim=None, devices=(), request=None)


def with_new_token(seat: Seat, context: Context) -> Seat:
    """Nothing that opened it before does now."""
    return without_secrets(seat).replace(token=context.new_key())
