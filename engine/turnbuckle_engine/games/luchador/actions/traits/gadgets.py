"""The Umbral Accord's vertigo generator, and mending a shock baton (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ...asking.second_chances import make_check
from ...buttons import button, plain
from ...checks import Check, opposed
from ...conditions import Effect
from ...fighter import Combatant
from ...rules.areas import caught_within
from ...rules.in_progress import Activation
from ..situation import Handler, Situation

RATING = 15
RADIUS = 30
WORST = 5


def options(here: Situation) -> Iterator[Option]:
    if here.me.has("vertigo_generator"):
        yield button("vertigo", check=_operating(here.me))
    if here.me.effect("shorted"):
        yield plain("mend_baton")


def _operating(me: Combatant) -> Check:
    return Check(me, "vertigo", RATING, "15")


def _vertigo(active: Activation, answer: Answer) -> None:
    """The operator's own side is taken to be wearing ear protection."""
    play, me = active.play, active.me
    result = make_check(play, _operating(me))
    for foe in caught_within(play, me, RADIUS) if result.success else ():
        with play.involving(foe), play.scope(str(foe.rank)):
            unshaken = {"vertigo": -foe.amount("vertigo")}
            resistance = make_check(play, Check(foe, "balance", "wits", "15", unshaken, "free"))
            net = opposed(play, result, resistance=resistance).margin
            if net > 0:
                foe.add_effect(Effect(kind="vertigo", by=me.id, amount=min(net, WORST)))
            what = "vertigo" if net > 0 else "unmoved"
            play.tell("luchador.afflicted", who=foe, by=me, what=what, section="15")


def _mend(active: Activation, answer: Answer) -> None:
    active.me.end_effects("shorted")
    active.play.tell("luchador.relieved", who=active.me, what="shorted", section="15")


HANDLERS: Mapping[str, Handler] = {"vertigo": _vertigo, "mend_baton": _mend}
