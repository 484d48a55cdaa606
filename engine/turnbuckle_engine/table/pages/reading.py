"""The list of pages in a view, and the queries that fetch and search their texts."""

from typing import Annotated, Any, Literal

from pydantic import StringConstraints

from turnbuckle_engine.play import Id, Refusal

from ..changes.intent import TableQuery
from ..context import Viewer
from ..documents.page import Page, Text
from ..documents.table import Table
from ..folding import folded
from ..markdown import page_tree, without_hidden_titles
from .access import may_edit, owns, page_for, readable
from .shapes import FoundPages, Parsed, WholePage


def pages_section(table: Table, viewer: Viewer) -> dict[str, dict[str, Any]]:
    return {id: _listed(viewer, page) for id, page in readable(table, viewer).items()}


def _listed(viewer: Viewer, page: Page) -> dict[str, Any]:
    own = owns(viewer, page)
    return {
        "id": page.id,
        "title": page.title,
        "version": page.version + page.secret_version,
        "owner": page.owner,
        "editable": may_edit(viewer, page),
        "readers": page.readers if own else None,
        "scene": page.scene,
    }


def _titles(table: Table, viewer: Viewer) -> set[str]:
    titles = [page.title for page in readable(table, viewer).values()]
    return {folded(title) for title in (*titles, table.stage.scene.name)}


def _text(viewer: Viewer, page: Page, titles: set[str]) -> str:
    """Someone who only reads a page is not told where its links lead, unless they may follow."""
    if viewer.gm or may_edit(viewer, page):
        return page.text
    return without_hidden_titles(page.text, known=lambda title: folded(title) in titles)


class ReadPage(TableQuery):
    gm_only = False
    kind: Literal["page"]
    page: Id

    def answer(self, table: Table, viewer: Viewer) -> WholePage:
        page = page_for(table, viewer, self.page)
        text = _text(viewer, page, _titles(table, viewer))
        return WholePage(
            **_listed(viewer, page),
            text=text,
            tree=page_tree(text),
            secret=page.secret,
            secret_tree=page_tree(page.secret) or None,
            earlier=page.earlier if may_edit(viewer, page) else "",
        )


class FindPages(TableQuery):
    """The pages that hold every word, whatever its case and accents."""

    gm_only = False
    kind: Literal["find_pages"]
    words: Annotated[str, StringConstraints(max_length=200)]

    def answer(self, table: Table, viewer: Viewer) -> FoundPages:
        words = set(folded(self.words).split())
        titles = _titles(table, viewer)
        texts = {
            id: folded(f"{page.title}\n{_text(viewer, page, titles)}\n{page.secret}")
            for id, page in readable(table, viewer).items()
        }
        found = (id for id, text in texts.items() if all(word in text for word in words))
        return FoundPages(pages=tuple(found))


class ParseMarkdown(TableQuery):
    """How a text would look as a page."""

    gm_only = False
    kind: Literal["markdown"]
    text: Text

    def answer(self, table: Table, viewer: Viewer) -> Parsed:
        if viewer.role == "spectator":
            raise Refusal("spectators_watch")
        return Parsed(tree=page_tree(self.text))
