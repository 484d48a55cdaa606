"""What a game gives the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import ModuleType
from typing import Any, ClassVar, Generic, Literal, get_args

from pydantic import BaseModel

from .models.label import Label
from .models.model import Frozen
from .models.record import Record
from .models.refusal import Refusal
from .orders import Course, Task, aimed_at
from .play import Play
from .prompts import Answer, Prompt
from .results import Role
from .stage.pieces import Token
from .stage.stage import Stage
from .world import F, Fighter, S, World

Roll = Callable[[int], int]
"""Rolls a die with that many sides."""

Migration = Callable[[dict[str, Any]], None]
"""Rewrites JSON of one format as the next, in place: a whole table's documents by name, without
its undo steps, or one character. The same input must always give the same result."""

Sight = Literal["own", "open", "veiled"]
"""How a viewer sees a fighter: as its player or the GM, as anyone, or without its numbers."""


class Actor(Record):
    """Who sent a command or query."""

    gm: bool
    fighters: tuple[str, ...]

    def plays(self, fighter: Fighter) -> bool:
        return self.gm or fighter.id in self.fighters

    def own(self, world: World[F, S], id: str) -> F:
        """The fighter, if it is theirs to play. The refusal never says whether it exists."""
        if not self.gm and id not in self.fighters:
            raise Refusal("not_your_fighter")
        return world.fighter(id)


class Request(Frozen):
    """An intent or query. Each has a field `kind: Literal["its_name"]`, without a default."""

    gm_only: ClassVar[bool] = True


@cache
def kind_of(request: type[Request]) -> str:
    return str(get_args(request.model_fields["kind"].annotation)[0])


def requests_in(base: type[Request], *modules: ModuleType) -> tuple[Any, ...]:
    """The modules' subclasses of `base`, but for those that have no `kind` and are only bases."""
    found = (each for module in modules for each in vars(module).values())
    classes = dict.fromkeys(e for e in found if isinstance(e, type) and issubclass(e, base))
    return tuple(each for each in classes if "kind" in each.model_fields)


class Command(Request, ABC):
    """Side business: it changes the world at once, beside any paused action.

    It may roll and tell, but never ask. A fighter that a player's command adds is that player's.
    """

    @abstractmethod
    def run(self, play: Play[Any, Any], actor: Actor) -> None: ...


class Query(Request, ABC):
    """A question that changes nothing. `world` holds only the fighters that the actor can see."""

    @abstractmethod
    def run(self, world: World[Any, Any], actor: Actor) -> BaseModel: ...


