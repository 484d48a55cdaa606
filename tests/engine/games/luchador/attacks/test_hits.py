"""Sections 6.1.5 and 6.2: the order of one hit, and the checks that it forces."""

import pytest

from tests.support.ring import Ring, block, eviscerator, luchador, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Stun
from turnbuckle_engine.games.luchador.weapons import CHART


def sums(ring):
    keys = (each.key.partition("#")[0] for event in ring.events for each in event.working)
    ends = (key.removesuffix("/die").rpartition("/")[2] for key in keys)
    return [end for end in ends if end not in ("chance", "margin", "base", "risk", "net")]


def test_a_hit_goes_from_the_dice_to_damage_stun_and_recoil_and_heat_comes_last():
    ring = Ring(eviscerator(), scorpion(prone=True)).does("pounce").does("dodge", 1, 10, 20, 1)
    assert sums(ring) == [
        "nerve", "tackle", "dodge", "damage", "loss", "stun", "damage", "loss",
    ]  # fmt: skip
    assert ring.events[-1].kind == "luchador.heat"


def test_a_counter_follows_the_recoil():
    ring = Ring(eviscerator(), scorpion(prone=True)).does("pounce").does("counter", 1, 11, 20)
    assert sums(ring) == ["nerve", "tackle", "damage", "loss", "damage", "loss", "strike"]


def test_a_failed_no_sell_is_followed_by_the_stun_check_and_both_ignore_the_new_wound():
    """9.2.6."""
    ring = Ring(eviscerator(), scorpion(sheet={"fame": 3}, heat=2)).does("strike")
    ring.does("no_sell", 2, 20, 1)
    assert sums(ring) == ["strike", "damage", "loss", "injury", "no_sell", "stun"]
    assert (ring.last("no_sell/chance"), ring.last("stun/chance")) == (9, 9)


def test_a_heavy_hold_threatens_stun_before_submission_and_both_ignore_the_new_wound():
    """5.2.2."""
    ring = Ring(eviscerator(), phoenix(loss=5), reactions="never")
    ring.grips("Eviscerator", "Phoenix", 5, held=3).does("hold", 8, 1, 13)
    assert sums(ring)[-2:] == ["stun", "submission"]
    assert (ring.last("stun/chance"), ring.last("submission/chance")) == (13 - 5, 13)


def test_an_infection_check_ignores_the_bites_own_wound():
    """15."""
    ring = Ring(block("zombie_brain_eater"), phoenix(loss=7), reactions="never")
    assert (ring.does("strike", 9, 1).last("infection/chance"), ring["Phoenix"].wound_level) == (
        14,
        1,
    )


@pytest.mark.parametrize(
    ("attack", "dice", "stuns"),
    [("grab", (1,), False), ("hold", (5,), False), ("drop", (6, 1), True), ("slam", (5, 1), True)],
)
def test_an_exceptional_slam_or_drop_threatens_stun_but_no_grab_or_hold_does(attack, dice, stuns):
    ring = Ring(mercy(), eviscerator(sheet={"printed": {"soak": 9}}), reactions="never")
    if attack != "grab":
        ring.grips("Mercy", "Eviscerator", 5, lifted=True)
    assert ring.does(attack, *dice).last(f"{attack}/margin") >= 5
    assert bool(ring.worked("stun/die")) == stuns


def test_a_sharp_wound_threatens_stun_only_at_full_resilience():
    """6.6.1."""
    ring = Ring(mercy(held=CHART["machete"]), phoenix(stooped=1), reactions="never")
    victim = ring.does("armed-0", 9)["Phoenix"]
    assert (victim.loss, victim.injury, ring.worked("stun/die")) == (6, 3, [])


def test_a_stunned_victim_stays_grabbed_and_still_rolls_to_hold_out():
    ring = Ring(eviscerator(), phoenix(stun=Stun(turns=1))).grips("Eviscerator", "Phoenix", 5)
    ring.does("hold", 11, 13)
    assert (ring.worked("submission/die"), ring["Phoenix"].grappling) == ([13], True)


def test_at_zero_vitality_a_fighter_falls_lets_go_and_can_only_recover():
    """4.3.4."""
    ring = Ring(phoenix(), scorpion(loss=39, heat=1)).grips("Scorpion", "Phoenix", 0)
    red = ring.does("strike", 13)["Scorpion"]
    assert (red.prone, red.grip, ring.offered) == (True, None, ["shake_off", "rest"])


def test_someone_at_zero_vitality_adds_no_agility():
    """4.3.4."""
    ring = Ring(eviscerator(), scorpion(loss=40, prone=True)).does("strike", 20)
    assert ring.last("strike/chance") == 16


def test_a_free_check_from_the_floor_is_no_harder_but_a_chosen_defence_is():
    """6.2.3."""
    ring = Ring(phoenix(), scorpion(prone=True)).does("throw").does("evade", 20, 14, 20)
    assert (ring.last("evade/chance"), ring.last("resist_throw/chance")) == (14 - 2 - 1 - 2, 10)


def test_a_reroll_is_decided_before_the_opposing_die_and_only_once():
    """2.8."""
    ring = Ring(scorpion(sheet={"fame": 6}, heat=3), mercy(), every_roll=True)
    ring.does("grab").does("dodge", 15)
    assert (ring.worked("dodge/die"), "reroll" in ring.offered) == ([], True)
    assert ring.does("reroll", 14, 20).offered == ["keep", "excel"]


def parts(ring, key):
    return [w.parts for e in ring.events for w in e.working if w.key.endswith(key)][-1]


def test_the_working_shows_what_a_cap_takes_off():
    ring = Ring(scorpion(), eviscerator(), reactions="never").load(1, 1)
    ring.answer("strike")
    shown = parts(ring, "/damage")
    assert shown["margin"] == ring.last("strike/margin") > shown["base"]
    assert shown["margin"] + shown["over_cap"] == shown["base"]


def test_the_working_of_a_soaked_blow_ends_at_nothing():
    referee = block("referee", sheet={"printed": {"strength_level": 2}})
    big = luchador("Big", "Blue", None, (15, 9, 15, 13, 10, 11))
    ring = Ring(referee, big).does("strike").does("brace", 9, 8)
    assert parts(ring, "/loss")["spare_soak"] == 1
    assert ring.last("loss") == 0


def test_the_working_names_what_is_halved():
    ring = Ring(scorpion(), eviscerator(prone=True), reactions="never")
    assert parts(ring.does("strike", 20), "strike/chance")["half_agility_level"] == -1
    ring = Ring(eviscerator(), block("citizen"), reactions="never")
    ring.grips("Eviscerator", "citizen", 5).load(3, 1, 1).answer("hold")
    assert parts(ring, "/damage")["half_margin"] == ring.last("hold/margin") // 2
    assert parts(ring, "/injury")["half_resilience"] == -(ring["citizen"].resilience // 2)
