import msgpack
import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode

from tests.support.counted_socket import CountedSocket
from turnbuckle_engine.games import installed_games
from turnbuckle_server.fanout.subscribers import LARGE_GROUP

INTENTS = 40
FRUGAL = ClientPerMessageDeflateFactory(server_no_context_takeover=True, server_max_window_bits=9)


@pytest.mark.parametrize("game", installed_games())
async def test_a_fight_costs_the_gm_under_3_kb_an_intent_and_reads_alike_without_compression(
    start_server, client, game
):
    server = start_server()
    table = server.create_table(game)
    gms = []
    for options in ({}, {"compression": None}, {"extensions": [FRUGAL]}):
        gms.append(
            await client(server, table, "gm").open(create_connection=CountedSocket, **options)
        )
        await gms[-1].hello(seat_token=gms[0].seat_token)
    usual, plain, frugal = gms
    usual.socket.received = plain.socket.received = 0
    for _ in range(INTENTS):
        await usual.auto()
    await plain.reach(usual.seq)
    await frugal.reach(usual.seq)
    assert usual.view == plain.view == frugal.view == await usual.fresh_view()
    assert usual.socket.received < min(3000 * INTENTS, plain.socket.received / 2)


@pytest.mark.parametrize("others", [0, LARGE_GROUP])
async def test_spectators_share_compressed_patches_and_read_alike(
    start_server, client, join, others
):
    server = start_server()
    table = server.create_table("luchador")
    gm, fans = await join(server, table, "gm"), []
    for options in ({}, {"compression": None}, {"extensions": [FRUGAL]}, *[{}] * others):
        fan = client(server, table, "spectator")
        fans.append(await fan.open(create_connection=CountedSocket, **options))
        await fan.hello()
        fan.socket.received = 0
    usual, plain, frugal = fans[:3]
    for _ in range(15):
        await gm.auto()
    for fan in (usual, plain, frugal):
        await fan.reach(gm.seq)
    assert usual.view == plain.view == frugal.view == await usual.fresh_view()
    assert usual.socket.received < plain.socket.received * 0.85


async def test_a_few_bytes_that_inflate_to_megabytes_close_the_socket(start_server, client):
    server = start_server()
    stranger = await client(server, server.create_table(), "spectator").open()
    padded = Frame(Opcode.BINARY, msgpack.packb({"type": "ping", "pad": "x" * 200_000}))
    extensions = stranger.socket.protocol.extensions
    frames = [padded.serialize(mask=True, extensions=extensions) for _ in range(20)]
    stranger.socket.transport.write(b"".join(frames))
    assert await stranger.ending() == 1009
