"""Who is inside a swarm, a vertigo field or a power's area. The GM's word outranks the map's."""

from collections.abc import Iterator
from functools import partial

from ..fighter import Combatant
from ..state import Fight
from . import positions


def caught_within(
    play: Fight, source: Combatant, feet: float, centre: Combatant | None = None
) -> Iterator[Combatant]:
    """With no map, an area round its source holds every foe, and one round a target only them."""
    mapped = play.observe("mapped", lambda stage: stage.token(centre or source) is not None)
    for who in play.present:
        if who is source or not who.fighting or who.effect("clear"):
            continue
        inside = play.state.team(who) != play.state.team(source)
        if inside and mapped:
            gap = partial(positions.gap, who=centre or source, other=who)
            inside = play.observe("area", gap) <= feet
        elif centre:
            inside = who is centre
        if (inside or who.effect("caught")) and who.present and who.id in play.fighters:
            yield who
