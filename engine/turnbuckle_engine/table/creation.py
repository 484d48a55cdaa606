"""New tables, and tables that leave one server for another."""

from collections.abc import Mapping

from turnbuckle_engine.play import AnyGame, Refusal
from turnbuckle_engine.play.journal.journal import Journal
from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.play.models.refusal import refusing_invalid

from .actions.loading import with_options
from .actions.runner import aside, resume
from .changes.draft import Change, Draft
from .context import SYSTEM, Context
from .documents.records import Action, Control, Header, Keys, Prompts, Showing, UndoneDice
from .documents.table import UNDOABLE, Table
from .people.credentials import with_new_token, without_secrets
from .stage.ready import ready_stage
from .storage.changed_fields import changed_fields
from .storage.encoding import parse, parse_fields, read_table
from .storage.migrations import FORMAT


def create_table(game: AnyGame, id: str, name: str, demo: bool, context: Context) -> Change:
    with refusing_invalid():
        header = Header(format=FORMAT, id=id, game=game.id, name=name, created=context.now)
    scene, pieces = ready_stage(game.stage, context.new_id)
    documents = {
        "header": header,
        "keys": _new_keys(context),
        "control": Control(),
        "showing": Showing(scene=scene.id),
        "state": game.state_type(),
        "action": Action(number=1, builds=(context.build,), journal=Journal()),
        "prompts": Prompts(action=1, open=()),
        "undone_dice": UndoneDice(dice={}),
        f"scenes/{scene.id}": scene,
        **{f"pieces/{piece.id}": piece for piece in pieces},
    }
    stored = {name: to_json(document) for name, document in documents.items()}
    draft = Draft(read_table(stored, {game.id: game}), SYSTEM, context)
    draft.undoable = False
    if demo:
        with aside(draft) as play:
            for fighter in game.demo():
                play.add(fighter)
            game.set_demo(play)
        draft.offer(draft.table.fighters)
    else:
        resume(draft)
    table = draft.finish("create").table
    return Change(table, {**table.stored}, [])


def exported_documents(table: Table) -> dict[str, bytes]:
    """The whole table without a secret that opens it."""
    documents = {name: text for name, text in table.stored.items() if name != "keys"}
    documents["header"] = to_json(table.header.replace(organiser=None, practice=None))
    for id, seat in table.seats.items():
        documents[f"seats/{id}"] = to_json(without_secrets(seat))
    return documents


def imported_table(
    documents: Mapping[str, bytes], games: Mapping[str, AnyGame], id: str, context: Context
) -> Change:
    """A table from `exported_documents`, with new keys.

    It is paused, or its clocks would play for those who have yet to come back to their seats.
    """
    draft = Draft(
        read_table({**documents, "keys": to_json(_new_keys(context))}, games), SYSTEM, context
    )
    table = draft.table
    _check_links(table)
    table.header = table.header.replace(id=id, organiser=None, practice=None)
    table.seats = {id: with_new_token(seat, context) for id, seat in table.seats.items()}
    draft.update_control(paused=True)
    table = with_options(draft.finish("import").table)
    return Change(table, {**table.stored}, [])


def _check_links(table: Table) -> None:
    for step in table.steps.values():
        for name, text in step.texts.items():
            kind, _, id = name.partition("/")
            if kind not in UNDOABLE or (text is None and not id):
                raise Refusal("damaged", document=f"steps/{step.number}", problem=name[:60])
            if text and (fields := changed_fields(text)):
                parse_fields(table.game, name, fields)
            elif text is not None:
                parse(table.game, name, text)
    for prompt in table.prompts.open:
        if prompt.who is not None and prompt.who not in table.fighters:
            raise Refusal("damaged", document="prompts", problem="its fighter is missing")


def _new_keys(context: Context) -> Keys:
    return Keys(gm=context.new_key(), player=context.new_key(), spectator=context.new_key())
