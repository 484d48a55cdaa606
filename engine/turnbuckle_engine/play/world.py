"""What rules act on: the fighters, and the state that they share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, Self, TypeVar

from .journal.rebase import ABSOLUTE
from .models.model import Id, Name, Note
from .models.record import Entity
from .models.refusal import Refusal
from .results import Entrant, Result, Trophy
from .stage.story import Face


class Fighter(Entity, kw_only=True):
    """What every game's fighter has. The table gives it its `id` and `rank` on joining."""

    id: str = ""
    name: Name
    side: Name
    rank: Annotated[int, ABSOLUTE] = 0
    """Its place in the order around the table."""
    npc: bool = False
    """The GM's own: players are not offered it."""
    benched: bool = False
    """Known to all, but sitting this one out."""
    hidden: bool = False
    secret: bool = False
    """Its numbers are for the GM and its own player alone."""
    scene: Id | None = None
    """The one scene that it belongs to; without one, it follows the party."""
    offstage: bool = False
    """Its scene is not being shown."""
    min_heroes: int = 0
    """It is left out when its scene is shown to a smaller party."""
    left_out: Literal["seen", "hidden"] | None = None
    """How it would have come on, had the party been large enough."""
    needs_player: bool = False
    """It waits on the bench while nobody plays it."""
    squad: Id | None = None
    """Those of one side and scene who share this are shown, and given orders, together."""
    portrait: Id | None = None
    theme: Id | None = None
    """The music for its entrance."""
    face: Face | None = None
    """The one that it had in a story's cast."""
    note: Note = ""

    @property
    def false_name(self) -> str | None:
        """What it is called while it is in disguise, when it has no portrait or theme either."""
        return None

    @property
    def shown_name(self) -> str:
        """What every view, event and label calls it."""
        return self.false_name or self.name

    @property
    def pictures_set_aside(self) -> tuple[str | None, ...]:
        """Uploads that nothing shows now, but that it may need again."""
        return ()

    @property
    def destroyed(self) -> bool:
        """No rest will bring it back."""
        return False

    @property
    def visible(self) -> bool:
        return not (self.hidden or self.offstage)

    @property
    def present(self) -> bool:
        """Only present fighters take part, so no rule can give a hidden one away."""
        return not (self.hidden or self.offstage or self.benched)


Status = Literal["idle", "running", "over"]


class State(Entity, kw_only=True):
    """What every game's shared state has."""

    status: Status = "idle"
    fights: int = 0
    """How many fights have begun."""
    round: int = 0
    """The game's own count of turns or ticks in this fight."""
    winner: str | None = None
    """The side that won the last fight."""
    result: Result | None = None
    """Of the fight that is over."""
    departed: tuple[Entrant, ...] = ()
    """Those who have left the fight that is running."""
    trophies: tuple[Trophy, ...] = ()
    """What has been taken in it."""


F = TypeVar("F", bound=Fighter)
S = TypeVar("S", bound=State)


@dataclass
class World(Generic[F, S]):
    fighters: dict[str, F]
    state: S

    @property
    def present(self) -> list[F]:
        return [fighter for fighter in self.fighters.values() if fighter.present]

    def fighter(self, id: str) -> F:
        """The fighter that someone named, or a refusal."""
        if id not in self.fighters:
            raise Refusal("unknown_fighter")
        return self.fighters[id]

    def named(self, ids: Iterable[str]) -> list[F]:
        """The same for several, each once."""
        return [self.fighter(id) for id in dict.fromkeys(ids)]

    def copy(self) -> Self:
        """A copy that is safe to assign to, with the fighters in table order."""
        ranked = sorted(self.fighters.values(), key=lambda fighter: (fighter.rank, fighter.id))
        return type(self)({each.id: each.replace() for each in ranked}, self.state.replace())
