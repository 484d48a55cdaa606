from tests.support.client import Client

PHONE = "a-secret-that-the-phone-made-up"


async def test_a_hello_whose_reply_is_lost_makes_one_seat(server, peer, table, gm):
    dropped = await Client(server, table, "player", "Ana").open()
    await dropped.send(type="hello", key=dropped.key, name="Ana", device=PHONE)
    await gm.until(lambda: gm.told("table.joined"))
    await dropped.close()
    again = await Client(peer, table, "player", "Ana").join(device=PHONE)
    assert [seat["name"] for seat in again.view["seats"].values()] == [gm.name, "Ana"]
    await again.close()


async def test_a_player_comes_back_by_another_process(server, peer, table, gm, player, join):
    path, key = f"/api/tables/{table['id']}", table["keys"]["player"]
    wanted = {"seat": player.seat, "device": PHONE}

    def ask(key, **changes):
        return server.request("POST", f"{path}/return", key, json=wanted | changes).json()

    await player.act("claim", fighter=player.fighter("Holly"))
    await player.act("chat", text="between us", to="gm")
    await gm.until(lambda: player.seat in gm.presence["seats"])
    assert ask(key)["code"] == "seat_in_use"
    await player.close()
    await gm.until(lambda: player.seat not in gm.presence["seats"])
    away = [{"id": player.seat, "name": player.name, "fighters": ["Holly"]}]
    assert server.request("GET", path, key).json()["away"] == away
    assert "away" not in server.request("GET", path, table["keys"]["spectator"]).json()
    assert ask(table["keys"]["spectator"])["code"] == "players_link_only"
    assert ask("guess")["code"] == "wrong_key"
    assert "device" in ask(key, device="short")["message"]

    waiting = ask(key)
    assert peer.request("GET", f"{path}/return", PHONE).json() == waiting
    assert server.request("GET", path, PHONE).status_code == 403
    await gm.act("let_in", seat=player.seat, code=waiting["code"])
    assert peer.request("GET", f"{path}/return", PHONE).json()["status"] == "seated"
    phone = await join(peer, table, "player", device=PHONE)
    assert (phone.view["me"], phone.said()) == (player.view["me"], ["between us"])

    await gm.act("reissue_seat", seat=player.seat)
    assert await phone.ending() == 4403
    assert "revoked this seat's link" in phone.answers[None]["message"]
