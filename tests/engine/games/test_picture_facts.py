"""Events say who went where and how, so that the picture need not guess."""

from tests.support.dojo import HIT, MISS, conflict
from tests.support.ring import Ring, block, eviscerator, mercy, scorpion


def travels(sitting):
    return [(e["who"]["name"], e["why"], e["path"]) for e in sitting.told("table.travels")]


def punch_up():
    ring = Ring(eviscerator(), block("fan_rabid"), mapped=True)
    return ring.place("Eviscerator", 12, 20).place("fan_rabid", 18, 20)


def test_each_token_that_a_rule_moves_is_told_of_once_across_pauses_and_reloads():
    ring = punch_up().does("strike")
    ring.reload()
    assert travels(ring.does("take", 7, 1)) == [
        ("Eviscerator", "close-in", [[12, 20, 0], [15, 20, 0]]),
        ("fan_rabid", "knock-back", [[18, 20, 0], [21, 20, 0]]),
    ]


def test_a_dive_starts_up_high_and_lands_airborne():
    ring = Ring(scorpion(), mercy(prone=True), mapped=True, reactions="never")
    ring.place("Scorpion", 9, 9).does("dive", 1, 14, 1, pounce=True)
    assert [height for *_, height in travels(ring)[0][2]] == [5, 0]
    assert ring.told("luchador.hits")[0]["airborne"]


def test_a_run_says_how_far_behind_the_ropes_are():
    ring = Ring(scorpion(), mercy(), mapped=True, reactions="never")
    ring.place("Scorpion", 15, 20).place("Mercy", 18, 20).does("tackle", 10, run=1, chain=False)
    (run,) = (each for each in ring.told("luchador.check") if each["check"] == "run")
    assert run["toward"]["name"] == "Mercy"
    assert 4 <= run["behind"] <= 7


def test_a_slayer_attack_says_how_it_looks_and_whether_it_met_a_block():
    fight = conflict().do("block").turn("Gao").do("kick", MISS).do("wrestle", HIT)
    (miss,), (hit,) = fight.told("slayer.miss"), fight.told("slayer.hit")
    assert (miss["manner"], miss["blocked"], hit["manner"]) == ("kick", True, "hold")
