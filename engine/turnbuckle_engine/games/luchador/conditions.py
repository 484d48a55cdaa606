"""The passing states of a fighter: grabs, stuns, moves under way and lingering effects."""

from typing import Literal

from turnbuckle_engine.play import Record

from .terms import Attack
from .weapons import Weapon

Out = Literal["no", "pinned", "submitted", "knocked_out", "debilitated", "dead", "counted_out"]
Defence = Literal["dodge", "block", "brace"]
MoveStep = Literal["athletic", "posing", "climb", "run", "leap", "grab", "lift", "fall"]
EffectKind = Literal[
    "intimidated", "distracted", "exposed", "possum", "begging", "humbled", "painless",
    "off_guard", "flat_footed", "evading", "rising", "resting", "perplexed", "hindered", "vertigo",
    "charmed", "enthralled", "commanded", "repelled", "poisoned", "burning", "sunlit", "fleeing",
    "holy_contact", "staked", "bat", "wolf", "swimming", "shorted", "caught", "clear",
    "broken", "warns",
]  # fmt: skip
Risen = Literal["zombie_brain_eater", "zombie_shambling", "vampire_woman"]


class Grip(Record):
    """A grab, as its holder keeps it (5.2)."""

    victim: str
    margin: int
    lifted: bool = False
    held: int = 0
    """Successful turns of a hold in a row."""
    steeled: bool = False
    """The victim will not submit to this grab."""
    count: int | None = None
    """The referee's count, once it is a pin."""
    jaws: bool = False


class Stun(Record):
    """Counted in lost activations (6.2.4)."""

    turns: int
    difficulty: int = 0
    served: bool = False
    """The first activation is lost already, so heat can end it."""
    by: str | None = None


class Move(Record):
    """An attack as declared, with the steps that are still to come before it (6.5)."""

    attack: Attack
    target: str
    steps: tuple[MoveStep, ...] = ()
    speed: int = 0
    height: int = 0
    """Levels of risk that the run and the leap are for."""
    risk: int = 0
    """Levels built up so far."""
    airborne: bool = False
    falling: bool = False
    """The slammer goes down with the target."""
    pounce: bool = False
    """It claims the free level of risk against a prone target."""
    perch: str = ""
    """The piece of scenery to climb, where there is a map."""
    signature: int | None = None
    weapon: Weapon | None = None
    band: int = 0
    """Short, long or extreme range."""
    shots: int = 1
    natural: Literal["bite", "claws"] | None = None
    rating: int | None = None
    """A strange power's, in place of a skill."""


class Effect(Record):
    kind: EffectKind
    by: str | None = None
    amount: int = 0
    turns: int | None = None
    """Ends of turns that it has left. Without a number it lasts until a rule ends it."""
    margin: int | None = None
    """What an opposed check must beat to end it, where one is allowed."""


class Swarm(Record):
    """Insects that a mummy has called on someone (15)."""

    target: str
    flying: bool
    arrives_in: int
    turns: int
