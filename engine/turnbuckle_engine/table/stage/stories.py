"""Writing a story scene: its backdrop, its text and its cast."""

from typing import Literal

from turnbuckle_engine.play import Id, Line, Name, Note, Refusal
from turnbuckle_engine.play.stage.story import CAST_LIMIT, CastMember, Face, Painting, Story

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..changes.revealed import note_revealed
from ..documents.table import Table
from .upkeep import NewId, scene_of


def story_of(table: Table, scene: str) -> Story:
    story = scene_of(table, scene).story
    if story is None:
        raise Refusal("not_a_story")
    return story


def member_of(story: Story, id: str) -> CastMember:
    member = next((each for each in story.cast if each.id == id), None)
    if member is None:
        raise Refusal("unknown_cast_member")
    return member


def keep_story(table: Table, scene: str, story: Story) -> None:
    table.scenes[scene] = table.scenes[scene].replace(story=story)


def _changes(intent: Intent, clearable: str) -> dict[str, object]:
    given = intent.model_dump(exclude_unset=True, exclude={"kind", "scene", "member"})
    return {name: value for name, value in given.items() if value is not None or name == clearable}


def _announce(draft: Draft, scene: str, member: CastMember, *, enters: bool) -> None:
    if scene == draft.table.showing.scene:
        draft.tell("table.cast_enters" if enters else "table.cast_leaves", name=member.name)


class SetStory(Intent):
    """Fields that are left out stay as they are. A null `picture` brings the painting back."""

    kind: Literal["set_story"]
    scene: Id
    name: Line | None = None
    text: Note | None = None
    painting: Painting | None = None
    picture: Id | None = None

    def apply(self, draft: Draft) -> None:
        scene, changes = scene_of(draft.table, self.scene), _changes(self, "picture")
        name = changes.pop("name", scene.name)
        story = story_of(draft.table, scene.id).replace(**changes)
        draft.table.scenes[scene.id] = scene.replace(name=name, story=story)


class AddToCast(Intent):
    kind: Literal["add_to_cast"]
    scene: Id
    id: NewId | None = None
    name: Name
    face: Face = 0
    portrait: Id | None = None
    hidden: bool = False

    def apply(self, draft: Draft) -> None:
        story, id = story_of(draft.table, self.scene), self.id or draft.context.new_id()
        if id in draft.table.fighters or any(each.id == id for each in story.cast):
            raise Refusal("id_taken")
        if len(story.cast) >= CAST_LIMIT:
            raise Refusal("cast_is_full", limit=CAST_LIMIT)
        member = CastMember(id=id, **self.model_dump(exclude={"kind", "scene", "id"}))
        keep_story(draft.table, self.scene, story.replace(cast=(*story.cast, member)))
        if not member.hidden:
            _announce(draft, self.scene, member, enters=True)


class SetCastMember(Intent):
    """Fields that are left out stay as they are. A null `portrait` brings the face back."""

    kind: Literal["set_cast_member"]
    scene: Id
    member: Id
    name: Name | None = None
    face: Face | None = None
    portrait: Id | None = None
    hidden: bool | None = None

    def apply(self, draft: Draft) -> None:
        story = story_of(draft.table, self.scene)
        old = member_of(story, self.member)
        new = old.replace(**_changes(self, "portrait"))
        cast = tuple(new if each is old else each for each in story.cast)
        keep_story(draft.table, self.scene, story.replace(cast=cast))
        if new.hidden != old.hidden:
            note_revealed(draft)
            _announce(draft, self.scene, old if new.hidden else new, enters=old.hidden)


class RemoveFromCast(Intent):
    """A fighter that they became stays."""

    kind: Literal["remove_from_cast"]
    scene: Id
    member: Id

    def apply(self, draft: Draft) -> None:
        story = story_of(draft.table, self.scene)
        member = member_of(story, self.member)
        cast = tuple(each for each in story.cast if each is not member)
        keep_story(draft.table, self.scene, story.replace(cast=cast))
        if not member.hidden:
            _announce(draft, self.scene, member, enters=False)
