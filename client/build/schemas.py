"""Prints the JSON Schema of what travels on the wire, for types.ts to turn into TypeScript."""

import json
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import TypedDictSchema

from turnbuckle_engine.games import installed_games
from turnbuckle_engine.play import AnyGame
from turnbuckle_engine.play.game import kind_of
from turnbuckle_engine.table.requests import INTENTS, QUERIES
from turnbuckle_engine.table.schema import game_models, wire_models


class AsSent(GenerateJsonSchema):
    """Pydantic decides which of a TypedDict's keys are required before it reads its config."""

    def typed_dict_schema(self, schema: TypedDictSchema) -> JsonSchemaValue:
        described = super().typed_dict_schema(schema)
        if schema["cls"].__pydantic_config__["json_schema_serialization_defaults_required"]:
            described["required"] = list(described["properties"])
        return described


def schema_of(models: Iterable[type]) -> dict[str, Any]:
    shapes = ((each, TypeAdapter[Any](each)) for each in models)
    return TypeAdapter.json_schemas(
        ((key, "serialization", shape) for key, shape in shapes), schema_generator=AsSent
    )[1]


def answers_of(queries: Iterable[Any], method: str) -> dict[str, str]:
    """The name of each query's result, by its kind. A dict is annotated with its shape."""
    hints = {kind_of(e): get_type_hints(getattr(e, method), include_extras=True) for e in queries}
    return {kind: _shape(each["return"]).__name__ for kind, each in hints.items()}


def _shape(result: Any) -> Any:
    return get_args(result)[1] if get_origin(result) is Annotated else result


def requests_schema(games: Iterable[AnyGame]) -> dict[str, Any]:
    """As the server accepts them, so a field with a default may be left out."""
    intents: list[Any] = [*INTENTS, *(each for game in games for each in game.commands)]
    queries: list[Any] = [*QUERIES, *(each for game in games for each in game.queries)]
    unions: dict[str, Any] = {"intent": reduce(or_, intents), "query": reduce(or_, queries)}
    requests: type[BaseModel] = create_model("Requests", **unions)
    return requests.model_json_schema()


if __name__ == "__main__":
    games = installed_games()
    scopes = {"core": (schema_of(wire_models()), answers_of(QUERIES, "answer"))} | {
        id: (schema_of(game_models(game)), answers_of(game.queries, "run"))
        for id, game in games.items()
    }
    print(json.dumps({"scopes": scopes, "requests": requests_schema(games.values())}))
