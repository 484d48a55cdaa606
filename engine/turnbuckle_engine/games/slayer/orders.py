"""Which of a unit's options serve a standing order. Counters and responses stay its own."""

from collections.abc import Callable, Mapping, Sequence

from turnbuckle_engine.play import Prompt
from turnbuckle_engine.play.orders import Course, Task, aimed_at, first_of, keeping

from .bot.choices import subject
from .characters.known_moves import known_moves
from .characters.moves import Move
from .state import SlayerWorld
from .warrior import Warrior

SUITS: Mapping[Task, Callable[[Move], bool]] = {
    "hold": lambda move: bool(move.hold),
    "shoot": lambda move: move.ranged and move.kind == "attack",
}
BESIDE_AN_ATTACK = ("stunt", "signature", "leap")


def can_obey(me: Warrior, task: Task) -> bool:
    return task not in SUITS or bool(_moves(me, task))


def obey(world: SlayerWorld, prompt: Prompt, task: Task, foes: Sequence[str]) -> Course:
    """A unit that lacks the Energy for the move that it was told to use makes another attack."""
    if subject(prompt) != "act":
        return Course(prompt=prompt)
    if task == "flee" or not foes:
        return Course(prompt=first_of(prompt, "flee" if task == "flee" else "block") or prompt)
    me, aimed = world.fighters[prompt.who or ""], aimed_at(prompt, foes) or prompt
    suited = _moves(me, task) if task in SUITS else []
    attacks = [*_moves(me, "attack"), *BESIDE_AN_ATTACK]
    chosen = keeping(aimed, lambda option: option.id in suited)
    return Course(prompt=chosen or keeping(aimed, lambda option: option.id in attacks) or prompt)


def _moves(me: Warrior, task: Task) -> list[str]:
    suits = SUITS.get(task, lambda move: move.kind == "attack")
    usable = (m for m in known_moves(me.sheet) if not (me.disarmed and m.technique == "gun_fu"))
    return [move.id for move in usable if suits(move)]
