"""Writing a fight's result down."""

from collections.abc import Iterable

from .results import Entrant, Result, Trophy
from .world import Fighter, State


def entrant(fighter: Fighter, *, fell: bool, how: str | None = None) -> Entrant:
    return Entrant(
        id=fighter.id,
        name=fighter.shown_name,
        side=fighter.side,
        rank=fighter.rank,
        fell=fell,
        how=how,
        disguised=fighter.false_name is not None,
    )


def record_departure(state: State, leaver: Entrant) -> None:
    others = (each for each in state.departed if each.id != leaver.id)
    state.departed = (*others, leaver.replace(left=True))


def record_trophy(
    state: State, kind: str, taker: Fighter, loser: Fighter, *, bet: bool = False
) -> None:
    """In a fight, or just after its result was recorded."""
    trophy = Trophy(kind=kind, taker=taker.id, loser=loser.id, bet=bet)
    if state.status == "running":
        state.trophies = (*state.trophies, trophy)
    elif state.result:
        state.result = state.result.replace(trophies=(*state.result.trophies, trophy))


def record_result(
    state: State,
    at_the_bell: Iterable[Entrant],
    *,
    champion: Fighter | None = None,
    kind: str | None = None,
    free_for_all: bool = False,
) -> None:
    """Call it once `state.winner` is set."""
    by_id = {each.id: each for each in (*state.departed, *at_the_bell)}
    entrants = sorted(by_id.values(), key=lambda each: (each.rank, each.id))
    team = tuple(each.id for each in entrants if each.side == state.winner and not each.left)
    state.result = Result(
        entrants=tuple(entrants),
        winners=(champion.id,) if champion else team,
        champion=champion.id if champion else None,
        kind=kind,
        free_for_all=free_for_all,
        trophies=state.trophies,
    )
    state.departed, state.trophies = (), ()
