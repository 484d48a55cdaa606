import random

import pytest

from turnbuckle_engine.table.pages.merging import COMPARED_LINES, merged


@pytest.mark.parametrize(
    ("base", "saved", "mine", "result"),
    [
        ("abc", "Abc", "abC", "AbC"),
        ("abc", "bc", "abcd", "bcd"),
        ("abc", "aXc", "aYc", "aXYc"),
        ("abc", "ac", "aBc", "aBc"),
        ("abc", "aXc", "aXcd", "aXcd"),
        ("ab", "abX", "abY", "abXY"),
        ("", "X", "Y", "XY"),
        ("abc", "abcX", "", "X"),
    ],
)
def test_each_letter_being_a_line(base, saved, mine, result):
    assert merged(*map("\n".join, (base, saved, mine))) == "\n".join(result)


@pytest.mark.parametrize(("length", "times"), [(8, 300), (COMPARED_LINES + 50, 3)])
def test_no_line_is_lost_unless_someone_deleted_it(length, times):
    chance = random.Random(1)
    base = [str(number) for number in range(length)]

    def edited(by):
        ways = (chance.choice([[n], [n], [], [by + n], [n, by + n]]) for n in base)
        return [line for way in ways for line in way]

    for _ in range(times):
        saved, mine = edited("s"), edited("m")
        result = merged(*map("\n".join, (base, saved, mine))).split("\n")
        assert set(result) >= (set(saved + mine) - set(base)) | (set(saved) & set(mine))
