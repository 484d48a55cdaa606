"""Whole views, in which a section is rebuilt only when something that it is made from changes."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache
from itertools import compress
from operator import is_not
from typing import Any, Literal, NamedTuple

from msgspec import to_builtins
from msgspec.structs import astuple

from turnbuckle_engine.play import Actor, Fighter, Piece, Scene

from ..careers.belts import belts_section
from ..context import Viewer
from ..documents.table import Table
from ..orders.giving import orders_section
from ..orders.squads import squads_section
from ..pages.reading import pages_section
from . import sections
from .collection import CollectionView
from .fighters import as_its_player, clearance, show_fighter
from .prompts import show_prompt
from .sections import Json

SOURCES = Table.__struct_fields__
NOBODY = Actor(gm=False, fighters=())
CAST = "cast"
"""Who is who: the fighters' sides, squads and what is hidden of them, which seldom changes."""
GM_ONLY = frozenset({"steps", "keys", "orders"})
"""Sources that no other view is made from."""


class Projector:
    """Keep one for each table. The views that it returns share their parts: never change one.

    Whatever the public sees just as the GM does is one object, so that they share its diff.
    """

    table: Table

    def __init__(self) -> None:
        self._sources: tuple[object, ...] = (None,) * len(SOURCES)
        self._cast: object = None
        self._changed: tuple[str, ...] = ()
        self._earlier: dict[Viewer, Json] = {}
        self._views: dict[Viewer, Json] = {}
        self._built: dict[Hashable, Any] = {}
        self._by_role: dict[tuple[bool, bool], Rebuilt] = {}
        self._collections: dict[Hashable, CollectionView[Any]] = {}

    def view(self, table: Table, viewer: Viewer) -> Json:
        if table is not getattr(self, "table", None):
            self._turn_to(table)
        elif viewer in self._views:
            return self._views[viewer]
        earlier = self._earlier.get(viewer, {})
        role = (viewer.gm, not earlier)
        if role not in self._by_role:
            self._by_role[role] = self._for_role(viewer, self._changed if earlier else SOURCES)
        shared, own = self._by_role[role]
        view = earlier | shared
        for name, build in own:
            view[name] = build(self, viewer)
        self._views[viewer] = view
        return view

    def _for_role(self, viewer: Viewer, changed: tuple[str, ...]) -> "Rebuilt":
        shared, own, gm = {}, [], viewer.gm
        for name, differs_by, build in _stale(changed, gm):
            if differs_by == "seat":
                own.append((name, build))
                continue
            key = (name, gm and differs_by == "role")
            if key not in self._built:
                section, other = build(self, viewer), self._built.get((name, not key[1]))
                self._built[key] = other if other == section else section
            shared[name] = self._built[key]
        return shared, own

    def _turn_to(self, table: Table) -> None:
        sources = astuple(table)
        changed = tuple(compress(SOURCES, map(is_not, sources, self._sources)))
        if "fighters" in changed:
            cast = [
                (
                    id,
                    f.side,
                    f.visible,
                    f.secret,
                    f.squad,
                    f.scene,
                    f.offstage,
                    f.rank,
                    f.false_name,
                )
                for id, f in table.fighters.items()
            ]
            changed += (CAST,) * (cast != self._cast)
            self._cast = cast
        if "showing" in changed:
            self._collections.clear()
        self.table, self._sources, self._changed = table, sources, changed
        self._earlier, self._views, self._built, self._by_role = self._views, {}, {}, {}

    def _collection(self, name: str, show: Callable[[Any], object | None]) -> Json:
        if show.__name__ not in self._collections:
            self._collections[show.__name__] = CollectionView()
        return self._collections[show.__name__].showing(getattr(self.table, name), show)

    def fighters(self, viewer: Viewer) -> Json:
        whole = self._collection("fighters", self._fighter_for_gm)
        if viewer.gm:
            return whole
        shown = self._collection("fighters", self._fighter_in_public)
        own = [id for id in self.table.actor(viewer).fighters if shown.get(id) is not whole.get(id)]
        return shown | {id: as_its_player(whole[id]) for id in own} if own else shown

    def _fighter_for_gm(self, fighter: Fighter) -> Json:
        return show_fighter(self.table.game, fighter, "gm")

    def _fighter_in_public(self, fighter: Fighter) -> Json | None:
        if (cleared := clearance(NOBODY, fighter)) is None:
            return None
        shown = show_fighter(self.table.game, fighter, cleared)
        whole: Json = self._collection("fighters", self._fighter_for_gm)[fighter.id]
        return whole if whole == shown else shown

    def stage(self, viewer: Viewer) -> Json:
        table = self.table
        if viewer.gm:
            scenes, pieces = self._collection("scenes", to_builtins), table.pieces
        else:
            scenes = self._collection("scenes", self._scene_in_public)
            pieces = self._collection("pieces", self._piece_in_public)
        shown, since = table.showing.scene, table.showing.music_since
        return {"shown": shown, "music_since": since, "scenes": scenes, "pieces": pieces}

    def _scene_in_public(self, scene: Scene) -> Json | None:
        if scene.id != self.table.showing.scene:
            return None
        story = scene.story.in_public() if scene.story else None
        shown: Json = to_builtins(scene.replace(note="", story=story))
        return shown

    def _piece_in_public(self, piece: Piece) -> Piece | None:
        if piece.hidden or piece.scene != self.table.showing.scene:
            return None
        return piece.replace(note="") if piece.note else piece

    def prompts(self, viewer: Viewer) -> list[Json]:
        table, actor = self.table, self.table.actor(viewer)
        mine = [actor.gm or each.who in actor.fighters for each in table.prompts.open]
        if not any(mine):
            return []
        veiled = frozenset(
            [id for id, each in table.fighters.items() if each.secret and not actor.plays(each)]
        )
        if veiled not in self._built:
            self._built[veiled] = [show_prompt(each, veiled) for each in table.prompts.open]
        return list(compress(self._built[veiled], mine))


