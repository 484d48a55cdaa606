"""A token's move in a fight, which the rules may refuse or charge for."""

from turnbuckle_engine.play import Token

from ..changes.draft import Draft
from .runner import aside


def walk(draft: Draft, token: Token, moved: Token) -> None:
    with aside(draft, walk=moved) as play:
        draft.game.walk(play, play.world.fighter(token.fighter), token, moved)
