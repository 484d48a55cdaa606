"""What a death, a submission or a lost nerve leaves behind (5.2.2, 8, 15)."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, scorpion
from turnbuckle_engine.games.luchador.conditions import Effect
from turnbuckle_engine.games.luchador.sheet import Mask
from turnbuckle_engine.play import Refusal


def calls(ring, name):
    return [each["id"] for each in ring.query("ringside_calls", fighter=ring[name].id)["options"]]


def test_one_drained_to_death_can_rise_once_in_their_mask_and_where_they_lay():
    victim = mercy(sheet={"mask": Mask(pattern="sun")}, drained={"conditioning": 14})
    ring = Ring(block("vampire_woman"), victim, scorpion(), mapped=True)
    assert "rise" not in calls(ring, "Mercy")
    lay = ring.grips("vampire_woman", "Mercy", 5).does("kiss").token("Mercy")
    risen, token = ring.call("Mercy", "rise")["Vampire Woman"], ring.token("Vampire Woman")
    assert (risen.side, risen.sheet.mask.pattern, risen.fighting) == ("Los Rudos", "sun", True)
    assert (token.x, token.y) == (lay.x, lay.y)
    assert (ring["Mercy"].benched, ring["Mercy"].sheet) == (True, victim.sheet)
    assert "rise" not in calls(ring, "Mercy")
    ring.send("undo")
    assert "rise" in calls(ring, "Mercy")


def test_one_killed_by_infection_can_rise_as_a_brain_eater():
    ring = Ring(mercy(infection=5, injury=14), begin=False)
    ring.load(20).send("pass_time", spell={"hours": 1})
    assert ring.call("Mercy", "rise")["Brain-Eating Zombie"].has("infection")


def test_the_risen_do_not_give_away_a_side_that_is_still_hidden():
    lurker = block("vampire_woman").replace(side="The Crypt", hidden=True)
    ring = Ring(mercy(infection=5, injury=14), lurker, begin=False)
    ring.load(20).send("pass_time", spell={"hours": 1})
    assert ring.call("Mercy", "rise")["Brain-Eating Zombie"].side == "Los Rudos"


def in_a_hold(victim):
    strong = eviscerator(sheet={"printed": {"strength_level": 9}})
    ring = Ring(strong, victim, mercy(side=victim.side), mapped=True, reactions="never")
    return ring.grips("Eviscerator", victim.name, 5)


def test_a_demon_that_submits_leaves_its_mask():
    ring = in_a_hold(block("masked_demon")).does("hold", 1, 15)
    looks = [each.look for each in ring.table.pieces.values() if each.kind == "prop"]
    takers = [each.taker for each in ring.state.trophies]
    assert (looks.count("mask"), takers) == (1, [ring["Eviscerator"].id])


@pytest.mark.parametrize(("die", "broken"), [(10, False), (20, True)])
def test_a_disastrous_submission_keeps_its_victim_out_until_time_passes(die, broken):
    ring = in_a_hold(block("orangutan", "Ape")).does("hold", 1, 1, die)
    assert ring["Ape"].out == "submitted"
    assert ("resume" in calls(ring, "Ape"), "hearten" in calls(ring, "Ape")) == (not broken, broken)
    ring.send("end_fight")
    ring.load(*range(1, 9)).answer("start")
    assert ring["Ape"].fighting != broken
    ring.send("end_fight")
    ring.send("pass_time", spell={"hours": 1})
    assert ring["Ape"].fit


def test_one_who_merely_submitted_can_be_sent_back_in():
    ring = in_a_hold(block("orangutan", "Ape")).does("hold", 1, 1, 10)
    assert ring.call("Ape", "resume")["Ape"].fighting


def test_a_disastrous_unmasking_ends_all_tries_and_its_maker_warns_the_others():
    prey = (each(effects=(Effect(kind="staked"),)) for each in (scorpion, mercy))
    ring = Ring(block("suit_evil"), block("ganger_enforcer"), *prey).does("unmask", 20)
    ring.does("unmask", 11)
    warning = next(each for each in ring.events if each.kind == "luchador.warns")
    assert warning.facts["who"]["id"] == ring["suit_evil"].id
    assert "unmask" not in ring.next_turn().offered
    assert ring.does("rest").targets("unmask") == ["Mercy"]
    with pytest.raises(Refusal):
        ring.call("suit_evil", "hearten")
