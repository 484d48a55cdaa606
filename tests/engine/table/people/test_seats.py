import pytest

from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR, admit, identify


def hello(sitting, key, name="", token=None, **more):
    viewer, change = admit(sitting.table, key, name, token, sitting.context, **more)
    if change:
        sitting.commit(change)
    return viewer


def token(sitting, viewer):
    return sitting.table.seats[viewer.seat].token


def test_a_token_resumes_its_seat_and_a_name_does_not(yard):
    key = yard.table.keys.player
    assert hello(yard, key, token=token(yard, yard.holly)) == yard.holly
    namesake = hello(yard, key, "North player")
    assert yard.view(namesake)["me"]["fighters"] == []
    assert yard.table.seats[namesake.seat].name == "North player 2"


@pytest.mark.parametrize("key", ["", "guess", "ñ", "\ud800"])
def test_a_wrong_key_opens_nothing(yard, key):
    with refused("wrong_key"):
        hello(yard, key, "Stranger")


@pytest.mark.parametrize(
    "name", ["Árbitro", "R & B <b>", "龍", "مصارع", "👩‍👩‍👧 crew", "__proto__"]
)
def test_names_in_any_script_are_kept(yard, name):
    viewer = hello(yard, yard.table.keys.player, f" {name} ")
    assert yard.table.seats[viewer.seat].name == name


@pytest.mark.parametrize(
    ("name", "code"),
    [(" ", "name_needed"), ("x" * 61, "invalid"), ("\u095b" * 31, "invalid"), ("a\nb", "invalid")],
)
def test_a_seat_needs_a_usable_name(yard, name, code):
    with refused(code):
        hello(yard, yard.table.keys.player, name)


def test_a_fighter_is_claimed_once_and_a_player_claims_one(yard):
    late = yard.join("Late")
    with refused("fighter_taken"):
        yard.send("claim", late, fighter=yard["Holly"].id)
    yard.send("claim", late, fighter=yard["Sleet"].id)
    with refused("one_fighter_each"):
        yard.send("claim", late, fighter=yard["Frost"].id)
    with refused("not_your_fighter"):
        yard.send("assign", late, fighter=yard["Holly"].id, seat=None)


@pytest.mark.parametrize("flag", ["npc", "hidden", "secret"])
def test_the_gms_fighters_cannot_be_claimed(yard, flag):
    yard.send("set_fighters", fighters=[yard["Frost"].id], **{flag: True})
    with refused("fighter_taken"):
        yard.send("claim", yard.join("Late"), fighter=yard["Frost"].id)


def test_a_reissued_seat_moves_to_one_new_device(yard):
    old = token(yard, yard.holly)
    yard.send("reissue_seat", seat=yard.holly.seat)
    link = yard.view()["seats"][yard.holly.seat]["claim"]
    assert yard.view(yard.flake)["seats"][yard.holly.seat]["claim"] is None
    with refused("seat_revoked"):
        hello(yard, yard.table.keys.player, "North player", old)
    assert hello(yard, link) == yard.holly
    assert hello(yard, link, token=token(yard, yard.holly)) == yard.holly
    with refused("wrong_key"):
        hello(yard, link)


@pytest.mark.parametrize("role", ["player", "gm"])
def test_a_device_that_says_hello_twice_has_one_seat(yard, role):
    key, seats = getattr(yard.table.keys, role), len(yard.table.seats)
    assert hello(yard, key, "Ana", device="phone") == hello(yard, key, "Bo", device="phone")
    assert len(yard.table.seats) == seats + 1


def test_a_reissued_link_is_not_lost_with_its_reply(yard):
    yard.send("reissue_seat", seat=yard.holly.seat)
    link = yard.table.seats[yard.holly.seat].claim
    assert hello(yard, link, device="phone") == hello(yard, link, device="phone") == yard.holly
    with refused("wrong_key"):
        hello(yard, link, device="another")


def test_a_personal_link_opens_its_seat_anywhere_until_it_is_revoked(yard):
    link = token(yard, yard.holly)
    assert hello(yard, link) == hello(yard, link, token=token(yard, yard.flake)) == yard.holly
    yard.send("reissue_seat", seat=yard.holly.seat)
    with refused("wrong_key"):
        hello(yard, link)


def test_the_gm_keeps_their_name_and_fighters_on_a_new_device(yard):
    yard.send("rename_seat", name="Marta")
    yard.send("claim", fighter=yard["Sleet"].id)
    phone = hello(yard, yard.table.keys.gm, present=[yard.gm.seat])
    assert yard.table.owner(yard["Sleet"].id).id == yard.gm.seat
    laptop = hello(yard, yard.table.keys.gm, present=[phone.seat])
    owner = yard.table.owner(yard["Sleet"].id)
    assert (owner.id, owner.name) == (laptop.seat, "Marta")


def test_a_replaced_link_shuts_out_strangers_and_keeps_players(yard):
    old = yard.table.keys.player
    yard.send("replace_key", role="player")
    with refused("wrong_key"):
        hello(yard, old, "Stranger")
    assert hello(yard, old, token=token(yard, yard.holly)) == yard.holly


def test_replacing_the_gms_link_unseats_whoever_else_used_it(yard):
    intruder = token(yard, hello(yard, yard.table.keys.gm, "GM"))
    yard.send("promote", seat=yard.holly.seat, gm=True)
    yard.send("replace_key", role="gm")
    assert identify(yard.table, token(yard, yard.holly)).role == "player"
    assert identify(yard.table, intruder) is None
    assert identify(yard.table, token(yard, yard.gm)) == yard.gm


def test_a_co_gm_runs_the_table_but_cannot_take_it_over(yard):
    yard.send("promote", seat=yard.holly.seat, gm=True)
    co_gm = identify(yard.table, token(yard, yard.holly))
    yard.send("undo", co_gm)
    assert set(yard.view(co_gm)["me"]["keys"]) == {"player", "spectator"}
    for kind, fields in [
        ("remove_seat", {"seat": yard.gm.seat}),
        ("reissue_seat", {"seat": yard.gm.seat}),
        ("replace_key", {"role": "gm"}),
        ("promote", {"seat": yard.flake.seat, "gm": True}),
    ]:
        with refused("founder_only"):
            yard.send(kind, co_gm, **fields)


def test_spectators_share_one_view_and_take_no_seat(yard):
    seats = len(yard.table.seats)
    assert hello(yard, yard.table.keys.spectator, "Fan") == SPECTATOR
    assert len(yard.table.seats) == seats
