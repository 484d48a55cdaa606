"""Each fight's billing and result, as spectators last saw them."""

from collections.abc import Mapping

from msgspec import convert

from turnbuckle_engine.play.results import Entrant, Result
from turnbuckle_engine.table import Billing, FightRecord
from turnbuckle_server.history.fights import Fight
from turnbuckle_server.history.rows import read_events
from turnbuckle_server.store.encoding.fight_marks import FightMark


def records_in(fights: Mapping[str, Fight]) -> dict[str, FightRecord]:
    return {id: _record(id, fight) for id, fight in fights.items()}


def _record(id: str, fight: Fight) -> FightRecord:
    billed = (fight.end or fight.start).fight.get("billing")
    record = FightRecord(id=id, changed=0, billing=billed and Billing.model_validate(billed))
    if fight.end is None:
        return record
    if "result" in fight.end.fight:
        result = convert(fight.end.fight["result"], Result | None)
    else:
        result = _from_format_1(fight.start, fight.end)
    return record.replace(result=result, ended=fight.end.at / 1000)


def _from_format_1(start: FightMark, end: FightMark) -> Result | None:
    """It stored the winning side, and its last events name a lone winner and the last to fall."""
    if end.fight["status"] != "over":
        return None
    told = [each.facts for each in read_events(0, end.events).events] if end.events else []
    named = [(facts["who"]["id"], facts) for facts in told if isinstance(facts.get("who"), dict)]
    champion = next((id for id, facts in named if "winner" in facts), None)
    hows = {id: facts["how"] for id, facts in named if "how" in facts and "by" in facts}
    watched = {each.id for each in start.on_stage if each.sidelined}
    stayed = {each.id for each in end.on_stage}
    cast = {each.id: each for each in (*start.on_stage, *end.on_stage) if each.id not in watched}
    entrants = tuple(
        Entrant(
            id=each.id,
            name=each.name,
            side=each.side,
            rank=round(each.rank),
            fell=each.id in hows,
            how=hows.get(each.id),
            left=each.id not in stayed,
        )
        for each in sorted(cast.values(), key=lambda each: each.rank)
    )
    team = tuple(each.id for each in entrants if each.side == end.fight["winner"] and not each.left)
    alone = start.fight["free_for_all"]
    return Result(
        entrants=entrants,
        winners=(champion,) if champion and alone else team,
        champion=champion if alone else None,
        free_for_all=alone,
    )
