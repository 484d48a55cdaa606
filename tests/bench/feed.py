"""What reading the feed's history costs, at a table with 200,000 lines."""

import json
import random
from functools import partial
from statistics import median

import httpx
import msgpack

from tests.bench.rig import ROUNDS
from tests.bench.storage import play_fights
from tests.bench.tables import BenchTable
from tests.support.server import NO_TLS
from tests.support.stores import opened, rows_of
from turnbuckle_server.store.contract import Row
from turnbuckle_server.store.encoding.segments import segments_of

LINES = 200_000
WORDS = "the a key mask Árbitro ring night temple 师父 said found under who silver dragon rope"
REPEATS = 5
REQUESTS = {
    "the latest page": ({}, 50),
    "a page from the start": ({"before": 300}, 50),
    "a search that finds one line": ({"q": "needle"}, 300),
    "a search that finds none": ({"q": "haystack"}, 300),
    "a search that finds a page": ({"q": "silver arbitro key"}, 300),
    "a search in Chinese": ({"q": "师父 师父 师父"}, 300),
    "the whispers": ({"filter": "whispers"}, 300),
}


def _lines(played, seat):
    """Real fights told again and again, between as many lines of chat. One in 50 is a whisper."""
    chance, words, count = random.Random(1), WORDS.split(), 0
    while count < LINES:
        for row in played:
            yield row.data
            for _ in msgpack.unpackb(row.data)["events"]:
                text = "needle" if count == 0 else " ".join(chance.choices(words, k=12))
                said = {"kind": "table.chat", "facts": {"seat": seat, "name": "Ana", "text": text}}
                whisper = {"only": [seat], "rights": {}} if count % 100 == 2 else {}
                yield msgpack.packb({"at": count, "events": [said | whisper]})
                count += 2


async def _repeat(ask):
    for _ in range(REPEATS):
        await ask()
    return REPEATS


async def feed(rig):
    table = await BenchTable.seat(rig, "luchador", fighters=0)
    await play_fights(table, 5)
    id, player = table.table["id"], table.players[0]
    url, seat = f"/api/tables/{id}/history", player.view["me"]["seat"]
    rig.server.stop()
    async with opened(rig.redis.url) as store:
        contents = await store.contents(id)
        rows = [Row(*each) for each in enumerate(_lines(await rows_of(store, id, "events"), seat))]
        contents.history, contents.seq = list(segments_of({"events": rows})), len(rows)
        contents.receipts = b""
        await store.create(id, contents)
    rig.server = rig.start_server()
    token = json.loads(contents.documents[f"seats/{seat}"])["token"]
    headers = {"authorization": f"Bearer {token}"}
    async with httpx.AsyncClient(verify=NO_TLS, trust_env=False, headers=headers) as client:
        for what, (query, limit) in REQUESTS.items():
            ask = partial(client.get, rig.server.url + url, params=query)
            found = f"{len((await ask()).json()['events'])} events"
            cost = median([await rig.server_cost(partial(_repeat, ask)) for _ in range(ROUNDS)])
            yield f"ms of CPU for {what}", cost / 1000, limit, found
