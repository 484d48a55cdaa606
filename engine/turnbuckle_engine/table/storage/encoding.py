"""Tables to and from named JSON documents."""

import json
from collections.abc import Mapping
from functools import cache
from itertools import compress
from operator import is_not
from typing import Any, get_args, get_type_hints

from msgspec.structs import astuple
from pydantic import TypeAdapter, ValidationError

from turnbuckle_engine.play import AnyGame, Entity, Refusal
from turnbuckle_engine.play.models.record import Struct, to_json
from turnbuckle_engine.play.models.refusal import invalid, refusing_invalid
from turnbuckle_engine.play.models.validation import field_reader

from ..documents.table import COLLECTIONS, SINGLES, Table
from ..identity import keys_removed, keys_set
from .changed_fields import changed_fields, encode_change
from .migrations import migrated, require_known, stored_format

Written = dict[str, bytes | None]
"""Documents by name; None deletes one. A text may hold only the fields that changed."""


def read_table(documents: Mapping[str, bytes], games: Mapping[str, AnyGame]) -> Table:
    """The table as it is stored, or a refusal that names what is wrong with it."""
    try:
        require_known(stored_format(documents))
        id = json.loads(documents["header"])["game"]
        if id not in games:
            raise Refusal("unknown_game", game=str(id)[:60])
    except (KeyError, TypeError, ValueError, RecursionError) as error:
        raise Refusal("damaged", document="header", problem=repr(error)[:200]) from error
    parts: dict[str, Any] = {name: {} for name in COLLECTIONS}
    for name, text in migrated(documents, games[id]).items():
        kind, _, key = name.partition("/")
        document = parse(games[id], name, text)
        (parts[kind] if key else parts)[key or kind] = document
    if missing := [name for name in SINGLES if name not in parts]:
        raise Refusal("damaged", document=missing[0], problem="it is missing")
    table = Table(game=games[id], **parts)
    if table.showing.scene not in table.scenes:
        raise Refusal("damaged", document="showing", problem="its scene is missing")
    _order_steps(table)
    return table


def with_written(table: Table, written: Mapping[str, bytes | None]) -> Table:
    """A copy of the table, with these documents put in."""
    after = table.fork()
    after.steps = table.steps.copy()
    for name, text in written.items():
        put(after, name, text)
    for collection in set(COLLECTIONS) - {name.partition("/")[0] for name in written}:
        setattr(after, collection, getattr(table, collection))
    if sum(name.startswith("steps/") and text is not None for name, text in written.items()) > 1:
        _order_steps(after)
    return after


def put(table: Table, name: str, text: bytes | None) -> None:
    """Set one document of a forked table from its JSON, or from its changed fields."""
    kind, _, id = name.partition("/")
    document = None if text is None else _read_change(table, name, text)
    if not id:
        setattr(table, kind, document)
    elif document is None:
        getattr(table, kind).pop(id, None)
    else:
        getattr(table, kind)[id] = document


def _read_change(table: Table, name: str, text: bytes) -> Any:
    if (fields := changed_fields(text)) is None:
        return parse(table.game, name, text)
    if not isinstance(old := table.document(name), Entity):
        raise Refusal("damaged", document=name[:60], problem="a change to it has nothing to change")
    return old.replace(**parse_fields(table.game, name, fields))


def changes(before: Table, after: Table) -> Written:
    """Encode what differs. Whatever turns out the same gets its old identity back."""
    written: Written = {}
    olds, news = astuple(before), astuple(after)
    parts = zip(Table.__struct_fields__, olds, news, strict=True)
    for kind, old, new in compress(parts, map(is_not, olds, news)):
        if new == old:
            setattr(after, kind, old)
        elif kind == "prompts":
            written[kind] = to_json(new.without_options())
        elif kind in SINGLES:
            written[kind] = encode_change(old, new)
        else:
            for id in keys_set(old, new):
                if new[id] == old.get(id):
                    new[id] = old[id]
                else:
                    written[f"{kind}/{id}"] = encode_change(old.get(id), new[id])
            for id in keys_removed(old, new):
                written[f"{kind}/{id}"] = None
    return written


def require_readable(before: Table, after: Table, written: Written) -> None:
    """Assignment does not validate, and one value out of bounds would stop the table loading."""
    with refusing_invalid():
        for name, text in written.items():
            if text is None or name in ("prompts", "action"):
                continue
            old, new = before.document(name), after.document(name)
            if fields := changed_fields(text):
                entity: type = type(new)
                field_reader(entity).validate_json(fields)
            elif isinstance(new, Struct) and type(old) is type(new):
                new.checked(new.differences(old))
            else:
                _adapters(after.game)[name.partition("/")[0]].validate_json(text)


def parse(game: AnyGame, name: str, text: str | bytes) -> Any:
    kind, _, id = name.partition("/")
    adapters = _adapters(game)
    if kind not in adapters or bool(id) != (kind in COLLECTIONS):
        raise Refusal("damaged", document=name[:60], problem="no such document exists")
    document = _validated(adapters[kind], name, text)
    if id and id != (str(document.number) if kind == "steps" else document.id):
        raise Refusal("damaged", document=name[:60], problem="it holds another id")
    return document


def parse_fields(game: AnyGame, name: str, fields: bytes) -> dict[str, Any]:
    kind, _, id = name.partition("/")
    if name != "state" and not (kind == "fighters" and id):
        raise Refusal("damaged", document=name[:60], problem="it is only ever written whole")
    entity: type = game.fighter_type if id else game.state_type
    parsed: dict[str, Any] = _validated(field_reader(entity), name, fields)
    if id and parsed.get("id", id) != id:
        raise Refusal("damaged", document=name[:60], problem="it holds another id")
    return parsed


def _validated(adapter: TypeAdapter[Any], name: str, text: str | bytes) -> Any:
    try:
        return adapter.validate_json(text)
    except ValidationError as error:
        problem = "{field}: {problem}".format_map(invalid(error).params)
        raise Refusal("damaged", document=name[:60], problem=problem) from error


@cache
def _adapters(game: AnyGame) -> Mapping[str, TypeAdapter[Any]]:
    declared = get_type_hints(Table, include_extras=True)
    types = {name: declared[name] for name in SINGLES}
    types |= {name: get_args(declared[name])[1] for name in COLLECTIONS}
    types |= {"state": game.state_type, "fighters": game.fighter_type}
    return {name: TypeAdapter(each) for name, each in types.items()}


def _order_steps(table: Table) -> None:
    table.steps = dict(sorted(table.steps.items(), key=lambda item: item[1].number))
