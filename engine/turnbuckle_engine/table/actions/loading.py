"""A table from the store, ready to play. Prompts' options are not stored, but worked out again."""

from collections.abc import Mapping
from typing import NoReturn

from msgspec.structs import replace

from turnbuckle_engine.play import AnyGame, Prompt

from ..changes.draft import Draft
from ..context import SYSTEM, Context
from ..documents.table import Table
from ..storage.encoding import read_table, with_written
from .rerun import trial_run
from .upgrades import OUTDATED


def _not_journalled(*_: object) -> NoReturn:
    raise LookupError("The action needs something that its journal lacks")


NOTHING_NEW = Context(
    now=0, roll=_not_journalled, new_id=_not_journalled, new_key=_not_journalled, build=""
)


def load_table(documents: Mapping[str, bytes], games: Mapping[str, AnyGame]) -> Table:
    """The table, or a refusal that names what is wrong with it."""
    return with_options(read_table(documents, games))


def updated(table: Table, written: Mapping[str, bytes | None]) -> Table:
    """The table after a commit that another process made."""
    after = with_written(table, written)
    return with_options(after) if "prompts" in written else after


def with_options(table: Table) -> Table:
    """If today's rules do not reach the same pause, the action is left for `reopen` to check."""
    if all(each.options for each in table.prompts.open):
        return table
    try:
        options = {(each.key, each.who): each.options for each in _asked(table)}
    except Exception:  # Whatever rules make of a stored journal, the table must still open.
        options = {}
    filled = tuple(
        each.replace(options=options[each.key, each.who])
        for each in table.prompts.open
        if (each.key, each.who) in options
    )
    table = replace(table)
    if all(each.aside for each in filled):
        table.action = table.action.replace(builds=())
    else:
        table.prompts = table.prompts.replace(open=filled)
    return table


def _asked(table: Table) -> list[Prompt]:
    beside = table.game.side_prompts(table.world)
    if table.action.outdated:
        return [*beside, OUTDATED]
    pause = trial_run(
        Draft(table, SYSTEM, NOTHING_NEW), table.action.journal, _not_journalled
    ).pause
    return [*beside, *(pause.prompts if pause else ())]
