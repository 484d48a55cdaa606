"""How a refusal travels: its English words, its HTTP status and its close code."""

import json
import re
from functools import cache
from pathlib import Path

import turnbuckle_engine
from turnbuckle_engine.play import Refusal
from turnbuckle_server.store.contract import (
    BlobsDown,
    NoSuchTable,
    StoreDamaged,
    StoreDown,
    StoreFull,
)

STATUSES = {
    "need_host_key": 401,
    "need_table_key": 401,
    "wrong_host_key": 403,
    "wrong_key": 403,
    "wrong_origin": 403,
    "gm_only": 403,
    "founder_only": 403,
    "not_your_fighter": 403,
    "spectators_watch": 403,
    "host_only": 403,
    "organiser_revoked": 403,
    "practice_needs_seat": 403,
    "seat_revoked": 403,
    "revoked": 403,
    "players_link_only": 403,
    "request_declined": 403,
    "request_lapsed": 404,
    "no_such_table": 404,
    "no_such_adventure": 404,
    "no_such_replay": 404,
    "no_such_organiser": 404,
    "not_found": 404,
    "wrong_method": 405,
    "no_hello": 408,
    "too_many_tables": 409,
    "too_many_organisers": 409,
    "organiser_full": 409,
    "practice_full": 409,
    "already_practising": 409,
    "too_many_tabs": 409,
    "seat_in_use": 409,
    "seat_asked_for": 409,
    "no_tunnel_program": 409,
    "share_needs_one_process": 409,
    "body_too_large": 413,
    "archive_too_large": 413,
    "archive_too_dense": 413,
    "pack_too_large": 413,
    "pack_too_dense": 413,
    "picture_too_large": 413,
    "pictures_full": 413,
    "table_full": 413,
    "too_fast": 429,
    "too_much": 429,
    "too_many_requests": 429,
    "asked_too_soon": 429,
    "too_many_waiting": 429,
    "flooding": 429,
    "store_damaged": 500,
    "blobs_down": 503,
    "forecasts_busy": 503,
    "server_fault": 503,
    "server_full": 503,
    "address_full": 503,
    "too_many_spectators": 503,
    "not_on_air": 503,
    "restarting": 503,
    "store_down": 503,
    "store_full": 503,
    "client_not_built": 503,
}
RETRYABLE = {
    "asked_too_soon",
    "too_many_waiting",
    "not_on_air",
    "too_fast",
    "too_much",
    "too_many_requests",
    "server_full",
    "address_full",
    "too_many_spectators",
    "restarting",
    "blobs_down",
    "store_down",
    "store_full",
}
SERVICE_RESTART, TRY_AGAIN_LATER = 1012, 1013


def as_refusal(error: Exception) -> Refusal:
    """What the other end may know of an error."""
    match error:
        case Refusal():
            return error
        case NoSuchTable():
            return Refusal("no_such_table")
        case StoreDamaged():
            return Refusal("store_damaged")
        case BlobsDown():
            return Refusal("blobs_down")
        case StoreFull():
            return Refusal("store_full")
        case StoreDown():
            return Refusal("store_down")
    return Refusal("server_fault")


def status(refusal: Refusal) -> int:
    return STATUSES.get(refusal.code, 400)


def close_code(refusal: Refusal) -> int:
    if refusal.code == "restarting":
        return SERVICE_RESTART
    return TRY_AGAIN_LATER if status(refusal) == 503 else 4000 + status(refusal)


def _params(refusal: Refusal) -> dict[str, str | int]:
    """Text quoted from a JSON file may hold half a surrogate pair, which UTF-8 cannot carry."""
    return {
        name: value.encode(errors="replace").decode() if isinstance(value, str) else value
        for name, value in refusal.params.items()
    }


def message(refusal: Refusal) -> str:
    params = _params(refusal)
    words, key = _catalogue(), f"refusal.{refusal.code}"
    template = words.get(f"{key}.{params.get('cause')}") or words.get(key, refusal.code)
    return re.sub(r"\{(\w+)\}", lambda slot: str(params.get(slot[1], slot[0])), template)


def describe(refusal: Refusal) -> dict[str, object]:
    described = {"code": refusal.code, "params": _params(refusal), "message": message(refusal)}
    return {**described, "retry": refusal.code in RETRYABLE}


@cache
def _catalogue() -> dict[str, str]:
    roots = (Path(turnbuckle_engine.__file__).parent, Path(__file__).parent)
    paths = (path for root in roots for path in root.rglob("text/*.en.json"))
    return {code: text for path in paths for code, text in json.loads(path.read_bytes()).items()}
