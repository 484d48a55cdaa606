import pytest

from tests.support.dojo import (
    KEEP,
    MISS,
    WAIT,
    conflict,
    hero,
    villain,
)

COMBO = ("roundhouse_kick", "double_hit_kick", "reverse_suplex")
SURE = (4, 4)


def chen(combo=COMBO, **values):
    return conflict(
        hero(**{"chi": 4, "energy": 1, "combos": (combo,)} | values), villain(power=5, quickness=2)
    )


@pytest.mark.parametrize(("start", "expected"), [(1, [1, 2, 4]), (4, [4, 4, 4])])
def test_each_step_after_the_first_refreshes_energy(start, expected):
    fight = chen(energy=start)
    after = [fight.do("roundhouse_kick", SURE, (1, 9), KEEP)["Chen"].energy]
    after += [fight.do("double_hit_kick", SURE, SURE, KEEP)["Chen"].energy]
    assert [*after, fight.do("reverse_suplex", SURE)["Chen"].energy] == expected


def test_the_next_step_is_offered_first():
    fight = chen().do("roundhouse_kick", SURE, (1, 9), KEEP)
    assert fight.prompt.options[0].id == "double_hit_kick"


def test_the_refresh_rate_is_never_negative():
    fight = chen(("punch", "punch"), chi=1, quickness=4).do("punch", SURE, (1, 9), KEEP)
    assert fight.do("punch", SURE)["Chen"].energy == 1


@pytest.mark.parametrize("opener", ["block", "aim"])
def test_moves_without_a_roll_carry_a_combo_on(opener):
    assert chen((opener, "punch")).do(opener, (1, 9), KEEP).do("punch", SURE)["Chen"].energy == 3


def test_a_wait_ends_a_combo():
    assert chen().do("roundhouse_kick", SURE, (1, 9), WAIT)["Chen"].chain == ()


def test_a_miss_or_another_action_ends_a_combo():
    opened = ("roundhouse_kick", SURE, (1, 9), KEEP)
    assert chen().do(*opened).do("double_hit_kick", MISS, MISS)["Chen"].chain == ()
    assert chen().do(*opened).do("punch", SURE, KEEP)["Chen"].chain == ()


def test_the_working_says_when_chi_caps_the_refresh():
    fight = chen(("punch", "punch"), energy=3).do("punch", SURE, (1, 9), KEEP).do("punch", SURE)
    assert (fight.total("refresh"), fight.parts("refresh")) == (
        1,
        {"refresh_rate": 2, "over_chi": -1},
    )


@pytest.mark.parametrize(("longer", "finished"), [((), True), (("aim", "aim", "kick"), False)])
def test_a_combo_shows_as_finished_unless_it_begins_a_longer_one(longer, finished):
    def shown():
        return fight.view()["fighters"][fight["Chen"].id]["details"]["chain_finished"]

    fight = chen(combos=(("aim", "aim"), longer)).do("aim", (1, 9), KEEP)
    assert not shown()
    fight.do("aim", KEEP)
    assert shown() == finished
