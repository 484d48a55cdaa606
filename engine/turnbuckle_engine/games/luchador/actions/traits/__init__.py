"""Actions that come with a trait or a strange power (14, 15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Option

from ...rules.in_progress import Go
from ..situation import Handler, Outlook
from . import afflictions, beasts, cage, essence, gadgets, powers, vampires

HANDLERS: Mapping[str, Handler] = {
    id: handler
    for module in (afflictions, beasts, cage, essence, gadgets, powers, vampires)
    for id, handler in module.HANDLERS.items()
}


def options(view: Outlook, go: Go) -> Iterator[Option]:
    yield from afflictions.options(view)
    yield from beasts.options(view)
    yield from vampires.options(view)
    yield from essence.options(view, go)
    yield from powers.options(view)
    if not view.me.grappling:
        yield from gadgets.options(view)
        yield from cage.options(view)
