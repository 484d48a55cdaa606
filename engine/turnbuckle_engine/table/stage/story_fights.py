"""Turning a story scene into a fight, and going back to the story afterwards."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Answer, Fighter, Frozen, Id, Name, Refusal
from turnbuckle_engine.play.squads import form_squad
from turnbuckle_engine.play.stage.story import CAST_LIMIT, Story

from ..actions.answers import settle
from ..actions.runner import aside
from ..actions.tokens import seat_everyone
from ..changes.draft import Draft
from ..changes.intent import Intent
from ..changes.revealed import note_revealed
from ..fighters.roster import bring_in
from .ready import ReadyName, ready_stage
from .stories import keep_story, member_of, story_of
from .upkeep import pieces_in, place


class StatBlock(Frozen):
    member: Id
    template: Id
    side: Name | None = None


class FightInStory(Intent):
    """Without a `ready` stage the scene keeps its map, or its lack of one.

    `begin` also starts an ordinary fight, if the scene is shown and the game would allow one now.
    """

    kind: Literal["fight_in_story"]
    scene: Id
    blocks: Annotated[tuple[StatBlock, ...], Field(max_length=CAST_LIMIT)] = ()
    ready: ReadyName | None = None
    begin: bool = False

    def apply(self, draft: Draft) -> None:
        table, story = draft.table, story_of(draft.table, self.scene)
        if story.fighting:
            raise Refusal("already_a_fight")
        blocks = {each.member: each for each in self.blocks}
        fighters = [self._fighter(draft, story, each) for each in blocks.values()]
        shown = self.scene == table.showing.scene
        if shown:
            draft.tell("table.story_to_fight")
        if self.ready:
            _set_stage(draft, self.scene, self.ready)
            if shown:
                with aside(draft) as play:
                    draft.game.map_changed(play)
        ids = dict(zip(blocks, bring_in(draft, fighters), strict=True))
        _form_squads(draft, {ids[member]: block for member, block in blocks.items()})
        cast = (
            m.replace(fighter=ids[m.id], hidden=False) if m.id in ids else m for m in story.cast
        )
        keep_story(table, self.scene, story.replace(cast=tuple(cast), fighting=True))
        note_revealed(draft)
        if self.begin and shown:
            _begin(draft)

    def _fighter(self, draft: Draft, story: Story, block: StatBlock) -> Fighter:
        member = member_of(story, block.member)
        template: Fighter | None = draft.game.ready_made().get(block.template)
        if template is None:
            raise Refusal("bad_field", field="template")
        if member.fighter in draft.table.fighters:
            raise Refusal("has_stat_block", name=member.name)
        looks = {"name": member.name, "face": member.face, "portrait": member.portrait}
        return template.replace(
            side=block.side or template.side, scene=self.scene, npc=True, **looks
        )


def _form_squads(draft: Draft, blocks: Mapping[str, StatBlock]) -> None:
    """Those who share a stat block and a side are a squad."""
    with aside(draft) as play:
        alike = defaultdict(list)
        for id, block in blocks.items():
            alike[block.template, play.fighters[id].side].append(play.fighters[id])
        for members in alike.values():
            form_squad(play, members)


def _set_stage(draft: Draft, id: str, ready: ReadyName) -> None:
    table = draft.table
    stage, pieces = ready_stage(ready, draft.context.new_id)
    for piece in pieces_in(table, id):
        del table.pieces[piece.id]
    kept = ("id", "name", "number", "rank", "note", "music", "story")
    table.scenes[id] = stage.replace(**{name: getattr(table.scenes[id], name) for name in kept})
    place(table, (each.replace(scene=id) for each in pieces))
    seat_everyone(table, id)


def _begin(draft: Draft) -> None:
    answer = Answer(option=draft.game.fight_option)
    for prompt in draft.table.prompts.open:
        if prompt.who is None and not prompt.aside and prompt.fits(answer):
            return settle(draft, prompt, answer)
    return None


class ResumeStory(Intent):
    """The map and the fighters are kept for another fight."""

    kind: Literal["resume_story"]
    scene: Id

    def apply(self, draft: Draft) -> None:
        table, story = draft.table, story_of(draft.table, self.scene)
        shown = self.scene == table.showing.scene
        if shown and table.state.status == "running":
            raise Refusal("fight_goes_on")
        keep_story(table, self.scene, story.replace(fighting=False))
        if story.fighting and shown:
            draft.tell("table.story_resumed")
