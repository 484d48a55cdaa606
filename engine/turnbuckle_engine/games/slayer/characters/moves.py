"""Understanding the Move Descriptions."""

from typing import Literal

from turnbuckle_engine.play import Frozen

from ..data import table

Critical = Literal["blow", "enervate", "paralyze", "disrupt"]


class Move(Frozen):
    id: str
    technique: str
    level: int
    kind: Literal["attack", "block", "aim", "heal"] = "attack"
    skill: int = 0
    power: int = 0
    energy: int = 0
    attacks: int = 1
    hold: bool = False
    knockdown: bool = False
    ranged: bool = False
    basis: Literal["power", "chi"] = "power"
    critical: tuple[Critical, ...] = ("blow",)

    @property
    def advanced(self) -> bool:
        return self.level > 3

    @property
    def shot(self) -> bool:
        return self.technique == "gun_fu" and self.kind == "attack"

    @property
    def manner(self) -> str:
        """How it looks, whatever a hero calls it."""
        if self.ranged and not self.shot:
            return "chi"
        if self.hold or self.technique == "wrestle":
            return "throw" if self.knockdown else "hold" if self.hold else "slam"
        if self.technique == "kick" and (self.advanced or self.knockdown):
            return "sweep" if self.knockdown else "flying_kick"
        return self.technique


MOVES = {
    id: Move(id=id, technique=technique, **row)
    for technique, rows in table("moves").items()
    for id, row in rows.items()
}
