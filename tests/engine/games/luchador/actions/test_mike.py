"""Section 5.3."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, scorpion
from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SPECTATOR


def test_a_promo_adds_half_its_margin_to_fatigue_even_past_the_pool():
    ring = Ring(mercy(), scorpion()).does("promo", 9)
    assert (ring.last("promo/chance"), ring["Mercy"].tired) == (16, -3)
    assert ring.next_turn().next_turn()["Mercy"].tired == 0


def test_each_try_makes_a_mike_skill_harder_until_a_new_enemy_arrives():
    ring = Ring(mercy(), scorpion()).does("promo", 20).next_turn().does("promo", 20).next_turn()
    ring.send("add_fighter", template="citizen")
    assert ring.does("promo", 20).worked("promo/chance") == [16, 14, 16]


def test_intimidation_lasts_as_many_initiative_rolls_as_its_margin():
    ring = Ring(mercy(), scorpion()).does("intimidate", 15)
    assert [ring.next_turn()["Scorpion"].amount("intimidated") for _ in range(3)] == [6, 6, 0]


def test_an_action_spent_resisting_wears_the_margin_down():
    ring = Ring(mercy(), scorpion()).does("intimidate", 13).does("resist", 5)
    assert (ring.last("resist/chance"), ring["Scorpion"].effect("intimidated").margin) == (8, 1)
    assert not ring.next_turn().does("rest").does("resist", 6)["Scorpion"].effect("intimidated")


def test_a_distraction_takes_agility_until_the_end_of_the_next_turn():
    ring = Ring(mercy(), scorpion(), reactions="never").does("distract", 13)
    ring.next_turn().does("strike", 20).next_turn().does("strike", 20)
    assert ring.worked("strike/chance") == [17, 13]


def test_playing_possum_looks_like_a_stun_until_it_is_seen_through():
    ring = Ring(mercy(), scorpion()).does("possum", 13)

    def seen():
        return ring.view(SPECTATOR)["fighters"][ring["Mercy"].id]["details"]["conditions"]

    assert seen() == ["stunned"]
    assert "luchador.check" not in [event["kind"] for event in ring.feed(SPECTATOR)]
    ring.does("size_up", 1)
    assert seen() == []


def test_begging_stops_attacks_until_the_beggar_does_anything_else():
    ring = Ring(mercy(), eviscerator()).does("beg", 10)
    assert ring["Mercy"].prone
    assert "Mercy" not in ring.targets("strike")
    assert "Mercy" in ring.next_turn().does("stand").does("rest").targets("strike")


def test_begging_bars_heat_for_as_many_turns_again():
    ring = Ring(mercy(), eviscerator()).does("beg", 10).next_turn().next_turn().does("stand")
    assert [bool(ring.next_turn()["Mercy"].effect("humbled")) for _ in range(2)] == [True, False]


def test_a_house_rule_forbids_untrained_skills():
    assert "promo" in Ring(block("citizen"), mercy()).offered
    assert "promo" not in Ring(block("citizen"), mercy(), untrained=False).offered


def test_overlapping_intimidations_use_the_largest_penalty():
    ring = Ring(mercy(), eviscerator(side="White"), scorpion()).does("intimidate", 1)
    victim = ring.does("intimidate", 1)["Scorpion"]
    assert (victim.amount("intimidated"), victim.initiative) == (6, 10 - 6)


def test_a_promo_can_end_exhaustion():
    ring = Ring(mercy(tired=9), scorpion()).does("promo", 13)
    assert (ring.last("promo/chance"), ring["Mercy"].fatigued) == (15, False)


def test_a_plea_holds_for_as_many_turns_as_the_presence_level():
    ring = Ring(mercy(), eviscerator()).does("beg", 10)
    assert [bool(ring.next_turn()["Mercy"].effect("begging")) for _ in range(6)] == [True] * 5 + [
        False
    ]


def test_a_failed_plea_bars_heat_for_one_more_turn():
    ring = Ring(mercy(), eviscerator()).does("beg", 20)
    assert [bool(ring.next_turn()["Mercy"].effect("humbled")) for _ in range(2)] == [True, False]


def test_a_plea_can_be_opposed_with_determination():
    ring = Ring(mercy(), eviscerator()).does("beg", 14).does("harden", 2)
    assert (ring.last("resist/chance"), ring["Mercy"].effect("begging")) == (11 - 6, None)


@pytest.mark.parametrize("grip", [{}, {"count": 1}, {"lifted": True}])
def test_a_plea_stops_the_grabber_too(grip):
    """5.3.4."""
    finisher = {"signatures": [{"name": "Sting", "attack": "hold"}]}
    ring = Ring(mercy(prone=True), scorpion(sheet=finisher)).grips("Scorpion", "Mercy", 3, **grip)
    barred = {"hold", "slam", "drop", "pin", "takedown", "adjust", "strike", "signature-0"}
    assert barred.isdisjoint(ring.does("beg", 1).offered)
    assert {"harden", "keep_grip", "release"} <= set(ring.offered)
    assert ring.prompt.option("hold").reason.code == "luchador.reason.pleading"
    assert not ring.next_turn().told("luchador.count")


def test_a_plea_stops_a_dogs_jaws():
    ring = Ring(mercy(), block("dog")).grips("dog", "Mercy", 3, jaws=True)
    assert "maul" not in ring.does("beg", 1).offered


def test_intimidate_can_pick_several_foes_and_the_hardest_of_them_sets_the_odds():
    foes = block("citizen"), block("masked_demon"), block("suit"), block("mummy_restored")
    ring = Ring(mercy(), *foes)
    option, ids = ring.prompt.option("intimidate-several"), [ring[each.name].id for each in foes]
    with pytest.raises(Refusal, match="luchador_nobody_picked"):
        ring.answer(option.id, **{f"foe-{id}": False for id in ids})
    ring.does(option.id, 5, **{f"foe-{ids[2]}": True})
    picks = option.fields[:3]
    shown = option.rung + sum(each.rung for each in picks) - max(each.hardest for each in picks)
    assert ring.last("intimidate/chance") == shown == 21 - 4 - 2
    assert [bool(ring[each.name].effect("intimidated")) for each in foes] == [True] * 3 + [False]
    assert "intimidate-several" not in Ring(mercy(), *foes[:2]).offered
