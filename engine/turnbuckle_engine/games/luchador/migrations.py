"""Bringing Luchador's part of an older table or character file up to date."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

Fields = dict[str, Any]


def _fighters(table: Fields) -> list[Fields]:
    found = (each for name, each in table.items() if name.startswith("fighters/"))
    return sorted(found, key=lambda fighter: fighter.get("rank", 0))


def _edits(table: Fields) -> list[Fields]:
    action = table["action"]
    return [action.get("start", {}), *(each["after"] for each in action["journal"]["edits"])]


def _earlier(table: Fields, id: str | None = None) -> Iterator[Fields]:
    """What a paused action remembers of one fighter, or of all."""
    for edit in _edits(table):
        remembered = edit.get("fighters", {}).items()
        yield from (fields for each, fields in remembered if fields and id in (None, each))


def rename_the_ledger(table: Fields) -> None:
    for state in (table["state"], *(edit.get("state", {}) for edit in _edits(table))):
        if "ledger" in state:
            state["campaign"] = state.pop("ledger")


def flag_the_sidelined(table: Fields) -> None:
    """Format 1 wrote "ringside" over `out`."""
    for fields in (*_fighters(table), *_earlier(table)):
        if "out" in fields:
            fields["sidelined"] = fields["out"] == "ringside"
            fields["out"] = "no" if fields["sidelined"] else fields["out"]


def note_the_entrants(table: Fields) -> None:
    """Format 1 forgot who had staked a mask. They can be told only while no third has run in."""
    state = table["state"]
    if state.get("status") == "running":
        away = ("hidden", "offstage", "benched", "sidelined")
        entrants = [each for each in _fighters(table) if not any(map(each.get, away))]
        state["entrants"] = [each["id"] for each in entrants]
        masked = [each["id"] for each in entrants if each["sheet"].get("style")]
        state["stakes"] = masked if state.get("match") == "masks" and len(masked) == 2 else []


def part_the_heat(table: Fields) -> None:
    for fighter in _fighters(table):
        _part_heat(fighter, list(_earlier(table, fighter["id"])))
    for fields in _earlier(table):
        _forget_marks(fields)


def part_a_characters_heat(character: Fields) -> None:
    """A value of the wrong type is left for validation to name."""
    with suppress(AttributeError, TypeError):
        _part_heat(character, ())


def _part_heat(who: Fields, earlier: Sequence[Fields]) -> None:
    """Format 1 kept one pool for two identities, with a note of its size at the last change."""
    alias, versions = who.get("sheet", {}).get("alias"), (who, *earlier)
    if alias:
        heat, career = who.get("heat", 0), who.setdefault("career", {})
        since = max(0, heat - career.get("heat_when_disguised", 0)) if alias.get("worn") else 0
        false = min(heat, career.get("disguised_heat", 0) + since)
        other = heat - false if alias.get("worn") else false
        other = min(other, *(fields.get("heat", heat) for fields in versions))
        for fields in versions:
            if "heat" in fields:
                fields["heat"] -= other
            if "career" in fields:
                fields["career"]["other_heat"] = other
    _forget_marks(who)


def tie_walks_to_tokens(table: Fields) -> None:
    """Format 1 charged for a drag apart from moving the token, which a take-back would undo."""
    action = table["action"]
    edits, restaged = action["journal"]["edits"], action["journal"]["restaged"]
    tokens = (table.get(f"pieces/{id}") for pieces in restaged.values() for id in pieces)
    by_fighter = {each["fighter"]: each for each in tokens if each and "fighter" in each}
    for edit in [each for each in edits if each["pause"] == action["pause"]]:
        for id, fields in edit["after"]["fighters"].items():
            if id in by_fighter and fields and fields.get("moved") and "id" not in fields:
                paid = {"fighters": {id: {"moved": fields.pop("moved")}}, "state": {}}
                edits.append({"pause": edit["pause"], "after": paid, "walk": by_fighter[id]})


def _forget_marks(fields: Fields) -> None:
    for name in ("disguised_heat", "heat_when_disguised"):
        fields.get("career", {}).pop(name, None)


TABLE_MIGRATIONS = {
    1: (
        rename_the_ledger,
        flag_the_sidelined,
        note_the_entrants,
        part_the_heat,
        tie_walks_to_tokens,
    )
}
CHARACTER_MIGRATIONS = {1: (part_a_characters_heat,)}
