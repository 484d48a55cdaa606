"""Writing a fight's result down."""

from collections.abc import Iterable

from .results import Entrant, Result
from .world import Fighter, State


def entrant(fighter: Fighter, *, fell: bool, how: str | None = None) -> Entrant:
    return Entrant(
        id=fighter.id,
        name=fighter.shown_name,
        side=fighter.side,
        rank=fighter.rank,
        fell=fell,
        how=how,
    )


def record_departure(state: State, leaver: Entrant) -> None:
    others = (each for each in state.departed if each.id != leaver.id)
    state.departed = (*others, leaver.replace(left=True))


def record_result(
    state: State,
    at_the_bell: Iterable[Entrant],
    *,
    champion: Fighter | None = None,
    kind: str | None = None,
) -> None:
    """Call it once `state.winner` is set."""
    by_id = {each.id: each for each in (*state.departed, *at_the_bell)}
    entrants = sorted(by_id.values(), key=lambda each: (each.rank, each.id))
    team = tuple(each.id for each in entrants if each.side == state.winner and not each.left)
    state.departed = ()
    state.result = Result(
        entrants=tuple(entrants),
        winners=(champion.id,) if champion else team,
        champion=champion.id if champion else None,
        kind=kind,
    )
