import pytest

from tests.support.sitting import refused
from turnbuckle_engine.table import (
    SPECTATOR,
    ask_to_return,
    away_seats,
    deadline,
    exported_documents,
    identify,
    imported_table,
    request_status,
    withdraw_request,
)
from turnbuckle_engine.table.people.returning import DECLINED_SECONDS, MOST_WAITING, WAITING_SECONDS


def ask(yard, viewer, device, present=()):
    if change := ask_to_return(yard.table, viewer.seat, device, present, yard.context):
        yard.commit(change)
    return status(yard, device).get("code")


def status(yard, device):
    return request_status(yard.table, device, yard.context.now)


def test_only_the_gms_tap_gives_a_seat_back_and_the_old_device_keeps_it(yard):
    old = yard.table.seats[yard.holly.seat].token
    code = ask(yard, yard.holly, "phone")
    assert ask(yard, yard.holly, "phone") == code
    assert identify(yard.table, "phone") is None
    viewers = (yard.gm, yard.holly, yard.flake, SPECTATOR)
    shown = [yard.view(each)["seats"][yard.holly.seat]["request"] for each in viewers]
    assert [each and each["code"] for each in shown] == [code, None, None, None]
    with refused("gm_only"):
        yard.send("let_in", yard.flake, seat=yard.holly.seat, code=code)
    yard.send("let_in", seat=yard.holly.seat, code=code)
    yard.send("undo")
    assert status(yard, "phone")["status"] == "seated"
    assert identify(yard.table, "phone") == identify(yard.table, old) == yard.holly
    yard.send("reissue_seat", seat=yard.holly.seat)
    assert identify(yard.table, "phone") is None


def test_neither_the_gms_seat_nor_one_in_use_can_be_asked_for(yard):
    assert [seat.id for seat in away_seats(yard.table, [yard.flake.seat])] == [yard.holly.seat]
    with refused("unknown_seat"):
        ask(yard, yard.gm, "phone")
    with refused("seat_in_use"):
        ask(yard, yard.flake, "phone", present=[yard.flake.seat])


def test_a_tap_meant_for_one_device_lets_no_other_in(yard):
    code = ask(yard, yard.holly, "phone")
    with refused("seat_asked_for"):
        ask(yard, yard.holly, "stranger")
    yard.now += WAITING_SECONDS
    with refused("request_lapsed"):
        status(yard, "phone")
    for device in (None, "stranger"):
        if device:
            ask(yard, yard.holly, device)
        with refused("request_gone"):
            yard.send("let_in", seat=yard.holly.seat, code=code)


def test_a_device_asks_for_one_seat_at_a_time_and_cannot_flicker(yard):
    ask(yard, yard.holly, "phone")
    ask(yard, yard.flake, "phone")
    yard.commit(withdraw_request(yard.table, "phone", yard.context))
    assert not any(seat["request"] for seat in yard.view()["seats"].values())
    with refused("asked_too_soon"):
        ask(yard, yard.holly, "phone")


def test_requests_are_few_and_one_tap_ends_them_all(yard):
    crowd = [yard.join(f"Pest {number}") for number in range(MOST_WAITING)]
    for each in crowd:
        ask(yard, each, each.seat)
    with refused("too_many_waiting"):
        ask(yard, yard.holly, "phone")
    yard.send("turn_away")
    with refused("request_declined"):
        status(yard, crowd[0].seat)
    with refused("asked_too_soon"):
        ask(yard, crowd[0], "a fresh device")
    ask(yard, yard.holly, "phone")
    yard.now += DECLINED_SECONDS
    ask(yard, crowd[0], "a fresh device")
    yard.send("replace_key", role="player")
    assert not any(seat["request"] for seat in yard.view()["seats"].values())


@pytest.mark.parametrize("how", ["asked", "reissued"])
def test_a_co_gm_cannot_get_into_another_co_gms_seat(yard, how):
    for each in (yard.holly, yard.flake):
        yard.send("promote", seat=each.seat, gm=True)
    co_gm = yard.flake._replace(role="gm")
    if how == "asked":
        with refused("founder_only"):
            yard.send("let_in", co_gm, seat=yard.holly.seat, code=ask(yard, yard.holly, "phone"))
    else:
        yard.send("reissue_seat", seat=yard.holly.seat)
    for view in (yard.view(co_gm), yard.query("preview", co_gm, seat=yard.gm.seat)):
        seat = view["seats"][yard.holly.seat]
        assert (seat["request"], seat["claim"]) == (None, None)


def test_an_imported_table_waits_for_its_players_and_knows_no_device(yard):
    yard.send("set_clocks", timer=5, pace=1)
    yard.send("autopilot", on=True)
    assert deadline(yard.table, yard.context.build)
    yard.send("let_in", seat=yard.holly.seat, code=ask(yard, yard.holly, "phone"))
    ask(yard, yard.flake, "tablet")
    games = {yard.table.game.id: yard.table.game}
    table = imported_table(exported_documents(yard.table), games, "new", yard.context).table
    assert table.control.paused
    assert deadline(table, yard.context.build) is None
    assert not any(seat.devices or seat.request for seat in table.seats.values())
    assert table.owner(yard["Holly"].id) in away_seats(table, [])
