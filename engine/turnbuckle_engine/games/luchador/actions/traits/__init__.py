"""Actions that come with a trait or a strange power (14, 15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Option

from ..situation import Handler, Situation
from . import afflictions, beasts, cage, essence, gadgets, powers, vampires

HANDLERS: Mapping[str, Handler] = {
    id: handler
    for module in (afflictions, beasts, cage, essence, gadgets, powers, vampires)
    for id, handler in module.HANDLERS.items()
}


def options(here: Situation) -> Iterator[Option]:
    hands_free = () if here.me.grappling else (gadgets, cage)
    for module in (afflictions, beasts, vampires, essence, powers, *hands_free):
        yield from module.options(here)
