"""Everything that the active fighter may do, in the order that it is offered (6.1.3)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ..buttons import plain
from ..rules.in_progress import Go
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
    traits,
    unmasking,
)
from .situation import Handler, Outlook

MODULES = (
    armed, attacking, continuing, grappling, mike, moving, props, recovering, resisting,
    signatures, traits, unmasking,
)  # fmt: skip
HANDLERS: Mapping[str, Handler] = {
    id: handler for module in MODULES for id, handler in module.HANDLERS.items()
}
FREE = ("terrify", "voice", "put_down")
"""Options that leave a move under way as it is."""


def options(go: Go) -> Iterator[Option]:
    me = go.me
    view = Outlook(go.play, me)
    if me.effect("charmed"):
        yield from resisting.options(view)
        yield plain("wait")
    elif me.spent:
        yield from (plain("wait"),) if me.grappling else recovering.options(view)
    elif go.follow_up:
        if me.grip and view.victim:
            yield from grappling.follow_ups(view, me.grip, view.victim)
        yield plain("stop")
    else:
        if me.effect("begging"):
            yield plain("wait")
        yield from continuing.options(view)
        yield from recovering.standing_up(view)
        yield from _in_a_grab(view) if me.grappling else _at_large(view, go)
        yield from mike.terror(view, go)
        yield from traits.options(view, go)
        if not (me.grip and me.grip.count is not None):
            yield from mike.options(view)
            yield from resisting.options(view)
            yield from () if view.holder else unmasking.options(view)


def _in_a_grab(view: Outlook) -> Iterator[Option]:
    me = view.me
    if view.holder:
        yield from grappling.escapes(view, view.holder)
        yield attacking.strike(view)
        if not me.effect("begging"):
            yield plain("wait", "grab")
    elif me.grip and view.victim:
        yield from grappling.follow_ups(view, me.grip, view.victim)
        if me.grip.count is None:
            yield attacking.strike(view)
        yield from signatures.options(view)
        yield from grappling.keeping(view)


def _at_large(view: Outlook, go: Go) -> Iterator[Option]:
    """A recovery has no group when it is needed now, and then it leads the main moves."""
    recoveries = list(recovering.options(view))
    yield from (each for each in recoveries if each.group is None)
    yield from attacking.options(view)
    yield from armed.options(view)
    yield from signatures.options(view)
    yield from grappling.outside(view)
    yield from (each for each in recoveries if each.group is not None)
    yield from moving.options(view)
    yield from props.options(view, go)


def carry_out(go: Go, answer: Answer) -> bool:
    """Say whether the fighter still has their action. Doing anything ends a plea for mercy."""
    kind = answer.option.partition("-")[0]
    go.used.add(kind)
    if kind != "wait":
        go.me.shake("begging")
    return bool(HANDLERS[kind](go, answer))
