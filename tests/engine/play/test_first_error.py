import json
from collections.abc import Mapping

import pytest
from pydantic import TypeAdapter, ValidationError

from turnbuckle_engine.play import Frozen, Record


class Inner(Record):
    points: Mapping[str, tuple[int, ...]] | None = None


class Outer(Frozen):
    by_name: dict[str, Inner]


def test_a_thousand_bad_values_at_any_depth_make_one_error():
    text = json.dumps(
        {
            "by_name": {
                name: {"points": dict.fromkeys("klmnopqrst", ["x"] * 10)} for name in "abcdefghij"
            }
        }
    )
    with pytest.raises(ValidationError) as raised:
        TypeAdapter(Outer).validate_json(text)
    assert [each["loc"] for each in raised.value.errors()] == [("by_name", "a", "points", "k", 0)]
