import codecs
import json
from contextlib import closing
from http.client import HTTPConnection

import pytest


def code(response):
    assert " " in response.json()["message"]
    return response.status_code, response.json()["code"]


def test_a_new_table_has_three_links_and_is_listed_for_the_host(server):
    table = server.create_table(name="Árbitro & <b>🤼")
    assert len({*table["keys"].values()}) == 3
    for role, key in table["keys"].items():
        assert table["links"][role] == f"{server.url}/#table={table['id']}&key={key}"
        described = server.request("GET", f"/api/tables/{table['id']}", key).json()
        assert (described["name"], described["role"]) == ("Árbitro & <b>🤼", role)
    assert server.request("GET", "/api/tables", server.host_key).json()[0] == table


@pytest.mark.parametrize(
    "call", ["POST /api/tables", "GET /api/tables", "POST /api/tables/import", "GET /metrics"]
)
def test_only_the_host_key_will_do(server, table, call):
    assert code(server.request(*call.split())) == (401, "need_host_key")
    assert code(server.request(*call.split(), table["keys"]["gm"])) == (403, "wrong_host_key")


def test_a_chosen_host_key_works_from_a_link_a_form_or_a_script(start_server):
    server = start_server(host_key="año+b/c= d\n")
    from_link, from_form, from_script = "a%C3%B1o%20b/c=%20d", "a%C3%B1o+b/c=%20d", "año+b/c= d"
    answers = [
        server.request("GET", "/api/tables", headers={"authorization": f"Bearer {key}".encode()})
        for key in (from_link, from_form, from_script, "año")
    ]
    assert [each.status_code for each in answers] == [200, 200, 200, 403]


@pytest.mark.parametrize("call", ["GET /api/tables/{}/export", "DELETE /api/tables/{}"])
def test_only_the_gm_exports_or_deletes(server, table, call):
    method, path = call.format(table["id"]).split()
    assert code(server.request(method, path)) == (401, "need_table_key")
    assert code(server.request(method, path, table["keys"]["player"])) == (403, "gm_only")
    assert code(server.request(method, path, table["keys"]["spectator"])) == (403, "gm_only")
    other_gm = server.create_table()["keys"]["gm"]
    assert code(server.request(method, path, other_gm)) == (403, "wrong_key")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "bad_request")),
        (b"[" * 5000, (400, "bad_request")),
        (b"\xff", (400, "bad_request")),
        (b'{"game": "toy", "name": " "}', (400, "bad_request")),
        (b'{"game": "toy", "name": "\\ud83d"}', (400, "bad_request")),
        (b'{"game": "chess"}', (400, "no_such_game")),
        (b" " * 70_000, (413, "body_too_large")),
        ([b" " * 40_000] * 2, (413, "body_too_large")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_is_refused_with_its_cause(server, body, expected):
    assert code(server.request("POST", "/api/tables", server.host_key, content=body)) == expected


def test_an_early_refusal_reaches_a_client_that_writes_before_it_reads(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/api/tables/import", bytes(20_000_000), {"connection": "close"})
        with connection.getresponse() as response:
            assert json.load(response)["code"] == "need_host_key"


def test_a_body_saved_with_a_byte_order_mark_is_read(server):
    body = codecs.BOM_UTF8 + json.dumps({"game": "toy"}).encode()
    assert server.request("POST", "/api/tables", server.host_key, content=body).status_code == 201


def test_other_errors_are_json_too(server, table):
    assert code(server.request("GET", "/nowhere")) == (404, "not_found")
    assert code(server.request("PUT", "/healthz")) == (405, "wrong_method")
    assert code(server.request("GET", "/api/tables/aaaaaaaaaaaa", "k")) == (404, "no_such_table")
    foreign = {"origin": "https://elsewhere.example"}
    refused = server.request("GET", "/api/tables", server.host_key, foreign)
    assert code(refused) == (403, "wrong_origin")


@pytest.mark.parametrize("who", ["gm", "host"])
async def test_deleting_closes_sockets_everywhere_and_leaves_no_key(
    server, peer, redis, table, gm, join, who
):
    far = await join(peer, table, "spectator")
    key = table["keys"].get(who, server.host_key)
    assert server.request("DELETE", f"/api/tables/{table['id']}", key).status_code == 204
    assert [await gm.ending(), await far.ending()] == [4404, 4404]
    assert redis.call("KEYS", f"*{table['id']}*") == []
    assert code(server.request("DELETE", f"/api/tables/{table['id']}", key))[0] == 404


def test_tables_are_limited(start_server):
    server = start_server(redis_url=None, max_tables=1)
    server.create_table()
    refused = server.request("POST", "/api/tables", server.host_key, json={"game": "toy"})
    assert code(refused) == (409, "too_many_tables")


def test_a_loopback_server_says_that_friends_cannot_reach_it(server):
    about = server.request("GET", "/api/server").json()
    assert "toy" in about.pop("games")
    del about["adventures"]
    assert about == {"public_url": None, "reachable": False, "addresses": []}


async def test_no_key_or_chat_reaches_the_log(server, table, gm):
    await gm.act("chat", text="private words")
    server.request("GET", f"/api/tables/{table['id']}?key={gm.key}", gm.key)
    assert table["id"] in server.output
    for secret in (*table["keys"].values(), gm.seat_token, server.host_key, "private words"):
        assert secret not in server.output
