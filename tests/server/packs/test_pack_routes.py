from tests.support.maps import picture
from tests.support.packs import CRYPT, unzipped, zipped

PICTURED = CRYPT | {"pages/clue.md": "![](picture:ticket)", "pictures/ticket.png": picture()}


async def test_a_pack_goes_from_table_to_table_with_its_pictures(server, join):
    first, second = (server.create_table("luchador", demo=False) for _ in range(2))
    gm, ana = [await join(server, first, role) for role in ("gm", "player")]

    def call(method, table, path, key=None, **options):
        path = f"/api/tables/{table['id']}/{path}"
        return server.request(method, path, key or table["keys"]["gm"], **options)

    for method, path in (("GET", "pack"), ("POST", "pack"), ("GET", "pack/contents")):
        for key in (ana.seat_token, first["keys"]["spectator"]):
            assert call(method, first, path, key).status_code == 403
    crowded = PICTURED | {f"scenes/s{n}.yaml": "grid: true" for n in range(38)}
    assert call("POST", first, "pack", content=zipped(crowded)).json()["code"] == "too_many_scenes"
    assert call("GET", first, "pictures").json()["used"] == 0
    assert call("POST", first, "pack", content=zipped(PICTURED)).status_code == 201
    await gm.act("chat", text="Hello")
    await ana.act("write_page", title="Canary", text="Canary")

    pack = call("GET", first, "pack").content
    files = unzipped(pack)
    assert (len(files), "Canary" in str(files)) == (11, False)
    told = call("POST", second, "pack", content=pack).json()
    assert ({each["fate"] for each in told["items"]}, told["pictures"]) == ({"new"}, 1)
    again = unzipped(call("GET", second, "pack").content)
    [kept], [copied] = ([v for k, v in each.items() if "pictures/" in k] for each in (files, again))
    assert kept == copied

    items = call("GET", first, "pack/contents").json()["items"]
    boss = next(each["id"] for each in items if each["name"] == "El Jefe")
    assert len(unzipped(call("GET", first, f"pack?fighters={boss}").content)) == 2
    assert call("GET", first, "pack?pages=party").json()["code"] == "not_packable"
