def fetch(server, table, role, path="careers"):
    return server.request("GET", f"/api/tables/{table['id']}/{path}", table["keys"][role]).json()


async def fight(gm, winner):
    while gm.view["fight"]["status"] != "running":
        await gm.auto()
    await gm.act("end_fight", winner=winner)


async def test_delayed_spectators_know_only_what_has_aired(server, join):
    table = server.create_table("luchador")
    gm = await join(server, table, "gm")
    one, other = (each["name"] for each in gm.view["sides"])
    await gm.act("write_belt", id="gold", name="The Gold", team=True)
    await gm.act("bill_fight", number=1, name="Opening night", belts=["gold"])
    assert fetch(server, table, "player")["fights"] == []
    await fight(gm, one)
    aired = [fetch(server, table, "spectator", path) for path in ("careers", "replays")]
    assert aired[0] == fetch(server, table, "player")
    assert aired[1][0]["title"] == "Opening night"

    await gm.act("set_delay", seconds=600)
    assert fetch(server, table, "spectator") == aired[0]
    losers = [id for id, each in gm.view["fighters"].items() if each["side"] == other]
    await gm.act("correct_result", number=1, correction={"winners": losers})
    await gm.act("bill_fight", number=2, name="Rematch")
    await gm.act("write_belt", id="tin", name="The Tin")
    await fight(gm, other)
    await gm.act("bill_fight", number=1, name="The robbery")
    await gm.act("hand_over_belt", belt="tin", holders=losers[:1])
    listed = fetch(server, table, "player", "replays")
    assert [(each["title"], each["winner"]) for each in listed] == [
        ("The robbery", other),
        ("Rematch", other),
    ]
    assert fetch(server, table, "spectator", "replays") == aired[1]
    late = fetch(server, table, "spectator")
    assert (late["careers"], late["lineages"].keys()) == (aired[0]["careers"], {"gold"})
    assert late["lineages"]["gold"][0]["holders"] == aired[0]["lineages"]["gold"][0]["holders"]
