"""The base classes of what people send or write, and the limits on what they type."""

import unicodedata
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, GetCoreSchemaHandler, StringConstraints
from pydantic_core import CoreSchema, PydanticCustomError, PydanticKnownError

from .first_error import stopping_at_first_error

NAME_LIMIT = 60


class Frozen(BaseModel):
    """An immutable value. Hold tuples and mappings in it, never lists."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
    )

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return stopping_at_first_error(handler(source), handler)

    def replace(self, **changes: Any) -> Self:
        """A shallow copy, with these changes. They are not validated."""
        return self.model_copy(update=changes)


class Sparse(Frozen):
    """A value that is sent without the fields that hold their default."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)


def _one_line(text: str) -> str:
    if not text.isprintable() and any(unicodedata.category(each) == "Cc" for each in text):
        raise PydanticCustomError("one_line", "It must be one line, without tabs")
    composed = unicodedata.normalize("NFC", text)
    # Composing lengthens some letters, and the stored name must pass this check again.
    if len(composed) > NAME_LIMIT:
        raise PydanticKnownError("string_too_long", {"max_length": NAME_LIMIT})
    return composed


Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LIMIT),
    AfterValidator(_one_line),
]
LINE_LIMIT = 500
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LINE_LIMIT)]
Note = Annotated[str, StringConstraints(max_length=5000)]
