"""Attacks."""

from ..characters.known_moves import move_name
from ..characters.moves import Move
from ..opposition import mobs
from ..state import SlayerPlay, here
from ..warrior import Warrior
from . import blocking, chart, combos, dim_mak, holds, ratings, stamina, verticality
from .chart import Result
from .plan import Clash, Plan


def attack(play: SlayerPlay, clash: Clash, plan: Plan, move: Move) -> None:
    """Make each of the move's attacks, then pay for it if any hit."""
    me, was = plan.who, clash.before[plan.who.id]
    results: dict[str, list[Result]] = {}
    for target in plan.targets:
        if not here(play, target) or (target.id in results and not target.standing):
            continue
        with play.involving(target):
            result, doubles = _strike(play, clash, plan, move, target)
            results.setdefault(target.id, []).append(result)
            was.aiming = False
            if not here(play, me):
                return
            if move.shot and doubles:
                me.disarmed = True
                play.tell("slayer.disarmed", who=me, section="Gun-Fu")
                break
    _follow_through(play, clash, plan, move, results)


def _strike(
    play: SlayerPlay, clash: Clash, plan: Plan, move: Move, target: Warrior
) -> tuple[Result, bool]:
    me, was, stood = plan.who, clash.before[plan.who.id], clash.before[target.id]
    above = play.observe("above", lambda stage: verticality.elevation(stage, me, target))
    if not move.ranged and not above:
        play.restage("close", lambda stage: verticality.close_in(stage, me, target))
    exposed = ratings.weaknesses(stood, "exposed")
    skill = play.number("skill", **ratings.skill(was, move, plan.answer), weakness=exposed)
    result, doubles = chart.roll(play, skill - play.number("defence", **blocking.defence(stood)))
    name = move_name(me.sheet, move.id)
    facts = {"who": me, "target": target, "move": name, "manner": move.manner}
    if result == "failure":
        play.tell("slayer.miss", **facts, blocked=bool(stood.stance), section="Attacks")
        return result, doubles
    parts = ratings.power(was, move, play.state.rules, plan.answer)
    power = play.number("power", **parts, height=verticality.advantage(above, stood))
    play.tell(
        "slayer.hit" if result == "success" else "slayer.critical", **facts, section="Attacks"
    )
    _break_holds(play, plan, was, target)
    _land(play, clash, plan, move, target, power, result == "critical")
    return result, doubles


def _break_holds(play: SlayerPlay, plan: Plan, was: Warrior, target: Warrior) -> None:
    if target.id in was.held_by:
        holds.escape(play, plan.who)
    if plan.answer.flag("rescue"):
        holds.release(play, target)


def _land(
    play: SlayerPlay,
    clash: Clash,
    plan: Plan,
    move: Move,
    target: Warrior,
    power: int,
    critical: bool,
) -> None:
    stood, rules = clash.before[target.id], play.state.rules
    if not target.standing:
        return
    if power > stamina.toughness(stood.track, stood.sheet.star_power, rules):
        stamina.overwhelm(play, target)
    elif mobs.member_falls(target, power, critical, rules):
        mobs.lose_member(play, target)
    elif critical:
        for effect in move.critical:
            dim_mak.inflict(play, target, effect, power, plan.answer.text("attribute"))
    elif mobs.rank_and_file(target):
        # Minions "take blows as normal" from a hit that fells none, and every critical fells one.
        stamina.take_blow(play, target, power)
    if target.standing and stood.bodies == 1:
        if move.knockdown:
            blocking.knock_down(play, target)
        if move.hold:
            clash.grips.append((plan.who, target))


def _follow_through(
    play: SlayerPlay, clash: Clash, plan: Plan, move: Move, results: dict[str, list[Result]]
) -> None:
    me, was = plan.who, clash.before[plan.who.id]
    targets = {each.id: each for each in plan.targets if each.id in results}
    hit = [each for id, each in targets.items() if set(results[id]) != {"failure"}]
    if not move.ranged:
        clash.exchanges += [(me, each, each in hit) for each in targets.values()]
    if not hit:
        return fall_short(clash, me, move)
    if move.technique != "dim_mak" or any("critical" in each for each in results.values()):
        me.spend(max(ratings.cost(was, move, each) for each in hit))
    if move.hold:
        me.last_hold = (move.id, hit[0].id)
    if plan.prop:
        verticality.use_prop(play, me, hit[0], plan.prop)
    return combos.land(play, me, move.id)


def fall_short(clash: Clash, me: Warrior, move: Move | None) -> None:
    """A miss ends a combo. Only a Feint that fails leaves the feinter blocking."""
    me.chain = ()
    if move and move.id == "feint":
        clash.feints.append(me)
