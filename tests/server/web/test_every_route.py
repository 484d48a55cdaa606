"""Laws for all routes. A new one fails here until it is given the least role that may use it."""

import re
from pathlib import Path

import pytest
from starlette.routing import Route

from tests.support.maps import picture
from tests.support.packs import CRYPT, zipped
from turnbuckle_server.app import ROUTES

TABLE = "/api/tables/{table}"
ROLES = ("nobody", "spectator", "player", "co-GM", "GM", "organiser", "host")
"""The organiser is not this table's."""
LEAST = {
    "nobody": "GET /, GET /assets/{name}, GET /healthz, GET /api/server, "
    "GET /api/adventures/{adventure}/cover, GET ~/return, DELETE ~/return",
    "spectator": "GET ~, GET ~/history, GET ~/replays, GET ~/replays/{replay}, GET ~/careers, "
    "GET ~/story, GET ~/pass, GET ~/clock, GET ~/pictures/{picture}, GET ~/music/{track}",
    "player": "POST ~/return, POST ~/practice, POST ~/pictures",
    "co-GM": "GET ~/storage, GET ~/adventures/{adventure}, POST ~/forecast, POST ~/maps, "
    "GET ~/pictures, DELETE ~/pictures, GET ~/pack, POST ~/pack, GET ~/pack/contents, "
    "POST ~/scenes/{scene}/music, DELETE ~/scenes/{scene}/music, "
    "POST ~/fighters/{fighter}/portrait, DELETE ~/fighters/{fighter}/portrait, "
    "POST ~/fighters/{fighter}/theme, DELETE ~/fighters/{fighter}/theme",
    "GM": "GET ~/export, POST ~/storage/deletions, DELETE ~",
    "organiser": "GET /api/me, GET /api/tables, POST /api/tables, POST /api/tables/import",
    "host": "GET /metrics, GET /api/share, POST /api/share, DELETE /api/share, "
    "GET /api/organisers, POST /api/organisers, DELETE /api/organisers/{organiser}, "
    "POST /api/organisers/{organiser}/key",
}
"""`~` is the table. The fighter is not the player's own."""
CALLS = {role: calls.replace("~", TABLE).split(", ") for role, calls in LEAST.items()}
ENDED = re.compile(r'"ended":[\d.]+')
"""The history has this time to the millisecond, and the table more exactly."""
MP3 = (Path(__file__).parents[1] / "uploads/music/tone.mp3").read_bytes()


def test_every_route_has_its_least_role():
    routes = (each for each in ROUTES if isinstance(each, Route))
    served = [f"{method} {each.path}" for each in routes for method in each.methods - {"HEAD"}]
    assert sorted(served) == sorted(call for calls in CALLS.values() for call in calls)


@pytest.fixture
def table(server):
    return server.create_table("luchador")


@pytest.fixture
def call(server, table, gm):
    known = {
        "table": table["id"],
        "adventure": "paper-devil",
        "scene": gm.view["stage"]["shown"],
        "fighter": next(iter(gm.view["fighters"])),
    }

    def request(key, call, ids=(), **options):
        method, path = call.replace("~", TABLE).split()
        path = re.sub(r"{(\w+)}", lambda name: (known | dict(ids)).get(name[1], "none"), path)
        return server.request(method, path, key, **options)

    return request


async def test_each_lesser_role_is_refused(server, table, gm, player, join, call):
    helper = await join(server, table, "player", "Cy")
    await gm.act("promote", seat=helper.seat, gm=True)
    organiser = call(server.host_key, "POST /api/organisers", json={"name": table["id"]}).json()
    keys = [None, table["keys"]["spectator"], player.seat_token, helper.seat_token, gm.key]
    keys = dict(zip(ROLES, [*keys, organiser["key"]], strict=False))
    body = {"seat": player.seat, "device": "d" * 20}
    let_in = []
    for least, calls in CALLS.items():
        for each in calls:
            stranger = ["organiser"] if TABLE in each and least != "nobody" else []
            for role in (*ROLES[: ROLES.index(least)], *stranger):
                answer = call(keys[role], each, json=body if "return" in each else {})
                if answer.status_code not in (401, 403) and "no_such_table" not in answer.text:
                    let_in.append((role, each, answer.status_code, answer.text[:60]))
    assert let_in == []
    seq = gm.seq
    await gm.flush()
    assert gm.seq == seq


async def fight(gm):
    while gm.view["fight"]["status"] != "running":
        await gm.auto()
    await gm.auto()


async def test_no_route_tells_a_delayed_spectator_anything_early(table, gm, spectator, call):
    """Whatever is asked gets the same answer as when the delay began."""
    first, *_, last = gm.view["fighters"].values()
    await gm.act("write_belt", id="gold", name="The Gold")
    await gm.act("hand_over_belt", belt="gold", holders=[first["id"]])
    await gm.act("bill_fight", number=1, name="Opening night", belts=["gold"])
    await fight(gm)
    await gm.act("end_fight", winner=first["side"])
    await fight(gm)
    await spectator.reach((await gm.act("set_delay", seconds=600))["seq"])
    heard = len(spectator.frames)

    def answers(limit, encoding):
        asked = [each for each in CALLS["spectator"] if not each.endswith("/clock")]
        # Each is asked in a new way the second time, or it would come from the cache.
        how = {"params": {"limit": limit}, "headers": {"accept-encoding": encoding}}
        return {
            (each, replay): ENDED.sub("", call(spectator.key, each, {"replay": replay}, **how).text)
            for each in asked
            for replay in ("123" if "{replay}" in each else "1")
        }

    aired = answers(999, "gzip")
    uploads = [
        ("music", call(gm.key, "POST ~/scenes/{scene}/music", content=MP3)),
        ("pictures", call(gm.key, "POST ~/pictures", content=picture())),
    ]
    drawing = uploads[-1][1].json()["id"]
    assert call(gm.key, "POST ~/pack", content=zipped(CRYPT)).status_code == 201
    for kind, fields in [
        ("write_page", {"id": "clue", "title": "A clue", "text": f"![](picture:{drawing})"}),
        ("share_page", {"page": "clue", "to": "all"}),
        ("bill_fight", {"number": 2, "name": "Rematch", "belts": ["gold"]}),
        ("set_fighters", {"fighters": [first["id"]], "name": "Renamed"}),
        ("end_fight", {"winner": last["side"]}),
        ("correct_result", {"number": 1, "correction": {"winners": [last["id"]]}}),
        ("write_belt", {"id": "gold", "name": "The Tin"}),
        ("hand_over_belt", {"belt": "gold"}),
        ("add_scene", {"id": "inn", "story": {"text": "Night falls", "picture": drawing}}),
        ("show_scene", {"scene": "inn"}),
        ("sum_up", {"text": "The champion fell"}),
        ("chat", {"text": "/desc The lights go out"}),
    ]:
        await gm.act(kind, **fields)
    await fight(gm)

    assert answers(1000, "identity") == aired
    for folder, upload in uploads:
        for query in ("", "?replay=2", "?replay=3"):
            path = f"GET ~/{folder}/{upload.json()['id']}{query}"
            assert call(spectator.key, path).status_code == 404
    for query in ({"kind": "page", "page": "clue"}, {"kind": "find_pages", "words": "clue"}):
        assert (await spectator.ask("query", query))["code"] == "delayed"
    assert {each["type"] for each in spectator.frames[heard:]} <= {"reject", "presence"}
