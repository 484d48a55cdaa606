"""Making, editing, showing and removing pages."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from turnbuckle_engine.play import Frozen, Id, Refusal

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.page import PARTY, SECRET_LIMIT, TEXT_LIMIT, Page, Readers, Secret, Text, Title
from ..documents.table import Table
from .access import is_note, may_edit, owns, page_for, page_pictures, pictures_on, upload_prefix
from .merging import merged

PAGE_LIMIT = 300
NOTE_LIMIT = 30
"""For each seat."""


class WritePage(Intent):
    """A new private page: the GMs', or from a player a note of their own."""

    gm_only = False
    kind: Literal["write_page"]
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]{1,24}$")] | None = None
    title: Title
    text: Text
    secret: Secret = ""
    scene: Id | None = None

    def apply(self, draft: Draft) -> None:
        table, id = draft.table, self.id or draft.context.new_id()
        if id == PARTY or id in table.pages or id in table.notes:
            raise Refusal("id_taken")
        blank = Page(id=id, title="", owner=None if draft.viewer.gm else draft.seat.id)
        require_room(table, blank.owner)
        _save(draft, blank, blank.replace(**self.model_dump(exclude={"kind", "id"})))


def require_room(table: Table, owner: str | None) -> None:
    if owner is None and len(table.pages) >= PAGE_LIMIT:
        raise Refusal("too_many_pages", limit=PAGE_LIMIT)
    if owner and sum(note.owner == owner for note in table.notes.values()) >= NOTE_LIMIT:
        raise Refusal("too_many_pages", limit=NOTE_LIMIT)


class Rewrite(Frozen):
    was: Text
    """The text as its writer found it. Whatever others have saved since is kept."""
    now: Text


class EditPage(Intent):
    """Fields that are left out stay as they are. A null `scene` undocks the page."""

    gm_only = False
    kind: Literal["edit_page"]
    page: Id
    title: Title | None = None
    text: Rewrite | None = None
    secret: Rewrite | None = None
    scene: Id | None = None

    def apply(self, draft: Draft) -> None:
        old = page_for(draft.table, draft.viewer, self.page)
        if not (owns if self.title else may_edit)(draft.viewer, old):
            raise Refusal("not_your_page")
        new = old.replace(
            title=self.title or old.title,
            text=_rewritten(old.text, self.text, TEXT_LIMIT),
            secret=_rewritten(old.secret, self.secret, SECRET_LIMIT),
            scene=self.scene if "scene" in self.model_fields_set else old.scene,
        )
        _save(draft, old, new)


def _rewritten(saved: str, rewrite: Rewrite | None, limit: int) -> str:
    text = merged(rewrite.was, saved, rewrite.now) if rewrite else saved
    if len(text) > limit:
        raise Refusal("page_too_long", limit=limit)
    return text


def _save(draft: Draft, old: Page, new: Page) -> None:
    if is_note(new) and (new.secret or new.scene):
        raise Refusal("only_on_gm_pages")
    if new.scene not in (None, old.scene) and new.scene not in draft.table.scenes:
        raise Refusal("unknown_scene")
    _require_own_pictures(draft, pictures_on(new) - pictures_on(old))
    if is_note(new) and new.text != old.text:
        new = new.replace(earlier=old.text)
    store_page(draft, old, new)


def store_page(draft: Draft, old: Page, new: Page) -> None:
    """Each text that has changed gets a new version."""
    if new.text != old.text:
        new = new.replace(version=draft.context.new_id())
    if new.secret != old.secret:
        new = new.replace(secret_version=draft.context.new_id())
    _collection(draft.table, new)[new.id] = new


def _require_own_pictures(draft: Draft, added: set[str]) -> None:
    """Naming a picture on a page lets its readers fetch it."""
    viewer = draft.viewer
    others = {id for id in added if not id.startswith(upload_prefix(viewer))}
    if others and not viewer.gm and others - page_pictures(draft.table, viewer):
        raise Refusal("unknown_picture")


def _collection(table: Table, page: Page) -> dict[str, Page]:
    return table.notes if is_note(page) else table.pages


def _owned(draft: Draft, id: str) -> Page:
    page = page_for(draft.table, draft.viewer, id)
    if not owns(draft.viewer, page):
        raise Refusal("not_your_page")
    return page


class SharePage(Intent):
    """Sets who may read it. A GM's page opens for its new readers, or with `again` for them all."""

    gm_only = False
    kind: Literal["share_page"]
    page: Id
    to: Readers
    again: bool = False

    def apply(self, draft: Draft) -> None:
        table, old = draft.table, _owned(draft, self.page)
        seats = () if self.to == "all" else dict.fromkeys(draft.seat_of(id).id for id in self.to)
        new = old.replace(readers="all" if self.to == "all" else tuple(seats))
        _collection(table, new)[new.id] = new
        knew = () if self.again else _players_reading(table, old)
        shown = tuple(id for id in _players_reading(table, new) if id not in knew)
        if shown and not is_note(new):
            everyone = new.readers == "all"
            draft.tell("table.page_shown", shown, page=new.id, title=new.title, everyone=everyone)


def _players_reading(table: Table, page: Page) -> list[str]:
    players = [id for id, seat in table.seats.items() if seat.role == "player"]
    return [id for id in players if page.readers == "all" or id in page.readers]


class RemovePage(Intent):
    gm_only = False
    kind: Literal["remove_page"]
    page: Id

    def apply(self, draft: Draft) -> None:
        page = _owned(draft, self.page)
        del _collection(draft.table, page)[page.id]
