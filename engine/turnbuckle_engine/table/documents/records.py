"""The documents that a table is stored as, beside its fighters, state, scenes and pieces."""

from collections.abc import Mapping
from typing import Any, Literal

from turnbuckle_engine.play import Answer, Frozen, Id, Name, Prompt, Record
from turnbuckle_engine.play.journal.edit import NO_EDIT, Edit
from turnbuckle_engine.play.journal.journal import Journal
from turnbuckle_engine.play.orders import Task

Dice = Mapping[str, tuple[int, int]]
"""Sides and face, by `<action>:<key>`."""


class PracticeOf(Frozen):
    """The table and seat that opened a practice table. The learner's seat has the same id."""

    table: str
    seat: str


class Header(Frozen):
    format: int
    id: str
    game: str
    name: Name
    created: float
    organiser: str | None = None
    """Whose table it is, unless the host's."""
    practice: PracticeOf | None = None


class Keys(Frozen):
    gm: str
    player: str
    spectator: str


class ReturnRequest(Frozen):
    """A device asks the GM to let it into a seat."""

    code: str
    """Shown on that device and to the GM, who can so tell whose request it is."""
    device: str
    until: float
    """When it lapses or, once it has ended, when the seat may be asked for again."""
    status: Literal["waiting", "declined", "withdrawn"] = "waiting"

    def waits(self, now: float) -> bool:
        return self.status == "waiting" and now < self.until


class Seat(Frozen):
    id: str
    name: Name
    role: Literal["gm", "player"]
    token: str
    """It is also the key of the seat's personal link."""
    joined: float
    promoted: bool = False
    """A co-GM, who came by the players' link and never sees the GM's."""
    claim: str | None = None
    """A key that moves this seat to another device, once."""
    devices: tuple[str, ...] = ()
    """Digests of the secrets of the devices that have been let in, oldest first."""
    request: ReturnRequest | None = None
    fighters: tuple[str, ...] = ()
    made: tuple[str, ...] = ()
    """The fighters that its player brought to the table, even if they have given them up."""
    habits: Mapping[str, str] = {}

    @property
    def founder(self) -> bool:
        """The table's own GM, on one of their devices."""
        return self.role == "gm" and not self.promoted


class Control(Frozen):
    """The table's clocks, and who plays by themselves."""

    paused: bool = False
    since: float = 0
    """No clock counts time from before this."""
    timer: int | None = None
    """Seconds that a player has for a prompt."""
    expected: tuple[str, ...] = ()
    """The seats that the timer waits for, until they are back."""
    pace: float = 1.5
    """Seconds that the bot lets pass before it answers."""
    unclaimed: bool = False
    """The bot plays every fighter without a player, unless its side or itself says otherwise."""
    sides: tuple[tuple[str, bool], ...] = ()
    pilots: Mapping[str, bool] = {}
    offered: tuple[str, ...] = ()
    """The fighters that a player may claim. One who has left stays listed, in case of an undo."""
    released: tuple[str, ...] = ()
    """The fighters that a seat has ever given up or lost. No pack takes such a hero."""
    delay: int = 0
    """Seconds that spectators lag behind the table."""
    aired: float = 0
    """Spectators may know everything up to this time, whatever the delay has become since."""


class Order(Frozen):
    """A standing order. It is kept apart from its fighter, so that no rule can read it."""

    id: Id
    """The fighter's."""
    task: Task
    target: Id | None = None
    """For one who spreads out, the foe that it has taken."""
    stepped_in: bool = False
    """The GM answers for the fighter for now."""


class Showing(Frozen):
    scene: str
    colours: tuple[tuple[str, int], ...] = ()
    """Each side's colour."""
    music_since: float = 0
    revealed: tuple[str, ...] = ()
    """What was hidden until the players met it, each as `scene/id`."""


class Action(Record):
    """The action in progress. The table's fighters and state are its result so far."""

    number: int
    builds: tuple[str, ...]
    """The versions of the rules that have checked it. Two run at once during an upgrade."""
    journal: Journal
    start: Edit = NO_EDIT
    """Turns the result so far back into the state that the action began from."""
    told: int = 0
    """How many of its events are in the feed."""
    fixed: int = 0
    """How many of those can no longer be pinned."""
    pause: str = ""
    watching: bool = False
    """Its open prompts depend on where things stand on the stage."""
    declared: tuple[str, str | None] | None = None
    """The key and fighter of an answer that can still be taken back."""
    outdated: bool = False
    """Newer rules would have played it differently, so it waits for the GM."""


class Prompts(Record):
    action: int
    open: tuple[Prompt, ...]

    def without_options(self) -> "Prompts":
        """As it is stored. The options follow from the action."""
        return self.replace(open=tuple(each.replace(options=()) for each in self.open))


class Cause(Record):
    """How to do a step again, with one of its dice or totals pinned."""

    seat: str | None
    answered: tuple[str, Answer] | None = None
    command: Mapping[str, Any] | None = None
    pins: Mapping[str, int] = {}


class UndoStep(Record):
    """One thing that undo takes back."""

    number: int
    kind: str
    public: bool
    """Whether it told the players anything."""
    documents: Mapping[str, str | None]
    """What it changed, as stored before it; once undone, as stored after it. Of a fighter or
    the state it holds only the fields that changed."""
    dice: Dice
    cause: Cause | None
    redid: bool = False
    """It replaced the step before it."""
    mover: str | None = None
    """The seat whose moves of tokens it holds, and nothing else. That seat's next move joins it."""
    undone: bool = False
    audience: tuple[str, ...] = ()
    """The seats and fighters that it told something in private. They learn of its undoing."""

    @property
    def texts(self) -> dict[str, bytes | None]:
        return {
            name: None if text is None else text.encode() for name, text in self.documents.items()
        }


class UndoneDice(Record):
    """Dice that were undone, and will fall the same way if they are rolled again."""

    dice: Dice
