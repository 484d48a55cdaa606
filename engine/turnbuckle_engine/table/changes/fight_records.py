"""What follows for the table's records from any change, however that came about."""

from collections.abc import Iterator
from hashlib import sha256

from turnbuckle_engine.play import Event
from turnbuckle_engine.play.events import event

from ..documents.careers import Billing, Credit, FightRecord
from ..documents.lineage import lineage_at
from ..documents.table import Table


def keep_records(before: Table, table: Table, now: float) -> list[Event]:
    """Returns what there is to announce."""
    if table.state is before.state:
        return []
    for role in table.game.roles_played(before.state, table.state, table.fighters.values()):
        id = sha256(f"{role.film} {role.fighter} {role.name}".encode()).hexdigest()[:16]
        table.credits.setdefault(id, Credit(id=id, changed=now, role=role))
    id, result = str(table.state.fights), table.state.result
    record = table.fights.get(id)
    if result != (record and record.result):
        record = (record or FightRecord(id=id, changed=now)).replace(correction=None)
        table.fights[id] = record.replace(result=result, changed=now, ended=now if result else None)
        return list(belt_news(table, table.fights[id]))
    return []


def opening_news(before: Table, table: Table) -> Iterator[Event]:
    """The billing of a fight that has just begun."""
    if table.state.fights > before.state.fights:
        record = table.fights.get(str(table.state.fights))
        if record and record.billing:
            yield from billing_news(table, record.billing)


def billing_news(table: Table, billing: Billing) -> Iterator[Event]:
    if billing.name:
        yield event("table.billed", {"name": billing.name})
    belts = [table.belts[id].name for id in billing.belts if id in table.belts]
    if stakes := [*belts, *filter(None, [billing.stakes])]:
        yield event("table.at_stake", {"text": " · ".join(stakes)})


def belt_news(table: Table, record: FightRecord) -> Iterator[Event]:
    """What this fight did to each belt that was at stake in it."""
    for id in record.billing.belts if record.billing else ():
        if belt := table.belts.get(id):
            line = lineage_at(table, belt)
            number = record.number
            reign = next((r for r in line.reigns if number in (r.fight, *r.defences)), None)
            if outcome := line.outcomes.get(number):
                holders = reign.holders if reign and outcome == "won" else ()
                names = [each.name for each in holders]
                yield event(f"table.belt_{outcome}", {"belt": belt.name, "holders": names})
