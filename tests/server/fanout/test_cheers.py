from collections import Counter


def heard(client):
    totals = Counter()
    for frame in client.frames:
        for noise in frame["noise"] if frame["type"] == "crowd" else ():
            totals[noise["fighter"], "cheer"] += noise["cheers"]
            totals[noise["fighter"], "boo"] += noise["boos"]
    return +totals


async def shout(client, fighter, mood="cheer"):
    await client.send(type="cheer", fighter=fighter, mood=mood)


async def test_cheers_add_up_across_processes_and_change_nothing(peer, table, gm, spectator, join):
    far = await join(peer, table, "spectator")
    await gm.until(lambda: gm.presence and gm.presence["spectators"] == 2)
    await far.until(lambda: far.presence and far.presence["spectators"] == 2)
    holly, frost, seq = gm.fighter("Holly"), gm.fighter("Frost"), gm.seq
    await shout(spectator, holly)
    await shout(far, holly)
    await shout(far, frost, "boo")
    for each in (gm, spectator, far):
        await each.until(lambda each=each: heard(each).total() == 3)
        assert heard(each) == {(holly, "cheer"): 2, (frost, "boo"): 1}
    assert gm.seq == seq


async def test_one_spectator_cannot_drown_out_the_rest(gm, spectator):
    for _ in range(100):
        await shout(spectator, gm.fighter("Holly"))
    await spectator.flush()
    await gm.next_frame("crowd")
    assert 1 <= heard(gm).total() < 10


async def test_only_spectators_cheer_and_only_for_fighters_they_see(gm, player, spectator):
    await gm.act("add_fighter", template="kid", hidden=True)
    await shout(player, gm.fighter("Frost"))
    await player.flush()
    await shout(spectator, gm.fighter("Snowman"))
    await shout(spectator, gm.fighter("Holly"))
    await gm.next_frame("crowd")
    assert heard(gm) == {(gm.fighter("Holly"), "cheer"): 1}
