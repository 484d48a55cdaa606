import random

import pytest
from PIL import Image

from tests.support.maps import picture, universal


def call(server, table, method, path, role="gm", **options):
    path = f"/api/tables/{table['id']}/{path}"
    return server.request(method, path, table["keys"][role], **options)


async def test_a_map_becomes_a_private_scene_whose_picture_is_served_once_shown(server, join):
    table = server.create_table()
    data = universal([[(1, 1), (2, 1)]], image=picture())
    answer = call(server, table, "POST", "maps?name=Crypt", content=data)
    id = answer.json()["id"]
    assert answer.status_code == 201
    assert answer.json() == {"id": id, "columns": 10, "rows": 8, "fitted": True}
    gm = await join(server, table, "gm")
    scene = gm.view["stage"]["scenes"][id]
    assert (scene["name"], scene["width"]) == ("Crypt", 50)

    def statuses():
        path = f"pictures/{scene['picture']}"
        return {role: call(server, table, "GET", path, role).status_code for role in table["keys"]}

    assert statuses() == {"gm": 200, "player": 404, "spectator": 404}
    await gm.act("show_scene", scene=id)
    assert statuses() == {"gm": 200, "player": 200, "spectator": 200}


@pytest.mark.parametrize(
    ("role", "path", "content", "code"),
    [
        ("player", "maps", b"x", "gm_only"),
        ("gm", "maps", b"", "empty_upload"),
        ("gm", "maps", b"Dear GM", "not_a_map"),
        ("gm", "fighters/nobody/portrait", b"x", "unknown_fighter"),
        ("player", "fighters/nobody/portrait", b"x", "not_your_fighter"),
        ("spectator", "fighters/nobody/portrait", b"x", "not_your_fighter"),
    ],
)
def test_a_bad_upload_is_refused(server, role, path, content, code):
    answer = call(server, server.create_table(), "POST", path, role, content=content)
    assert (answer.status_code // 100, answer.json()["code"]) == (4, code)


async def test_a_player_sets_and_removes_only_their_own_portrait(server, join):
    table = server.create_table()
    gm, player = await join(server, table, "gm"), await join(server, table, "player")
    mine, other, *_ = gm.view["fighters"]
    await gm.act("assign", fighter=mine, seat=player.view["me"]["seat"])

    def portrait(method, fighter):
        path = f"/api/tables/{table['id']}/fighters/{fighter}/portrait"
        return server.request(method, path, player.seat_token, content=picture(format="GIF"))

    refusals = {portrait(method, other).json()["code"] for method in ("POST", "DELETE")}
    assert refusals == {"not_your_fighter"}
    id = portrait("POST", mine).json()["id"]
    assert call(server, table, "GET", f"pictures/{id}", "spectator").status_code == 200
    assert portrait("DELETE", mine).status_code == 204
    assert call(server, table, "GET", f"pictures/{id}", "spectator").status_code == 404


def test_the_host_sets_how_much_memory_a_picture_may_take(start_server):
    server = start_server(picture_memory_mb=60)
    answer = call(server, server.create_table(), "POST", "maps", content=picture((2000, 2000)))
    assert (answer.json()["code"], answer.json()["params"]["limit"]) == ("picture_too_large", 60)


def test_a_body_past_the_limit_is_refused_though_it_states_no_length(server):
    chunks = (bytes(2**20) for _ in range(65))
    answer = call(server, server.create_table(), "POST", "maps", content=chunks)
    assert (answer.status_code, answer.json()["params"]) == (413, {"limit": "64 MB"})


async def test_a_full_quota_refuses_until_the_gm_frees_it(start_server, join, tmp_path):
    server = start_server(picture_quota_mb=1)
    table = server.create_table()
    Image.frombytes("L", (1000, 1000), random.Random(1).randbytes(10**6)).save(tmp_path / "a.png")
    noise = (tmp_path / "a.png").read_bytes()
    first = call(server, table, "POST", "maps", content=noise).json()
    assert call(server, table, "POST", "maps", content=noise).json()["code"] == "pictures_full"
    assert call(server, table, "DELETE", "pictures").json()["used"] > 2**19
    gm = await join(server, table, "gm")
    assert len(gm.view["stage"]["scenes"]) == 2
    await gm.act("remove_scene", scene=first["id"])
    assert call(server, table, "GET", "pictures").json()["unused"] > 2**19
    assert call(server, table, "DELETE", "pictures").json()["used"] == 0
