"""What differs between two collections whose unchanged items are the same objects."""

from collections.abc import Mapping
from itertools import compress, filterfalse, repeat
from operator import is_not

_ABSENT = repeat(object())


def keys_set(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """The keys whose items are new or replaced."""
    return list(compress(new, map(is_not, new.values(), map(old.get, new, _ABSENT))))


def keys_removed(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return list(filterfalse(new.__contains__, old))
