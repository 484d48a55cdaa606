"""Format 1 stored no colours: sides took them in table order, those on stage first."""

from typing import Any


def store_side_colours(table: dict[str, Any]) -> None:
    fighters = [each for name, each in table.items() if name.startswith("fighters/")]
    fighters.sort(key=lambda each: (each["hidden"] or each["offstage"], each["rank"]))
    sides = dict.fromkeys(each["side"] for each in fighters)
    table["showing"]["colours"] = [[side, place % 6] for place, side in enumerate(sides)]
