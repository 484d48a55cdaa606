"""Rolling a d20 at or under a rating (2). Nothing here asks, so a command may use all of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, cast

from turnbuckle_engine.play import Record

from . import heat
from .fighter import Combatant
from .sheet import CLASSES, Extra, governing
from .state import Fight, Match
from .terms import SKILLS, Skill, Stat

Pace = Literal["active", "hasty", "free"]
Degree = Literal["disaster", "failure", "success", "exceptional"]
Boost = Literal["none", "focus", "impossible"]
"""Heat that is burnt before the die."""
EXCEPTIONAL = 5
FOCUS = 3


@dataclass(slots=True)
class Check:
    who: Combatant
    name: str
    """What it is for. Its words are `luchador.check.<name>`."""
    uses: Stat | Skill | Extra | int
    """A plain number is a rating from somewhere else, such as a device's."""
    section: str
    difficulty: Mapping[str, int] = field(default_factory=dict)
    """Named levels of difficulty. Wounds, fatigue and haste are added to them."""
    pace: Pace = "active"
    against: Combatant | None = None
    """Whose numbers are in the difficulty."""
    boost: Boost = "none"
    bonus: Mapping[str, int] = field(default_factory=dict)
    wounds: int | None = None
    """The wound level to use in place of the present one."""
    goal: int = 0
    """The margin from which a re-roll is no longer offered."""
    excels: bool = False
    """An exceptional success does more than a simple one."""
    perilous: bool = False
    """A disastrous failure does more than a simple one."""
    trained_reroll: bool = False
    """Something other than a class grants a re-roll."""
    secret: bool = False
    """Only the GM is told."""
    graded: bool = False
    """Every point of margin short of the goal matters."""
    private: bool = False
    """Only the GM and its own player are told."""
    shown: Mapping[str, object] = field(default_factory=dict)
    """More facts for its event."""

    @property
    def untrained(self) -> bool:
        return self.uses in SKILLS and self.uses not in self.who.sheet.skills

    @property
    def rolled(self) -> Stat | Skill | Extra | int:
        """Without proficiency, the governing statistic stands in (5)."""
        return governing(cast(Skill, self.uses)) if self.untrained else self.uses

    @property
    def hasty(self) -> bool:
        return self.pace == "hasty" or self.untrained

    @property
    def hopeless(self) -> bool:
        """The untrained get no chance at what would be hasty anyway (5)."""
        return self.pace == "hasty" and self.untrained


class Result(Record):
    margin: int
    chance: int = 0
    bought: bool = False
    """Heat made it exceptional, or kept it from being a disaster (9.2.3)."""
    rerolled: bool = False
    die: int = 0
    """The face that was rolled, if one was."""

    @property
    def success(self) -> bool:
        return self.margin >= 0

    @property
    def exceptional(self) -> bool:
        return self.margin >= EXCEPTIONAL or (self.success and self.bought)

    @property
    def disastrous(self) -> bool:
        return self.margin <= -EXCEPTIONAL and not self.bought

    @property
    def degree(self) -> Degree:
        if self.success:
            return "exceptional" if self.exceptional else "success"
        return "disaster" if self.disastrous else "failure"


FAILED = Result(margin=-1)


def chance_parts(check: Check) -> dict[str, int]:
    """The rating, and each level of difficulty as a negative number (2.4)."""
    who = check.who
    parts = _rating(check)
    parts.update(check.bonus)
    for name, levels in check.difficulty.items():
        parts[name] = -levels
    parts["wounds"] = -(who.felt_wounds if check.wounds is None else check.wounds)
    parts["fatigued"] = -who.fatigued
    parts["hasty"] = -check.hasty
    parts["focus"] = FOCUS * (check.boost == "focus")
    if who.effects:
        parts["rising"] = -who.amount("rising") * (check.pace != "free")
        parts["hindered"] = -who.amount("hindered")
        parts["vertigo"] = parts.get("vertigo", 0) - who.amount("vertigo")
    return parts


