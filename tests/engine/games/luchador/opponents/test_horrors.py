"""The mummy, the vampire and the demon (15)."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.rules.positions import speed
from turnbuckle_engine.games.luchador.weapons import CHART


def mummy(essence, **state):
    id = "mummy_restored" if essence >= 5 else "mummy_awakened"
    return Ring(block(id, "Mummy", essence=essence, **state), scorpion(), reactions="never")


def vampire(other=None, **state):
    return Ring(block("vampire_woman", "Vampire", **state), other or mercy(), reactions="never")


def test_a_burning_mummy_is_injured_each_turn_until_it_rolls_the_fire_out():
    ring = mummy(1).call("Mummy", "engulf").next_turn().does("douse", 3)
    assert (ring.last("douse/chance"), ring.next_turn()["Mummy"].injury) == (7 - 4, 2)


def test_essence_sets_the_mummys_form_and_injury_carries_over():
    ring = mummy(1, injury=3).call("Mummy", "ritual", presence_level=4)
    assert (ring["Mummy"].sheet.block, ring["Mummy"].injury) == ("mummy_restored", 3)
    ring.does("restore", 13, points=2)
    risen = ring["Mummy"]
    assert (risen.sheet.block, risen.injury, risen.essence) == ("mummy_awakened", 1, 3)


@pytest.mark.parametrize(("die", "left"), [(9, 1), (13, 0)])
def test_a_failure_wastes_essence_and_a_disaster_one_more_which_may_end_the_mummy(die, left):
    risen = mummy(2).does("winds", die)["Mummy"]
    assert (risen.essence, risen.fighting) == (left, bool(left))


def test_the_voice_of_the_master_costs_fatigue_but_no_action():
    assert mummy(1).does("voice").does("rest")["Mummy"].tired == 1


def test_the_dead_rise_by_presence_level_and_margin_and_act_next_turn():
    ring = mummy(9).does("raise_dead", 12, corpses=20)
    zombies = [each for each in ring.table.fighters.values() if each.has("lumbering")]
    assert (len(zombies), {each.initiative for each in zombies}) == (6 + 1, {None})


@pytest.mark.parametrize(("flying", "injury"), [(False, 2), (True, 1)])
def test_a_swarm_arrives_late_and_then_bites_every_turn(flying, injury):
    red = mummy(9).does("swarm", 8, flying=flying).next_turn().next_turn().next_turn()["Scorpion"]
    assert (red.loss, red.injury) == (2, injury)


def test_the_rotting_curse_takes_its_margin_from_conditioning():
    ring = mummy(9).does("curse", 5)
    assert (ring.last("essence/chance"), ring["Scorpion"].stat("conditioning")) == (11, 8)
    assert ring["Scorpion"].vitality == 30


def test_the_gaze_takes_as_many_actions_as_its_margin():
    ring = vampire().does("gaze", 9).next_turn().next_turn().does("rest")
    assert (len(ring.told("luchador.idles")), ring.turn_of) == (2, "Mercy")


def test_the_kiss_drains_the_enthralled_without_waking_them():
    ring = vampire(injury=2).does("gaze", 1).next_turn().does("kiss")
    assert (ring["Mercy"].stat("conditioning"), ring["Vampire"].injury) == (14, 1)
    assert ring["Mercy"].effect("enthralled")


def test_beast_form_changes_only_movement():
    assert speed(vampire().does("transform", form="wolf")["Vampire"]) == 24


def test_a_holy_symbol_keeps_her_off_for_its_net_margin():
    ring = Ring(mercy(), block("vampire_woman")).does("repel", 9, 11)
    assert (ring.last("repel/chance"), ring.last("net")) == (18 - 5 - 1, 2)
    assert "Mercy" not in ring.targets("strike")


def test_sunlight_burns_her_and_may_drive_her_away():
    ring = vampire().call("Vampire", "sunlight").next_turn(11)
    assert (ring["Vampire"].injury, ring.last("daylight/chance"), ring.turn_of) == (2, 10, "Mercy")


def test_by_day_she_lumbers():
    ring = Ring(mercy(), block("vampire_woman"))
    ring.send("edit_value", path="venue.daytime", value=True)
    assert ring.does("strike", 20).prompt.declaration


def test_an_exceptional_blow_with_a_stake_paralyses_her_until_it_is_pulled_out():
    ring = Ring(eviscerator(held=CHART["stake"]), block("vampire_woman"), reactions="never")
    assert ring.does("armed-0", 6)["vampire_woman"].helpless
    assert not ring.call("vampire_woman", "unstake")["vampire_woman"].helpless


def cage(prey):
    ring = Ring(block("masked_demon", "Demon"), prey, begin=False, reactions="never")
    return ring.does("cage", 15, 1)


def test_the_demon_hoards_the_heat_of_the_haunted():
    king = Ring(phoenix(), mercy()).call("Phoenix", "haunt").call("Phoenix", "award")["Phoenix"]
    assert (king.heat, king.stolen_heat) == (0, 1)


def test_climbing_out_of_the_cage_cuts_but_wins_the_heat_back():
    ring = cage(scorpion(haunted=True, stolen_heat=4)).does("scale_cage", 1)
    assert (ring["Scorpion"].loss, ring["Scorpion"].injury) == (2 * (8 - 4), 0)
    ring.does("rest", 15, 1).does("scale_cage", 12)
    assert (ring.state.winner, ring["Scorpion"].heat, ring["Scorpion"].haunted) == ("Red", 4, False)


def test_a_victorious_demon_buys_fame_away_with_all_the_heat_it_has():
    ring = cage(scorpion(sheet={"fame": 6}, haunted=True, stolen_heat=10))
    assert ring["Demon"].heat == 2
    assert ring.call("Scorpion", "count_out")["Scorpion"].fame == 4


def test_the_demon_earns_heat_from_injury_and_from_its_stuns():
    ring = Ring(block("masked_demon", "Demon"), scorpion(), reactions="never").does("strike", 1, 9)
    assert (ring["Scorpion"].injury, ring["Demon"].heat) == (4, 4 + 1)


def test_a_swarm_cannot_hurt_conditioning_level_seven():
    ring = mummy(9)
    ring.send("edit_value", fighter=ring["Scorpion"].id, path="sheet.stats.conditioning", value=21)
    assert ring.does("swarm", 1).next_turn()["Scorpion"].loss == 0


def test_the_gm_says_who_is_inside_a_swarm():
    ring = Ring(block("mummy_restored", "Mummy", essence=9), scorpion(), mercy()).does("swarm", 1)
    ring.call("Scorpion", "place", place="clear").call("Mercy", "place", place="caught").next_turn()
    assert (ring["Scorpion"].loss, ring["Mercy"].loss) == (0, 1)
    assert ring.call("Scorpion", "place", place="unruled").next_turn()["Scorpion"].loss == 1


def test_a_swarm_lasts_the_presence_level_and_the_margin():
    ring = mummy(9).does("swarm", 7, flying=True)
    for _ in range(12):
        ring.next_turn()
    assert (ring["Scorpion"].loss, ring["Mummy"].swarm) == (6 + 5, None)


def test_the_risen_dead_are_a_new_audience_for_mike_skills():
    """5.3."""
    ring = mummy(9).set("Scorpion", tries={"promo": 2}).does("raise_dead", 12)
    assert ring["Scorpion"].tries == {}


def test_a_small_fire_injures_by_one_and_is_easier_to_put_out():
    ring = mummy(1).call("Mummy", "ignite").next_turn().does("douse", 20)
    assert (ring["Mummy"].injury, ring.last("douse/chance"), ring["Mummy"].prone) == (1, 7, True)


def test_essence_stops_at_the_presence_rating():
    assert mummy(16).call("Mummy", "ritual", presence_level=6)["Mummy"].essence == 18


def test_harm_breaks_the_gaze():
    ring = vampire().does("gaze", 8).next_turn().does("strike", 10)
    assert not ring["Mercy"].effect("charmed")


def test_holy_contact_injures_her_by_one_a_turn():
    assert vampire().call("Vampire", "consecrate").next_turn().next_turn()["Vampire"].injury == 2


@pytest.mark.parametrize(("strength", "staked"), [(9, False), (12, True)])
def test_a_stake_needs_eleven_damage_to_reach_her_heart(strength, staked):
    ring = Ring(eviscerator(held=CHART["stake"]), block("vampire_woman"), reactions="never")
    ring.send(
        "edit_value", fighter=ring["Eviscerator"].id, path="sheet.stats.strength", value=strength
    )
    assert (ring.does("armed-0", 6).last("damage"), ring["vampire_woman"].helpless) == (
        10 + staked,
        staked,
    )


def test_the_demon_earns_heat_when_its_prey_begs_and_none_from_risk():
    ring = Ring(mercy(), block("masked_demon", "Demon"), reactions="never").does("beg", 20)
    assert ring["Demon"].heat == 1
    ring.set("Demon", heat=0).does("pounce", 17)
    assert (ring["Mercy"].injury, ring["Demon"].heat) == (0, 0)


def test_a_failed_gaze_names_whom_it_was_meant_for():
    assert vampire().does("gaze", 20).told("luchador.afflicted")[0]["who"]["name"] == "Mercy"


def test_the_haunting_ends_at_the_challenge_so_heat_earned_in_the_cage_is_kept():
    ring = cage(scorpion(haunted=True, stolen_heat=4)).call("Scorpion", "award")
    prey = ring["Scorpion"]
    assert (prey.haunted, prey.heat, prey.stolen_heat) == (False, 1, 4)
    assert len(ring.told("luchador.confronts")) == 1


def test_a_demon_who_joins_a_fight_ends_the_haunting_and_still_stakes_its_hoard():
    ring = Ring(scorpion(haunted=True, stolen_heat=4), mercy())
    ring.send("add_fighter", template="masked_demon", side="White")
    assert not ring["Scorpion"].haunted
    ring.send("end_fight", winner="Red")
    assert (ring["Scorpion"].heat, ring["Scorpion"].stolen_heat) == (4, 0)


def test_someone_drained_to_zero_vitality_drops():
    """4.3.4."""
    ring = mummy(9).set("Scorpion", loss=32, prone=False).does("curse", 5)
    assert (ring["Scorpion"].spent, ring["Scorpion"].prone) == (True, True)
    assert len(ring.told("luchador.collapses")) == 1


@pytest.mark.parametrize("how", ["count_out", "edit", "stake"])
def test_enthralment_ends_with_the_vampire(how):
    hunter = eviscerator(side="White", held=CHART["stake"])
    ring = Ring(block("vampire_woman", "Vampire"), hunter, mercy(), reactions="never")
    assert ring.does("gaze", 1, target=ring["Mercy"])["Mercy"].effect("enthralled")
    if how == "stake":
        ring.does("armed-0", 6, target=ring["Vampire"])
    else:
        if how == "edit":
            ring.send("edit_value", fighter=ring["Vampire"].id, path="out", value="knocked_out")
        else:
            ring.call("Vampire", how)
        ring.does("rest")
    assert (ring.turn_of, ring.told("luchador.idles")) == ("Mercy", [])
    assert ring.told("luchador.relieved")[0]["what"] == "charmed"


def test_a_swarm_ends_with_its_mummy():
    assert mummy(9).does("swarm", 1).call("Mummy", "count_out")["Mummy"].swarm is None


@pytest.mark.parametrize(
    ("essence", "cost", "detail"),
    [(3, "last_essence", "sleeps"), (4, "essence", "may_sleep"), (5, "essence", "swarm")],
)
def test_a_power_says_when_it_takes_the_mummys_last_essence(essence, cost, detail):
    swarm = mummy(essence).prompt.option("swarm")
    assert swarm.cost == {f"luchador.cost.{cost}": 3}
    assert swarm.detail.code == f"luchador.detail.{detail}"


def test_restoring_says_when_it_could_take_the_last_essence():
    details = [mummy(2, injury=n).prompt.option("restore").detail.code for n in (1, 2)]
    assert details == ["luchador.detail.restore", "luchador.detail.restore_all"]


@pytest.mark.parametrize(("secret", "numbers"), [(False, [1, 1]), (True, [None, None])])
def test_a_swarm_says_what_it_costs_unless_the_sheet_is_secret(secret, numbers):
    ring = mummy(9).set("Scorpion", secret=secret).does("swarm", 1).next_turn()
    assert [ring.told("luchador.suffers")[0].get(each) for each in ("loss", "injury")] == numbers
