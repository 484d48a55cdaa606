"""Save a table of each game in today's format: `python -m tests.saves.make`.

Run it whenever a format that is not yet released changes. A released format's saves are never
made again, and must keep opening.
"""

import asyncio
import json
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.archives import export, members
from tests.support.client import Client
from tests.support.server import Server
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.table import FORMAT

OPENING_MOVES = 12


def in_mid_attack(file):
    """Someone has declared and been heard, and a fighter is being asked what follows."""
    documents = json.loads(members(file)["documents.json"])
    action, asked = json.loads(documents["action"]), json.loads(documents["prompts"])["open"][0]
    return action["journal"]["answers"] and action["told"] and asked.get("who")


async def play(server, game):
    table = server.create_table(game, "Sábado & <night>")
    gm, player = [await Client(server, table, role).join() for role in ("gm", "player")]
    Image.linear_gradient("L").save(picture := BytesIO(), "PNG")
    path = f"/api/tables/{table['id']}/maps"
    server.request("POST", path, gm.key, content=picture.getvalue()).raise_for_status()
    await gm.act("assign", fighter=min(gm.view["fighters"]), seat=player.seat)
    while gm.view["fight"]["status"] != "running":
        await gm.auto()
    for _ in range(OPENING_MOVES):
        await gm.auto()
    await gm.reach((await player.act("chat", text="¡Ándale!", to="gm"))["seq"])
    while not in_mid_attack(file := export(server, table)):
        await gm.auto()
    await asyncio.gather(gm.close(), player.close())
    return file


def main():
    with TemporaryDirectory() as folder, Server(folder) as server:
        for game in installed_games():
            path = Path(__file__).with_name(f"{game}-{FORMAT}.turnbuckle")
            path.write_bytes(asyncio.run(play(server, game)))


if __name__ == "__main__":
    main()
