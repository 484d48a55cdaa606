"""Tables saved by released formats still open whole, and play on."""

import json
from pathlib import Path

import pytest

from tests.support.archives import export, import_, members
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.table import FORMAT

SAVES = sorted(Path(__file__).parent.glob("*.turnbuckle"))


def saved(parts, kind):
    documents = json.loads(parts["documents.json"])
    return [json.loads(text) for name, text in documents.items() if name.split("/")[0] == kind]


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_every_game_has_a_save_in_every_format(format):
    assert {f"{game}-{format}" for game in installed_games()} <= {path.stem for path in SAVES}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
async def test_a_save_opens_whole_and_plays_on(start_server, join, path):
    server = start_server(redis_url=None)
    before = members(path.read_bytes())
    response = import_(server, path.read_bytes())
    assert response.status_code == 201, response.text
    after = members(export(server, response.json()))
    kept = [name for name in before if name.startswith(("blobs/", "history/"))]
    assert any(name.startswith("blobs/") for name in kept)
    assert all(after[name] == before[name] for name in kept)

    gm = await join(server, response.json(), "gm")
    view = gm.view
    assert (view["table"]["name"], view["fight"]["status"]) == ("Sábado & <night>", "running")
    assert view["awaiting"]
    colours = {each["name"]: each["colour"] for each in view["sides"]}
    assert colours.keys() == {each["side"] for each in view["fighters"].values()}
    assert len(set(colours.values())) == len(colours)
    assert "¡Ándale!" in gm.said()
    if path.stem.endswith("-1"):
        assert set(view["control"]["offered"]) == view["fighters"].keys()
    shown = {"fighters": view["fighters"], **view["stage"]}
    for kind in ("fighters", "scenes", "pieces"):
        assert shown[kind].keys() == {each["id"] for each in saved(before, kind)}

    await gm.act("undo")
    for _ in range(30):
        await gm.auto()
    assert gm.view == await gm.fresh_view()
