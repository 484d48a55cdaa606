"""Preparing scenes in private, and showing one."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import (
    Frozen,
    Id,
    Line,
    Mark,
    Note,
    Piece,
    Refusal,
    Scene,
    Wall,
    distinct,
    label,
)
from turnbuckle_engine.play.stage.pieces import Length, Point, Points, Square
from turnbuckle_engine.play.stage.story import Painting, Story

from ..actions.runner import aside
from ..actions.tokens import seat_everyone
from ..changes.draft import Draft
from ..changes.intent import Intent
from .party_size import fit_to_party
from .ready import ReadyName, ready_stage
from .upkeep import PIECE_LIMIT, SCENE_LIMIT, NewId, editing, pieces_in, place, revised, scene_of

Lines = Annotated[tuple[Points, ...], Field(max_length=PIECE_LIMIT)]


class NewStory(Frozen):
    text: Note = ""
    painting: Painting | None = None
    picture: Id | None = None


class AddScene(Intent):
    """A ready stage, or else a bare floor or a picture of this size, with these walls.

    A `story` has no map, unless it is given a ready stage for its fights.
    """

    kind: Literal["add_scene"]
    id: NewId | None = None
    name: Line = ""
    ready: ReadyName | None = None
    width: Length = 60
    depth: Length = 40
    grid: bool = True
    mapless: bool = False
    picture: Id | None = None
    walls: Lines = ()
    doors: Lines = ()
    story: NewStory | None = None

    def apply(self, draft: Draft) -> None:
        new_id = draft.context.new_id
        id = self.id or new_id()
        if self.ready:
            scene, pieces = ready_stage(self.ready, new_id)
        else:
            given = self.model_dump(include={"width", "depth", "grid", "picture"})
            scene, pieces = Scene(id=id, **given), []
        pieces += [Wall(id=new_id(), scene=id, points=each) for each in self.walls]
        pieces += [Wall(id=new_id(), scene=id, points=each, look="door") for each in self.doors]
        scene = scene.replace(id=id, name=self.name, mapless=self.mapless)
        if self.story:
            scene = scene.replace(story=Story(**self.story.model_dump()), mapless=not self.ready)
        add_scene(draft, scene, pieces)


class DuplicateScene(Intent):
    """A copy of the scenery and the story. Fighters who belong to the original stay there."""

    kind: Literal["duplicate_scene"]
    scene: Id
    id: NewId | None = None

    def apply(self, draft: Draft) -> None:
        new_id, scene = draft.context.new_id, scene_of(draft.table, self.scene)
        scenery = [each for each in pieces_in(draft.table, scene.id) if each.kind != "token"]
        copies = [each.replace(id=new_id()) for each in scenery]
        if scene.story:
            cast = tuple(each.replace(fighter=None) for each in scene.story.cast)
            scene = scene.replace(story=scene.story.replace(cast=cast, fighting=False))
        name = scene.name and distinct(scene.name, (e.name for e in draft.table.scenes.values()))
        add_scene(draft, scene.replace(id=self.id or new_id(), name=name), copies)


def add_scene(draft: Draft, scene: Scene, pieces: Iterable[Piece]) -> None:
    table = draft.table
    if scene.id in table.scenes:
        raise Refusal("id_taken")
    if len(table.scenes) >= SCENE_LIMIT:
        raise Refusal("too_many_scenes", limit=SCENE_LIMIT)
    rank = max(each.rank for each in table.scenes.values()) + 1
    taken = {e.number for e in table.scenes.values() if not e.name and _label(e) == _label(scene)}
    number = next(each for each in count(1) if each not in taken)
    table.scenes[scene.id] = scene.replace(rank=rank, number=number)
    place(table, (each.replace(scene=scene.id) for each in pieces))
    seat_everyone(table, scene.id)


def _label(scene: Scene) -> str | None:
    """What a scene without a name goes by."""
    return scene.story.painting if scene.story else scene.backdrop


class SetScene(Intent):
    """Fields that are left out stay as they are. What stands on a picture stretches with it."""

    kind: Literal["set_scene"]
    scene: Id
    name: Line | None = None
    note: Note | None = None
    width: Length | None = None
    depth: Length | None = None
    square: Square | None = None
    grid: bool | None = None
    shift: Point | None = None
    mapless: bool | None = None
    music: Id | None = None

    def apply(self, draft: Draft) -> None:
        table, old = draft.table, scene_of(draft.table, self.scene)
        new = revised(old, self.model_dump(exclude_none=True, exclude={"kind", "scene"}))
        if "music" in self.model_fields_set:
            new = new.replace(music=self.music)
        if old.id == table.showing.scene:
            _start_music(draft, new)
        with editing(draft, old.id):
            table.scenes[old.id] = new
            across, down = new.width / old.width, new.depth / old.depth
            if old.picture and (across, down) != (1, 1):
                for piece in pieces_in(table, old.id):
                    table.pieces[piece.id] = _stretched(piece, across, down)
        if new.mapless != old.mapless and old.id == table.showing.scene:
            draft.tell("table.map_put_away" if new.mapless else "table.map_brought_out")
            with aside(draft) as play:
                draft.game.map_changed(play)


def _start_music(draft: Draft, coming: Scene) -> None:
    """A track that is already playing goes on."""
    table = draft.table
    if coming.music and coming.music != table.stage.scene.music:
        table.showing = table.showing.replace(music_since=draft.context.now)


def _stretched(piece: Piece, across: float, down: float) -> Piece:
    if isinstance(piece, Wall | Mark):
        return revised(piece, {"points": [(x * across, y * down) for x, y in piece.points]})
    fields: dict[str, object] = {"x": piece.x * across, "y": piece.y * down}
    if piece.kind == "platform" or piece.kind == "zone":
        fields |= {"width": piece.width * across, "depth": piece.depth * down}
    return revised(piece, fields)


def _leave_the_destroyed(draft: Draft) -> None:
    """The GM's own stay where they fell, unless their fight is moving on with them in it."""
    table = draft.table
    left = [
        each.id
        for each in table.world.fighters.values()
        if each.destroyed and each.npc and each.scene is None and not table.owner(each.id)
    ]
    if left and table.world.state.status != "running":
        with aside(draft) as play:
            for id in left:
                play.fighters[id].scene = table.showing.scene


