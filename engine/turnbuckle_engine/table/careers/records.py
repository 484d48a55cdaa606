"""Each fighter's record, worked out from the list of results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from turnbuckle_engine.play.results import Entrant, Result, Role

from ..documents.careers import FightRecord
from ..documents.lineage import identity
from .shapes import Appearance, CareerView, Rival, RoleView, Tally, TrophyView, Verdict

MOST_RIVALS = 5
MOST_OPPONENTS = 12
"""Of one fight, so that a brawl's cost does not grow with the square of its size."""


class _Part(NamedTuple):
    """One fighter's, in one fight."""

    number: int
    result: Result
    me: Entrant

    @property
    def verdict(self) -> Verdict:
        winners = self.result.winners
        return "won" if self.me.id in winners else "lost" if winners else "drew"

    @property
    def opponents(self) -> list[Entrant]:
        """A loser's are the winners, and not the others who lost."""
        result, me = self.result, self.me
        if self.verdict == "lost":
            found = [each for each in result.entrants if each.id in result.winners]
        else:
            others = [e for e in result.entrants if e is not me and e.id not in result.winners]
            found = [each for each in others if result.free_for_all or each.side != me.side]
        return found[:MOST_OPPONENTS]


def endings_of(result: Result) -> tuple[str, ...]:
    """The ways in which those who lost did, in table order."""
    beaten = (each for each in _with_a_verdict(result) if each.id not in result.winners)
    hows = dict.fromkeys(each.how for each in beaten if not each.left)
    # A tag partner loses without falling.
    falls = tuple(filter(None, hows))
    if result.stopped and (len(hows) > 1 or not falls):
        return ("stopped",)
    return falls


def careers(fights: Iterable[FightRecord], roles: Iterable[Role]) -> Iterator[CareerView]:
    """Both are oldest first."""
    parts, played = defaultdict[str, list[_Part]](list), defaultdict[str, list[Role]](list)
    for fight in fights:
        if fight.counts and (result := fight.standing):
            for each in _with_a_verdict(result):
                parts[identity(each)].append(_Part(fight.number, result, each))
    for role in roles:
        played[role.fighter].append(role)
    for key in {**parts, **played}:
        mine = parts[key]
        yield CareerView(
            career=key,
            name=mine[-1].me.name if mine else played[key][-1].name,
            actor=played[key][-1].actor if played[key] else "",
            tally=_tally(mine),
            fights=tuple(map(_appearance, mine)),
            rivals=_rivals(mine),
            trophies=tuple(trophy for part in mine for trophy in _trophies(part)),
            roles=_roles(played[key], mine),
        )


def _with_a_verdict(result: Result) -> Iterator[Entrant]:
    """One whose side won without them has neither won nor lost."""
    side = None if result.free_for_all else result.winning_side
    return (each for each in result.entrants if each.id in result.winners or each.side != side)


def _tally(parts: Iterable[_Part]) -> Tally:
    counts = Counter(part.verdict for part in parts)
    return Tally(counts["won"], counts["lost"], counts["drew"])


def _appearance(part: _Part) -> Appearance:
    own = ("left" if part.me.left else part.me.how) if part.verdict == "lost" else None
    against = tuple(each.name for each in part.opponents)
    endings = endings_of(part.result)
    how = own or (endings[0] if len(endings) == 1 else None)
    return Appearance(part.number, part.me.name, part.verdict, how, against)


def _rivals(parts: Sequence[_Part]) -> tuple[Rival, ...]:
    """Those met most often, and then most lately."""
    met, names = defaultdict[str, list[_Part]](list), dict[str, str]()
    for part in parts:
        for each in part.opponents:
            met[identity(each)].append(part)
            names[identity(each)] = each.name
    ranked = sorted(met, key=lambda key: (-len(met[key]), -met[key][-1].number))
    return tuple(Rival(key, names[key], _tally(met[key])) for key in ranked[:MOST_RIVALS])


def _trophies(part: _Part) -> Iterator[TrophyView]:
    for trophy in part.result.trophies:
        if part.me.id in (trophy.taker, trophy.loser):
            taken = part.me.id == trophy.taker
            other = trophy.loser if taken else trophy.taker
            for each in part.result.entrants:
                if each.id == other:
                    yield TrophyView(trophy.kind, part.number, taken, each.name)


def _roles(roles: Sequence[Role], parts: Sequence[_Part]) -> tuple[RoleView, ...]:
    """A Role from before they were noted is known only by the name that it fought under."""
    if not roles:
        return ()
    noted = {role.name: role.note for role in roles}
    earlier = {part.me.name: "" for part in parts if part.me.name not in noted}
    return tuple(
        RoleView(
            name=name,
            films=tuple(role.film for role in roles if role.name == name),
            note=note,
            tally=_tally(part for part in parts if part.me.name == name),
        )
        for name, note in (earlier | noted).items()
    )
