"""What either end of a grab can do (5.2, 6.3.3), and pinning."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ..attacks import reactions, steps
from ..buttons import button, disabled, plain, word
from ..conditions import Grip, Move
from ..fighter import Combatant
from ..rules import defences, grips, moves
from ..rules.in_progress import Exchange, Go
from ..terms import Attack
from .attack_options import Offer, offer
from .declaring import launch
from .situation import Handler, Outlook

FOLLOW_UPS: tuple[Attack, ...] = ("hold", "slam", "drop")


def follow_ups(view: Outlook, grip: Grip, victim: Combatant) -> Iterator[Option]:
    """Someone who is pinning may only wrench harder. Jaws can do no more than drag down."""
    me, pinning = view.me, grip.count is not None
    if view.state.rules.pins and victim.prone and not (pinning or grip.jaws):
        yield plain("pin")
    for attack in FOLLOW_UPS[: 1 if pinning else None]:
        if view.can_try(attack) and not me.has("bite"):
            move = _slam(me) if attack == "slam" else moves.unaimed(attack)
            title = word("option.lift") if move.steps else None
            yield from filter(None, [offer(view, Offer(attack, move, title=title))])
    if not (victim.prone or pinning):
        check = steps.overpower_check(me, victim, "takedown")
        yield button("takedown", view.exert_field(), view.heat_field(), check=check)


def keeping(view: Outlook) -> Iterator[Option]:
    it = Offer("adjust", moves.unaimed("grab"), group="grab")
    if view.can_try("grab") and not view.me.has("bite") and (option := offer(view, it)):
        yield option
    if not (view.me.grip and view.me.grip.jaws):
        yield plain("keep_grip", "grab")
    yield plain("release", "grab")


def outside(view: Outlook) -> Iterator[Option]:
    """Someone who holds nobody sees what a grab would open up."""
    if view.state.rules.pins and view.can_try("grab"):
        it = Offer("cover", moves.unaimed("grab"), prone_only=True)
        yield offer(view, it) or disabled("cover", "needs_prone", "grab")
    for attack in FOLLOW_UPS:
        if attack in view.me.sheet.skills:
            yield disabled(attack, "needs_grab", "grab")


def escapes(view: Outlook, holder: Combatant) -> Iterator[Option]:
    me = view.me
    check = defences.escape_check(me, holder, "active")
    # Only a margin above the grab's own frees them.
    check.difficulty = {**check.difficulty, "grip": check.goal * (1 + check.hasty)}
    yield button("escape", view.heat_field(), check=check, detail=word("detail.escape_action"))
    check = defences.shove_check(me, holder, "active")
    yield button("shove", view.exert_field(), view.heat_field(), check=check)


def _slam(me: Combatant) -> Move:
    return Move(attack="slam", target="", steps=() if me.grip and me.grip.lifted else ("lift",))


def _lift_and_slam(go: Go, answer: Answer) -> None:
    launch(go, answer, _slam(go.me))


def _adjust(go: Go, answer: Answer) -> None:
    launch(go, answer, moves.unaimed("grab"))


def _cover(go: Go, answer: Answer) -> None:
    result = launch(go, answer, moves.unaimed("grab"))
    if result and result.success:
        go.follow_up = False
        _pin(go, answer)


def _pin(go: Go, answer: Answer) -> None:
    play, me = go.play, go.me
    if me.grip and (victim := play.fighters[me.grip.victim]).prone:
        grips.adjust(me, count=0, lifted=False)
        me.prone = True
        play.tell("luchador.pins", who=me, target=victim, section="15")


def _takedown(go: Go, answer: Answer) -> None:
    play, me = go.play, go.me
    if me.grip:
        victim = play.fighters[me.grip.victim]
        exchange = Exchange(me, victim, moves.basic(me, "hold", victim.id))
        exchange.exert, play.state.consulted = answer.flag("exert"), ()
        with play.involving(victim), play.scope("takedown"):
            go.follow_up = steps.overpower(go, exchange, "takedown").exceptional and bool(me.grip)
            reactions.settle(play, exchange)


def _release(go: Go, answer: Answer) -> bool:
    grips.release(go.play, go.me)
    go.play.tell("luchador.releases", who=go.me, section="5.2.1")
    return True


def _keep(go: Go, answer: Answer) -> None:
    go.play.tell("luchador.hangs_on", who=go.me, section="5.2.1")


def _struggle(go: Go, answer: Answer) -> None:
    play, me = go.play, go.me
    holder = play.fighters[me.grabbed_by or ""]
    go.physical = True
    with play.involving(holder):
        defences.struggle(play, me, holder, answer, "active")


HANDLERS: Mapping[str, Handler] = {
    "slam": _lift_and_slam,
    "adjust": _adjust,
    "cover": _cover,
    "pin": _pin,
    "takedown": _takedown,
    "release": _release,
    "keep_grip": _keep,
    "stop": _keep,
    "escape": _struggle,
    "shove": _struggle,
}