Build = Callable[[Projector, Viewer], Any]
Rebuilt = tuple[Json, list[tuple[str, Build]]]
"""The stale sections that a role shares, and how to build those that differ by seat."""
Difference = Literal["nothing", "role", "seat"]


class Section(NamedTuple):
    made_from: set[str]
    differs_by: Difference
    build: Build


SECTIONS: Mapping[str, Section] = {
    "table": Section({"header"}, "nothing", lambda p, _: sections.table_section(p.table)),
    "me": Section({"seats", "keys", CAST}, "seat", lambda p, v: sections.me_section(p.table, v)),
    "seats": Section({"seats", CAST}, "seat", lambda p, v: sections.seats_section(p.table, v)),
    "fighters": Section({"fighters", "seats"}, "seat", Projector.fighters),
    "squads": Section({"seats", CAST}, "role", lambda p, v: squads_section(p.table, v.gm)),
    "orders": Section({"orders", "seats"}, "role", lambda p, v: orders_section(p.table, v.gm)),
    "fight": Section({"state", "fights"}, "nothing", lambda p, _: sections.fight_section(p.table)),
    "sides": Section(
        {"showing", "state", CAST}, "role", lambda p, v: sections.sides_section(p.table, v.gm)
    ),
    "game": Section(
        {"state", "fighters"}, "role", lambda p, v: sections.game_section(p.table, v.gm)
    ),
    "next_billing": Section(
        {"state", "fights"}, "role", lambda p, v: sections.next_billing(p.table) if v.gm else None
    ),
    "belts": Section(
        {"belts", "handovers", "fights", CAST}, "role", lambda p, v: belts_section(p.table, v.gm)
    ),
    "stage": Section({"showing", "scenes", "pieces"}, "role", Projector.stage),
    "pages": Section({"pages", "notes"}, "seat", lambda p, v: pages_section(p.table, v)),
    "prompts": Section({"prompts", "seats", CAST}, "seat", Projector.prompts),
    "awaiting": Section(
        {"prompts", "control", "seats", CAST},
        "nothing",
        lambda p, _: sections.awaiting_section(p.table),
    ),
    "control": Section(
        {"control", "orders", "seats", CAST},
        "role",
        lambda p, v: sections.control_section(p.table, v.gm),
    ),
    "history": Section(
        {"action", "steps", "seats"}, "seat", lambda p, v: sections.undo_section(p.table, v)
    ),
}


@cache
def _stale(changed: tuple[str, ...], gm: bool) -> list[tuple[str, Difference, Build]]:
    felt = set(changed) if gm else set(changed) - GM_ONLY
    return [
        (name, each.differs_by, each.build)
        for name, each in SECTIONS.items()
        if each.made_from & felt
    ]
