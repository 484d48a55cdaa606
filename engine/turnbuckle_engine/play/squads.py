"""Fighters that the GM handles as one. No rule reads this."""

from collections.abc import Sequence
from typing import Any

from .play import Play
from .world import Fighter


def form_squad(play: Play[Any, Any], members: Sequence[Fighter]) -> None:
    """Make these a squad of their own. One alone is in none."""
    squad = play.new_id("squad") if len(members) > 1 else None
    for each in members:
        each.squad = squad
