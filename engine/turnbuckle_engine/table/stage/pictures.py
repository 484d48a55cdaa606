"""Which uploaded pictures a viewer may fetch."""

from ..context import Viewer
from ..documents.table import Table
from ..pages.access import page_pictures


def pictures_for(table: Table, viewer: Viewer) -> set[str]:
    scenes = table.scenes.values() if viewer.gm else [table.scenes[table.showing.scene]]
    fighters = table.seen_by(table.actor(viewer)).fighters.values()
    named = [*(each.picture for each in scenes), *(each.portrait for each in fighters)]
    return set(filter(None, named)) | page_pictures(table, viewer)