def _rating(check: Check) -> dict[str, int]:
    rolled = check.rolled
    if rolled in SKILLS:
        return {rolled: check.who.skill(rolled)}
    if isinstance(rolled, int):
        return {"rating": rolled}
    if isinstance(rolled, str):
        return {rolled: check.who.stat(cast(Stat, rolled))}
    return {"rating": check.who.skill(rolled)}


def chance(check: Check) -> int:
    """Also its rung on the ladder of odds."""
    return 0 if check.hopeless else sum(chance_parts(check).values())


def roll_check(play: Fight, check: Check) -> Result:
    """The first die. Outside a fight the cap on heat is for each check."""
    if check.hopeless:
        play.tell("luchador.untrained", who=check.who, check=check.name, section="5")
        return FAILED
    if play.state.status != "running":
        check.who.burnt = 0
    if check.boost != "none":
        heat.burn(play, check.who, check.boost)
    with play.scope(check.name):
        target = play.number("chance", **chance_parts(check))
        if check.boost == "impossible":
            margin = _margin(play, check, max(1, target), 1)
            return _told(play, check, Result(margin=margin, chance=target, bought=True))
        die = play.roll("die", 20)
        margin = _margin(play, check, target, die)
    return _told(play, check, Result(margin=margin, chance=target, die=die))


def reroll(play: Fight, check: Check, first: Result) -> Result:
    """The same chance again. The second die stands (2.8)."""
    with play.scope(f"{check.name}/again"):
        die = play.roll("die", 20)
        margin = _margin(play, check, first.chance, die)
    return _told(play, check, Result(margin=margin, chance=first.chance, rerolled=True, die=die))


def rerolls_free(state: Match, check: Check) -> bool:
    """A class re-rolls its own statistic, not the skills that it governs (3.1)."""
    style, rolled = check.who.sheet.style, check.rolled
    if style is None or isinstance(rolled, int):
        return check.trained_reroll
    covered = CLASSES[style].rerolls
    if state.rules.wide_rerolls and (isinstance(rolled, Extra) or rolled in SKILLS):
        return rolled in covered or governing(rolled) in covered
    return rolled in covered or check.trained_reroll


def _margin(play: Fight, check: Check, chance: int, die: int) -> int:
    """Haste halves a success and doubles a failure (2.7.2)."""
    raw = chance - die
    haste = (raw // 2 - raw if raw >= 0 else raw) * check.hasty
    return play.number("margin", chance=chance, die=-die, haste=haste)


def _told(play: Fight, check: Check, result: Result) -> Result:
    facts: dict[str, object] = {"who": check.who, "check": check.name, "degree": result.degree}
    facts.update(check.shown)
    if check.against and check.against.secret:
        facts["against"] = check.against
    if result.rerolled:
        facts["again"] = True
    if check.secret or check.private:
        to = () if check.secret else (check.who,)
        play.whisper(to, "luchador.check", **facts, section=check.section)
    else:
        play.tell("luchador.check", **facts, section=check.section)
    return result


def opposed(play: Fight, attack: Result, **opposition: Result) -> Result:
    """What is left of a success after its opposition, whose failures count for nothing (2.7.4).

    A tie goes to the attack. Name both sides in the next event.
    """
    against = {name: -max(0, each.margin) for name, each in opposition.items()}
    if not any(against.values()):
        return attack
    net = play.number("net", margin=attack.margin, **against)
    return attack.replace(margin=net, bought=attack.bought and net >= 0)


def contest(one: Result, other: Result) -> tuple[int, int]:
    """An even struggle: who prevails (1, -1, or 0 for neither), and by what margin (2.7.4)."""
    if not (one.success or other.success) or one.margin == other.margin:
        return 0, 0
    return 1 if one.margin > other.margin else -1, abs(max(0, one.margin) - max(0, other.margin))
