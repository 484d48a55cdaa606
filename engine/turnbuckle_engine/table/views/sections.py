"""The small parts of a view."""

from typing import Any

from turnbuckle_engine.play import Actor

from ..actions.undo import next_redo, next_undo
from ..clocks.deadlines import due
from ..context import Viewer
from ..documents.records import Seat
from ..documents.table import Table
from .fighters import clearance

Json = dict[str, Any]


def table_section(table: Table) -> Json:
    game = table.game
    return {
        "id": table.header.id,
        "name": table.header.name,
        "game": game.id,
        "practice": table.header.practice is not None,
        "odds": list(game.odds),
        "habits": {subject: list(values) for subject, values in game.habits.items()},
    }


def me_section(table: Table, viewer: Viewer) -> Json:
    seat = table.seats.get(viewer.seat or "")
    keys = table.keys.model_dump() if viewer.gm else {}
    if seat and seat.promoted:
        keys.pop("gm", None)
    return {
        "role": viewer.role,
        "seat": viewer.seat,
        "fighters": [id for id in seat.fighters if id in table.fighters] if seat else [],
        "habits": dict(seat.habits) if seat else {},
        "keys": keys,
    }


def seats_section(table: Table, viewer: Viewer) -> Json:
    actor = table.actor(viewer)
    return {
        id: {
            "id": id,
            "name": seat.name,
            "role": seat.role,
            "promoted": seat.promoted,
            "joined": seat.joined,
            "fighters": [each for each in seat.fighters if _sees(table, actor, each)],
            "claim": seat.claim if table.manages(viewer, seat) else None,
            "request": _request(seat) if table.manages(viewer, seat) else None,
        }
        for id, seat in table.seats.items()
    }


def fight_section(table: Table) -> Json:
    state, record = table.state, table.fights.get(str(table.state.fights))
    corrected = record.standing if record and record.correction else None
    return {
        "status": state.status,
        "number": state.fights,
        "round": state.round,
        "winner": corrected.winning_side if corrected else state.winner,
        "free_for_all": table.game.free_for_all(state),
        "result": (corrected or state.result) if state.status == "over" else None,
        "billing": _billing(table, state.fights),
    }


def next_billing(table: Table) -> Json | None:
    return _billing(table, table.state.fights + 1)


def _billing(table: Table, number: int) -> Json | None:
    record = table.fights.get(str(number))
    return record.billing.model_dump(mode="json") if record and record.billing else None


def sides_section(table: Table, gm: bool) -> list[Json]:
    known = {each.side for each in table.fighters.values() if gm or each.visible}
    if result := table.state.result:
        known.update(each.side for each in result.entrants)
    colours = table.showing.colours
    return [{"name": side, "colour": colour} for side, colour in colours if side in known]


def game_section(table: Table, gm: bool) -> Any:
    world = table.seen_by(Actor(gm=gm, fighters=()))
    return table.game.show_state(world, gm)


def awaiting_section(table: Table) -> list[Json]:
    return [
        {"who": each.who, "due": None if table.on_autopilot(each.who) else due(table, each)}
        for each in table.prompts.open
        if not each.aside
    ]


def control_section(table: Table, gm: bool) -> Json:
    control = table.control
    seen = {id for id, fighter in table.fighters.items() if gm or fighter.visible}
    any_pilot = control.unclaimed or control.sides or control.pilots or table.orders
    piloted = table.on_autopilot if gm else table.given_to_bot
    return {
        "paused": control.paused,
        "timer": control.timer,
        "pace": control.pace,
        "delay": control.delay,
        "unclaimed": control.unclaimed,
        "autopilot": sorted(filter(piloted, seen)) if any_pilot else [],
        "offered": [id for id in control.offered if id in seen],
    }


def undo_section(table: Table, viewer: Viewer) -> Json:
    declared, gm = table.action.declared, viewer.gm
    undo, redo = (next_undo(table), next_redo(table)) if gm else (None, None)
    return {
        "take_back": declared is not None and (gm or declared[1] in table.actor(viewer).fighters),
        "undo": undo and undo.kind,
        "redo": redo and redo.kind,
    }


def _request(seat: Seat) -> Json | None:
    request = seat.request
    if request is None or request.status != "waiting":
        return None
    return {"code": request.code, "until": request.until}


def _sees(table: Table, actor: Actor, id: str) -> bool:
    return id in table.fighters and clearance(actor, table.fighters[id]) is not None
