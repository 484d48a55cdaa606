"""What the map's props are called, and what they are as weapons."""

from collections.abc import Mapping

from turnbuckle_engine.play import Label, Prop

from .terms import read_table

LOOKS: Mapping[str, str] = read_table("props", dict[str, str])
"""The row of the weapon chart for each kind of prop. Any other is an improvised weapon."""
DRAWN = (
    *LOOKS, "barrel", "bin", "crate", "lantern", "screen", "statue", "table", "turnbuckle", "vase",
    "vent", "mask",
)  # fmt: skip
"""The looks that the map has names for."""


def prop_title(prop: Prop) -> Label | str:
    """As the map names it."""
    code = f"map.look.{prop.look}" if prop.look in DRAWN else "luchador.prop.other"
    return prop.name or Label(code=code)
