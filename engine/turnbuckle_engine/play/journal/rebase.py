"""Making a change again, to a value that is no longer the one it was made to."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from ..models.record import Struct
from ..models.validation import bound, declared, field_names

ABSOLUTE = "absolute"
"""Annotates a number or record that is only ever replaced, such as a place in an order."""

_COUNT = FieldInfo.from_annotation(int)


class Rebaser:
    """A number moves by the same amount, within its bounds. A collection gains and loses the same
    items. A record or mapping changes in the same parts. Anything else is set."""

    def __init__(self) -> None:
        self.overdrawn = 0
        """How many spends found too little to take from."""

    def field(self, holder: object, name: str, before: Any, after: Any) -> Any:
        return self._value(getattr(holder, name), before, after, declared(holder, name))

    def _value(self, now: Any, before: Any, after: Any, info: FieldInfo | None) -> Any:
        if before == after:
            return now
        if now == before or info is None or ABSOLUTE in info.metadata:
            return after
        if info.annotation in (int, float):
            return self._number(now + after - before, info)
        if get_origin(info.annotation) is tuple and ... in get_args(info.annotation):
            return _items(now, before, after)
        if isinstance(after, Struct | BaseModel) and type(before) is type(after):
            return now and self._record(now, before, after)
        if all(isinstance(each, Mapping) for each in (now, before, after)):
            return self._mapping(now, before, after)
        return after

    def _number(self, value: float, info: FieldInfo) -> float:
        low = bound(info, "ge", 0)
        self.overdrawn += value < low
        return max(low, min(value, bound(info, "le", value)))

    def _record(self, now: Any, before: Any, after: Any) -> Any:
        parts = {
            name: self.field(now, name, getattr(before, name), getattr(after, name))
            for name in field_names(after)
        }
        return now.replace(**parts)

    def _mapping(
        self, now: Mapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]
    ) -> Mapping[str, Any]:
        result = {key: each for key, each in now.items() if key in after or key not in before}
        for key, each in after.items():
            if key in before and before[key] == each:
                continue
            if type(each) is int:
                result[key] = self._value(now.get(key, 0), before.get(key, 0), each, _COUNT)
            else:
                result[key] = each
        return result


def _items(
    now: tuple[Any, ...], before: tuple[Any, ...], after: tuple[Any, ...]
) -> tuple[Any, ...]:
    """Numbers that were in order stay in order."""
    result = _without(now, _without(before, after))
    for item in _without(after, before):
        if result.count(item) < after.count(item):
            result.append(item)
    ordered = all(type(each) is int for each in (*result, *after)) and list(after) == sorted(after)
    return tuple(sorted(result) if ordered else result)


def _without(items: Sequence[Any], unwanted: Sequence[Any]) -> list[Any]:
    left = list(items)
    for item in unwanted:
        if item in left:
            left.remove(item)
    return left
