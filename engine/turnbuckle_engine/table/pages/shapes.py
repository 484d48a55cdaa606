"""What viewers are sent of pages. A `tree` is one of `markdown.py`."""

from typing import Any

from turnbuckle_engine.play import Frozen, Sparse

from ..documents.page import Readers


class PageView(Frozen):
    """The query `page` has its text."""

    id: str
    title: str
    """Empty for the party's page, whose id is `party`."""
    version: str
    """Changes when the text that this viewer may read does."""
    owner: str | None
    """The seat whose own note it is."""
    editable: bool
    readers: Readers | None
    """Only for whoever may share it."""
    scene: str | None
    """For a GM, the scene beside which it docks."""


class WholePage(Sparse, PageView):
    text: str
    tree: Any
    secret: str = ""
    secret_tree: Any = None
    earlier: str = ""
    """For whoever may edit a note, its text before the last edit."""


class FoundPages(Frozen):
    pages: tuple[str, ...]


class Parsed(Frozen):
    tree: Any


RESULTS = (WholePage, FoundPages, Parsed)