class Game(ABC, Generic[F, S]):
    id: str
    fighter_type: type[F]
    state_type: type[S]
    character_type: type[BaseModel]
    """A character as a file that people read and edit."""
    wire_models: Sequence[type[BaseModel | Record]] = ()
    """Its views and query results, for the client's generated types."""
    stage: str
    """The ready stage that a new table opens on."""
    fight_option: str = "start"
    """The option of the GM's prompt that begins an ordinary fight."""
    forecast_kinds: Mapping[str, Label] = {}
    """Where that prompt has several kinds of fight worth a forecast, their titles by option."""
    odds: Sequence[int]
    """The ladder of percentages that options' rungs climb. Rungs past either end stay there."""
    habits: Mapping[str, Sequence[str]] = {}
    """Standing answers: each subject's possible values, the default first."""
    commands: Sequence[type[Command]] = ()
    queries: Sequence[type[Query]] = ()
    editable: Sequence[str] = ()
    """Dotted paths to a fighter's numbers, switches and choices that a GM may edit."""
    settings: Sequence[str] = ()
    """Dotted paths to the same in the shared state, such as house rules."""
    endings: Sequence[str] = ()
    """The ways to lose that a GM may give in correcting a result."""
    has_belts: bool = False
    technical_endings: Sequence[str] = ()
    """Those that do not cost a holder the belt."""
    migrations: Mapping[int, Sequence[Migration]] = {}
    """For its tables, by the format that they read."""
    character_migrations: Mapping[int, Sequence[Migration]] = {}
    """The same for its character files."""

    @abstractmethod
    def advance(self, play: Play[F, S]) -> None:
        """Run the next action, chosen from the state.

        It is called until it pauses, so between fights it asks the GM whether to begin. A call
        that ends early, because a fighter has left or fallen, must leave a state to go on from.
        """

    @abstractmethod
    def ready_made(self) -> Mapping[str, F]:
        """Fighters that a GM can add, by id."""

    @abstractmethod
    def demo(self) -> Sequence[F]: ...

    def copies_of(self, fighter: F, count: int) -> Sequence[F]:
        """So many of a fighter who arrive together. A game may equip some differently."""
        return [fighter] * count

    def set_demo(self, play: Play[F, S]) -> None:
        """Prepare the shared state of a demo table, whose fighters have just joined."""
        return

    @abstractmethod
    def show_fighter(self, fighter: F, sight: Sight) -> Record:
        """An allow-list of what that viewer may know."""

    @abstractmethod
    def show_state(self, world: World[F, S], gm: bool) -> Record:
        """The tracker and whatever else is shared. For others than the GM, `world` has no hidden
        fighters."""

    @abstractmethod
    def bot(self, world: World[F, S], stage: Stage, prompt: Prompt, roll: Roll) -> Answer:
        """A sensible answer to any prompt. Between fights, it begins the next."""

    @abstractmethod
    def to_character(self, fighter: F) -> BaseModel: ...

    @abstractmethod
    def from_character(self, character: Any, side: str) -> F: ...

    def fresh(self, fighter: F) -> F:
        """The same sheet, without wounds or anything else from a fight."""
        return self.from_character(self.to_character(fighter), fighter.side)

    def copied_in_play(self, fighter: F) -> bool:
        """Whether the rules gave it another's sheet, perhaps a player's. No pack takes it."""
        return False

    def by_habit(self, habits: Mapping[str, str], prompt: Prompt) -> Answer | None:
        """The standing answer to a prompt, if these habits give one."""
        return None

    def can_obey(self, world: World[F, S], fighter: F, task: Task) -> bool:
        """Whether the fighter has the means to follow such an order."""
        return task in ("attack", "spread", "guard")

    def obey(
        self, world: World[F, S], stage: Stage, prompt: Prompt, task: Task, foes: Sequence[str]
    ) -> Course:
        """What serves an order in a fight. `foes` may be attacked; a guard may have none."""
        return Course(prompt=(aimed_at(prompt, foes) if prompt.declaration else None) or prompt)

    def side_prompts(self, world: World[F, S]) -> Iterable[Prompt]:
        """Open side business. Each needs a key that stays the same while it is open."""
        return ()

    def side_answer(self, play: Play[F, S], prompt: Prompt, answer: Answer) -> None:
        """Settle one of `side_prompts`, as a command would."""
        raise NotImplementedError

    def enter(self, play: Play[F, S], fighter: F) -> None:
        """Side business has made the fighter present, perhaps in mid-fight."""
        return

    def leave(self, play: Play[F, S], fighter: F) -> None:
        """Side business has removed, hidden or benched the fighter: let go of every link to it.

        Like `edited`, it is called again if a take-back or a pin changes what came before.
        """
        return

    def map_changed(self, play: Play[F, S]) -> None:
        """Another scene is shown, or the map brought out: move tokens that must stand together."""
        return

    def edited(self, play: Play[F, S], fighter: F) -> None:
        """The GM changed one of its values: bring what depends on it into line."""
        return

    def walk(self, play: Play[F, S], fighter: F, start: Token, end: Token) -> None:
        """A player drags their token during a fight: refuse, or count the feet."""
        return

    def verdict(self, chance: float) -> Label | None:
        """The book's name for opposition that a side beats this often, from 0 to 1."""
        return None

    @abstractmethod
    def end_fight(self, play: Play[F, S], winner: str | None) -> None:
        """Set the status to `over`, and tell it."""

    def award_fight(self, play: Play[F, S], champion: F) -> None:
        """The GM ends the fight in one fighter's favour, as in a free-for-all."""
        self.end_fight(play, champion.side)

    @abstractmethod
    def fallen(self, fighter: F) -> bool:
        """Whether it is out of the fight."""

    def roles_played(self, before: S, state: S, fighters: Iterable[F]) -> Iterable[Role]:
        """The Roles that this change of state adds to their Actors' filmographies."""
        return ()

    def sidelined(self, fighter: F) -> bool:
        """Whether it is on stage only to watch this fight."""
        return False

    def free_for_all(self, state: S) -> bool:
        """Whether sides count for nothing in this fight."""
        return False

    def contested(self, world: World[F, S]) -> bool:
        """Whether a fight is on, with someone left to fight."""
        alone = self.free_for_all(world.state)
        left = (each for each in world.present if not (self.fallen(each) or self.sidelined(each)))
        sides = {each.id if alone else each.side for each in left}
        return world.state.status == "running" and len(sides) > 1


AnyGame = Game[Any, Any]
