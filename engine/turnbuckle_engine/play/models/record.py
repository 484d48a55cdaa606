"""The base classes of what rules make. What people send or write is a model of `model.py`.

An intent makes, copies, compares and encodes hundreds of these, which msgspec does many times
faster than pydantic. Making one checks nothing: pydantic validates it whenever it is read back.
"""

from collections.abc import Mapping
from itertools import compress
from operator import is_not
from typing import Any, Self, dataclass_transform

import msgspec
from msgspec.structs import astuple
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema

from .validation import field_reader, from_fields_or_itself

to_json = msgspec.json.Encoder(enc_hook=vars).encode
"""Records and models alike."""


class Struct:
    """What records and entities share. None can be in a cycle, so neither needs the collector."""

    __slots__ = ()

    def replace(self, **changes: Any) -> Self:
        """A shallow copy, with these changes."""
        return msgspec.structs.replace(self, **changes)  # type: ignore[type-var]

    def differences(self, old: Self) -> dict[str, Any]:
        """The fields in which this differs from `old`."""
        was, now = astuple(old), astuple(self)  # type: ignore[arg-type]
        fields = zip(self.__struct_fields__, was, now, strict=True)  # type: ignore[attr-defined]
        return {k: v for k, earlier, v in compress(fields, map(is_not, was, now)) if v != earlier}

    @classmethod
    def checked(cls, some_fields: Mapping[str, Any]) -> dict[str, Any]:
        """These fields as they would be read from the store, or a `ValidationError`."""
        kind: type = cls
        return field_reader(kind).validate_json(to_json(some_fields))

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return from_fields_or_itself(source, handler)


@dataclass_transform(frozen_default=True)
class Record(Struct, msgspec.Struct, frozen=True, gc=False):
    """An immutable value. With `omit_defaults=True` it is stored and sent without its defaults."""


class Entity(Struct, msgspec.Struct, gc=False):
    """State that rules assign to.

    Every field's value must be immutable (a scalar, tuple, mapping, `Record` or `Frozen`), because
    a rerun works on shallow copies: write `me.marks = (*me.marks, 3)`, never `.append(3)`.
    """
