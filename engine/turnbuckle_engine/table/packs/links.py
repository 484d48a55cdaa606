"""Every place where one thing in a pack names another, a picture or music.

Collecting a pack's pictures, checking its links and giving it a table's ids all go through here.
"""

import re
from collections.abc import Callable

from turnbuckle_engine.play import Scene

from .shapes import Pack, PackedFighter, PackedPage

Rename = Callable[[str, str], str | None]
"""From a kind (`scenes`, `fighters`, `pages`, or an upload) and an id to another, or to none."""
IN_TEXT = re.compile(r"(\][(:]\s*<?)(page|scene|picture):([\w-]{1,64})", re.A)
NOWHERE = "missing"
UPLOADS = ("pictures", "music")


def relinked_scene(scene: Scene, rename: Rename) -> Scene:
    """A field of a scene that names an upload belongs here."""
    scene = scene.replace(
        picture=_link(rename, "pictures", scene.picture), music=_link(rename, "music", scene.music)
    )
    if (story := scene.story) is None:
        return scene
    cast = tuple(
        member.replace(
            portrait=_link(rename, "pictures", member.portrait),
            fighter=_link(rename, "fighters", member.fighter),
        )
        for member in story.cast
    )
    picture = _link(rename, "pictures", story.picture)
    return scene.replace(story=story.replace(picture=picture, cast=cast))


def relinked_fighter(fighter: PackedFighter, rename: Rename) -> PackedFighter:
    places = (
        p.replace(scene=_link(rename, "scenes", p.scene or fighter.scene)) for p in fighter.at
    )
    return fighter.replace(
        scene=_link(rename, "scenes", fighter.scene),
        portrait=_link(rename, "pictures", fighter.portrait),
        theme=_link(rename, "music", fighter.theme),
        at=tuple(each for each in places if each.scene),
    )


def relinked_page(page: PackedPage, rename: Rename) -> PackedPage:
    def link(found: re.Match[str]) -> str:
        before, kind, id = found.groups()
        return f"{before}{kind}:{(id != NOWHERE and rename(f'{kind}s', id)) or NOWHERE}"

    return page.replace(
        scene=_link(rename, "scenes", page.scene),
        text=IN_TEXT.sub(link, page.text),
        secret=IN_TEXT.sub(link, page.secret),
    )


def relinked(pack: Pack, rename: Rename) -> Pack:
    """The items keep their keys."""
    return pack.replace(
        scenes={
            key: each.replace(scene=relinked_scene(each.scene, rename))
            for key, each in pack.scenes.items()
        },
        fighters={key: relinked_fighter(each, rename) for key, each in pack.fighters.items()},
        pages={key: relinked_page(each, rename) for key, each in pack.pages.items()},
    )


def named_in(pack: Pack, kind: str) -> set[str]:
    found = set()

    def note(named: str, id: str) -> str:
        if named == kind:
            found.add(id)
        return id

    relinked(pack, note)
    return found


def upload_key(kind: str, key: str) -> str:
    """A picture and a track may have one name."""
    return key if kind == "pictures" else f"{kind}/{key}"


def _link(rename: Rename, kind: str, id: str | None) -> str | None:
    return id and rename(kind, id)
