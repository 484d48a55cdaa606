"""Actions that come with a trait or a strange power (14, 15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Option

from ...rules.in_progress import Activation
from ..situation import Handler, Situation
from . import afflictions, beasts, cage, essence, gadgets, powers, vampires

HANDLERS: Mapping[str, Handler] = {
    id: handler
    for module in (afflictions, beasts, cage, essence, gadgets, powers, vampires)
    for id, handler in module.HANDLERS.items()
}


def options(here: Situation, active: Activation) -> Iterator[Option]:
    yield from afflictions.options(here)
    yield from beasts.options(here)
    yield from vampires.options(here)
    yield from essence.options(here, active)
    yield from powers.options(here)
    if not here.me.grappling:
        yield from gadgets.options(here)
        yield from cage.options(here)
