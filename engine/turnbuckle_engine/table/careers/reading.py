"""The table's careers, as far as one viewer may know them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..documents.careers import FightRecord, Holder
from ..documents.lineage import Reign, as_holder, identity, lineage
from ..documents.table import Table
from .records import careers, endings_of
from .shapes import Careers, FightEntry, HolderView, ReignView


class Known(NamedTuple):
    """What a viewer has been shown, which for a delayed spectator is behind the table."""

    until: float
    last_fight: int
    """For a GM, the one that has yet to begin."""
    belts: Collection[str]
    fighters: Mapping[str, str] | None
    """Their names, by id. None for a GM, who knows them all."""

    def has(self, record: FightRecord) -> bool:
        return record.changed <= self.until and record.number <= self.last_fight


def known_fights(
    table: Table, known: Known, history: Mapping[str, FightRecord]
) -> dict[str, FightRecord]:
    """Oldest first. The history stands in for what is yet to air, and for format 1's results."""
    found = dict(history)
    for id, record in table.fights.items():
        if known.has(record):
            ended = record if record.result else history.get(id, record)
            found[id] = record.replace(result=ended.result, ended=ended.ended)
    return dict(sorted(found.items(), key=lambda item: item[1].number))


def _disguised(table: Table, known: Known) -> dict[str, str]:
    return {
        id: identity(as_holder(each))
        for id, each in table.fighters.items()
        if each.false_name and (known.fighters is None or known.fighters.get(id) == each.false_name)
    }


def read_careers(table: Table, known: Known, history: Mapping[str, FightRecord]) -> Careers:
    """`history` has each fight that has a replay, as spectators last saw it."""
    game, fights = table.game, known_fights(table, known, history).values()
    handovers = [each for each in table.handovers.values() if each.changed <= known.until]
    lineages = {
        id: lineage(belt, fights, handovers, game.technical_endings)
        for id, belt in table.belts.items()
        if id in known.belts
    }
    credits = (each for each in table.credits.values() if each.changed <= known.until)
    roles = [each.role for each in sorted(credits, key=lambda e: (e.role.film, e.changed))]
    fought = {identity(each) for fight in fights if fight.result for each in fight.result.entrants}

    def entry(fight: FightRecord) -> FightEntry:
        number, result = fight.number, fight.standing
        return FightEntry(
            number=number,
            billing=fight.billing,
            ended=fight.ended,
            result=result,
            correction=fight.correction,
            endings=endings_of(result) if result else (),
            belts={id: e.outcomes[number] for id, e in lineages.items() if number in e.outcomes},
            replay=fight.id in history,
        )

    def holder(who: Holder) -> HolderView:
        seen = known.fighters is None or who.id in known.fighters or identity(who) in fought
        secret = who.unseen and not seen
        return HolderView(None, None) if secret else HolderView(identity(who), who.name)

    def reign(each: Reign) -> ReignView:
        return ReignView(tuple(map(holder, each.holders)), each.since, each.fight, each.defences)

    return Careers(
        fights=tuple(map(entry, fights)),
        careers=tuple(careers(fights, roles)),
        lineages={id: tuple(map(reign, each.reigns)) for id, each in lineages.items()},
        disguised=_disguised(table, known),
        endings=tuple(game.endings),
        has_belts=game.has_belts,
    )
