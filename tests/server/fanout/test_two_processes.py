"""The delay and the crowd together, with the GM and some spectators on different processes."""

from tests.server.fanout.test_cheers import heard, shout
from tests.server.fanout.test_spectator_delay import hold


async def count(number, *clients):
    for each in clients:
        await each.until(lambda each=each: each.presence and each.presence["spectators"] == number)


async def test_a_delay_set_on_one_process_holds_and_airs_on_the_other(
    server, peer, table, gm, spectator, join
):
    far = await join(peer, table, "spectator")
    far_player = await join(peer, table, "player")
    held_at = await hold(gm, far)
    await gm.auto()
    await gm.act("chat", text="spoiler")
    await far_player.reach(gm.seq)
    await far.flush()
    assert far.seq == held_at

    await spectator.reach(held_at)
    await spectator.join(peer)
    await far.join(server)
    assert (spectator.seq, far.seq) == (held_at, held_at)
    assert b"spoiler" not in far.raw + spectator.raw

    await gm.act("set_delay", seconds=1)
    await gm.act("chat", text="later")
    for each in (spectator, far):
        await each.reach(gm.seq)
        assert each.said() == ["spoiler", "later"]
    assert spectator.view == far.view == await far.fresh_view()


async def test_the_crowd_is_heard_at_once_but_names_nobody_who_has_not_aired(
    peer, table, gm, spectator, join
):
    far = await join(peer, table, "spectator")
    await spectator.reach(await hold(gm, far))
    await gm.act("add_fighter", template="kid")
    holly, newcomer = gm.fighter("Holly"), gm.fighter("Snowman")
    third = await join(peer, table, "spectator")
    await count(3, gm, spectator, far)

    await shout(far, newcomer)
    await shout(far, holly)
    await shout(spectator, holly, "boo")
    for each in (gm, spectator, far, third):
        await each.until(lambda each=each: heard(each).total() >= 2)
        assert heard(each) == {(holly, "cheer"): 1, (holly, "boo"): 1}
    assert newcomer.encode() not in far.raw + spectator.raw + third.raw

    await third.close()
    await count(2, gm, spectator, far)
    await far.close()
    await count(1, gm, spectator)


async def test_the_spectators_of_a_dead_process_leave_the_count_and_come_back_delayed(
    server, start_server, table, gm, join
):
    doomed = start_server(heartbeat_seconds=0.5)
    far = await join(doomed, table, "spectator")
    held_at = await hold(gm, far)
    await gm.act("chat", text="spoiler")
    await count(1, gm)
    doomed.kill()
    await count(0, gm)
    await far.join(server)
    await count(1, gm, far)
    assert far.seq == held_at
    assert b"spoiler" not in far.raw
