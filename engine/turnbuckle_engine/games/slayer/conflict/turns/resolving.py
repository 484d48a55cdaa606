"""Acting Simultaneously: every action resolves against the state before any of them."""

from ...characters.known_moves import move_name
from ...characters.moves import Move
from ...state import SlayerPlay, here
from ...warrior import Warrior
from .. import attacks, blocking, combos, dim_mak, following, holds, stunts
from ..plan import Clash, Plan
from . import declaring


def resolve(play: SlayerPlay, plans: list[Plan]) -> Clash:
    for plan in plans:
        _await_response(play, plan, plans)
    plans = following.surviving(play, plans)
    for plan in plans:
        if plan.move and plan.move.kind == "block":
            blocking.take_stance(plan.who, plan.move.id)
            name = move_name(plan.who.sheet, plan.move.id)
            play.tell("slayer.blocks", who=plan.who, move=name, section="Block")
    clash = Clash()
    clash.take_in(plans)
    for plan in plans:
        plan.who.reset("prone", "aiming", "last_hold", "narrated")
    for plan in plans:
        following.follow(play, plans)
        clash.take_in(plans)
        with play.scope(plan.who.id):
            _act(play, clash, plan)
    _conclude(play, clash, plans)
    return clash


def _await_response(play: SlayerPlay, plan: Plan, plans: list[Plan]) -> None:
    """If either side of a stunt joins another unit meanwhile, the question is put again."""
    while plan.stunt and not (plan.failing or plan.response):
        following.follow(play, plans)
        if not all(here(play, each) and each.standing for each in (plan.who, *plan.targets)):
            return
        with play.involving(plan.who, *plan.targets), play.scope(plan.who.id):
            stunts.respond(play, plan)


def _act(play: SlayerPlay, clash: Clash, plan: Plan) -> None:
    me, move = plan.who, plan.move
    if move is None:
        me.chain = ()
    if not _possible(play, plan):
        me.chain = ()
        following.lapse(play, plan)
    elif plan.failing:
        _fail(play, clash, plan)
    elif move and move.kind == "attack":
        attacks.attack(play, clash, plan, move)
    elif move:
        _prepare(play, plan, move)
    elif plan.stunt:
        with play.involving(*plan.targets):
            stunts.perform(play, clash, plan)


def _possible(play: SlayerPlay, plan: Plan) -> bool:
    if plan.failing or not plan.targets:
        return here(play, plan.who)
    met = any(here(play, each) for each in plan.targets)
    return here(play, plan.who) and met and bool(plan.move or plan.response)


def _prepare(play: SlayerPlay, plan: Plan, move: Move) -> None:
    """A move without a roll, which counts as a hit in a combo."""
    me = plan.who
    if move.kind == "heal":
        dim_mak.heal(play, me, plan.targets[0])
    elif move.kind == "aim":
        me.aiming = True
        play.tell("slayer.aims", who=me, section="Gun-Fu")
    combos.land(play, me, move.id)


def _fail(play: SlayerPlay, clash: Clash, plan: Plan) -> None:
    """Rolling Dice: failing by choice earns a Void Point, except with a Feint."""
    me, move, target = plan.who, plan.move, plan.targets[0]
    earned = not me.npc and not (move and move.id == "feint")
    me.gain(void=earned)
    how = plan.answer.text("how").strip()
    kind = "slayer.fails_for_void" if earned else "slayer.fails"
    play.tell(kind, who=me, move=declaring.heard(plan).move, text=how, section="Rolling Dice")
    if move and not move.ranged:
        clash.exchanges.append((me, target, False))
    attacks.fall_short(clash, me, move)


def _conclude(play: SlayerPlay, clash: Clash, plans: list[Plan]) -> None:
    for plan in plans:
        if not (plan.move and plan.move.kind == "block"):
            blocking.take_stance(plan.who, None)
        if plan.answer.option in ("flee", "yield") and here(play, plan.who):
            _withdraw(play, plan.who, plan.answer.option)
    for feinter in clash.feints:
        if here(play, feinter) and feinter.standing:
            blocking.take_stance(feinter, "feint")
            play.tell("slayer.feints", who=feinter, section="Block")
    for captor, captive in clash.grips:
        if here(play, captor) and here(play, captive):
            holds.bind(play, captor, captive)
    holds.settle(play)


def _withdraw(play: SlayerPlay, me: Warrior, how: str) -> None:
    if me.standing:
        me.fate = "fled" if how == "flee" else "yielded"
        play.tell(f"slayer.{me.fate}", who=me, section="Conflict")
