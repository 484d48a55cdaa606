from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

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
        for id in known.keys() - items.keys():
            shown.pop(id, None)
        for id in [id for id, item in items.items() if known.get(id) is not item]:
            if (drawn := show(items[id])) is None:
                shown.pop(id, None)
            else:
                shown[id] = drawn
        self._items, self._shown = items, shown
        return shown
