import asyncio
import socket

import msgpack
import pytest

from turnbuckle_server.sockets.session import MAX_TABS


@pytest.fixture
def strict(start_server):
    limits = {"intents_per_second": 1, "max_spectators": 2, "max_sockets": MAX_TABS + 8}
    return start_server(redis_url=None, max_sockets_per_address=2, **limits)


async def test_half_an_emoji_does_not_lose_the_line(gm):
    frame = msgpack.packb({"type": "intent", "id": "1", "intent": {"kind": "chat", "text": "¡###"}})
    await gm.socket.send(frame.replace(b"###", "\ud83d".encode(errors="surrogatepass")))
    await gm.until(gm.said)
    assert gm.said()[0].startswith("¡\N{REPLACEMENT CHARACTER}")


async def test_an_intent_may_follow_hello_without_waiting(server, table, client):
    gm = await client(server, table, "gm").open()
    await gm.send(type="hello", key=gm.key)
    assert (await gm.act("chat", text="eager"))["seq"] == 2


async def test_intents_past_the_rate_are_refused_and_may_be_resent(strict, join):
    gm = await join(strict, strict.create_table(), "gm")
    answers = await asyncio.gather(*(gm.attempt("chat", text=str(n)) for n in range(30)))
    assert [answer["type"] for answer in answers[:2]] == ["ack", "ack"]
    assert {(a["code"], a["retry"]) for a in answers if "code" in a} == {("too_fast", True)}
    assert len(gm.said()) == sum(answer["type"] == "ack" for answer in answers)


async def test_a_seats_tabs_share_its_rate_and_leave_other_seats_theirs(strict, join):
    table = strict.create_table()
    gm, first = await join(strict, table, "gm"), await join(strict, table, "player")
    tabs = [await join(strict, table, "player", seat_token=first.seat_token) for _ in range(7)]
    answers = await asyncio.gather(*(tab.attempt("chat", text="hello") for tab in tabs))
    assert "too_fast" in [answer.get("code") for answer in answers]
    await gm.act("chat", text="unhindered")
    for each in (gm, first, *tabs):
        await each.close()


async def test_long_lines_within_the_rate_are_held_to_a_seats_bytes(start_server, join):
    server = start_server(intents_per_second=50)
    table = server.create_table()
    first = await join(server, table, "player")
    tabs = [await join(server, table, "player", seat_token=first.seat_token) for _ in range(8)]
    answers = await asyncio.gather(*(tab.attempt("chat", text="🤼" * 2000) for tab in tabs * 12))
    assert sum(answer["type"] == "ack" for answer in answers) >= 70
    assert {(a["code"], a["retry"]) for a in answers if "code" in a} == {("too_much", True)}


async def test_a_flood_is_closed(strict, join):
    gm = await join(strict, strict.create_table(), "gm")
    masked_with_zeros = b"\x82\x8b\0\0\0\0" + msgpack.packb({"type": "ping"})
    gm.socket.transport.write(masked_with_zeros * 5000)
    assert await gm.ending() == 4429


async def test_sockets_are_limited_by_gallery_by_seat_and_by_process(strict, join, client):
    table = strict.create_table()
    gm = await join(strict, table, "gm")

    async def refusal(role, **hello):
        return (await (await client(strict, table, role).open()).hello(**hello))["code"]

    for _ in range(2):
        await join(strict, table, "spectator")
    assert await refusal("spectator") == "too_many_spectators"
    for _ in range(MAX_TABS - 1):
        await join(strict, table, "gm", seat_token=gm.seat_token)
    assert await refusal("gm", seat_token=gm.seat_token) == "too_many_tabs"
    last = [await client(strict, table, "player").open() for _ in range(9)][-1]
    assert await last.ending() == 1013
    assert last.answers[None]["code"] == "server_full"
    await gm.act("chat", text="those inside play on")


async def test_one_address_cannot_take_every_socket(strict, client):
    table = strict.create_table()

    async def forwarded_for(address):
        headers = {"x-forwarded-for": address}
        return await client(strict, table, "player").open(additional_headers=headers)

    first, _, third = [await forwarded_for("1.2.3.4") for _ in range(3)]
    assert (await third.ending(), third.answers[None]["code"]) == (1013, "address_full")
    assert (await (await forwarded_for("1.2.3.5")).hello())["type"] == "snapshot"
    assert (await first.hello())["type"] == "snapshot"


async def test_a_tables_spectators_share_one_rate_and_leave_the_seats_theirs(strict, join):
    table = strict.create_table()
    gm, eager, other = [await join(strict, table, role) for role in ("gm", *["spectator"] * 2)]
    query = {"kind": "ready_made"}
    answers = await asyncio.gather(*(each.ask("query", query) for each in (eager, other) * 2))
    assert "too_fast" in [answer["code"] for answer in answers]
    assert (await gm.ask("query", query))["type"] == "result"


async def test_a_silent_socket_is_closed(start_server, table, client):
    silent = await client(start_server(hello_seconds=0.05), table, "gm").open()
    assert await silent.ending() == 4408


async def test_a_reader_that_stalls_is_dropped_and_can_resume(server, table, gm, client):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    stalled = client(server, table, "spectator")
    await stalled.open(sock=narrow, compression=None)
    await stalled.hello()
    await gm.until(lambda: gm.presence["spectators"] == 1)
    stalled.socket.transport.pause_reading()
    for _ in range(60):
        await asyncio.gather(*(gm.act("chat", text="🤼" * 2000) for _ in range(40)))
        if gm.presence["spectators"] == 0:
            break
    assert gm.presence["spectators"] == 0
    stalled.socket.transport.resume_reading()
    assert await stalled.ending() == 1006
    await stalled.join()
    assert stalled.seq == gm.seq
