"""What the rules take from the map (6.4, 6.6, 7.3, 7.4)."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, scorpion
from turnbuckle_engine.table import Refusal


def apart(one, other, here=(12, 20), there=(28, 20)):
    ring = Ring(one, other, mapped=True, reactions="never")
    return ring.place(one.name, *here).place(other.name, *there)


def add(ring, **piece):
    ring.send("add_pieces", pieces=[{"id": "added", "scene": ring.table.stage.scene.id, **piece}])
    return ring


def test_attacking_someone_within_a_walk_closes_in():
    ring = apart(scorpion(), mercy()).does("strike", 20)
    assert (ring.token("Scorpion").x, ring["Scorpion"].moved) == (25, 13)


@pytest.mark.parametrize(
    ("die", "feet", "tired"), [(9, 43, 0), (12, 40, 1), (15, 38, 1), (19, 19, 1)]
)
def test_someone_out_of_reach_must_be_sprinted_at(die, feet, tired):
    ring = apart(scorpion(), mercy(), (1, 20), (39, 20))
    assert ring.offered[0] != "strike"
    assert ring.prompt.option("close_in").group is None
    ring.does("close_in", die)
    assert (ring.last("feet"), ring["Scorpion"].tired) == (feet, tired)
    assert ring.token("Scorpion").x == min(36, 1 + feet)


def test_the_ropes_limit_a_run_up():
    assert apart(scorpion(), mercy(), (15, 20), (20, 20)).field("tackle", "run").high == 2
    assert apart(scorpion(), mercy(), (15, 20), (28, 20)).field("tackle", "run").high == 3


def test_a_dive_climbs_a_turnbuckle_first():
    ring = apart(scorpion(), mercy()).does("dive", 12)
    assert (ring.last("climb/chance"), ring.token("Scorpion").height) == (14, 5)
    ring.next_turn().does("continue", 1, 13)
    assert (ring.last("base"), ring.token("Scorpion").height) == (10, 0)


def test_a_leap_from_a_platform_takes_its_risk_from_the_height():
    ring = add(apart(scorpion(), mercy()), kind="platform", x=15, y=15, height=12)
    ring.place("Scorpion", 15, 15)
    assert "strike" not in ring.offered
    assert ring.does("dive", 1, 11, 1).last("risk") == 3


def test_someone_who_strikes_at_a_leaper_stays_on_the_ground():
    ring = add(apart(scorpion(), mercy()), kind="platform", x=15, y=15, width=8, height=8)
    ring.place("Scorpion", 17, 15).does("dive", 10)
    assert ring["Scorpion"].underway.airborne
    ring.does("strike", 20)
    assert (ring.token("Mercy").height, ring.token("Mercy").x < 23) == (0, True)


def test_a_tall_platform_is_climbed_five_or_ten_feet_at_a_time():
    ring = add(apart(scorpion(), mercy()), kind="platform", x=15, y=20, height=15)
    ring.does("climb", 12, perch="added")
    assert (ring.last("climb/chance"), ring.token("Scorpion").height) == (12, 5)
    assert ring.next_turn().does("climb", 1, perch="added").token("Scorpion").height == 15


def test_a_turnbuckle_can_be_climbed_in_two_turns_with_no_check():
    ring = apart(scorpion(), mercy()).does("climb", slowly=True)
    assert ring.token("Scorpion").height == 0
    assert ring.next_turn().does("climb", slowly=True).token("Scorpion").height == 5


def test_being_knocked_off_a_platform_is_a_fall():
    ring = add(
        apart(eviscerator(), block("citizen")), kind="platform", x=20, y=20, width=6, height=10
    )
    ring.place("Eviscerator", 19, 20).place("citizen", 22, 20).does("strike", 1, 1)
    assert (ring.token("citizen").height, ring.last("fall/damage")) == (0, 6)


def test_a_counter_is_lost_to_being_knocked_out_of_reach():
    ring = Ring(eviscerator(), block("citizen"), mapped=True).place("Eviscerator", 15, 20)
    ring.place("citizen", 18, 20).does("strike").does("counter", 6, 1)
    assert ring.told("luchador.counter_lost")


def test_the_map_gives_the_range_band():
    gunman = block(
        "ganger_hardened",
        sheet={"weapons": [{"id": "pistol", "use": "firearm", "range": 24, "difficulty": 0}]},
    )
    ring = apart(gunman, block("citizen", side="Red")).does("armed-0", 20)
    assert ring.last("shot/chance") == 10 - 3 - 3


def test_a_chair_is_picked_up_swung_and_put_back_on_the_map():
    def chairs():
        return sum(getattr(each, "look", "") == "chair" for each in ring.table.pieces.values())

    ring = apart(scorpion(), mercy(), (20, 30), (22, 27)).does("pick_up")
    assert (ring["Scorpion"].held.id, chairs()) == ("folding_chair", 0)
    assert ring.does("armed-0", 11).last("base") == 3 + 4
    ring.next_turn().does("put_down")
    assert chairs() == 1


def test_furniture_breaks_under_a_body_or_a_blow():
    table = {"kind": "prop", "look": "table", "x": 23, "y": 20, "breakable": True}
    crashed = add(apart(scorpion(), mercy(), (17, 20), (20, 20)), **table).does("throw", 14, 20)
    smashed = add(apart(scorpion(), mercy(), (20, 20)), **table).does("smash", 11, prop="added")
    assert crashed.table.pieces["added"].broken
    assert smashed.table.pieces["added"].broken


def test_a_player_walks_on_their_own_go_and_no_further_than_their_speed():
    ring = apart(scorpion(), mercy())
    red, white = ring.join("Red", plays="Scorpion"), ring.join("White", plays="Mercy")

    def drag(by, name, x, y):
        try:
            ring.send("move_token", by, piece=ring.token(name).id, x=x, y=y)
        except Refusal as refusal:
            return refusal.code

    assert drag(white, "Mercy", 27, 20) == "luchador_not_your_go"
    assert drag(red, "Scorpion", 9, 9) == "luchador_must_climb"
    assert drag(red, "Scorpion", 24, 20) is None
    assert drag(red, "Scorpion", 16, 20) == "luchador_too_far"
    ring.does("sprint", 14)
    assert drag(red, "Scorpion", 16, 20) is None


def test_swimming_is_a_third_of_the_speed_and_a_disaster_risks_drowning():
    ring = Ring(scorpion(), mercy()).call("Scorpion", "submerge").does("sprint", 20, 1)
    assert (ring.last("feet"), ring.worked("drowning/die")) == (19 // 3, [1])


def test_someone_floored_on_a_turnbuckle_falls_off_it():
    ring = apart(eviscerator(), mercy(), (12, 12), (9, 9)).does("strike", 8)
    assert (ring.token("Mercy").height, ring.last("fall/damage")) == (0, 3)


def test_a_prop_is_offered_by_its_look_and_its_distance():
    crate = {"kind": "prop", "look": "crate", "x": 16, "y": 20, "breakable": True}
    params = add(apart(scorpion(), mercy()), **crate).field("smash", "prop").choices[0].label.params
    assert (params["prop"].code, params["feet"]) == ("map.look.crate", 4)


def test_a_perch_is_called_what_the_map_calls_it():
    ring = add(apart(scorpion(), mercy()), kind="prop", look="crate", x=17, y=17, height=4)
    perches = next(each for each in ring.prompt.option("dive").fields if each.id == "perch")
    called = {each.label.params["what"].code for each in perches.choices}
    assert called == {"map.look.crate", "map.look.table", "map.look.turnbuckle"}


@pytest.mark.parametrize("mapped", [True, False])
def test_a_pin_stays_together_on_a_new_map(mapped):
    ring = Ring(scorpion(), mercy(prone=True), mapped=mapped).grips("Scorpion", "Mercy", 3, count=1)
    if mapped:
        ring.send("add_scene", id="alley")
        ring.send("show_scene", scene="alley")
    else:
        ring.send("set_scene", scene=ring.table.stage.scene.id, mapless=False)
    assert ring.table.stage.distance(ring["Scorpion"], ring["Mercy"]) < 4
    assert ring["Scorpion"].grip.count == 1