class ShowScene(Intent):
    """The party follows. Fighters who belong to a scene are on stage only while it is shown."""

    kind: Literal["show_scene"]
    scene: Id

    def apply(self, draft: Draft) -> None:
        table, scene = draft.table, scene_of(draft.table, self.scene)
        if scene.id == table.showing.scene:
            return
        _start_music(draft, scene)
        _leave_the_destroyed(draft)
        table.showing = table.showing.replace(scene=scene.id)
        seat_everyone(table, scene.id)
        if scene.name or _label(scene):
            draft.tell("table.scene_shown", scene=scene.name or label(f"stage.{_label(scene)}"))
        else:
            draft.tell("table.moved_on")
        with aside(draft) as play:
            for fighter in play.fighters.values():
                fighter.offstage = fighter.scene not in (None, scene.id)
            fit_to_party(play.world, scene.id)
            draft.game.map_changed(play)


class RemoveScene(Intent):
    """Its pieces go with it, and so do its fighters, unless someone plays them."""

    kind: Literal["remove_scene"]
    scene: Id

    def apply(self, draft: Draft) -> None:
        table, scene = draft.table, scene_of(draft.table, self.scene)
        if scene.id == table.showing.scene:
            raise Refusal("scene_is_shown")
        with aside(draft) as play:
            for fighter in [each for each in play.fighters.values() if each.scene == scene.id]:
                if table.owner(fighter.id):
                    fighter.scene, fighter.offstage = None, False
                else:
                    del play.fighters[fighter.id]
        for piece in pieces_in(table, scene.id):
            del table.pieces[piece.id]
        del table.scenes[scene.id]
