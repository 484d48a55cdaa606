import json

import msgpack
import pytest

from tests.support.archives import export, import_, members, zipped
from tests.support.stores import opened
from turnbuckle_engine.games import installed_games


def comparable(view):
    """All but what an import renews: the id, a name that is taken, the keys and the GM's seat."""
    seats = {id: seat for id, seat in view["seats"].items() if seat["role"] != "gm"}
    return {
        **view,
        "table": {**view["table"], "id": None, "name": None},
        "me": None,
        "seats": seats,
    }


@pytest.mark.parametrize("game", ["toy", *installed_games()])
async def test_a_paused_fight_crosses_both_stores_unchanged(server, embedded, redis, join, game):
    table = server.create_table(game)
    gm, player = await join(server, table, "gm"), await join(server, table, "player")
    await player.act("chat", text="a whisper", to="gm")
    await gm.act("pause", paused=True)
    for _ in range(6):
        await gm.auto()
    async with opened(redis.url) as store:
        await store.put_blob(table["id"], "picture", b"pixels", quota=99)
    spectator = await join(server, table, "spectator")
    first = file = export(server, table)
    for secret in (*table["keys"].values(), gm.seat_token, player.seat_token):
        assert secret.encode() not in b"".join(members(file).values())

    for target in (embedded, server):
        copy = import_(target, file).json()
        assert not {*copy["keys"].values()} & {*table["keys"].values()}
        file = export(target, copy)
        for before in (spectator, gm):
            after = await join(target, copy, before.role)
            assert comparable(after.view) == comparable(before.view)
            assert after.events == before.events
        await after.auto()
    assert members(file)["blobs/picture"] == b"pixels"
    for name, data in members(first).items():
        assert not name.startswith("history/") or members(file)[name] == data


def with_header(parts, **fields):
    documents = json.loads(parts["documents.json"])
    documents["header"] = json.dumps({**json.loads(documents["header"]), **fields})
    return {**parts, "documents.json": json.dumps(documents)}


def with_events(parts, *rows):
    packed = (msgpack.packb((seq, msgpack.packb(row))) for seq, row in rows)
    return {**parts, "history/events.msgpack": b"".join(packed)}


QUIET = {"at": 1, "events": []}
TAMPERINGS = {
    "newer Turnbuckle": lambda p: {**p, "manifest.json": '{"version": 2}'},
    "format 99": lambda p: with_header(p, format=99),
    "chess": lambda p: with_header(p, game="chess"),
    "holds a backup": lambda p: {**p, "manifest.json": '{"turnbuckle": "backup", "version": 1}'},
    "manifest.json is missing": lambda p: {"photo.jpg": b""},
    "header": lambda p: {**p, "documents.json": "{}"},
    "out of order": lambda p: with_events(p, (0, QUIET), (0, QUIET)),
    "events: Field required": lambda p: with_events(p, (0, {"at": 1})),
    "__proto__": lambda p: with_events(p, (0, {**QUIET, "__proto__": 1})),
    "events are cut short": lambda p: {**p, "history/events.msgpack": b"\x92\x00"},
}


@pytest.mark.parametrize("cause", TAMPERINGS)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(server, table, cause):
    before = server.request("GET", "/api/tables", server.host_key).json()
    refused = import_(server, zipped(TAMPERINGS[cause](members(export(server, table)))))
    assert refused.status_code == 400
    assert cause in refused.json()["message"]
    assert server.request("GET", "/api/tables", server.host_key).json() == before


def test_a_small_file_that_unpacks_past_the_limit_is_refused(embedded):
    parts = members(export(embedded, embedded.create_table()))
    refused = import_(embedded, zipped({**parts, "documents.json": bytes(9_000_000)}))
    assert (refused.status_code, refused.json()["code"]) == (413, "archive_too_large")
