"""Which uploaded music a viewer may fetch."""

from ..context import Viewer
from ..documents.table import Table


def music_for(table: Table, viewer: Viewer) -> set[str]:
    """Knowing a theme's id is not enough: asking for it would tell who is under a false mask."""
    scenes = table.scenes.values() if viewer.gm else [table.scenes[table.showing.scene]]
    fighters = table.seen_by(table.actor(viewer)).fighters.values()
    themes = (each.theme for each in fighters if viewer.gm or not each.false_name)
    return set(filter(None, (*(each.music for each in scenes), *themes)))
