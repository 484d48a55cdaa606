"""Questions for people. The same options draw the buttons and validate the answer.

Odds are a rung on the game's ladder of percentages (`Game.odds`). The chosen fields move the
option's rung up or down, so a client shows live odds by adding, without knowing any rule.
A move of several rolls also lists those that come before its last, and its odds are their product.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import force_setattr
from pydantic import StrictBool, StrictInt, StrictStr

from .models.label import Label
from .models.model import LINE_LIMIT, Line
from .models.record import Record
from .models.refusal import Refusal

Value = StrictBool | StrictInt | StrictStr
Cost = Mapping[str, int]
"""Amounts by the catalogue code of what is spent."""
Rolls = Mapping[str, int]
"""The rungs of rolls that must succeed first, by names that sort in the order they are rolled.
Those of an option and its chosen fields add up by name."""


class Choice(Record, omit_defaults=True, kw_only=True):
    value: str
    label: Label | None = None
    """For a fighter, an optional remark beside the name."""
    name: str | None = None
    """Someone's own words, shown instead of a label."""
    rung: int = 0
    rungs: Mapping[str, int] | None = None
    """Further rungs for each of these values that another field holds, or toggles that are on."""
    rolls: Rolls | None = None
    first_rung: int = 0
    """Rungs gained on the first of the rolls, whichever that is."""
    cost: Cost | None = None
    blind: bool = False
    """Set by the view: picking this leaves the odds unknown."""


class Field(Record, omit_defaults=True, kw_only=True):
    """A detail of an option. A `fighter` field's choices are fighters' ids."""

    id: str
    kind: Literal["fighter", "choice", "number", "toggle", "text"]
    label: Label
    default: Value
    choices: tuple[Choice, ...] = ()
    low: int = 0
    high: int = 0
    rung: int = 0
    """Rungs gained for each unit of a number, or when a toggle is on."""
    hardest: int = 0
    """Rungs lost when a toggle is on. Of an option's toggles, only the largest loss counts."""
    rolls: Rolls | None = None
    """Brought by a number above 0, or a toggle that is on. They too gain its `rung`."""
    cost: Cost | None = None
    """Spent for each unit of a number, or when a toggle is on."""
    extra: bool = False
    """Seldom changed, so folded away."""

    def accepts(self, value: Value) -> bool:
        match self.kind:
            case "fighter" | "choice":
                return any(choice.value == value for choice in self.choices)
            case "number":
                return type(value) is int and self.low <= value <= self.high
            case "toggle":
                return isinstance(value, bool)
            case "text":
                return isinstance(value, str) and len(value) <= LINE_LIMIT


class Caveat(Record, omit_defaults=True, kw_only=True):
    """A warning on an option, of a price that its cost does not tell."""

    label: Label
    when: Mapping[str, Value] | None = None
    """It holds only while these fields have these values."""


class Option(Record, omit_defaults=True, kw_only=True):
    """An enabled option must be playable with its fields' defaults."""

    id: str
    label: Label
    name: str | None = None
    """Someone's own words, shown instead of the label."""
    detail: Label | None = None
    """A short second line, such as the damage."""
    group: str | None = None
    """The catalogue code of a heading. Options without one are the common ones, shown first."""
    reason: Label | None = None
    """Why it is disabled."""
    cost: Cost | None = None
    rung: int | None = None
    rolls: Rolls | None = None
    against: str | None = None
    """The fighter whose numbers the odds and detail depend on, where no field picks one."""
    fields: tuple[Field, ...] = ()
    caveats: tuple[Caveat, ...] = ()
    needs_consent: bool = False
    """Too grave to be chosen for a player who is away, so no timer runs on its prompt."""
    enabled: bool | None = None
    """It follows from `reason`, and is a field so that it is sent."""

    def __post_init__(self) -> None:
        force_setattr(self, "enabled", self.reason is None)

    def caveat(self, given: Mapping[str, Value] | None = None) -> Label | None:
        """The warning that holds with these fields, and the defaults for the rest."""
        values = {field.id: field.default for field in self.fields} | dict(given or {})
        holding = (each for each in self.caveats if (each.when or {}).items() <= values.items())
        return next((each.label for each in holding), None)


class Answer(Record, omit_defaults=True, kw_only=True):
    option: str
    fields: Mapping[str, Value] | None = None
    say: Line = ""
    """A line of narration."""

    def text(self, field: str) -> str:
        return str((self.fields or {}).get(field, ""))

    def number(self, field: str) -> int:
        return int((self.fields or {}).get(field, 0))

    def flag(self, field: str) -> bool:
        return bool((self.fields or {}).get(field, False))


class Prompt(Record, omit_defaults=True, kw_only=True):
    id: str = ""
    """Given by the table, and kept for as long as the prompt stays open."""
    key: str
    who: str | None = None
    """The fighter whose player answers. Without one it is the GM's."""
    topic: Label
    options: tuple[Option, ...]
    declaration: bool = False
    """The answer can be taken back until a die is rolled or someone answers it."""
    aside: bool = False
    """Side business, which does not hold up the action."""
    opened: float = 0

    def option(self, id: str) -> Option | None:
        return next((option for option in self.options if option.id == id), None)

    def offers(self, id: str) -> bool:
        option = self.option(id)
        return option is not None and option.reason is None

    def complete(self, answer: Answer) -> Answer:
        """The answer with its defaults filled in, or a refusal."""
        option = self.option(answer.option)
        if option is None:
            raise Refusal("unknown_option", option=answer.option[:60])
        if not option.enabled:
            raise Refusal("option_disabled", option=option.id)
        fields = {field.id: field for field in option.fields}
        given = answer.fields or {}
        for id, value in given.items():
            if id not in fields or not fields[id].accepts(value):
                raise Refusal("bad_field", field=id[:60])
        filled = {id: given.get(id, field.default) for id, field in fields.items()}
        return Answer(option=option.id, fields=filled or None, say=answer.say)

    def fits(self, answer: Answer) -> bool:
        try:
            self.complete(answer)
        except Refusal:
            return False
        return True

    def forced(self) -> Answer | None:
        """The only possible answer, where there is nothing to decide."""
        enabled = [option for option in self.options if option.enabled]
        if len(enabled) != 1 or any(len(field.choices) != 1 for field in enabled[0].fields):
            return None
        return self.complete(Answer(option=enabled[0].id))
