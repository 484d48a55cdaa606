import asyncio

import msgpack
import pytest

from turnbuckle_engine.games import installed_games
from turnbuckle_server.fanout.subscribers import LARGE_GROUP


@pytest.mark.parametrize("game", ["toy", *installed_games()])
async def test_every_viewer_follows_a_fight_by_patches(server, join, game):
    table = server.create_table(game)
    gm, *others = [await join(server, table, role) for role in ("gm", "player", "spectator")]
    assert gm.view["fight"]["status"] == "idle"
    for _ in range(20):
        await gm.auto()
    assert gm.view["fight"]["status"] != "idle"
    for viewer in (gm, *others):
        await viewer.reach(gm.seq)
        assert viewer.view == await viewer.fresh_view()


@pytest.mark.parametrize("game", installed_games())
async def test_a_patch_numbers_an_actions_events_once(server, join, game):
    table = server.create_table(game)
    gm = await join(server, table, "gm")
    for _ in range(20):
        await gm.auto()
    assert any("index" in frame and len(frame["events"]) > 1 for frame in gm.frames)
    assert gm.events[-30:] == (await join(server, table, "gm")).events[-30:]


async def test_a_resent_intent_applies_once_and_gets_the_same_ack(gm):
    prompt = gm.view["prompts"][0]["id"]
    first = await gm.act("auto", intent_id="move", prompt=prompt)
    await gm.act("chat", text="later")
    await gm.join()
    assert await gm.act("auto", intent_id="move", prompt=prompt) == first
    assert gm.seq == first["seq"] + 1


async def test_copies_of_an_intent_sent_together_apply_once(gm):
    for _ in range(5):
        await gm.send(type="intent", id="same", intent={"kind": "chat", "text": "once"})
    await gm.until(lambda: sum(frame["type"] == "ack" for frame in gm.frames) == 5)
    assert gm.said() == ["once"]


async def test_intent_ids_belong_to_their_seat(gm, player):
    await gm.act("chat", intent_id="1", text="gm")
    await player.act("chat", intent_id="1", text="player")
    assert player.said() == ["gm", "player"]


async def test_a_burst_is_applied_in_order_around_a_refusal(gm):
    lines = [str(number) for number in range(120)]
    sent = [gm.attempt("chat", text=text) for text in [*lines[:60], "", *lines[60:]]]
    answers = await asyncio.gather(*sent)
    assert [answer["type"] for answer in answers] == ["ack"] * 60 + ["reject"] + ["ack"] * 60
    assert gm.said() == lines


async def test_nobody_who_joins_in_a_burst_misses_a_move(server, table, gm, join):
    async def talk():
        for number in range(40):
            await gm.act("chat", text=str(number))

    _, *late = await asyncio.gather(talk(), *(join(server, table, "spectator") for _ in range(10)))
    for spectator in late:
        await spectator.reach(gm.seq)
        assert spectator.said() == gm.said()


async def test_a_crowd_gets_every_patch_once_however_it_comes_and_goes(server, table, gm, join):
    crowd = await asyncio.gather(*(join(server, table, "spectator") for _ in range(LARGE_GROUP)))
    for number in range(4):
        await gm.act("chat", text=str(number))
        crowd.append(await join(server, table, "spectator"))
    await gm.act("chat", text="to a crowd")
    await asyncio.gather(*(crowd.pop(0).close() for _ in range(10)))
    await gm.act("chat", text="to a few")
    for spectator in crowd:
        await spectator.reach(gm.seq)
        assert spectator.said() == gm.said()


async def test_resuming_brings_the_seat_and_only_the_missed_events(gm, player):
    await player.act("chat", text="before")
    seat = player.seat
    await player.close()
    await gm.act("chat", text="meanwhile")
    await player.join()
    assert (player.seat, player.said()) == (seat, ["before", "meanwhile"])


async def test_a_client_that_is_ahead_is_told_and_resynchronised(gm):
    await gm.act("chat", text="kept")
    await gm.open()
    snapshot = await gm.hello(since=gm.seq + 5)
    assert snapshot["rewound"]
    assert gm.said() == ["kept"]


async def test_whispers_and_secrets_reach_no_other_socket(
    server, table, gm, player, spectator, join
):
    other = await join(server, table, "player", "Beto")
    ack = await player.act("chat", text="psst-psst", to="gm")
    late = await join(server, table, "spectator")
    for viewer in (gm, other, spectator):
        await viewer.reach(ack["seq"])
    assert gm.said() == player.said() == ["psst-psst"]
    assert player.seat_token.encode() not in gm.raw
    for outsider in (other, spectator, late):
        for secret in ("psst-psst", player.seat_token, gm.seat_token, table["keys"]["gm"]):
            assert secret.encode() not in outsider.raw


async def test_a_query_is_answered_without_a_commit(gm, spectator):
    answer = await gm.ask("query", {"kind": "export_character", "fighter": gm.fighter("Holly")})
    assert "Holly" in str(answer["result"])
    assert (await spectator.ask("query", {"kind": "values"}))["code"] == "gm_only"
    assert (await gm.act("chat", text="next"))["seq"] == spectator.frames[0]["seq"] + 1


async def test_events_in_patches_restore_to_those_of_a_snapshot(server, table, gm, spectator, join):
    for _ in range(8):
        await gm.auto()
    await gm.act("set_fighters", fighters=[gm.fighter("Holly")], name="Ivy")
    await gm.act("remove_fighters", fighters=[gm.fighter("Flake")])
    await spectator.reach(gm.seq)
    for viewer in (gm, spectator):
        assert viewer.events == (await join(server, table, viewer.role)).events
    assert b"Holly" not in msgpack.packb([each for each in spectator.frames if "ops" in each][:8])
