from json import JSONDecodeError

from pydantic import ValidationError

# Where pydantic keeps the number, or the choices, that a value had to stay within.
BOUNDS = ("gt", "ge", "lt", "le", "min_length", "max_length", "expected")
# json gives its errors no codes, so they are known by how their messages begin.
JSON_FAULTS = {
    "Expecting value": "json_value",
    "Expecting ','": "json_comma",
    "Expecting ':'": "json_colon",
    "Expecting property name": "json_name",
    "Illegal trailing comma": "json_trailing",
    "Unterminated string": "json_quote",
    "Invalid control character": "json_control",
    "Invalid \\": "json_escape",
    "Extra data": "json_extra",
}


class Refusal(Exception):
    """An intent that will not be applied. Its words are `refusal.<code>` in a catalogue.

    A `problem` among its params is English. A client words it from `problem.<why>`, if it can.
    """

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code, params)
        self.code = code
        self.params = params


def invalid(error: ValidationError, code: str = "invalid") -> Refusal:
    """Name the first field that failed validation, and why."""
    first = error.errors(include_url=False, include_input=False)[0]
    field = ".".join(str(part) for part in first["loc"])
    bound = next((value for name, value in first.get("ctx", {}).items() if name in BOUNDS), "")
    return Refusal(
        code,
        field=field[:100],
        problem=first["msg"][:200],
        why=first["type"],
        bound=str(bound).replace("' or '", "', '")[:200],
    )


class refusing_invalid:
    """Every intent enters this twice, and `contextmanager` is several times slower."""

    def __init__(self, code: str = "invalid") -> None:
        self._code = code

    def __enter__(self) -> None:
        return

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, ValidationError):
            raise invalid(error, self._code) from error


def malformed(error: JSONDecodeError) -> Refusal:
    """Name the place where a file stops being JSON, and why."""
    faults = (why for start, why in JSON_FAULTS.items() if error.msg.startswith(start))
    why = next(faults, "json_invalid")
    return Refusal("bad_json", line=error.lineno, column=error.colno, problem=error.msg, why=why)
