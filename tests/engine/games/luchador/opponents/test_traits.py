"""The special rules of beasts, killers and the Umbral Accord (14.3, 15)."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.rules.positions import speed
from turnbuckle_engine.games.luchador.weapons import CHART


def fight(*fighters):
    return Ring(*fighters, reactions="never")


def test_the_undead_take_only_injury_and_are_never_stunned():
    zombie = Ring(eviscerator(), block("zombie_shambling")).does("strike", 1)["zombie_shambling"]
    assert (zombie.loss, zombie.injury, zombie.prone, zombie.stun) == (0, 14 - 3 - 7, True, None)


def test_the_undead_tire_but_overspend_for_free():
    ring = fight(block("zombie_shambling", tired=5), mercy()).does("strike", 20)
    assert (ring.last("strike/chance"), ring["zombie_shambling"].loss) == (13 - 4 - 1, 0)


def test_the_lumbering_cannot_sprint_or_exert():
    ring = Ring(block("zombie_shambling"), mercy())
    assert "sprint" not in ring.offered
    assert ring.grips("zombie_shambling", "Mercy", 0).field("takedown", "exert") is None


@pytest.mark.parametrize(("id", "checks"), [("zombie_voodoo", ()), ("vampire_woman", (1,))])
def test_only_immunity_to_pain_spares_the_submission_check(id, checks):
    ring = fight(eviscerator(), block(id)).grips("Eviscerator", id, 5).does("hold", 1, *checks)
    assert ring[id].injury


def test_a_small_beasts_agility_level_counts_only_against_attacks():
    ring = fight(eviscerator(), block("monkey")).does("strike", 20)
    assert (ring.last("strike/chance"), speed(ring["monkey"])) == (16 - 7, 15 + 5)


def test_fast_creatures_add_agility_to_their_own_base_speed():
    assert [speed(block(id)) for id in ("dog", "chupacabra")] == [24, 35]


def test_the_terrifying_intimidate_once_on_top_of_their_action():
    ring = fight(block("zombie_voodoo"), mercy()).does("terrify", 20)
    assert ("terrify" in ring.offered, "strike" in ring.offered) == (False, True)


def test_a_bite_is_a_strike_and_a_grab_that_goes_on_hurting():
    ring = fight(block("dog"), eviscerator()).does("strike", 9).next_turn().does("maul")
    assert (ring["dog"].grip.margin, ring.worked("damage")) == (4, [4 + 4, 4 + 2])
    assert "hold" not in ring.next_turn().offered


def test_a_flurry_is_hasty_sharp_strikes_for_one_fatigue():
    ring = fight(block("chupacabra"), phoenix()).does("strike", 4, 6, 20, claws=3)
    assert (ring.worked("strike/chance"), ring.worked("damage")) == ([12, 14, 14], [9, 9])
    assert (ring["Phoenix"].injury, ring["chupacabra"].tired) == (4, 1)


def test_an_aztec_warriors_blade_needs_no_honour_check():
    assert fight(block("aztec_warrior"), mercy()).does("armed-0", 20).worked("honour/die") == []


def test_the_killer_gets_up_again_at_the_price_of_determination():
    ring = fight(eviscerator(), block("unstoppable_killer", loss=49)).does("strike", 14, 3)
    killer = ring["unstoppable_killer"]
    assert (ring.last("not_dead_yet/chance"), killer.loss, killer.stat("determination")) == (
        8,
        45,
        11,
    )


def test_a_brain_eaters_bite_infects_at_the_same_chance_as_the_failed_check():
    assert (
        fight(block("zombie_brain_eater"), phoenix()).does("strike", 9, 15)["Phoenix"].infection
        == 14
    )


def test_body_armour_soaks_two_and_turns_blades():
    ring = fight(eviscerator(held=CHART["knife"]), block("umbral_soldier")).does("armed-0", 7, 1)
    assert (ring["umbral_soldier"].loss, ring["umbral_soldier"].injury) == (11 - 5, 0)


def test_elite_training_rerolls_a_shot_but_not_the_honour_check():
    assert "reroll" in fight(block("umbral_soldier"), mercy()).does("armed-1", 1, 20).offered
    assert fight(block("umbral_soldier"), mercy()).does("armed-1", 20).turn_of == "Mercy"


def test_a_dart_exhausts_and_drains_until_it_is_shaken_off():
    ring = fight(block("mercenary", held=CHART["dart_pistol"]), scorpion()).does("armed-0", 1, 1)
    assert (ring["Scorpion"].loss, ring["Scorpion"].fatigued) == (0, True)
    ring.next_turn(20)
    assert (ring.last("toxin/chance"), ring["Scorpion"].loss, ring["Scorpion"].fatigued) == (
        12,
        2,
        True,
    )
    assert (ring.next_turn(1)["Scorpion"].loss, ring["Scorpion"].tired) == (4, 0)


def test_a_shock_baton_always_threatens_stun_until_a_hard_blow_breaks_it():
    ring = fight(block("mercenary", held=CHART["shock_baton"]), eviscerator())
    ring.does("armed-0", 14, 1).next_turn().does("armed-0", 11, 1).next_turn().does("armed-0", 14)
    assert ring.worked("stun/chance") == [11 - 5, 11 - 5]


def test_vertigo_hinders_by_its_net_margin_until_its_operator_next_acts():
    ring = fight(block("mercenary", sheet={"traits": ["vertigo_generator"]}), scorpion())
    ring.does("vertigo", 10, 11).does("strike", 20, target=ring["mercenary"])
    assert ring.last("strike/chance") == 18 - 4 - 3
    assert not ring.next_turn()["Scorpion"].effect("vertigo")


def test_the_killer_tries_again_each_turn_instead_of_being_knocked_out():
    ring = fight(eviscerator(), block("unstoppable_killer", loss=49)).does("strike", 14, 20, 20)
    killer = ring["unstoppable_killer"]
    assert (killer.fighting, killer.stat("determination")) == (True, 10)


def test_body_armour_does_not_stop_a_hold_injuring_at_half_resilience():
    ring = fight(eviscerator(), block("umbral_soldier")).grips("Eviscerator", "umbral_soldier", 5)
    soldier = ring.does("hold", 6, 11)["umbral_soldier"]
    assert (soldier.loss, soldier.injury) == (9 - 5, 1)


@pytest.mark.parametrize(("injury", "out"), [(6, "no"), (7, "debilitated")])
def test_the_undead_are_inert_once_injury_exceeds_conditioning(injury, out):
    ring = fight(eviscerator(), block("zombie_shambling", injury=injury)).does("strike", 1)
    assert ring["zombie_shambling"].out == out


def test_the_lumbering_keep_a_defence_taken_as_the_action():
    ring = Ring(block("zombie_shambling"), mercy()).does("guard", defence="block")
    assert ring.does("strike", 15, 20).last("block/chance") == 13 - 1


def test_terror_wears_thin_like_any_mike_skill():
    ring = fight(block("zombie_voodoo"), mercy()).does("terrify", 20).next_turn()
    assert ring.does("terrify", 20).worked("intimidate/chance") == [13, 11]


def test_a_dog_cannot_merely_hang_on():
    assert (
        "keep_grip" not in fight(block("dog"), eviscerator()).does("strike", 9).next_turn().offered
    )


def test_a_reaction_covers_one_strike_of_a_flurry():
    ring = Ring(block("chupacabra"), mercy()).does("strike", claws=2).does("dodge", 12, 20, 12)
    assert (ring.worked("dodge/die"), ring["Mercy"].tired) == ([20], 1)


def test_only_the_first_strike_of_a_flurry_has_its_risk():
    ring = fight(block("chupacabra"), mercy(prone=True)).does(
        "strike", 13, 14, claws=2, pounce=True
    )
    assert (ring.worked("base"), len(ring.worked("recoil/damage"))) == ([8, 5], 1)


def test_an_aztec_warriors_gun_needs_an_honour_check():
    ring = fight(block("aztec_warrior", held=CHART["pistol"]), mercy()).does("armed-0", 20)
    assert ring.worked("honour/die") == [20]


def test_a_debilitated_killer_stays_down():
    ring = fight(eviscerator(), block("unstoppable_killer", loss=49, injury=16))
    ring.set("Eviscerator", held=CHART["chainsaw"]).does("armed-0", 10)
    assert (ring["unstoppable_killer"].out, ring.worked("not_dead_yet/die")) == ("debilitated", [])


def test_more_darts_make_the_toxin_harder_but_no_worse_and_it_lasts_ten_turns():
    ring = fight(block("mercenary", held=CHART["dart_pistol"]), scorpion(stooped=2))
    ring.does("armed-0", 1).next_turn(20).does("armed-0", 1).next_turn(20)
    assert (ring.worked("toxin/chance"), ring["Scorpion"].loss) == ([12, 11], 4)
    drugged = [bool(ring.next_turn(20)["Scorpion"].effect("poisoned")) for _ in range(9)]
    assert drugged == [True] * 8 + [False]


def test_the_undead_are_immune_to_toxin():
    ring = fight(block("mercenary", held=CHART["dart_pistol"], side="Red"), block("zombie_voodoo"))
    assert not ring.does("armed-0", 1)["zombie_voodoo"].effects


def test_a_shock_stuns_for_up_to_five_turns():
    ring = fight(block("mercenary", held=CHART["shock_baton"]), eviscerator())
    ring.set("Eviscerator", acted=True).does("armed-0", 14, 20)
    assert ring["Eviscerator"].stun.turns == 5


def test_vertigo_is_at_most_five_and_the_gm_says_who_is_in_range():
    operator = block("mercenary", sheet={"traits": ["vertigo_generator"]})
    ring = fight(operator, scorpion(), block("dog")).call("Scorpion", "place", place="clear")
    ring.call("dog", "place", place="caught").does("vertigo", 1, 20)
    assert (ring["Scorpion"].amount("vertigo"), ring["dog"].amount("vertigo")) == (0, 5)


def test_a_blow_to_the_undead_is_not_told_as_lost_vitality():
    told = []
    for victim in (block("zombie_shambling", "Victim"), phoenix()):
        ring = Ring(eviscerator(), victim, reactions="never").load(10, 1, 1)
        ring.answer("strike")
        told += [each.facts.get("undead") for each in ring.events if each.kind == "luchador.hurt"]
    assert told == [True, None]


def advanced(who):
    gadgets = [each for each in who.sheet.traits if each == "vertigo_generator"]
    return [each.id for each in who.sheet.weapons if each.special] + gadgets


def test_each_umbral_squad_has_one_advanced_weapon_and_a_lone_soldier_none():
    ring = Ring(scorpion(), begin=False)
    ring.send("add_fighter", template="umbral_soldier", count=12)
    ring.send("add_fighter", template="umbral_soldier")
    carried = {n: has for n, who in enumerate(ring.table.world.present) if (has := advanced(who))}
    assert carried == {5: ["dart_pistol"], 10: ["shock_baton"], 12: ["vertigo_generator"]}


def test_a_stat_blocks_knife_is_thrown_once_lands_on_the_map_and_is_back_at_the_next_bell():
    ring = Ring(block("monkey"), block("citizen", side="Red"), mapped=True, reactions="never")
    assert ring.does("armed-1", 20).last("shot/chance") == 16 - 3 - 3
    assert [each.look for each in ring.table.pieces.values() if each.kind == "prop"][-1] == "knife"
    assert not {"armed-0", "armed-1"} & set(ring.next_turn().offered)
    ring.send("end_fight")
    ring.load(1, 10, 10, 1, 2).answer("start")
    assert {"armed-0", "armed-1"} <= set(ring.offered)
