import pytest

from tests.support.sitting import refused
from turnbuckle_engine.table import admit, ask_to_return, deadline, halt


def test_nothing_is_due_by_default(yard):
    assert deadline(yard.table, yard.build) is None


def test_the_autopilot_answers_at_its_pace_and_can_be_taken_back(yard):
    yard.send("autopilot", yard.holly, on=True, fighter=yard["Holly"].id)
    assert deadline(yard.table, yard.build) == yard.now + 1.5
    assert yard.wait(1).written == {}
    yard.wait(1)
    assert yard.told("throws")
    yard.send("autopilot", yard.holly, on=False, fighter=yard["Holly"].id)
    assert yard.view()["control"]["autopilot"] == []


def test_a_side_on_autopilot_spares_players_and_takes_in_newcomers(yard):
    yard.send("autopilot", on=True, side="South")
    yard.send("add_fighter", template="kid", side="South")
    assert set(yard.view()["control"]["autopilot"]) == {yard["Frost"].id, yard["Snowman"].id}


def test_a_player_hands_the_bot_only_their_own_fighter(yard):
    with refused("gm_only"):
        yard.send("autopilot", yard.holly, on=True)
    with refused("not_your_fighter"):
        yard.send("autopilot", yard.holly, on=True, fighter=yard["Flake"].id)


def test_a_timer_answers_for_an_absent_player_and_says_so(yard):
    yard.send("set_clocks", timer=30, pace=1)
    assert yard.view(yard.flake)["awaiting"] == [{"who": yard["Holly"].id, "due": yard.now + 30}]
    yard.wait(30)
    assert yard.told("table.timed_out")
    assert yard.told("throws")


def come(yard, key):
    if change := admit(yard.table, key, "", None, yard.context)[1]:
        yard.commit(change)


@pytest.mark.parametrize("first", ["gm", "spectator"])
def test_a_timer_waits_for_a_player_who_has_not_come_since_the_table_stood_empty(yard, first):
    yard.send("set_clocks", timer=30, pace=1)
    yard.now += 7 * 24 * 3600
    come(yard, getattr(yard.table.keys, first))
    assert deadline(yard.table, yard.build) is None
    yard.now += 600
    for viewer in (yard.holly, yard.flake):
        come(yard, yard.table.seats[viewer.seat].token)
    assert deadline(yard.table, yard.build) == yard.now + 30


def test_a_timer_waits_for_a_player_who_is_locked_out(yard):
    yard.send("set_clocks", timer=30, pace=1)
    asked = ask_to_return(yard.table, yard.holly.seat, "a new phone", (), yard.context)
    yard.send("reissue_seat", seat=yard.holly.seat)
    assert deadline(asked.table, yard.build) is deadline(yard.table, yard.build) is None


def test_a_pause_stops_players_and_clocks(yard):
    yard.send("set_clocks", timer=30, pace=1)
    yard.send("pause", paused=True)
    with refused("paused"):
        yard.answer("wait", yard.holly)
    assert yard.wait(100).written == {}
    yard.send("pause", paused=False)
    assert deadline(yard.table, yard.build) == yard.now + 30


def test_a_halted_table_has_nothing_due(yard):
    yard.send("autopilot", on=True, fighter=yard["Holly"].id)
    yard.build = "newer"
    yard.commit(halt(yard.table, yard.context))
    assert deadline(yard.table, "newer") is None


def test_a_timer_that_ran_while_the_table_was_closed_starts_again(yard):
    yard.send("set_clocks", timer=30, pace=1)
    assert yard.wait(7 * 24 * 3600).events == []
    assert deadline(yard.table, yard.build) == yard.now + 30
