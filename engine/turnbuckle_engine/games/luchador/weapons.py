"""Weapons (6.6)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Id, Label, Name, Sparse, label

from .terms import read_table


class Weapon(Sparse):
    id: Id = "improvised"
    """Its row on the chart."""
    name: Name | None = None
    difficulty: Annotated[int, Field(ge=0, le=10)] = 1
    damage: Annotated[int, Field(ge=0, le=30)] = 3
    """Before the wielder's Strength level."""
    sharp: bool = False
    use: Literal["melee", "thrown", "heaved", "firearm", "strange"] = "melee"
    """Something `heaved` is thrown, but too unbalanced to fly far."""
    range: Annotated[int, Field(ge=0, le=3000)] = 0
    """In feet. That of a thrown weapon comes from the thrower."""
    extreme_range: bool = True
    shots: Annotated[int, Field(ge=1, le=5)] = 1
    special: Literal["stake", "shock", "dart"] | None = None

    @property
    def ranged(self) -> bool:
        return self.use != "melee" and (self.use != "strange" or self.range > 5)

    @property
    def throwable(self) -> bool:
        """A blade that is balanced enough to fly (6.6.4)."""
        return self.use == "melee" and self.id in ("knife", "trench_knife")

    @property
    def muscled(self) -> bool:
        """Whether the wielder's Strength is behind it."""
        return self.use not in ("firearm", "strange")

    @property
    def dishonour(self) -> int:
        """How far it stoops below bare hands (8)."""
        return 2 if self.use == "firearm" else int(self.sharp and self.use != "strange")

    @property
    def title(self) -> Label | str:
        return self.name or label(f"luchador.weapon.{self.id if self.id in CHART else Weapon().id}")


CHART: Mapping[str, Weapon] = {each.id: each for each in read_table("weapons", list[Weapon])}
