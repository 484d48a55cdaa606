from io import BytesIO

from PIL import Image

from tests.support.maps import picture


async def test_a_pages_picture_goes_to_its_sender_and_then_to_its_readers(server, join):
    table = server.create_table()
    gm, ana, bo = [await join(server, table, role) for role in ("gm", "player", "player")]
    path = f"/api/tables/{table['id']}/pictures"
    keys = [ana.seat_token, bo.seat_token, gm.seat_token, table["keys"]["spectator"]]
    for key in (table["keys"]["spectator"], table["keys"]["player"]):
        assert server.request("POST", path, key, content=b"x").json()["code"] == "spectators_watch"
    id = server.request("POST", path, keys[0], content=picture((4096, 100))).json()["id"]

    def statuses():
        return [server.request("GET", f"{path}/{id}", key).status_code for key in keys]

    assert statuses() == [200, 404, 404, 404]
    await ana.act("write_page", id="n", title="Sketch", text=f"![](picture:{id})")
    assert server.request("DELETE", path, gm.seat_token).json()["used"] > 0
    await ana.act("share_page", page="n", to=[bo.seat])
    assert statuses() == [200, 200, 404, 404]
    served = server.request("GET", f"{path}/{id}", bo.seat_token).content
    assert Image.open(BytesIO(served)).size == (2048, 50)
