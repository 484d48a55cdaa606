"""RFC 6902 operations between two views. Unchanged parts are the same objects, and are skipped."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple

from turnbuckle_engine.play import Record

from ..identity import keys_removed, keys_set

Operation = dict[str, Any]
SCALARS = frozenset({str, int, float, bool, type(None)})


class Differ:
    """Use one for each commit: viewers who share a part of their views then share its work."""

    def __init__(self) -> None:
        # The values are kept, so that their ids cannot be reused.
        self._done: dict[tuple[int, int, str], tuple[Any, Any, list[Operation]]] = {}

    def diff(self, old: dict[str, Any], new: dict[str, Any]) -> list[Operation]:
        """Two views have the same sections."""
        ops: list[Operation] = []
        for name, section in new.items():
            if section is not old[name]:
                ops += self._between(old[name], section, "/" + name)
        return ops

    def _between(self, old: Any, new: Any, path: str) -> list[Operation]:
        if type(new) in SCALARS:
            return [] if old == new else _replaced(path, new)
        key = (id(old), id(new), path)
        if key not in self._done:
            self._done[key] = (old, new, self._within(old, new, path))
        return self._done[key][2]

    def _within(self, old: Any, new: Any, path: str) -> list[Operation]:
        kind = type(new)
        if kind is dict and type(old) is dict and old.get("id") == new.get("id"):
            return self._between_maps(old, new, path)
        if old == new:
            return []
        if type(old) is kind and kind in (list, tuple) and len(old) == len(new):
            ops = self._between_items(old, new, range(len(new)), path)
            # Each operation repeats its path, so past a few the whole list is shorter.
            return ops if len(ops) <= max(2, len(new) // 2) else _replaced(path, new)
        if type(old) is kind and _sends_every_field(new):
            return self._between_items(astuple(old), astuple(new), new.__struct_fields__, path)
        return _replaced(path, new)

    def _between_items(
        self, old: Sequence[Any], new: Sequence[Any], keys: Sequence[object], path: str
    ) -> list[Operation]:
        ops: list[Operation] = []
        for key, before, after in zip(keys, old, new, strict=True):
            if before is not after and before != after:
                ops += self._between(before, after, f"{path}/{key}")
        return ops

    def _between_maps(self, old: dict[str, Any], new: dict[str, Any], path: str) -> list[Operation]:
        ops: list[Operation] = []
        kept = len(new)
        for key in keys_set(old, new):
            if key in old:
                ops += self._between(old[key], new[key], _below(path, key))
            else:
                kept -= 1
                ops.append({"op": "add", "path": _below(path, key), "value": new[key]})
        if kept < len(old):
            ops += [{"op": "remove", "path": _below(path, key)} for key in keys_removed(old, new)]
        return ops


def _sends_every_field(value: object) -> bool:
    return isinstance(value, Record) and not value.__struct_config__.omit_defaults


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _replaced(path: str, value: Any) -> list[Operation]:
    """`add` is shorter, and replaces a map's member too (RFC 6902 §4.1), but not a list's item."""
    return [{"op": "replace" if path[-1].isdigit() else "add", "path": path, "value": value}]
