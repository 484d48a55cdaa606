"""Section 14.1."""

from tests.support.ring import Ring, block, mercy, scorpion
from turnbuckle_engine.games.luchador import sheet

HYPNOSIS = vars(sheet.HYPNOSIS)


def villain(**power):
    return block("suit_evil", "Villain", sheet={"powers": [{"name": "Ray", **power}]})


def test_a_controlling_power_lasts_its_margin_and_may_be_opposed():
    ring = Ring(villain(**HYPNOSIS), scorpion()).does("power-0", 10)
    assert (ring.last("power/chance"), ring["Villain"].tired) == (12, 2)
    assert (ring["Scorpion"].effect("charmed").turns, ring.offered) == (2, ["resist", "wait"])


def test_an_exceptional_success_may_plant_a_command():
    assert Ring(villain(**HYPNOSIS), scorpion()).does("power-0", 7)["Scorpion"].effect("commanded")


def test_a_failure_may_stun_its_user_and_a_disaster_make_the_target_immune():
    ring = Ring(villain(**HYPNOSIS), scorpion()).does("power-0", 17)
    assert ring["Villain"].stun
    assert "power-0" not in ring.next_turn().next_turn().offered


def test_a_damaging_power_against_agility_is_an_attack_without_strength():
    ring = Ring(villain(resisted_by="agility", amount=6, range=5), scorpion()).does("power-0")
    ring.does("dodge", 9, 20)
    assert (ring.last("armed/chance"), ring.last("damage"), ring["Villain"].tired) == (11, 8, 1)


def test_an_area_power_gives_each_target_a_free_check():
    power = villain(effect="knockdown", resisted_by="strength", area=True)
    ring = Ring(power, scorpion(), mercy()).does("power-0", 12, 5, 20)
    assert (ring["Scorpion"].prone, ring["Mercy"].prone) == (False, True)


def test_a_power_may_be_a_counterattack():
    ring = Ring(scorpion(), villain(effect="hinder", amount=2, counter=True)).does("strike")
    ring.does("counter", 16, 2, **{"with": "power-0"})
    assert (ring["Scorpion"].amount("hindered"), ring["Villain"].tired) == (2, 2)


def test_someone_charmed_is_not_said_to_bide_their_time():
    ring = Ring(villain(**HYPNOSIS), scorpion()).does("power-0", 10).does("wait")
    assert ring.told("luchador.idles")[0]["why"] == "charmed"


def test_someone_spent_in_a_grab_is_not_said_to_bide_their_time():
    ring = Ring(villain(**HYPNOSIS), scorpion()).grips("Villain", "Scorpion", 5)
    ring.set("Scorpion", loss=ring["Scorpion"].vitality).does("keep_grip")
    assert [each["why"] for each in ring.told("luchador.idles")] == ["spent"]
    assert not ring.told("luchador.waits")
