"""Where a rule has moved tokens, so that the picture can follow."""

from collections.abc import Iterable, Iterator, Mapping

from .pieces import Piece, Token


def paths_taken(
    before: Iterable[Piece | None], now: Mapping[str, Piece]
) -> Iterator[tuple[str, list[list[float]]]]:
    """Each fighter whose token is in sight and has moved, with x, y and height at both ends."""
    for start in before:
        if isinstance(start, Token) and isinstance(end := now.get(start.id), Token):
            path = [[each.x, each.y, each.height] for each in (start, end)]
            if path[0] != path[1] and not end.hidden:
                yield end.fighter, path
