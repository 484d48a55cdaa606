"""The GM names a fight, says what is at stake in it, and corrects its result."""

from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Refusal

from ..changes.draft import Draft
from ..changes.fight_records import belt_news, billing_news
from ..changes.intent import Intent
from ..documents.careers import Billing, Correction, FightRecord
from ..documents.table import Table

Number = Annotated[int, Field(ge=1)]


def fights_over(table: Table) -> int:
    return table.state.fights - (table.state.status == "running")


def _record(draft: Draft, number: int, latest: int) -> FightRecord:
    if number > latest:
        raise Refusal("no_such_fight")
    return draft.table.fights.get(str(number)) or FightRecord(id=str(number), changed=0)


def _store(draft: Draft, record: FightRecord) -> None:
    draft.table.fights[record.id] = record.replace(changed=draft.context.now)


class BillFight(Intent, Billing):
    """It replaces the fight's billing. The next fight's is the GM's secret until it begins."""

    kind: Literal["bill_fight"]
    number: Number

    def apply(self, draft: Draft) -> None:
        table = draft.table
        record = _record(draft, self.number, table.state.fights + 1)
        if not table.belts.keys() >= set(self.belts):
            raise Refusal("unknown_belt")
        if self.belts and self.number <= fights_over(table) and not record.result:
            raise Refusal("no_result_for_belt")
        belts = tuple(dict.fromkeys(self.belts))
        billing = Billing(
            name=self.name, stakes=self.stakes, belts=belts, any_finish=self.any_finish
        )
        if billing == (was := record.billing or Billing()):
            return
        _store(draft, record := record.replace(billing=None if billing == Billing() else billing))
        if self.number == table.state.fights:
            draft.events += billing_news(table, billing)
        elif self.number < table.state.fights:
            draft.tell("table.rebilled", number=self.number)
        if (belts, billing.any_finish) != (was.belts, was.any_finish):
            draft.events += belt_news(table, record)


class CorrectResult(Intent):
    """For the record only: nobody is healed. Without one, the result at the bell stands."""

    kind: Literal["correct_result"]
    number: Number
    correction: Correction | None = None

    def apply(self, draft: Draft) -> None:
        record = _record(draft, self.number, fights_over(draft.table))
        if self.correction:
            _check(draft, record, self.correction)
        if self.correction != record.correction:
            _store(draft, record := record.replace(correction=self.correction))
            draft.tell("table.corrected", number=self.number)
            draft.events += belt_news(draft.table, record)


def _check(draft: Draft, record: FightRecord, correction: Correction) -> None:
    if correction.how not in (None, *draft.game.endings):
        raise Refusal("unknown_ending")
    if record.result:
        sides = {each.id: each.side for each in record.result.entrants}
        if not sides.keys() >= set(correction.winners):
            raise Refusal("winner_not_in_fight")
        if len({sides[id] for id in correction.winners}) > 1:
            raise Refusal("winners_apart")
