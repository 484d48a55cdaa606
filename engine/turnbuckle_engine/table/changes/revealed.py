"""Which things were hidden until the GM revealed them in play, so that a pack hides them again."""

from collections.abc import Iterator

from ..documents.table import Table
from .draft import Draft


def key_of(scene: str | None, id: str) -> str:
    return f"{scene}/{id}"


def note_revealed(draft: Draft) -> None:
    """To reveal something in a scene that is not shown is to change its preparation."""
    table = draft.table
    shown = key_of(table.showing.scene, "")
    just_now = (key for key, hidden in _things(draft.before) if hidden and key.startswith(shown))
    once_hidden = {*table.showing.revealed, *just_now}
    revealed = tuple(sorted(once_hidden & {key for key, hidden in _things(table) if not hidden}))
    if revealed != table.showing.revealed:
        table.showing = table.showing.replace(revealed=revealed)


def _things(table: Table) -> Iterator[tuple[str, bool]]:
    """All that belongs to a scene, and whether it was the GM who hid it."""
    for fighter in table.fighters.values():
        if fighter.scene:
            yield key_of(fighter.scene, fighter.id), fighter.hidden and fighter.left_out != "seen"
    for piece in table.pieces.values():
        if piece.kind != "token":
            yield key_of(piece.scene, piece.id), piece.hidden
    for scene in table.scenes.values():
        for member in scene.story.cast if scene.story else ():
            yield key_of(scene.id, member.id), member.hidden
