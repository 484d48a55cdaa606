"""What an activation and an attack keep track of while they are being resolved."""

from collections.abc import Callable
from dataclasses import dataclass, field

from turnbuckle_engine.play import Answer

from ..asking import boosts
from ..asking.second_chances import make_check
from ..checks import Check, Result
from ..conditions import Move
from ..fighter import Combatant
from ..state import Fight
from . import fatigue


@dataclass(slots=True)
class Counter:
    """A counterattack that waits for the active fighter to finish (6.1.5)."""

    who: Combatant
    how: str
    spend: str = ""
    risk: int = 0
    opening: bool = False
    """The attack was a disaster, and left its maker wide open (6.2.1)."""


@dataclass(slots=True)
class Activation:
    """One fighter's activation."""

    play: Fight
    me: Combatant
    physical: bool = False
    chained: bool = False
    owed: int = 0
    """Fatigue beyond that for acting and for chaining."""
    paid: int = 0
    spend: str = ""
    """Heat declared for the next check."""
    used: set[str] = field(default_factory=set)
    """The free actions taken so far."""
    reacted: set[str] = field(default_factory=set)
    counters: list[Counter] = field(default_factory=list)
    follow_up: bool = False
    """An exceptional step has opened the way to another (6.5)."""

    def check(self, check: Check) -> Result:
        """A check of the body, which makes this a turn of action (4.3.2)."""
        self.physical = True
        return self.roll(check)

    def roll(self, check: Check) -> Result:
        check.boost = boosts.chosen(self.play.state, self.me, self.take_spend())
        return make_check(self.play, check)

    def take_spend(self) -> str:
        spend, self.spend = self.spend, ""
        return spend.removesuffix(boosts.ON_STEP)

    def pay(self) -> None:
        """Fatigue falls due with the check that it buys, so it can hinder the very next one."""
        due = self.physical + self.chained + self.owed
        fatigue.pay(self.play, self.me, due - self.paid)
        self.paid = due

    def target(self, answer: Answer) -> Combatant:
        return self.play.fighters[answer.text("target")]


@dataclass(slots=True)
class Exchange:
    """One attack."""

    attacker: Combatant
    target: Combatant
    move: Move
    spend: str = "none"
    """Heat declared for the attack die, as uses joined by plus signs."""
    exert: bool = False
    chain: bool = True
    """Go straight on after an exceptional step (6.5)."""
    then: Callable[[Result], None] | None = None
    """What its declaration does afterwards, if the attack comes to be made."""
    counter: Counter | None = None
    """Set when this is a counterattack."""
    borrowed: int = 0
    punctuated: bool = False
    reaction: Answer | None = None
    """The target's answer, once they have been asked."""
    prepared: bool = False
    """The reaction is a defence made ready beforehand."""
    others: tuple[Combatant, ...] = ()
    """Those beside the target whom a burst is spread over."""

    @property
    def response(self) -> str:
        return self.reaction.option if self.reaction else "take"
