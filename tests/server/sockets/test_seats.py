async def test_a_removed_seat_is_closed_everywhere_and_cannot_return(peer, table, gm, join):
    player = await join(peer, table, "player", "Ana")
    seq = player.seq
    await gm.act("remove_seat", seat=player.seat)
    assert await player.ending() == 4403
    assert (player.answers[None]["code"], player.seq) == ("revoked", seq)
    await player.open()
    assert (await player.hello())["code"] == "seat_revoked"


async def test_an_intent_queued_behind_a_revocation_is_not_applied(redis, gm, player):
    redis.call("CLIENT", "PAUSE", 4000, "WRITE")
    await gm.send(type="intent", id="out", intent={"kind": "reissue_seat", "seat": player.seat})
    await gm.flush()
    await player.send(type="intent", id="late", intent={"kind": "chat", "text": "late"})
    await player.flush()
    redis.call("CLIENT", "UNPAUSE")
    assert await player.ending() == 4403
    await gm.act("chat", text="after")
    assert gm.said() == ["after"]


async def test_replacing_the_spectators_link_closes_its_sockets(server, table, gm, spectator, join):
    await gm.act("replace_key", role="spectator")
    assert await spectator.ending() == 4403
    await spectator.open()
    assert (await spectator.hello())["code"] == "wrong_key"
    await join(server, table, "spectator", key=gm.view["me"]["keys"]["spectator"])


async def test_replacing_the_gms_link_closes_other_gms_and_voids_it(server, table, gm, join):
    thief = await join(server, table, "gm")
    await gm.act("replace_key", role="gm")
    assert await thief.ending() == 4403
    assert gm.view["me"]["keys"]["gm"].encode() not in thief.raw
    for key in (table["keys"]["gm"], thief.seat_token):
        assert server.request("GET", f"/api/tables/{table['id']}/export", key).status_code == 403


async def test_a_reissued_seat_moves_to_a_new_device(server, table, gm, player, join):
    await player.act("claim", fighter=player.fighter("Holly"))
    await gm.act("reissue_seat", seat=player.seat)
    assert await player.ending() == 4403
    key = gm.view["seats"][player.seat]["claim"]
    assert server.request("GET", f"/api/tables/{table['id']}", key).json()["seated"]
    phone = await join(server, table, "player", key=key)
    assert phone.view["me"] == player.view["me"]


async def test_a_promotion_changes_a_live_view(gm, player):
    for role, promoted in (("gm", True), ("player", False)):
        await player.reach((await gm.act("promote", seat=player.seat, gm=promoted))["seq"])
        assert player.view["me"]["role"] == role
        assert player.view == await player.fresh_view()


async def test_a_co_gm_gets_no_earlier_whisper_by_socket_or_export(server, table, gm, player, join):
    await gm.act("chat", text="a secret of long standing", to="gm")
    await gm.act("promote", seat=player.seat, gm=True)
    again = await join(server, table, "player", seat_token=player.seat_token)
    assert again.view["me"]["role"] == "gm"
    assert b"long standing" not in again.raw
    export = server.request("GET", f"/api/tables/{table['id']}/export", player.seat_token)
    assert export.json()["code"] == "founder_only"
