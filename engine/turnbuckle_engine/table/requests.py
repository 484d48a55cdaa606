"""The way in for intents and queries: who may ask, and for what."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from turnbuckle_engine.play import AnyGame, Command, Query, Refusal, Sparse
from turnbuckle_engine.play.game import Request, kind_of, requests_in
from turnbuckle_engine.play.models.refusal import refusing_invalid

from .actions import answers, pins, stopping, undo
from .actions.commands import run_command
from .actions.upgrades import reopen
from .careers import belts, fights
from .changes.draft import Change, Draft
from .changes.intent import Intent, TableQuery
from .chat import lines, summary
from .clocks import autopilot, deadlines, delay
from .context import Context, Viewer
from .documents.table import Table
from .fighters import characters, roster, values
from .orders import giving, squads
from .pages import reading, writing
from .people import bouts, returning, seats
from .stage import editing, moving, scenes, stories, story_fights
from .views import preview

R = TypeVar("R", bound=Request)
MODULES = (
    answers,
    belts,
    fights,
    bouts,
    characters,
    lines,
    summary,
    deadlines,
    delay,
    autopilot,
    giving,
    squads,
    stopping,
    undo,
    pins,
    returning,
    roster,
    seats,
    moving,
    scenes,
    editing,
    stories,
    story_fights,
    values,
    writing,
    preview,
    reading,
)
INTENTS: tuple[type[Intent], ...] = requests_in(Intent, *MODULES)
QUERIES: tuple[type[TableQuery], ...] = requests_in(TableQuery, *MODULES)


def apply_intent(table: Table, viewer: Viewer, raw: object, context: Context) -> Change:
    """The table after this intent, or a `Refusal`. The table passed in is never changed."""
    if viewer.role == "spectator":
        raise Refusal("spectators_watch")
    intent = _parsed(_intents(table.game), viewer, raw)
    upgraded = context.build not in table.action.builds
    only_tells = not (upgraded or isinstance(intent, Command)) and intent.only_tells
    draft = Draft(table, viewer, context, only_tells)
    if upgraded:
        reopen(draft)
    if isinstance(intent, Command):
        run_command(draft, intent)
    else:
        intent.apply(draft)
    return draft.finish(kind_of(type(intent)))


def answer_query(table: Table, viewer: Viewer, raw: object) -> Any:
    query = _parsed(_queries(table.game), viewer, raw)
    if isinstance(query, Query):
        actor = table.actor(viewer)
        return _plain(query.run(table.seen_by(actor).copy(), actor))
    result = query.answer(table, viewer)
    return _plain(result) if isinstance(result, BaseModel) else result


def _plain(result: BaseModel) -> Any:
    return result.model_dump(mode="json", exclude_defaults=isinstance(result, Sparse))


@cache
def _intents(game: AnyGame) -> Mapping[str, type[Intent | Command]]:
    known: list[type[Intent | Command]] = [*game.commands, *INTENTS]
    return {kind_of(each): each for each in known}


@cache
def _queries(game: AnyGame) -> Mapping[str, type[TableQuery | Query]]:
    known: list[type[TableQuery | Query]] = [*game.queries, *QUERIES]
    return {kind_of(each): each for each in known}


def _parsed(known: Mapping[str, type[R]], viewer: Viewer, raw: object) -> R:
    kind = raw.get("kind") if isinstance(raw, dict) else None
    if not isinstance(kind, str) or kind not in known:
        raise Refusal("unknown_kind", kind=kind[:60] if isinstance(kind, str) else "")
    if known[kind].gm_only and not viewer.gm:
        raise Refusal("gm_only")
    with refusing_invalid():
        return known[kind].model_validate(raw)
