"""Loaded into a server as an extra game, this makes the dice start afresh with each new table."""

from random import Random

from tests.support.toy import GAME
from turnbuckle_server import engine_context
from turnbuckle_server.app_state import AppState

__all__ = ["GAME"]

SEED = 1
_dice = Random(SEED)
_free_table_id = AppState.free_table_id


def _reseeding(state):
    _dice.seed(SEED)
    return _free_table_id(state)


AppState.free_table_id = _reseeding
engine_context.roll = lambda sides: _dice.randint(1, sides)
