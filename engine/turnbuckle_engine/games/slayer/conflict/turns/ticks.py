"""A conflict from its first action to its last (Initiative & Taking Actions)."""

from collections.abc import Iterator
from functools import partial

from turnbuckle_engine.play import Option
from turnbuckle_engine.play.recording import entrant, record_result
from turnbuckle_engine.play.results import Entrant

from ...state import SlayerPlay, able_sides, standing
from ...warrior import WAIT, Warrior
from ...words import option, words
from .. import following, holds, initiative, signature
from ..plan import Plan
from . import countering, declaring, resolving

OF_THE_MOMENT = (
    *WAIT, "wait_from", "absorbed", "declared", "held_by", "last_hold", "prone", "stance",
    "stance_paid", "aiming", "chain", "narrated",
)  # fmt: skip


def begin(play: SlayerPlay, initiator: Warrior) -> None:
    state = play.state
    state.status, state.fights, state.winner = "running", state.fights + 1, None
    state.result = None
    state.phase, state.round, state.opening, state.tick_begun = "developing", 0, True, False
    for each in play.present:
        each.due = 0 if each is initiator else None
    play.tell("slayer.begins", who=initiator, section="Initiative")


def advance(play: SlayerPlay) -> None:
    sides, tick = able_sides(play.world), initiative.next_tick(play.world)
    if len(sides) < 2:
        end(play, next(iter(sides), None))
    elif any(map(initiative.unrolled, play.present)) and not (play.state.opening and tick == 0):
        play.state.opening = False
        initiative.roll_all(play)
    elif tick is None:
        _standoff(play)
    else:
        initiative.skip_to(play, tick)
        _round(play)


def _round(play: SlayerPlay) -> None:
    """Declarations, their effects, counter-attacks, then initiative."""
    plans = following.surviving(play, _declarations(play))
    for each in play.present:
        each.reset("declared", "wait_from")
    clash = resolving.resolve(play, plans)
    countering.counter_attacks(play, clash, plans)
    following.end_waits(play, plans)
    for each in play.present:
        each.reset("absorbed")
    if any(plan.who.ahead for plan in plans):
        play.state.tick_begun = False
    play.state.opening, play.state.up = False, None
    if len(able_sides(play.world)) > 1:
        initiative.roll_all(play)
        holds.settle(play)


def _declarations(play: SlayerPlay) -> list[Plan]:
    plans: list[Plan] = []
    asked: set[str] = set()

    def undeclared() -> list[Warrior]:
        following.hand_over(play, plans)
        return _due(play, but=asked | {plan.who.id for plan in plans})

    while waiting := undeclared():
        me = waiting[0]
        asked.add(me.id)
        with play.involving(me), play.scope(me.id):
            offers = partial(declaring.actions, play, me)
            plan = declaring.declare(play, me, "act", words("ask.act", who=me), offers)
            play.state.tick_begun = True
            if plan.answer.option in ("wait", "watch"):
                initiative.hold_action(play, me, plan.answer)
            elif plan.answer.option != "pass":
                plans.append(plan)
                if undeclared():
                    _announce(play, plan)
    return plans


def _due(play: SlayerPlay, but: set[str]) -> list[Warrior]:
    due = (f for f in play.fighters.values() if initiative.is_due(play.world, f) and f.present)
    return sorted((f for f in due if f.id not in but), key=lambda f: (not f.npc, f.rank))


def _announce(play: SlayerPlay, plan: Plan) -> None:
    plan.who.declared = declaring.heard(plan)
    facts = {"who": plan.who, "move": plan.who.declared.move, "section": "Initiative"}
    if plan.targets:
        play.tell("slayer.declares_at", target=plan.targets[0], **facts)
    else:
        play.tell("slayer.declares", **facts)


def _standoff(play: SlayerPlay) -> None:
    """Everyone is holding an action, so the Overlord says what happens."""

    def offers() -> Iterator[Option]:
        yield option("reroll")
        if len(able_sides(play.world)) > 1 and initiative.next_tick(play.world) is None:
            yield option("call_off")

    if play.ask("standoff", None, words("ask.standoff"), offers()).option == "call_off":
        end(play, None)
    elif initiative.next_tick(play.world) is None:
        for each in standing(play.world):
            each.trigger = None


def end(play: SlayerPlay, winner: str | None) -> None:
    state = play.state
    state.status, state.winner, state.opening, state.up = "over", winner, False, None
    record_result(state, map(_as_it_ends, play.present))
    for each in play.present:
        each.reset(*OF_THE_MOMENT)
        signature.fade(play, each)
    play.tell("slayer.won" if winner else "slayer.drawn", winner=winner, section="Conflict")


def _as_it_ends(me: Warrior) -> Entrant:
    return entrant(me, fell=not me.standing, how=None if me.standing else me.fate)


def enter(play: SlayerPlay, me: Warrior) -> None:
    """A newcomer rolls initiative."""
    if play.state.status == "running" and not play.state.opening and initiative.unrolled(me):
        initiative.roll(play, me)


def leave(play: SlayerPlay, me: Warrior) -> None:
    unit = following.current(play, me)
    if unit is not me and not unit.declared:
        unit.declared = me.declared
    me.reset(*OF_THE_MOMENT, "boost")
    holds.release(play, me)
    if play.state.up == me.id:
        play.state.up = None
    for each in play.present:
        if each.declared and each.declared.target == me.id:
            each.declared = each.declared.replace(target=None if unit is me else unit.id)
        if each.last_hold and each.last_hold[1] == me.id:
            each.last_hold = None
