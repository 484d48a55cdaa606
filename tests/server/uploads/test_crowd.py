import asyncio
import random
from io import BytesIO

import psutil
from PIL import Image


async def test_a_crowd_that_fetches_one_map_shares_one_copy(start_redis, start_server, join):
    redis = start_redis()
    server = start_server(redis_url=redis.url)
    table = server.create_table()
    noise = Image.frombytes("L", (2500, 2500), random.Random(1).randbytes(2500**2))
    noise.save(file := BytesIO(), "PNG", compress_level=0)
    base, keys = f"/api/tables/{table['id']}", table["keys"]
    scene = server.request("POST", f"{base}/maps", keys["gm"], content=file.getvalue()).json()["id"]
    gm = await join(server, table, "gm")
    await gm.act("show_scene", scene=scene)
    path = f"{base}/pictures/{gm.view['stage']['scenes'][scene]['picture']}"
    picture = server.request("GET", path, keys["gm"]).content
    assert len(picture) > 3_000_000

    async def begin():
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        head = f"GET {path} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {keys['spectator']}"
        writer.write(f"{head}\r\n\r\n".encode())
        await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    def used():
        sent = redis.call("INFO")["total_net_output_bytes"]
        return psutil.Process(server.process.pid).memory_info().rss, sent

    before = used()
    crowd = await asyncio.gather(*(begin() for _ in range(200)))
    memory, read = (now - then for now, then in zip(used(), before, strict=True))
    for reader, writer in crowd:
        assert await reader.readexactly(len(picture)) == picture
        writer.close()
    assert memory < 100_000_000
    assert read < 4 * len(picture)
