"""Taking a called check from its first die to its outcome, beside whatever else is going on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from turnbuckle_engine.play import Answer, Field, Option, Prompt, label

from ... import heat
from ...asking.second_chances import (
    has_second_chance,
    reroll_failure,
    second_chances,
    take_second_chance,
    topic,
)
from ...checks import FAILED, FOCUS, Boost, Check, chance, roll_check
from ...state import Fight, LuchadorWorld, Match
from ..records import Call, Part
from .exertion import can_exert, exert
from .outcomes import announce, conclude
from .parts import check_of, hopeless, result_of, with_result
from .tasks import TASKS, UNMASKING

UNNAMED = ("plain", "contest")
"""Tasks whose names say no more than what is rolled."""


def open_calls(world: LuchadorWorld) -> list[Call]:
    """A call lapses when someone in it leaves the table or is hidden."""
    seen = {id for id, each in world.fighters.items() if each.visible} | {None}
    return [
        call
        for call in world.state.campaign.calls
        if all(part.fighter in seen and part.against in seen for part in call.parts)
    ]


def proceed(play: Fight, call: Call) -> None:
    """Roll whatever needs no player, in order, and then wait or conclude."""
    told = len(play.events)
    _roll_on(play, call)
    if call.secret:
        # What it leads to, such as a fall, is told by rules that know of no secret.
        play.events[told:] = [each.replace(only=()) for each in play.events[told:]]


def _roll_on(play: Fight, call: Call) -> None:
    others = [each for each in open_calls(play.world) if each.id != call.id]
    while (part := _due(call)) is not None:
        check = check_of(play.world, call, part)
        unasked = call.secret or check.who.npc or not check.who.visible
        if part.result is None:
            if play.state.status != "running":
                check.who.burnt = 0
            if not (unasked or call.task == UNMASKING or hopeless(check, part)):
                break
            call = _advanced(call, _first_die(play, call, part, check))
        elif unasked or not has_second_chance(play.state, check, result_of(part)):
            result = reroll_failure(play, check, result_of(part))
            call = _advanced(call, with_result(part, result, settled=True))
        else:
            break
    play.state.campaign = play.state.campaign.replace(
        calls=(*others, call) if part else tuple(others)
    )
    if part is None:
        conclude(play, call)


def _due(call: Call) -> Part | None:
    """Nobody has to resist what has already failed (2.7.4)."""
    first = call.parts[0]
    resisted = len(call.parts) > 1 and TASKS[call.task].other == "resister"
    if resisted and first.settled and not result_of(first).success:
        return None
    return next((part for part in call.parts if not part.settled), None)


def _advanced(call: Call, part: Part) -> Call:
    parts = tuple(part if each.fighter == part.fighter else each for each in call.parts)
    return call.replace(parts=parts)


def _first_die(play: Fight, call: Call, part: Part, check: Check) -> Part:
    if hopeless(check, part):
        announce(play, call, "luchador.untrained", who=check.who, check=check.name)
        return with_result(part, FAILED, settled=True)
    return with_result(part, roll_check(play, check), settled=False)


def call_prompts(world: LuchadorWorld) -> Iterator[Prompt]:
    for call in open_calls(world):
        part = cast(Part, _due(call))
        check = check_of(world, call, part)
        if part.result is None:
            what = label(f"luchador.check.{check.name}")
            if call.task not in UNNAMED:
                what = label(
                    "luchador.called.task", task=label(f"luchador.task.{call.task}"), check=what
                )
            asked = label("luchador.ask.called", check=what, note=call.note)
            if len(call.parts) > 1 and check.against:
                asked = label("luchador.ask.opposed", check=what, who=check.against, note=call.note)
            step, options = "roll", _ways_to_roll(world.state, check)
        else:
            asked = topic(check, result_of(part))
            step, options = "after", second_chances(world.state, check, result_of(part))
        key = f"check/{call.id}/{step}"
        yield Prompt(key=key, who=part.fighter, topic=asked, options=tuple(options))


def _ways_to_roll(state: Match, check: Check) -> Iterator[Option]:
    effort = Field(id="exert", kind="toggle", label=label("luchador.called.exert"), default=False)
    roll = Option(
        id="roll",
        label=label("luchador.called.roll"),
        rung=chance(check),
        against=check.against.id if check.against else None,
        fields=(effort,) if can_exert(check) else (),
    )
    yield roll
    boosts: tuple[tuple[heat.Use, int], ...] = (
        ("focus", chance(check) + FOCUS),
        ("impossible", 20),
    )
    for use, rung in boosts:
        if heat.affords(state, check.who, use):
            worded = label(f"luchador.called.{use}")
            yield roll.replace(id=use, label=worded, rung=rung, cost=heat.price(use))


def answer_call(play: Fight, id: str, answer: Answer) -> None:
    call = next(each for each in play.state.campaign.calls if each.id == id)
    part = cast(Part, _due(call))
    check = check_of(play.world, call, part)
    if part.result is None:
        boost = cast(Boost, "none" if answer.option == "roll" else answer.option)
        bonus = {"exertion": exert(play, check.who)} if answer.flag("exert") else {}
        part = _first_die(play, call, part, replace(check, boost=boost, bonus=bonus))
    else:
        result = take_second_chance(play, check, result_of(part), answer)
        part = with_result(part, result, settled=True)
    proceed(play, _advanced(call, part))


def drop_calls(play: Fight, *, everyone: bool) -> None:
    """Forget the calls that have lapsed, or all of them. An unmasking stands as it was rolled."""
    calls, kept = play.state.campaign.calls, () if everyone else tuple(open_calls(play.world))
    play.state.campaign = play.state.campaign.replace(calls=kept)
    for call in calls:
        if call not in kept and call.task == UNMASKING and call.parts[0].fighter in play.fighters:
            conclude(play, call)
