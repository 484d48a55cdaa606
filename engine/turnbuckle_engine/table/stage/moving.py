from typing import Literal

from turnbuckle_engine.play import Refusal, Stage, Token
from turnbuckle_engine.play.stage.pieces import Feet, Height

from ..actions.runner import restaged
from ..actions.tokens import stage_of
from ..actions.walking import walk
from ..changes.draft import Draft
from ..changes.intent import Intent


class MoveToken(Intent):
    """The GM may put a token anywhere, at any height. Players move their own, by the rules."""

    gm_only = False
    kind: Literal["move_token"]
    piece: str
    x: Feet
    y: Feet
    height: Height | None = None

    def apply(self, draft: Draft) -> None:
        table = draft.table
        token = table.pieces.get(self.piece)
        if not isinstance(token, Token) or not (draft.viewer.gm or _own(draft, token)):
            raise Refusal("not_your_fighter")
        draft.mover = draft.viewer.seat
        stage = stage_of(table, token.scene)
        moved = stage.moved_to(token, self.x, self.y)
        if not draft.viewer.gm:
            return _walk(draft, stage, token, moved)
        if self.height is not None:
            moved = moved.replace(height=self.height)
            audience = None if token.scene == table.showing.scene else ()
            who = table.fighters[token.fighter]
            draft.tell("table.lifted", audience, who=who, feet=round(self.height))
        table.pieces[token.id] = moved
        return restaged(draft)


def _own(draft: Draft, token: Token) -> bool:
    shown = token.scene == draft.table.showing.scene and not token.hidden
    return shown and token.fighter in draft.actor.fighters


def _walk(draft: Draft, stage: Stage, token: Token, moved: Token) -> None:
    table = draft.table
    if table.control.paused:
        raise Refusal("paused")
    if stage.scene.mapless:
        raise Refusal("no_map")
    if stage.blocked((token.x, token.y), (moved.x, moved.y)):
        raise Refusal("wall_in_the_way")
    if table.state.status != "running":
        table.pieces[token.id] = moved
        return restaged(draft)
    return walk(draft, token, moved)
