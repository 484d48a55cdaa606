"""What someone has declared."""

from dataclasses import dataclass, field

from turnbuckle_engine.play import Answer

from ..characters.moves import Move
from ..warrior import Warrior


@dataclass
class Plan:
    who: Warrior
    answer: Answer
    move: Move | None = None
    targets: list[Warrior] = field(default_factory=list)
    """One for each attack."""
    response: str = ""
    """The rating that a stunt's defender answers with."""

    @property
    def failing(self) -> bool:
        return self.answer.option == "fail"

    @property
    def stunt(self) -> str:
        """The rating that a stunt is made with."""
        if self.failing and self.move is None:
            return self.answer.text("attempt").removeprefix("stunt-")
        return self.answer.text("rating")

    @property
    def prop(self) -> str:
        chosen = self.answer.text("prop")
        return "" if chosen == "none" else chosen


@dataclass
class Clash:
    """Actions that happen together (Acting Simultaneously)."""

    before: dict[str, Warrior] = field(default_factory=dict)
    """Everyone in it, as they were before any of the actions."""
    grips: list[tuple[Warrior, Warrior]] = field(default_factory=list)
    """New holds, as captor and captive. They close when every action has resolved."""
    exchanges: list[tuple[Warrior, Warrior, bool]] = field(default_factory=list)
    """Each close attack's attacker and defender, and whether any of it hit."""
    feints: list[Warrior] = field(default_factory=list)
    """Those whose Feint failed."""

    def take_in(self, plans: list[Plan]) -> None:
        """Note how anyone in these plans stands, unless that is noted already."""
        for each in (each for plan in plans for each in (plan.who, *plan.targets)):
            if each.id not in self.before:
                self.before[each.id] = each.replace()
