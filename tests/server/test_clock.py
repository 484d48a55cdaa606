import pytest


@pytest.mark.parametrize("restart", [False, True])
async def test_the_delay_and_the_bot_hold_when_the_clock_goes_back(start_server, join, restart):
    server = start_server(extra_games="tests.support.shifted_clock", redis_url=None)
    table = server.create_table()
    gm = await join(server, table, "gm")
    await gm.auto()
    held_at = (await gm.act("set_delay", seconds=600))["seq"]
    await gm.act("set_clocks", timer=None, pace=0.05)
    (server.folder / "clock-is-back").touch()
    if restart:
        await gm.join(server.restart())

    await gm.act("chat", text="spoiler")
    await gm.reach((await gm.act("autopilot", on=True))["seq"] + 2)
    spectator = await join(server, table, "spectator")
    assert (spectator.seq, spectator.said()) == (held_at, [])
    times = [frame["at"] for frame in gm.frames if frame["type"] == "patch"]
    assert times == sorted(times)
