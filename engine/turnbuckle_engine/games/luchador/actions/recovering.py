"""Spending the action on oneself: rising, defending, resting, healing (4.3.2, 6.2.3, 6.3, 9.2)."""

from collections.abc import Iterator, Mapping
from typing import cast

from turnbuckle_engine.play import Answer, Choice, Option

from .. import heat
from ..attacks.reaction_options import DEFENCES
from ..buttons import button, disabled, one_of, plain, word
from ..checks import EXCEPTIONAL, Check
from ..conditions import Defence, Effect
from ..fighter import Combatant
from ..rules import defences
from ..rules.in_progress import Activation
from .situation import Handler, Situation

GUARDS = one_of("defence", (Choice(value=id, label=word(f"option.{id}")) for id in DEFENCES))
GUARD = button("guard", GUARDS, group="defend")


def standing_up(here: Situation) -> Iterator[Option]:
    me = here.me
    if me.prone and not me.grabbed_by and not (me.grip and me.grip.count is not None):
        check = defences.rise_check(me, "active")
        effort = "check" if check else "action" if me.felt_wounds else "free"
        detail = word(f"detail.stand.{effort}")
        yield button("stand", check=check, detail=detail)
        if check and (spends := here.heat_field()):
            # An option of its own, so that getting up stays a single tap.
            burn, title = one_of("heat", spends.choices[1:]), word("option.stand_focused")
            yield button(
                "stand-focused", burn, check=check, detail=detail, title=title, group="defend"
            )


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if me.loss > me.injury and me.uses_heat:
        group = None if me.spent else "defend"
        if heat.affords(here.state, me, "shake_off"):
            more, cost = here.heat_field_beside("shake_off"), heat.price("shake_off")
            yield button("shake_off", more, check=_shake_off_check(me), cost=cost, group=group)
        else:
            yield disabled("shake_off", "heat_cap" if me.heat else "no_heat", group)
    if not me.spent:
        yield GUARD
        check = defences.evade_check(here.play, me, "active")
        yield button("evade", here.heat_field(), check=check, group="defend")
    yield plain("rest", None if me.fatigued or me.spent else "defend")


def _stand(active: Activation, answer: Answer) -> bool:
    """A failed check still gets them up, but takes the action."""
    me = active.me
    check = defences.rise_check(me, "active")
    quick = active.check(check).success if check else not me.felt_wounds
    defences.rise(active.play, me)
    return quick


def _guard(active: Activation, answer: Answer) -> None:
    active.me.prepared = cast(Defence, answer.text("defence"))
    active.play.tell("luchador.guards", who=active.me, how=active.me.prepared, section="6.3")


def _evade(active: Activation, answer: Answer) -> None:
    result = active.check(defences.evade_check(active.play, active.me, "active"))
    defences.evade(active.play, active.me, result)


def _rest(active: Activation, answer: Answer) -> None:
    active.me.add_effect(Effect(kind="resting", turns=1))
    active.play.tell("luchador.rests", who=active.me, section="4.3.2")


def _wait(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    if me.effect("charmed"):
        play.tell("luchador.idles", who=me, why="charmed", section="6.1.3")
    elif me.spent:
        play.tell("luchador.idles", who=me, why="spent", section="6.1.3")
    else:
        play.tell("luchador.waits", who=me, section="6.1.3")


def _shake_off_check(me: Combatant) -> Check:
    return Check(me, "shake_off", "determination", "9.2.1", goal=min(EXCEPTIONAL, me.loss))


def _shake_off(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    heat.burn(play, me, "shake_off")
    if healed := me.recover(active.roll(_shake_off_check(me)).margin):
        shown = None if me.secret else healed
        play.tell("luchador.shakes_off", who=me, healed=shown, section="9.2.1")


HANDLERS: Mapping[str, Handler] = {
    "stand": _stand,
    "guard": _guard,
    "evade": _evade,
    "rest": _rest,
    "wait": _wait,
    "shake_off": _shake_off,
}
