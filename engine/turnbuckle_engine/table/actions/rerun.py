"""One run of one action, from its starting state and its journal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from turnbuckle_engine.play import Play, Stage, World
from turnbuckle_engine.play.journal.journal import Journal
from turnbuckle_engine.play.journal.side_edits import Decided
from turnbuckle_engine.play.play import Gone, Pause, RunInputs

from ..changes.draft import Draft
from ..documents.table import Table

AnyWorld = World[Any, Any]
AnyPlay = Play[Any, Any]


@dataclass(slots=True)
class Run:
    play: AnyPlay
    pause: Pause | None


def starting_world(table: Table) -> AnyWorld:
    world, start = table.world, table.action.start
    for id in start.fighters.keys() & world.fighters.keys():
        world.fighters[id] = world.fighters[id].replace()
    if start.state:
        world.state = world.state.replace()
    start.apply(world, table.game.fighter_type)
    return world


def run_inputs(draft: Draft, scope: int | str, recheck: bool = False) -> RunInputs:
    def draw(key: str, sides: int) -> int:
        return draft.draw(f"{scope}:{key}", sides)

    return RunInputs(draft.game, draft.table.stage, draw, draft.context.new_id, recheck)


def pinned(draft: Draft, scope: int | str, journal: Journal) -> Journal:
    """A copy of the journal, with the pins that this draft has for it."""
    journal = journal.fork()
    for name, value in draft.pins.items():
        owner, _, key = name.partition(":")
        if owner == str(scope):
            journal.pins[key] = value
    return journal


def run(
    advance: Callable[[AnyPlay], None], start: AnyWorld, journal: Journal, given: RunInputs
) -> Run:
    """Run the action, filling in the journal and dropping what it no longer reaches."""
    play = Play(start.copy(), journal, given)
    pause = None
    try:
        advance(play)
    except Pause as paused:
        pause = paused.with_traceback(None)
    except (Gone, Decided):
        pass
    effects = len(journal.restaged)
    _drop_unreached(play, given.stage)
    if pause and play.surveyed and len(journal.restaged) < effects:
        # The options were drawn on a stage that still showed the effects just put back.
        return run(advance, start, journal, given)
    done = play.edits.applied
    if stranded := journal.edits[done:]:
        # The action now stops short of where these edits were made. All but walks still stand.
        at = pause.key if pause else ""
        journal.edits[done:] = [e.replace(pause=at, shifted=True) for e in stranded if not e.walk]
        if pause:
            return run(advance, start, journal, given)
        play.edits.apply(play, at, len(journal.edits))
    return Run(play, pause)


def trial_run(
    draft: Draft, journal: Journal, draw: Callable[[str, int], int], recheck: bool = False
) -> Run:
    """Run the table's action with this journal, and change nothing."""
    table = draft.table
    stage = Stage(table.stage.scene, table.pieces.copy())
    journal = journal.fork()
    if recheck:
        # Each answer was chosen before its own effects moved anything.
        unstage(journal, stage, list(journal.restaged))
    given = RunInputs(draft.game, stage, draw, draft.context.new_id, recheck)
    return run(draft.game.advance, starting_world(table), journal, given)


def unstage(journal: Journal, stage: Stage, keys: list[str]) -> None:
    """Put back the pieces that these stage effects moved."""
    for key in reversed(keys):
        for id, piece in journal.restaged.pop(key).items():
            stage.put_back(id, piece)


def _drop_unreached(play: AnyPlay, stage: Stage) -> None:
    journal = play.journal
    for part in (journal.answers, journal.seen):
        for key in part.keys() - play.reached.keys():
            del part[key]
    unstage(journal, stage, [key for key in journal.restaged if key not in play.reached])
