"""The configuration that serves on Windows."""

import socket
import struct
from contextlib import ExitStack

from tests.support.maps import picture
from turnbuckle_server.transport.select_loop import MAX_CONNECTIONS


async def test_it_outlasts_resets_and_a_crowd_of_connections_and_runs_workers(start_server, join):
    server = start_server(select_loop=1, redis_url=None)
    table = server.create_table()
    gm = await join(server, table, "gm")
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", server.port)) as reset:
            reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))
            for _ in range(MAX_CONNECTIONS + 40)
        ]
        assert idle[0].recv(1) == b""
        await gm.act("chat", text="still here")
        base, key = f"/api/tables/{table['id']}", table["keys"]["gm"]
        assert server.request("POST", f"{base}/maps", key, content=picture()).status_code == 201
        forecast = server.request("POST", f"{base}/forecast", key, json={"fights": 2})
        assert '"forecast"' in forecast.text
