"""A refusal names only the first fault, and each further one would cost a kilobyte to collect."""

from contextlib import suppress
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema

COLLECTIONS = ("list", "tuple", "dict", "set", "frozenset")
INNER = ("schema", "items_schema", "values_schema", "choices")


def stopping_at_first_error(schema: CoreSchema, handler: GetCoreSchemaHandler) -> CoreSchema:
    """The schema of a record or model, whose collections now give up at their first bad item."""
    # A type that holds itself is not whole yet. It is marked when it is.
    with suppress(LookupError):
        _mark(handler.resolve_ref_schema(schema))
    return schema


def _mark(part: Any) -> None:
    if isinstance(part, list | tuple):
        for each in part:
            _mark(each)
    elif isinstance(part, dict) and isinstance(part.get("type"), str):
        if part["type"] in COLLECTIONS:
            part["fail_fast"] = True
        _mark([part.get(name) for name in (*INNER, "fields")])
    elif isinstance(part, dict):
        _mark(list(part.values()))
