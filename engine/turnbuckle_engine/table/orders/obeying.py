"""One step of following an order. Each is something that the GM could have done by hand."""

from contextlib import suppress

from turnbuckle_engine.play import Fighter, Prompt, Refusal, Token

from ..actions.answers import bot_answer, settle
from ..actions.runner import aside
from ..actions.walking import walk
from ..changes.draft import Draft
from ..documents.records import Order
from ..documents.table import Table
from . import routes
from .targets import foes_of, shared_out, targets


def obey(draft: Draft, prompt: Prompt, order: Order) -> None:
    """It leaves, walks or answers. After a walk its prompt is still open, and due."""
    table = draft.table
    if prompt.aside or table.state.status != "running":
        return settle(draft, prompt, bot_answer(draft, prompt))
    if prompt.declaration:
        table.orders[order.id] = order = shared_out(table, order)
    me, stage = table.fighters[order.id], table.stage
    course = draft.game.obey(table.world, stage, prompt, order.task, targets(table, order))
    token = stage.token(me)
    if course.may_leave and (not token or routes.got_away(stage, token, _foe_tokens(table, me))):
        return _leave(draft, me.id)
    if token and course.feet:
        for place in _places(table, order, token, course.feet):
            with suppress(Refusal):
                return walk(draft, token, place)
    return settle(draft, prompt, course.prompt.forced() or bot_answer(draft, course.prompt))


def _foe_tokens(table: Table, me: Fighter) -> list[Token]:
    return list(filter(None, map(table.stage.token, foes_of(table, me))))


def _places(table: Table, order: Order, token: Token, feet: float) -> list[Token]:
    stage = table.stage
    if order.task != "guard":
        return routes.away_from(stage, token, _foe_tokens(table, table.fighters[order.id]), feet)
    goal = stage.token(table.fighters[order.target or ""])
    return routes.up_to(stage, token, goal, feet) if goal else []


def _leave(draft: Draft, id: str) -> None:
    with aside(draft) as play:
        play.tell("table.fled", who=play.fighters[id])
        play.fighters[id].benched = True
