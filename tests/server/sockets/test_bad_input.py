from base64 import b64encode

import msgpack
import pytest
from websockets.exceptions import InvalidStatus

from turnbuckle_server.transport.frames import MAX_DEPTH, MAX_FRAME_BYTES


def nested(depth):
    return [nested(depth - 1)] if depth else 0


@pytest.fixture(autouse=True)
async def nobody_else_is_disturbed(gm, player):
    await gm.reach(seq := player.seq)
    yield
    assert (await gm.act("chat", text="still here"))["seq"] == seq + 1


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xc1",
        b"\x91" * 5000,
        b"\xdd\xff\xff\xff\xff",
        b"\x81\x90\x01",
        msgpack.packb([1, 2]),
        msgpack.packb({"type": "ping"}) + b"more",
        msgpack.packb({"type": "dance"}),
        msgpack.packb({"type": "intent", "id": 7, "intent": {}}),
        '{"type": "ping"}',
    ],
    ids=lambda data: repr(data[:12]),
)
async def test_an_unreadable_frame_closes_with_a_reason(player, data):
    await player.socket.send(data)
    assert await player.ending() == 4400
    assert player.socket.close_reason.startswith("The server could not read that message: ")
    assert player.answers[None]["code"] == "bad_frame"


@pytest.mark.parametrize(
    "value",
    [
        float("nan"),
        float("inf"),
        2**63,
        b"bytes",
        msgpack.ExtType(5, b"x"),
        msgpack.Timestamp(1),
        {"__proto__": 1},
        {b"key": 1},
        nested(MAX_DEPTH),
    ],
    ids=lambda value: repr(value)[:20],
)
async def test_a_value_that_json_or_browsers_cannot_hold_is_rejected(player, value):
    assert (await player.attempt("chat", text=value))["code"] == "bad_frame"
    await player.flush()


async def test_refused_intents_say_why(gm, player, spectator):
    prompt = gm.view["prompts"][0]["id"]
    for sender, kind, fields, code in [
        (player, "fly", {}, "unknown_kind"),
        (player, "undo", {}, "gm_only"),
        (player, "chat", {"text": "x" * 2001}, "invalid"),
        (gm, "auto", {"prompt": "gone"}, "stale_prompt"),
        (spectator, "chat", {"text": "hi"}, "spectators_watch"),
    ]:
        reject = await sender.attempt(kind, **fields)
        assert (reject["code"], reject["retry"]) == (code, False)
        assert " " in reject["message"]
    assert (await player.attempt("auto", prompt=prompt))["type"] == "reject"


async def test_a_refusal_may_quote_half_an_emoji(gm):
    file = b64encode(b'{"format": 1, "game": "\\ud83d", "character": {}}').decode()
    assert (await gm.attempt("import_character", file=file))["type"] == "reject"


async def test_an_oversized_frame_closes_with_the_limit(player):
    await player.socket.send(bytes(MAX_FRAME_BYTES + 1))
    assert await player.ending() == 1009
    assert str(MAX_FRAME_BYTES) in player.socket.close_reason


async def test_a_wrong_key_or_table_is_closed_with_a_reason(server, table, client):
    stranger = await client(server, table, "player").open()
    assert (await stranger.hello(key="guess"))["code"] == "wrong_key"
    assert await stranger.ending() == 4403
    for id in ("a" * 12, "%7Bodd%7D"):
        lost = await client(server, {**table, "id": id}, "player").open()
        assert (await lost.hello())["code"] == "no_such_table"
        assert await lost.ending() == 4404


async def test_hello_comes_first_and_once(server, table, client, player):
    hasty = await client(server, table, "gm").open()
    await hasty.send(type="intent", id="1", intent={"kind": "undo"})
    await player.send(type="hello", key=table["keys"]["gm"])
    for each in (hasty, player):
        assert await each.ending() == 4400
        assert each.answers[None]["code"] == "hello_first"


async def test_a_page_on_another_site_cannot_connect(server, table, client):
    for origin in ("https://elsewhere.example", "null", f"{server.url}0"):
        with pytest.raises(InvalidStatus, match="403"):
            await client(server, table, "spectator").open(origin=origin)
    own = await client(server, table, "spectator").open(origin=server.url)
    assert (await own.hello())["type"] == "snapshot"
    # Otherwise each spectator would hold a decompressor's memory in the server.
    assert all(each.local_no_context_takeover for each in own.socket.protocol.extensions)
