"""The stage's intents and queries, and the models of the queries' results."""

from pydantic import BaseModel

from ..changes.intent import Intent, TableQuery
from . import editing, scenes
from .moving import MoveToken

INTENTS: tuple[type[Intent], ...] = (MoveToken, *scenes.INTENTS, *editing.INTENTS)
QUERIES: tuple[type[TableQuery], ...] = ()
RESULTS: tuple[type[BaseModel], ...] = ()
