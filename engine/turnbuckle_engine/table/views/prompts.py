"""Prompts as their owners see them. Odds give ratings away, so none show against a secret sheet."""

from collections.abc import Set

from turnbuckle_engine.play import Field, Option, Prompt

from .sections import Json


def show_prompt(prompt: Prompt, veiled: Set[str]) -> Json:
    options = tuple(_veil(each, veiled) for each in prompt.options) if veiled else prompt.options
    shown: Json = {"id": prompt.id, "topic": prompt.topic, "options": options}
    if prompt.who:
        shown["who"] = prompt.who
    if prompt.aside:
        shown["aside"] = True
    return shown


def _veil(option: Option, veiled: Set[str]) -> Option:
    if option.against in veiled:
        figures = option.detail and option.detail.params
        option = option.replace(rung=None, rolls=None, detail=None if figures else option.detail)
    return option.replace(fields=tuple(_blind(each, veiled) for each in option.fields))


def _blind(field: Field, veiled: Set[str]) -> Field:
    if field.kind != "fighter":
        return field
    unknown = {"rung": 0, "rungs": None, "rolls": None, "blind": True}
    choices = (c.replace(**unknown) if c.value in veiled else c for c in field.choices)
    return field.replace(choices=tuple(choices))
