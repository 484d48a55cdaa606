"""A change from one value to another, made again to a third."""

from collections.abc import Mapping
from typing import Annotated

import pytest
from pydantic import Field

from turnbuckle_engine.play import ABSOLUTE, Entity, Record
from turnbuckle_engine.play.journal.rebase import Rebaser


class Hold(Record):
    turns: int = 0
    by: str | None = None


class Thing(Entity):
    points: Annotated[int, Field(ge=0, le=9)] = 0
    place: Annotated[int, ABSOLUTE] = 0
    due: int | None = None
    boxes: tuple[int, ...] = ()
    names: tuple[str, ...] = ()
    pair: tuple[str, str] = ("", "")
    tries: Mapping[str, int] = {}
    hold: Hold | None = None


@pytest.mark.parametrize(
    ("name", "before", "after", "now", "expected"),
    [
        ("points", 2, 3, 1, 2),
        ("points", 2, 6, 8, 9),
        ("points", 5, 1, 2, 0),
        ("place", 2, 3, 7, 3),
        ("due", 2, 3, 7, 3),
        ("boxes", (3,), (1, 3), (2,), (1, 2)),
        ("boxes", (), (2,), (2, 4), (2, 4)),
        ("names", ("b", "a"), ("a", "c"), ("z", "b"), ("z", "c")),
        ("pair", ("a", "b"), ("a", "c"), ("x", "y"), ("a", "c")),
        ("tries", {"a": 1, "b": 1}, {"a": 2}, {"b": 3, "c": 1}, {"a": 1, "c": 1}),
        ("hold", Hold(1, "a"), Hold(1), Hold(3, "a"), Hold(3)),
        ("hold", Hold(1, "a"), Hold(1), None, None),
        ("hold", None, Hold(1), Hold(3), Hold(1)),
    ],
)
def test_a_change_is_made_again_by_its_kind(name, before, after, now, expected):
    assert Rebaser().field(Thing(**{name: now}), name, before, after) == expected
