"""Words travel as a catalogue code with parameters."""

from collections.abc import Mapping

from ..world import Fighter
from .record import Record


class Label(Record, omit_defaults=True, kw_only=True):
    """A string parameter is shown as it is; a label parameter is translated first."""

    code: str
    params: "Mapping[str, int | str | Label] | None" = None


def label(code: str, /, **params: int | str | Label | Fighter) -> Label:
    named = {
        key: value.shown_name if isinstance(value, Fighter) else value
        for key, value in params.items()
    }
    return Label(code=code, params=named or None)
