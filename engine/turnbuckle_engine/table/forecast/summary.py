"""What many simulated fights say about the real one."""

import math
from collections import Counter
from collections.abc import Sequence

from turnbuckle_engine.play import Frozen, Label

from ..documents.table import Table
from .simulation import Outcome, kinds_on_offer

Z_95 = 1.96


class SideForecast(Frozen):
    side: str
    wins: int
    chance: float
    percent: int
    """Rounded so that the sides and `Forecast.no_winner` add up to 100."""
    margin: float
    """Half the width of the 95% Wilson interval."""
    players: bool
    """Whether someone other than the GM may be playing on it."""
    verdict: Label | None


class Fall(Frozen):
    fighter: str
    name: str
    chance: float


class Length(Frozen):
    """In the game's turns or ticks. Eight fights in ten end between `short` and `long`."""

    short: int
    likely: int
    long: int


class Forecast(Frozen):
    scene: str
    kinds: dict[str, Label]
    """What else could be asked for, by `kind`."""
    fights: int
    unfinished: int
    drawn: int
    no_winner: int
    """The percentage that were drawn or unfinished."""
    sides: tuple[SideForecast, ...]
    length: Length | None
    falls: tuple[Fall, ...]


def forecast(table: Table, outcomes: Sequence[Outcome]) -> Forecast:
    fights = len(outcomes)
    cast = [each for each in table.world.fighters.values() if not (each.benched or each.offstage)]
    finished = [each for each in outcomes if each.finished]
    wins = Counter(each.winner for each in finished)
    falls = Counter(id for each in outcomes for id in each.fallen)
    heroes = [each for each in cast if table.owner(each.id)] or [f for f in cast if not f.npc]
    names = list(dict.fromkeys(each.side for each in cast))
    won = [wins[side] for side in names]
    *percents, no_winner = _percentages([*won, fights - sum(won)])
    sides = (
        SideForecast(
            side=side,
            wins=wins[side],
            chance=wins[side] / fights,
            percent=percent,
            margin=_margin(wins[side], fights),
            players=any(each.side == side for each in heroes),
            verdict=table.game.verdict(wins[side] / fights),
        )
        for side, percent in zip(names, percents, strict=True)
    )
    fallers = (Fall(fighter=f.id, name=f.name, chance=falls[f.id] / fights) for f in cast)
    return Forecast(
        scene=table.showing.scene,
        kinds=kinds_on_offer(table),
        fights=fights,
        unfinished=fights - len(finished),
        drawn=wins[None],
        no_winner=no_winner,
        sides=tuple(sides),
        length=_length(sorted(each.rounds for each in finished)),
        falls=tuple(sorted(fallers, key=lambda fall: -fall.chance)),
    )


def _percentages(counts: list[int]) -> list[int]:
    """Each is rounded down, and the points left over go to the largest remainders."""
    shares = [divmod(100 * count, sum(counts)) for count in counts]
    spare = 100 - sum(whole for whole, _ in shares)
    raised = sorted(range(len(shares)), key=lambda index: -shares[index][1])[:spare]
    return [whole + (index in raised) for index, (whole, _) in enumerate(shares)]


def _margin(wins: int, fights: int) -> float:
    spread = math.sqrt(wins * (fights - wins) / fights + Z_95**2 / 4)
    return Z_95 * spread / (fights + Z_95**2)


def _length(rounds: list[int]) -> Length | None:
    if not rounds:
        return None
    short, likely, long = (rounds[len(rounds) * tenths // 10] for tenths in (1, 5, 9))
    return Length(short=short, likely=likely, long=long)
