"""The list of pages in a view, and the queries that fetch and search their texts."""

from typing import Annotated, Any, Literal

from pydantic import StringConstraints

from turnbuckle_engine.play import Id

from ..changes.intent import TableQuery
from ..context import Viewer
from ..documents.page import Page, Text
from ..documents.table import Table
from ..folding import folded
from ..markdown import page_tree
from .access import may_edit, owns, page_for, readable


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


class ReadPage(TableQuery):
    gm_only = False
    kind: Literal["page"]
    page: Id

    def answer(self, table: Table, viewer: Viewer) -> dict[str, object]:
        page = page_for(table, viewer, self.page)
        answer = _listed(viewer, page) | {"text": page.text, "tree": page_tree(page.text)}
        if page.secret:
            answer |= {"secret": page.secret, "secret_tree": page_tree(page.secret)}
        if page.earlier and may_edit(viewer, page):
            answer["earlier"] = page.earlier
        return answer


class FindPages(TableQuery):
    """The pages that hold every word, whatever its case and accents."""

    gm_only = False
    kind: Literal["find_pages"]
    words: Annotated[str, StringConstraints(max_length=200)]

    def answer(self, table: Table, viewer: Viewer) -> dict[str, object]:
        words = set(folded(self.words).split())
        pages = readable(table, viewer).values()
        texts = {page.id: folded(f"{page.title}\n{page.text}\n{page.secret}") for page in pages}
        return {"pages": [id for id, text in texts.items() if all(w in text for w in words)]}


class ParseMarkdown(TableQuery):
    """How a text would look as a page."""

    gm_only = False
    kind: Literal["markdown"]
    text: Text

    def answer(self, table: Table, viewer: Viewer) -> dict[str, object]:
        return {"tree": [] if viewer.role == "spectator" else page_tree(self.text)}


QUERIES = (ReadPage, FindPages, ParseMarkdown)
