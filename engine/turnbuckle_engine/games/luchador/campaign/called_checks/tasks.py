"""The book's ladders of difficulty, as checks that the GM can call for (2, 4, 5, 7, 8.1)."""

from collections.abc import Mapping
from typing import Literal

from turnbuckle_engine.play import Actor, Frozen, Query

from ...checks import Pace
from ...state import LuchadorWorld
from ...terms import read_table
from ..records import Ability


class Factor(Frozen):
    levels: tuple[int, ...]
    """Those that have a name. Any other difficulty goes in the GM's own modifier."""
    default: int = 0
    falls_on: Literal["roller", "rival", "both"] = "roller"


class Task(Frozen):
    section: str
    ability: Ability | None = None
    """Where there is none, the GM picks."""
    pace: Pace = "active"
    factors: tuple[str, ...] = ()
    other: Literal["rival", "resister", "mark", "original"] | None = None
    """A rival struggles on even terms, and a resister only blunts a success. A mark adds its Wits
    level to the difficulty, and an impostor's original their fame level."""
    levels: bool = False
    """Rivals face each other's level in what they roll."""


TASKS: Mapping[str, Task] = read_table("tasks", dict[str, Task])
FACTORS: Mapping[str, Factor] = read_table("factors", dict[str, Factor])
UNMASKING = "unmasking"
"""The one check that the rules call for themselves (8.2)."""


class Tasks(Frozen):
    tasks: Mapping[str, Task]
    factors: Mapping[str, Factor]


class ListTasks(Query):
    kind: Literal["tasks"]

    def run(self, world: LuchadorWorld, actor: Actor) -> Tasks:
        return Tasks(tasks=TASKS, factors=FACTORS)
