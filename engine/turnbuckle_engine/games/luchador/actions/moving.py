"""Spending the action on getting somewhere (7.3, 7.4)."""

import math
from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option, Refusal, Token, label
from turnbuckle_engine.play.stage.stage import token_id

from ..asking.second_chances import make_check
from ..attacks import steps
from ..buttons import button, one_of, plain, toggle
from ..checks import Check
from ..fighter import Combatant
from ..rules import defences, positions
from ..rules.in_progress import Activation
from ..state import Fight
from .attack_options import perch_choices
from .situation import Handler, Situation


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if me.prone:
        return
    reachable = {foe.id for foe in here.near}
    if far := [foe for foe in here.foes if foe.id not in reachable]:
        target = here.targets(far, lambda _: 0, far=True)
        yield button("close_in", target, group="move" if reachable else None)
    if perches := perch_choices(here, math.inf):
        perch = one_of("perch", (each.replace(rung=0) for each, _ in perches))
        yield button("climb", perch, toggle("slowly"), here.heat_field(), group="move")
    if not defences.lumbering(here.state, me):
        yield button("sprint", here.heat_field(), group="move")


def _sprint_feet(active: Activation) -> int:
    """An exceptional check costs no fatigue, and a disaster is only walking pace (7.3.1)."""
    play, me = active.play, active.me
    check = Check(me, "sprint", "conditioning", "7.3.1", excels=True, perilous=True)
    result = active.roll(check)
    active.physical |= not result.exceptional
    if result.disastrous and me.effect("swimming") and not me.has("undead"):
        make_check(play, Check(me, "drowning", "conditioning", "7.3.1", pace="free"))
    speed = positions.speed(me)
    extra = 0 if result.disastrous else speed
    margin = max(0, result.margin)
    slowed = margin // 3 - margin if me.effect("swimming") else 0
    feet = play.number("feet", speed=speed, sprint=extra, margin=margin, swimming=slowed)
    play.tell("luchador.sprints", who=me, feet=None if me.secret else feet, section="7.3.1")
    return feet


def _sprint(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    me.moved -= _sprint_feet(active) - positions.speed(me)
    if play.observe("mapped", lambda stage: stage.token(me) is not None):
        play.ask("dash", me, label("luchador.ask.dash"), iter([plain("done")]), always=True)


def _close_in(active: Activation, answer: Answer) -> None:
    """Walk, sprint or climb, whichever the way there takes."""
    play, me, foe = active.play, active.me, active.target(answer)
    gap = play.observe("far", lambda stage: positions.gap(stage, me, foe)) - positions.REACH
    rise = play.observe("rise", lambda stage: positions.above(stage, foe, me))
    feet = positions.feet_left(me)
    with play.involving(foe):
        if gap > feet and not defences.lumbering(play.state, me):
            feet += _sprint_feet(active) - positions.speed(me)
        if rise > positions.STOREY and gap <= feet and not positions.flies(me):
            scene = play.observe("scene", lambda stage: stage.scene.id if stage.token(me) else "")
            if not steps.climb(active, scene and token_id(scene, foe.id))[1]:
                return
        positions.close_in(play, me, foe, feet)
        play.tell("luchador.closes_in", who=me, target=foe, section="7.3")


def _climb(active: Activation, answer: Answer) -> None:
    """What is made for climbing needs no check, at five feet in two turns."""
    play, me, perch = active.play, active.me, answer.text("perch")
    if not answer.flag("slowly"):
        steps.climb(active, perch)
    elif play.observe("easy", lambda stage: steps.climb_difficulty(play.state, stage, perch)):
        raise Refusal("luchador_not_a_ladder")
    else:
        me.count_try("rungs")
        steps.ascend(active, perch, 1 - me.tries["rungs"] % 2)


def walk(play: Fight, me: Combatant, start: Token, end: Token) -> None:
    """A player drags their own token, which they may do on their own go (7.3)."""
    if me.awaits_tag:
        raise Refusal("luchador_at_corner")
    if not me.fighting:
        return
    if play.state.active != me.id:
        raise Refusal("luchador_not_your_go")
    if me.prone or me.grappling or me.helpless or (me.underway and me.underway.airborne):
        raise Refusal("luchador_cannot_walk")
    if end.height > start.height and not positions.flies(me):
        raise Refusal("luchador_must_climb")
    if start.height - end.height > positions.STOREY and not positions.flies(me):
        raise Refusal("luchador_too_far_down")
    feet, left = math.dist((start.x, start.y), (end.x, end.y)), positions.feet_left(me)
    if feet > left + 0.5:
        raise Refusal("luchador_too_far", feet=round(feet), left=round(left))
    me.moved += feet


HANDLERS: Mapping[str, Handler] = {"sprint": _sprint, "close_in": _close_in, "climb": _climb}
