"""The stage's intents and queries, and the models of the queries' results."""

from pydantic import BaseModel

from ..changes.intent import Intent, TableQuery
from . import editing, scenes, stories, story_fights
from .moving import MoveToken

INTENTS: tuple[type[Intent], ...] = (
    MoveToken,
    *scenes.INTENTS,
    *editing.INTENTS,
    *stories.INTENTS,
    *story_fights.INTENTS,
)
QUERIES: tuple[type[TableQuery], ...] = ()
RESULTS: tuple[type[BaseModel], ...] = ()
