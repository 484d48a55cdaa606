"""A side keeps the colour that it was first given, whoever is on stage."""

from collections import Counter

from ..documents.table import Table

COLOURS = 6
REMEMBERED = 50
"""Sides that no longer have a fighter, and may come back."""


def keep_side_colours(table: Table) -> None:
    """A new side gets the colour that is in least use. Colours count from 0."""
    colours = dict(table.showing.colours)
    at_table = dict.fromkeys(each.side for each in table.world.fighters.values())
    for side in at_table:
        if side not in colours:
            now, ever = Counter(map(colours.get, at_table)), Counter(colours.values())
            colours[side] = min((now[each], ever[each], each) for each in range(COLOURS))[-1]
    for side in [each for each in colours if each not in at_table][:-REMEMBERED]:
        del colours[side]
    if (pairs := tuple(colours.items())) != table.showing.colours:
        table.showing = table.showing.replace(colours=pairs)
