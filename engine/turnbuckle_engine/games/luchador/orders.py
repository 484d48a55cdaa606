"""Which of a fighter's options serve a standing order. Reactions and re-rolls stay its own."""

from collections.abc import Sequence

from turnbuckle_engine.play import Prompt, Stage
from turnbuckle_engine.play.orders import Course, Task, aimed_at, first_of, keeping

from .actions import props
from .fighter import Combatant
from .rules import positions
from .state import LuchadorWorld

GET_FREE = ("stand", "escape", "release")
SAFE_DISTANCE = 20
"""The feet that a shooter tries to keep from the nearest foe."""


def can_obey(world: LuchadorWorld, me: Combatant, task: Task) -> bool:
    match task:
        case "hold":
            return "grab" in me.sheet.skills or world.state.rules.untrained
        case "shoot":
            return bool(_ranged(me))
        case "flee":
            return world.state.match != "cage"
    return True


def obey(
    world: LuchadorWorld, stage: Stage, prompt: Prompt, task: Task, foes: Sequence[str]
) -> Course:
    me = world.fighters[prompt.who or ""]
    feet = positions.feet_left(me) * (not (me.underway and me.underway.airborne))
    if prompt.offers("done"):
        return Course(prompt=prompt, feet=feet * (task == "flee"))
    if not prompt.declaration or me.spent or me.effect("charmed"):
        return Course(prompt=prompt)
    if task == "flee":
        running = first_of(prompt, *GET_FREE, "sprint", "evade") or prompt
        return Course(prompt=running, feet=feet, may_leave=not (me.prone or me.grappling))
    if not foes:
        return Course(prompt=first_of(prompt, *GET_FREE, "guard") or prompt, feet=feet)
    foes = _legal(world, me, foes)
    aimed = _against(me, prompt, foes)
    if task == "shoot":
        shots = keeping(aimed, lambda option: option.id in _ranged(me))
        chosen = first_of(aimed, *GET_FREE) or shots or first_of(aimed, "close_in") or aimed
        return Course(prompt=chosen, feet=min(feet, _room_wanted(world, stage, me)) if shots else 0)
    if task == "hold":
        return Course(prompt=_holding(world, me, aimed, foes))
    return Course(prompt=aimed)


def _legal(world: LuchadorWorld, me: Combatant, foes: Sequence[str]) -> Sequence[str]:
    """While its target waits for a tag, it fights whoever is in the ring."""
    in_the_ring = [each.id for each in world.state.foes(me, world.present)]
    return [id for id in foes if id in in_the_ring] or in_the_ring


def _against(me: Combatant, prompt: Prompt, foes: Sequence[str]) -> Prompt:
    """It lets go of anyone else, and drops a move that it had begun on them."""
    if me.grip and me.grip.victim not in foes:
        return first_of(prompt, "release", "stop") or prompt
    if me.underway and me.underway.target not in foes:
        prompt = keeping(prompt, lambda option: option.id != "continue") or prompt
    return aimed_at(prompt, foes) or prompt


def _holding(world: LuchadorWorld, me: Combatant, prompt: Prompt, foes: Sequence[str]) -> Prompt:
    """Those who find their target held already attack it."""
    if me.grip:
        return first_of(prompt, "hold", "keep_grip", "stop") or prompt
    loose = aimed_at(prompt, [id for id in foes if not world.fighters[id].grabbed_by])
    return (loose and first_of(loose, "stand", "grab", "close_in")) or prompt


def _ranged(me: Combatant) -> list[str]:
    """The options that would shoot or throw something. It keeps its own knife."""
    return [
        f"armed-{index}"
        for index, weapon in enumerate(props.wieldable(me))
        if weapon.ranged and weapon != props.own_knife(me) and not props.out_of_darts(me, weapon)
    ]


def _room_wanted(world: LuchadorWorld, stage: Stage, me: Combatant) -> float:
    """How far it can back away, up to a safe distance, and still be at short range."""
    foes = world.state.foes(me, world.present)
    gap = min((positions.gap(stage, me, foe) for foe in foes), default=0)
    weapons = [each for each in props.wieldable(me) if each.ranged and each != props.own_knife(me)]
    short = (
        feet
        for feet in range(SAFE_DISTANCE, 0, -1)
        if any(positions.range_band(world.state, me, each, feet) == 0 for each in weapons)
    )
    return max(0, next(short, 0) - gap - 1)
