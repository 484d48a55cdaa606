"""Everything that the active fighter may do, in the order that it is offered (6.1.3)."""

from collections.abc import Iterator, Mapping
from functools import partial

from turnbuckle_engine.play import Answer, Option

from ..buttons import plain
from ..rules.in_progress import Activation, Exchange
from ..rules.overspending import with_caveats
from . import (
    armed,
    attacking,
    continuing,
    grappling,
    mike,
    moving,
    props,
    recovering,
    resisting,
    signatures,
    tagging,
    traits,
    unmasking,
)
from .effort import effort
from .situation import Handler, Situation

MODULES = (
    armed, attacking, continuing, grappling, mike, moving, props, recovering, resisting,
    signatures, tagging, traits, unmasking,
)  # fmt: skip
HANDLERS: Mapping[str, Handler] = {
    id: handler for module in MODULES for id, handler in module.HANDLERS.items()
}
FREE = ("terrify", "voice", "put_down")
"""Options that leave a move under way as it is."""


def options(active: Activation) -> Iterator[Option]:
    for option in _options(active):
        yield with_caveats(active.me, option, partial(effort, active, option))


def _options(active: Activation) -> Iterator[Option]:
    me = active.me
    here = Situation(active)
    if me.effect("charmed"):
        yield from resisting.options(here)
        yield plain("wait")
    elif me.spent:
        yield from (plain("wait"),) if me.grappling else recovering.options(here)
    elif active.follow_up:
        if me.grip and here.victim:
            yield from grappling.follow_ups(here, me.grip, here.victim)
        yield plain("stop")
    else:
        if me.effect("begging"):
            yield plain("wait")
        yield from continuing.options(here)
        yield from recovering.standing_up(here)
        yield from _in_a_grab(here) if me.grappling else _outside_a_grab(here)
        yield from tagging.options(here)
        yield from mike.terror(here)
        yield from traits.options(here)
        if not (me.grip and me.grip.count is not None):
            yield from mike.options(here)
            yield from resisting.options(here)
            yield from () if here.holder else unmasking.options(here)


def _in_a_grab(here: Situation) -> Iterator[Option]:
    me = here.me
    if here.holder:
        yield from grappling.escapes(here, here.holder)
        yield attacking.strike(here)
        if not me.effect("begging"):
            yield plain("wait", "grab")
    elif me.grip and here.victim:
        yield from grappling.follow_ups(here, me.grip, here.victim)
        if me.grip.count is None:
            yield attacking.strike(here)
        yield from signatures.options(here)
        yield from grappling.while_holding(here)


def _outside_a_grab(here: Situation) -> Iterator[Option]:
    """A recovery has no group when it is needed now, and then it leads the main moves."""
    recoveries = list(recovering.options(here))
    yield from (each for each in recoveries if each.group is None)
    yield from attacking.options(here)
    yield from armed.options(here)
    yield from signatures.options(here)
    yield from grappling.without_a_grab(here)
    yield from (each for each in recoveries if each.group is not None)
    yield from moving.options(here)
    yield from props.options(here)


def carry_out(active: Activation, answer: Answer) -> Exchange | bool | None:
    """Doing anything ends a plea for mercy."""
    kind = answer.option.partition("-")[0]
    active.used.add(kind)
    if kind != "wait":
        active.me.end_effects("begging")
    return HANDLERS[kind](active, answer)
