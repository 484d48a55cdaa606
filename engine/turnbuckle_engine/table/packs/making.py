"""Making a pack from a table. It is built from allow-lists, so nothing of the players gets in."""

from collections.abc import Collection, Mapping
from hashlib import sha256

from turnbuckle_engine.play import Refusal, Scene

from ..documents.table import Table
from ..folding import name_order
from ..storage.migrations import FORMAT
from .items import packed_fighter, packed_page, packed_scene
from .links import UPLOADS, named_in, relinked
from .shapes import KINDS, Heading, Kind, Pack, PackItem


def own_pack_id(table: Table) -> str:
    """All of a table's packs have it, so those that overlap double nothing."""
    return sha256(f"pack:{table.header.id}".encode()).hexdigest()[:16]


def players_fighters(table: Table) -> set[str]:
    """Those that a seat plays or made, and the heroes that one used to play."""
    held = {id for seat in table.seats.values() for id in (*seat.fighters, *seat.made)}
    once = (table.fighters.get(id) for id in table.control.released)
    return held | {each.id for each in once if each and not each.npc}


def packable(table: Table) -> list[PackItem]:
    theirs = players_fighters(table)
    scenes = sorted(table.scenes.values(), key=lambda each: each.rank)
    fighters = (
        each
        for each in table.world.fighters.values()
        if each.id not in theirs and not table.game.copied_in_play(each)
    )
    pages = sorted(table.pages.values(), key=lambda each: (name_order(each.title), each.id))
    return [
        *(scene_item(each.id, each) for each in scenes),
        *(PackItem(kind="fighters", id=f.id, name=f.name, scene=f.scene) for f in fighters),
        *(PackItem(kind="pages", id=p.id, name=p.title, scene=p.scene) for p in pages),
    ]


def scene_item(id: str, scene: Scene) -> PackItem:
    stage = scene.story.painting if scene.story else scene.backdrop
    return PackItem(kind="scenes", id=id, name=scene.name, stage=stage)


def make_pack(
    table: Table,
    edition: int,
    stored: Collection[str],
    chosen: Mapping[Kind, Collection[str]] | None = None,
    title: str | None = None,
) -> tuple[Pack, dict[str, str]]:
    """The pack, and by its key the id of each upload that it needs, among those `stored`."""
    items = _chosen(packable(table), chosen or {})
    ids = {kind: [each.id for each in items if each.kind == kind] for kind in KINDS}
    pack = Pack(
        heading=Heading(
            format=FORMAT,
            game=table.game.id,
            id=own_pack_id(table),
            edition=edition,
            title=title or table.header.name,
        ),
        scenes={id: packed_scene(table, id, table.showing.revealed) for id in ids["scenes"]},
        fighters={id: packed_fighter(table, id) for id in ids["fighters"]},
        pages={id: packed_page(table, id) for id in ids["pages"]},
    )
    wanted = {id for kind in UPLOADS for id in named_in(pack, kind) if id in stored}
    # An upload's id may begin with its sender's seat.
    keys = {id: id.rpartition("-")[2] for id in wanted if not _is_a_players(table, id)}
    names = dict.fromkeys(UPLOADS, keys) | {kind: {id: id for id in ids[kind]} for kind in KINDS}
    return relinked(pack, lambda kind, id: names[kind].get(id)), {k: id for id, k in keys.items()}


def _chosen(items: list[PackItem], chosen: Mapping[Kind, Collection[str]]) -> list[PackItem]:
    """A kind that is not listed comes with the chosen scenes."""
    if not chosen:
        return items
    known = {(each.kind, each.id) for each in items}
    for kind, ids in chosen.items():
        if unknown := [id for id in ids if (kind, id) not in known]:
            raise Refusal("not_packable", id=unknown[0][:64])
    scenes = chosen.get("scenes", ())
    found = [
        e for e in items if (e.id in chosen[e.kind] if e.kind in chosen else e.scene in scenes)
    ]
    if not found:
        raise Refusal("pack_empty")
    return found


def _is_a_players(table: Table, picture: str) -> bool:
    seat = table.seats.get(picture.rpartition("-")[0])
    return seat is not None and seat.role == "player"
