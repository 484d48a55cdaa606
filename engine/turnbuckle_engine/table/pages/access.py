"""Which pages, and which of their pictures, a viewer may read or change."""

from turnbuckle_engine.play import Refusal

from ..context import Viewer
from ..documents.page import PARTY, Page
from ..documents.table import Table
from ..markdown import PICTURE

BLANK_PARTY_PAGE = Page(id=PARTY, title="", readers="all")


def readable(table: Table, viewer: Viewer) -> dict[str, Page]:
    """For anyone but a GM, it takes a seat, and the pages come without their secret parts."""
    if not viewer.gm and viewer.seat is None:
        return {}
    notes = {PARTY: BLANK_PARTY_PAGE, **table.notes}
    pages = {
        id: page if viewer.gm else page.replace(secret="", secret_version="", scene=None)
        for id, page in table.pages.items()
        if viewer.gm or _is_reader(page, viewer)
    }
    return pages | {id: note for id, note in notes.items() if _is_reader(note, viewer)}


def _is_reader(page: Page, viewer: Viewer) -> bool:
    if page.readers == "all":
        return True
    return viewer.seat is not None and viewer.seat in (page.owner, *page.readers)


def is_note(page: Page) -> bool:
    return page.owner is not None or page.id == PARTY


def owns(viewer: Viewer, page: Page) -> bool:
    """Whether they may rename, share and remove it."""
    return page.id != PARTY and (page.owner == viewer.seat if page.owner else viewer.gm)


def may_edit(viewer: Viewer, page: Page) -> bool:
    return page.id == PARTY or owns(viewer, page)


def page_for(table: Table, viewer: Viewer, id: str) -> Page:
    """One that the viewer may not read gets the same answer as one that does not exist."""
    if (page := readable(table, viewer).get(id)) is None:
        raise Refusal("unknown_page")
    return page


def pictures_on(page: Page) -> set[str]:
    return {id for text in (page.text, page.secret, page.earlier) for id in PICTURE.findall(text)}


def page_pictures(table: Table, viewer: Viewer) -> set[str]:
    return {id for page in readable(table, viewer).values() for id in pictures_on(page)}


def upload_prefix(viewer: Viewer) -> str:
    """A picture's id starts with who uploaded it, since no page holds it until one is saved."""
    return f"{viewer.seat or viewer.role}-"
