"""The calls that the book leaves to the GM, offered for one fighter at a time."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field as Bounds

from turnbuckle_engine.play import (
    Actor,
    Answer,
    Choice,
    Command,
    Field,
    Frozen,
    Id,
    Option,
    Prompt,
    Query,
    Refusal,
)
from turnbuckle_engine.play.models.refusal import refusing_invalid
from turnbuckle_engine.play.prompts import Value

from . import heat
from .buttons import button, number, one_of, plain, titled, toggle, word
from .fighter import Combatant
from .opponents import hazards
from .rules import upkeep
from .rules.damage import let_rise, put_out
from .state import Fight, LuchadorWorld
from .weapons import CHART, Weapon

USES = ("melee", "thrown", "heaved")
IMPROVISED = (
    Field(id="name", kind="text", label=word("field.name"), default=""),
    number("unwieldy", 0, 10, Weapon().difficulty),
    number("damage", 0, 30, Weapon().damage),
    toggle("sharp", extra=False),
    one_of("use", (Choice(value=use, label=word(f"use.{use}")) for use in USES)),
)


def calls(world: LuchadorWorld, who: Combatant) -> Iterator[Option]:
    if who.uses_heat:
        yield plain("award")
    yield from (plain("vivid"), plain("flat"))
    yield button("grant_risk", number("levels", 0, 10, 1))
    yield button("give_cover", number("cover", 0, 6, who.cover or 2))
    yield button("arm", one_of("weapon", (titled(id, each.title) for id, each in CHART.items())))
    yield button("improvise", *IMPROVISED)
    if who.held:
        yield plain("disarm")
    if (who.fighting or who.awaits_tag) and who.present and world.state.status == "running":
        yield plain("count_out")
    if who.out == "submitted" and who.fit and who.present and world.state.status == "running":
        yield plain("resume")
    if who.sidelined and who.present:
        yield plain("send_in")
    if who.debilitated and not who.dead:
        yield plain("kill")
    yield from hazards.calls(world, who)


def _make(play: Fight, who: Combatant, answer: Answer) -> None:
    match answer.option:
        case "award":
            return heat.award(play, who, 1)
        case "count_out":
            return put_out(play, who, "counted_out")
        case "kill":
            return _kill(play, who)
        case "resume":
            who.out = "no"
        case "send_in":
            who.sidelined = False
            upkeep.enter(play, who)
        case "vivid" | "flat":
            who.flair = 1 if answer.option == "vivid" else -1
        case "grant_risk":
            who.granted = answer.number("levels")
        case "give_cover":
            who.cover = answer.number("cover")
        case "arm" | "improvise" | "disarm":
            who.held = _weapon(answer)
        case _:
            return hazards.make(play, who, answer)
    weapon = who.held and who.held.title
    return play.tell("luchador.called", who=who, call=answer.option, weapon=weapon, section="6.1.3")


def _kill(play: Fight, who: Combatant) -> None:
    put_out(play, who, "dead")
    if who.infection is not None:
        let_rise(play, who, "zombie_brain_eater")


def _weapon(answer: Answer) -> Weapon | None:
    if answer.option != "improvise":
        return CHART.get(answer.text("weapon"))
    fields = {
        "name": answer.text("name").strip() or None,
        "difficulty": answer.number("unwieldy"),
        **{name: (answer.fields or {})[name] for name in ("damage", "sharp", "use")},
    }
    with refusing_invalid():
        return Weapon.model_validate(fields)


class AwardHeat(Command):
    """For daring, showboating or banter (9.1)."""

    kind: Literal["award_heat"]
    fighter: Id
    heat: Annotated[int, Bounds(ge=1, le=10)] = 1

    def run(self, play: Fight, actor: Actor) -> None:
        who = play.world.fighter(self.fighter)
        if not who.uses_heat:
            raise Refusal("luchador_no_use_for_heat")
        heat.award(play, who, self.heat)


class Calls(Frozen):
    options: tuple[Option, ...]


class ListCalls(Query):
    kind: Literal["ringside_calls"]
    fighter: Id

    def run(self, world: LuchadorWorld, actor: Actor) -> Calls:
        return Calls(options=tuple(calls(world, world.fighter(self.fighter))))


class MakeCall(Command):
    kind: Literal["ringside"]
    fighter: Id
    option: Annotated[str, Bounds(max_length=60)]
    fields: Annotated[Mapping[str, Value], Bounds(max_length=32)] | None = None

    def run(self, play: Fight, actor: Actor) -> None:
        who = play.world.fighter(self.fighter)
        offered = Prompt(key="", topic=word("ringside"), options=tuple(calls(play.world, who)))
        _make(play, who, offered.complete(Answer(option=self.option, fields=self.fields)))
