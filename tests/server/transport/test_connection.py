import asyncio

from tests.support.processes import PATIENCE

REQUEST = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


async def test_a_connection_without_a_whole_request_is_closed_and_a_socket_is_not(
    start_server, join
):
    server = start_server(keep_alive_seconds=1)
    gm = await join(server, server.create_table(), "gm")

    async def answers_before_closing(sent):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(sent)
        received = await asyncio.wait_for(reader.read(), PATIENCE)
        writer.close()
        await writer.wait_closed()
        return received.count(b"200 OK")

    starts = (b"", REQUEST[:20], REQUEST, REQUEST + REQUEST[:20])
    assert await asyncio.gather(*map(answers_before_closing, starts)) == [0, 0, 1, 1]
    await gm.act("chat", text="Still here")
