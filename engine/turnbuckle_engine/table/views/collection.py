from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from ..identity import keys_removed, keys_set
from .sections import Json

Item = TypeVar("Item")


class CollectionView(Generic[Item]):
    """A collection as one audience sees it, in which only the items that change are drawn again.

    `show` gives None for an item that this audience may not see.
    """

    def __init__(self) -> None:
        self._items: Mapping[str, Item] = {}
        self._shown: Json = {}

    def showing(self, items: Mapping[str, Item], show: Callable[[Item], object | None]) -> Json:
        known = self._items
        if items is known:
            return self._shown
        shown = self._shown.copy()
        for id in keys_removed(known, items):
            shown.pop(id, None)
        for id in keys_set(known, items):
            if (drawn := show(items[id])) is None:
                shown.pop(id, None)
            else:
                shown[id] = drawn
        self._items, self._shown = items, shown
        return shown
