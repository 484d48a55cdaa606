"""Actions (Initiative & Taking Actions): asking someone what they do."""

from collections.abc import Callable, Iterator

from turnbuckle_engine.play import Answer, Choice, Label, Option

from ...characters.known_moves import all_moves, move_name, rating_name
from ...characters.sheet import ATTRIBUTES
from ...state import SlayerPlay, able_sides, foes
from ...warrior import Declared, Warrior
from ...words import among, number, one_of, option, text, toggle, words
from .. import holds, initiative, ratings, signature, stunts, verticality
from ..plan import Plan
from .offers import Menu

FIRST, OTHER = "slayer.group.first", "slayer.group.other"
PASS = option("pass")
HOW = text("how"), toggle("aloud")
FAILED_STUNTS = [
    Choice(value=f"stunt-{id}", label=words("stunt_of", rating=words(f"rating.{id}")))
    for id in ATTRIBUTES
]
ALTERNATIVES = (
    option("wait", number("ticks", 1, 11, 1), group=OTHER),
    option("watch", text("trigger"), group=OTHER),
    option("flee", group=OTHER),
    option("yield", group=OTHER),
)


def declare(
    play: SlayerPlay,
    me: Warrior,
    key: str,
    topic: Label,
    offers: Callable[[set[str]], Iterator[Option]],
) -> Plan:
    """Ask until an action is named. `offers` is told which free steps were already taken."""
    taken: set[str] = set()
    asking = topic
    while True:
        play.state.up = me.id
        answer = play.ask(key, me, asking, offers(taken), declaration=True)
        play.state.up = None
        taken.add(answer.option)
        if answer.option == "signature":
            asking = signature.invoke(play, me, answer) or topic
        elif answer.option == "leap":
            verticality.leap(play, me, answer.text("perch"))
        elif answer.option == "release":
            holds.release(play, me)
        elif objection := _objection(plan := _plan(play, me, answer)):
            asking = objection
        else:
            return plan


def actions(play: SlayerPlay, me: Warrior, taken: set[str]) -> Iterator[Option]:
    if not initiative.is_due(play.world, me) or len(able_sides(play.world)) < 2:
        yield PASS
        return
    targets = _nearest_first(play, me)
    moves = Menu(play, me, targets).options()
    yield from (each for each in moves if each.group is None)
    yield stunts.offer(play, me, targets)
    yield from free_steps(play, me)
    if "leap" not in taken:
        yield from verticality.leap_offer(play.survey(), me)
    yield from (each for each in moves if each.group is not None)
    yield _failure(me, moves, targets)
    yield from ALTERNATIVES


def free_steps(play: SlayerPlay, me: Warrior) -> Iterator[Option]:
    if me.void or not me.npc:
        yield signature.offer(me, play.state.rules)
    if holds.captives(play.world, me):
        yield option("release", group=FIRST)


def _nearest_first(play: SlayerPlay, me: Warrior) -> list[Warrior]:
    stage = play.survey()
    return sorted(
        foes(play.world, me),
        key=lambda foe: (foe.id not in me.held_by, stage.distance(me, foe) or 0),
    )


def _failure(me: Warrior, moves: list[Option], targets: list[Warrior]) -> Option:
    """Rolling Dice: any attack or stunt may be failed by choice."""
    attempts = [Choice(value=each.id, label=each.label) for each in moves if each.rung is not None]
    fields = *HOW, one_of("attempt", attempts + FAILED_STUNTS), among(targets)
    return option("fail", *fields, detail=None if me.npc else words("detail.fail"), group=OTHER)


def _plan(play: SlayerPlay, me: Warrior, answer: Answer) -> Plan:
    move = all_moves(me.sheet).get(answer.text("attempt") or answer.option)
    first = play.fighters.get(answer.text("target"))
    if first is None:
        return Plan(me, answer, move)
    later = range(2, (move.attacks if move else 1) + 1)
    targets = [first, *(play.fighters.get(answer.text(f"target{n}"), first) for n in later)]
    return Plan(me, answer, move, targets)


def _objection(plan: Plan) -> Label | None:
    """What is wrong with details that were each allowed alone."""
    me, answer, move = plan.who, plan.answer, plan.move
    if plan.failing:
        told = answer.text("how").strip() or answer.say or answer.flag("aloud")
        return None if told else words("ask.narrate_failure", who=me)
    if move and move.kind == "attack" and sum(ratings.skill(me, move, answer).values()) < 1:
        return words("ask.too_hard", who=me)
    return None


def heard(plan: Plan) -> Declared:
    """The declaration as others hear it."""
    sheet, answer = plan.who.sheet, plan.answer
    target = plan.targets[0].id if plan.targets else None
    if plan.move:
        seeming = answer.text("disguise") or ("punch" if plan.move.id == "feint" else plan.move.id)
        return Declared(move=move_name(sheet, seeming), target=target)
    if plan.stunt:
        return Declared(
            move=words("stunt_of", rating=rating_name(sheet, plan.stunt)), target=target
        )
    return Declared(move=words(f"option.{answer.option}"))
