"""A standing order narrows a prompt's options. The game's bot then picks among what is left."""

from collections.abc import Callable, Collection
from typing import Literal

from .models.record import Record
from .prompts import Option, Prompt

Task = Literal["attack", "spread", "hold", "guard", "shoot", "flee"]


class Course(Record, kw_only=True):
    """How a fighter may follow its order at one prompt."""

    prompt: Prompt
    """With only the options that serve the order."""
    feet: float = 0
    """How far it may walk first: to whom it guards, or else away from its foes."""
    may_leave: bool = False
    """Nothing keeps it from running out of the fight, in a game with no option for that."""


def keeping(prompt: Prompt, wanted: Callable[[Option], object]) -> Prompt | None:
    """The prompt with only the enabled options that are wanted, if there are any."""
    options = tuple(each for each in prompt.options if each.enabled and wanted(each))
    return prompt.replace(options=options) if options else None


def first_of(prompt: Prompt, *ids: str) -> Prompt | None:
    """The prompt with only the first of these options that it offers."""
    id = next(filter(prompt.offers, ids), None)
    return keeping(prompt, lambda option: option.id == id)


def aimed_at(prompt: Prompt, foes: Collection[str]) -> Prompt | None:
    """The prompt without what would be aimed at anyone else."""
    aimed = (_aimed(each, foes) for each in prompt.options if each.enabled)
    options = tuple(each for each in aimed if each)
    return prompt.replace(options=options) if options else None


def _aimed(option: Option, foes: Collection[str]) -> Option | None:
    field = next((each for each in option.fields if each.kind == "fighter"), None)
    if field is None:
        return option
    choices = tuple(each for each in field.choices if each.value in foes)
    if not choices:
        return None
    narrow = field.replace(choices=choices, default=choices[0].value)
    return option.replace(fields=tuple(narrow if each is field else each for each in option.fields))
