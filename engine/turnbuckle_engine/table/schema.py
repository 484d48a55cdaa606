"""The models that the client's types are generated from."""

from pydantic import BaseModel

from turnbuckle_engine.play import AnyGame, Record

from .careers.shapes import Careers
from .fighters.characters import CharacterFile
from .fighters.roster import ReadyMade
from .fighters.values import Values
from .forecast.summary import Forecast
from .orders.giving import Tasks
from .packs.shapes import PackContents
from .pages import shapes as page_shapes
from .requests import INTENTS, QUERIES
from .views.shapes import EventView, View

Models = list[type[BaseModel | Record]]


def wire_models() -> Models:
    results: Models = [Careers, CharacterFile, Forecast, PackContents, ReadyMade, Tasks, Values]
    return [View, EventView, *results, *page_shapes.RESULTS, *INTENTS, *QUERIES]


def game_models(game: AnyGame) -> Models:
    return [*game.wire_models, *game.commands, *game.queries]
