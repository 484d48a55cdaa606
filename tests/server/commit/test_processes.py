"""One table in two processes."""

import asyncio
from itertools import pairwise


async def test_racing_processes_agree_on_one_order(server, peer, table, join):
    talkers = [await join(each, table, "player") for each in (server, peer, server, peer)]

    async def talk(talker):
        return [(await talker.act("chat", text=f"{talker.seat} {n}"))["seq"] for n in range(25)]

    seqs = sorted(seq for acks in await asyncio.gather(*map(talk, talkers)) for seq in acks)
    assert seqs == list(range(seqs[0], seqs[0] + 100))
    for talker in talkers:
        await talker.reach(seqs[-1])
    assert len(set(talkers[0].said())) == 100
    assert all(talker.said() == talkers[0].said() for talker in talkers)


async def test_another_process_sends_the_very_same_patches(peer, table, gm, spectator, join):
    far = await join(peer, table, "spectator")
    for _ in range(15):
        await gm.auto()
    patches = []
    for viewer in (spectator, far):
        await viewer.reach(gm.seq)
        patches.append([frame for frame in viewer.frames if frame["type"] == "patch"])
    assert patches[0] == patches[1]
    assert len(patches[0]) == 15


async def test_an_intent_sent_to_both_processes_applies_once(peer, table, gm, join):
    twin = await join(peer, table, "gm", seat_token=gm.seat_token)
    prompt = gm.view["prompts"][0]["id"]
    acks = await asyncio.gather(*(c.act("auto", intent_id="x", prompt=prompt) for c in (gm, twin)))
    assert acks[0] == acks[1]


async def test_presence_spans_processes(peer, table, gm, spectator, join):
    far = [await join(peer, table, role) for role in ("player", "spectator")]
    everyone = {"type": "presence", "seats": sorted([gm.seat, far[0].seat]), "spectators": 2}
    for viewer in (gm, *far):
        await viewer.until(lambda viewer=viewer: viewer.presence == everyone)
    await far[0].close()
    await gm.until(lambda: gm.presence["seats"] == [gm.seat])


async def test_signals_cross_processes_only_to_those_who_may_see(peer, table, gm, spectator, join):
    far = await join(peer, table, "spectator")
    await gm.until(lambda: gm.presence and gm.presence["spectators"] == 2)
    tokens = {piece.get("fighter"): id for id, piece in gm.view["stage"]["pieces"].items()}
    hidden, shown = gm.fighter("Holly"), gm.fighter("Flake")
    seq = (await gm.act("set_fighters", fighters=[hidden], hidden=True))["seq"]
    await spectator.send(type="signal", kind="ping", x=1, y=1)
    await spectator.flush()
    for fighter in (hidden, shown):
        await gm.send(type="signal", kind="drag", piece=tokens[fighter], x=2, y=3.5)
    drag = {"type": "signal", "kind": "drag", "piece": tokens[shown], "x": 2, "y": 3.5}
    for viewer in (spectator, far):
        assert await viewer.next_frame("signal") == {**drag, "seat": gm.seat}
    assert (await gm.act("chat", text="nothing was stored"))["seq"] == seq + 1


async def test_autopilot_acts_once_and_outlives_a_process(server, start_server, table, join):
    doomed = start_server(heartbeat_seconds=0.1)
    gm, spectator = await join(doomed, table, "gm"), await join(server, table, "spectator")
    await gm.act("set_clocks", timer=None, pace=0.05)
    await gm.act("autopilot", on=True)
    start = (await gm.auto())["seq"]
    await gm.reach(start + 4)
    doomed.kill()
    await spectator.until(
        lambda: spectator.seq >= gm.seq + 4 or spectator.view["fight"]["status"] == "over"
    )
    times = [f["at"] for f in spectator.frames if f["type"] == "patch" and f["seq"] >= start]
    assert all(later - earlier >= 49 for earlier, later in pairwise(times))
    await spectator.until(lambda: spectator.presence["seats"] == [])
