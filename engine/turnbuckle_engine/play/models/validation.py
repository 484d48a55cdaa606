"""Pydantic validates records too, so that all bad data is refused in the same words."""

from functools import cache
from typing import Any, Literal, NotRequired, TypeVar, get_type_hints

import msgspec
from msgspec.structs import asdict, fields
from pydantic import BaseModel, GetCoreSchemaHandler, TypeAdapter, with_config
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypedDict

from .first_error import stopping_at_first_error
from .model import Frozen, Sparse

T = TypeVar("T")


def plain(value: object) -> Any:
    """Records and models as dicts, at any depth."""
    return msgspec.to_builtins(value, enc_hook=vars)


_AS_PLAIN = core_schema.plain_serializer_function_ser_schema(plain)


def from_fields(cls: type, handler: GetCoreSchemaHandler) -> CoreSchema:
    """How pydantic makes a record from a map of its fields."""
    shape = stopping_at_first_error(handler.generate_schema(_shape(cls)), handler)
    return core_schema.no_info_after_validator_function(
        lambda given: cls(**given), shape, serialization=_AS_PLAIN
    )


def from_fields_or_itself(cls: type, handler: GetCoreSchemaHandler) -> CoreSchema:
    read = from_fields(cls, handler)
    given = core_schema.no_info_before_validator_function(_opened, read)
    return core_schema.json_or_python_schema(read, given, serialization=_AS_PLAIN)


@cache
def field_reader(cls: type) -> TypeAdapter[dict[str, Any]]:
    """Validates any few of a record's fields."""
    shape = TypedDict(cls.__name__, hints(cls), total=False)  # type: ignore[misc]
    return TypeAdapter[Any](with_config(Frozen.model_config)(shape))


@cache
def hints(cls: type) -> dict[str, Any]:
    """Each field's annotation, with its bounds."""
    every = get_type_hints(cls, include_extras=True)
    return {each.name: every[each.name] for each in fields(cls)}


def field_names(holder: object) -> list[str]:
    """Of a record or a model."""
    kind: Any = type(holder)
    return list(kind.model_fields if isinstance(holder, BaseModel) else hints(kind))


def declared(holder: object, name: str) -> FieldInfo | None:
    """The type and bounds of a record's or a model's field."""
    kind: type = type(holder)
    if isinstance(holder, msgspec.Struct):
        return FieldInfo.from_annotation(hints(kind)[name])
    return type(holder).model_fields[name] if isinstance(holder, BaseModel) else None


def bound(info: FieldInfo | None, which: Literal["ge", "le"], default: T) -> T:
    bounds = info.metadata if info else []
    return next((getattr(each, which) for each in bounds if hasattr(each, which)), default)


@cache
def _shape(cls: Any) -> Any:
    optional = {each.name for each in fields(cls) if not each.required}
    keys = {k: NotRequired[hint] if k in optional else hint for k, hint in hints(cls).items()}
    shape = TypedDict(cls.__name__, keys)  # type: ignore[misc]
    shape.__doc__ = cls.__doc__
    like = Sparse if cls.__struct_config__.omit_defaults else Frozen
    return with_config(like.model_config)(shape)


def _opened(value: object) -> object:
    return asdict(value) if isinstance(value, msgspec.Struct) else value
