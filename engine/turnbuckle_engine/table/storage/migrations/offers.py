from typing import Any


def offer_every_fighter(table: dict[str, Any]) -> None:
    """Format 1 offered players whoever was not `npc`, which still holds a fighter back."""
    ids = (name.partition("/")[2] for name in table if name.startswith("fighters/"))
    table["control"]["offered"] = sorted(ids)
