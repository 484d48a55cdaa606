"""Who has held each belt. Neither book has belts, so these rules are ours."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from turnbuckle_engine.play import Fighter, Record
from turnbuckle_engine.play.results import Entrant, Result

from .careers import Belt, FightRecord, Handover, Holder
from .table import Table

Outcome = Literal["won", "defended", "saved", "unchanged"]
"""A belt is `saved` when its holders lose in a way that cannot cost it."""


class Reign(Record, kw_only=True):
    """Without holders, the belt is vacant."""

    holders: tuple[Holder, ...] = ()
    since: float = 0
    fight: int | None = None
    """The one that won it. Otherwise the GM gave it."""
    defences: tuple[int, ...] = ()
    """The fights in which it was kept."""


class Lineage(Record):
    reigns: tuple[Reign, ...]
    """Oldest first."""
    outcomes: Mapping[int, Outcome]
    """Of each fight for it."""

    @property
    def current(self) -> Reign:
        return self.reigns[-1] if self.reigns else Reign()


def identity(who: Entrant | Holder) -> str:
    """A disguise has a career of its own, and nothing in it names its wearer."""
    return f"as {who.name}" if who.disguised else who.id


def as_holder(fighter: Fighter) -> Holder:
    disguised, unseen = fighter.false_name is not None, not fighter.visible
    return Holder(id=fighter.id, name=fighter.shown_name, disguised=disguised, unseen=unseen)


def lineage_at(table: Table, belt: Belt) -> Lineage:
    technical = table.game.technical_endings
    return lineage(belt, table.fights.values(), table.handovers.values(), technical)


def lineage(
    belt: Belt,
    fights: Iterable[FightRecord],
    handovers: Iterable[Handover],
    technical: Collection[str],
) -> Lineage:
    """`technical` are the endings that do not cost a holder the belt."""
    reigns: list[Reign] = []
    outcomes: dict[int, Outcome] = {}
    for each in _in_order(belt, fights, handovers):
        held = reigns[-1].holders if reigns else ()
        if isinstance(each, Handover):
            if {*map(identity, each.holders)} != {*map(identity, held)}:
                reigns.append(Reign(holders=each.holders, since=each.changed))
        elif each.billing and (result := each.standing):
            saving = () if each.billing.any_finish else technical
            outcome = outcomes[each.number] = _outcome(belt, held, result, saving)
            if outcome == "won":
                won = tuple(map(_holder, _takers(belt, result)))
                reigns.append(Reign(holders=won, since=each.ended or 0, fight=each.number))
            elif outcome != "unchanged":
                reigns[-1] = reigns[-1].replace(defences=(*reigns[-1].defences, each.number))
    return Lineage(tuple(reigns), outcomes)


def _in_order(
    belt: Belt, fights: Iterable[FightRecord], handovers: Iterable[Handover]
) -> list[FightRecord | Handover]:
    for_it = (each for each in fights if each.billing and belt.id in each.billing.belts)
    found: list[FightRecord | Handover] = [
        *(each for each in for_it if each.counts),
        *(each for each in handovers if each.belt == belt.id),
    ]
    return sorted(found, key=_place)


def _place(each: FightRecord | Handover) -> tuple[int, int]:
    return (each.after, each.rank) if isinstance(each, Handover) else (each.number, -1)


def _outcome(
    belt: Belt, held: Sequence[Holder], result: Result, saving: Collection[str]
) -> Outcome:
    holding = {*map(identity, held)}
    defenders = [each for each in result.entrants if identity(each) in holding]
    if held and not defenders:
        return "unchanged"
    if held and (not result.winners or any(each.id in result.winners for each in defenders)):
        return "defended"
    out = [each for each in defenders if each.left or each.how]
    if out and saving and all(each.left or each.how in saving for each in out):
        return "saved"
    return "won" if _takers(belt, result) else "unchanged"


def _takers(belt: Belt, result: Result) -> list[Entrant]:
    """A team's belt needs a team. Any other goes to the one winner who is left standing."""
    winners = [each for each in result.entrants if each.id in result.winners]
    if belt.team:
        return winners if len(winners) > 1 else []
    standing = [each for each in winners if not each.fell] or winners
    return standing if len(standing) == 1 else []


def _holder(winner: Entrant) -> Holder:
    return Holder(id=winner.id, name=winner.name, disguised=winner.disguised)
