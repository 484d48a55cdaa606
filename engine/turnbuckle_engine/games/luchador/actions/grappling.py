"""What either end of a grab can do (5.2, 6.3.3), and pinning."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from turnbuckle_engine.play import Answer, Option

from ..asking.second_chances import ask_afresh
from ..attacks import reactions, steps
from ..buttons import button, disabled, plain, word
from ..checks import Result
from ..conditions import Grip, Move
from ..fighter import Combatant
from ..rules import defences, grips, moves
from ..rules.in_progress import Activation, Exchange
from ..terms import Attack
from .attack_options import Offer, offer
from .declaring import declared
from .situation import Handler, Situation

FOLLOW_UPS: tuple[Attack, ...] = ("hold", "slam", "drop")


def follow_ups(here: Situation, grip: Grip, victim: Combatant) -> Iterator[Option]:
    """Someone who is pinning may only wrench harder. Jaws can do no more than drag down."""
    me, pinning = here.me, grip.count is not None
    if not here.near:
        yield disabled("hold", here.why_no_target())
        return
    if here.state.rules.pins and victim.prone and not (pinning or grip.jaws):
        yield plain("pin")
    for attack in FOLLOW_UPS[: 1 if pinning else None]:
        if here.can_try(attack) and not me.has("bite"):
            move = _slam(me) if attack == "slam" else moves.unaimed(attack)
            title = word("option.lift") if move.steps else None
            yield from filter(None, [offer(here, Offer(attack, move, title=title))])
    if not (victim.prone or pinning):
        check = steps.overpower_check(me, victim, "takedown")
        yield button("takedown", here.exert_field(), here.heat_field(), check=check)


def while_holding(here: Situation) -> Iterator[Option]:
    it = Offer("adjust", moves.unaimed("grab"), group="grab")
    if here.can_try("grab") and not here.me.has("bite") and (option := offer(here, it)):
        yield option
    if not (here.me.grip and here.me.grip.jaws):
        yield plain("keep_grip", "grab")
    yield plain("release", "grab")


def without_a_grab(here: Situation) -> Iterator[Option]:
    """Someone who holds nobody sees what a grab would open up."""
    if here.state.rules.pins and here.can_try("grab"):
        it = Offer("cover", moves.unaimed("grab"), prone_only=True)
        yield offer(here, it) or disabled("cover", "needs_prone", "grab")
    for attack in FOLLOW_UPS:
        if attack in here.me.sheet.skills:
            yield disabled(attack, "needs_grab", "grab")


def escapes(here: Situation, holder: Combatant) -> Iterator[Option]:
    me = here.me
    check = defences.escape_check(me, holder, "active")
    # Only a margin above the grab's own frees them.
    check.difficulty = {**check.difficulty, "grip": check.goal * (1 + check.hasty)}
    yield button("escape", here.heat_field(), check=check, detail=word("detail.escape_action"))
    check = defences.shove_check(me, holder, "active")
    yield button("shove", here.exert_field(), here.heat_field(), check=check)


def _slam(me: Combatant) -> Move:
    return Move(attack="slam", target="", steps=() if me.grip and me.grip.lifted else ("lift",))


def _lift_and_slam(active: Activation, answer: Answer) -> Exchange:
    return declared(active, answer, _slam(active.me))


def _grab(active: Activation, answer: Answer) -> Exchange:
    """A cover goes straight on to the pin."""

    def cover(result: Result) -> None:
        if result.success and answer.option == "cover":
            active.follow_up = False
            _pin(active, answer)

    return replace(declared(active, answer, moves.unaimed("grab")), then=cover)


def _pin(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    if me.grip and (victim := play.fighters[me.grip.victim]).prone:
        grips.adjust(me, count=0, lifted=False)
        me.prone = True
        play.tell("luchador.pins", who=me, target=victim, section="15")


def _takedown(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    if me.grip:
        victim = play.fighters[me.grip.victim]
        exchange = Exchange(me, victim, moves.unaimed("hold"), exert=answer.flag("exert"))
        ask_afresh(play.state)
        with play.involving(victim), play.scope("takedown"):
            result = steps.overpower(active, exchange, "takedown")
            active.follow_up = result.exceptional and bool(me.grip)
            reactions.pay(play, exchange)


def _release(active: Activation, answer: Answer) -> bool:
    grips.release(active.play, active.me)
    active.play.tell("luchador.releases", who=active.me, section="5.2.1")
    return True


def _keep(active: Activation, answer: Answer) -> None:
    active.play.tell("luchador.hangs_on", who=active.me, section="5.2.1")


def _struggle(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    holder = play.fighters[me.grabbed_by or ""]
    active.physical = True
    with play.involving(holder):
        defences.struggle(play, Exchange(holder, me, moves.unaimed("grab")), answer, "active")


HANDLERS: Mapping[str, Handler] = {
    "slam": _lift_and_slam,
    "adjust": _grab,
    "cover": _grab,
    "pin": _pin,
    "takedown": _takedown,
    "release": _release,
    "keep_grip": _keep,
    "stop": _keep,
    "escape": _struggle,
    "shove": _struggle,
}
