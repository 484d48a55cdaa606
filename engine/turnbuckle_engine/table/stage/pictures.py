"""Which uploaded pictures a viewer may fetch."""

from ..context import SYSTEM, Viewer
from ..documents.table import Table
from ..pages.access import page_pictures, pictures_on
from .music import music_for


def pictures_for(table: Table, viewer: Viewer) -> set[str]:
    scenes = table.scenes.values() if viewer.gm else [table.scenes[table.showing.scene]]
    fighters = table.seen_by(table.actor(viewer)).fighters.values()
    named = [*(each.picture for each in scenes), *(each.portrait for each in fighters)]
    stories = (each.story for each in scenes if each.story)
    for story in stories:
        named += (story if viewer.gm else story.in_public()).pictures()
    return set(filter(None, named)) | page_pictures(table, viewer)


def pictures_in_use(table: Table) -> set[str]:
    """Those that anyone may fetch, even if no GM may, those set aside, and all the music."""
    kept = filter(None, (id for each in table.fighters.values() for id in each.pictures_set_aside))
    shown = pictures_for(table, SYSTEM) | music_for(table, SYSTEM)
    return shown.union(kept, *map(pictures_on, table.notes.values()))
