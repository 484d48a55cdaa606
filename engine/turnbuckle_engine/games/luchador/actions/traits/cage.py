"""Climbing out of the demon's barbed cage wins the match (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ...buttons import button, word
from ...checks import Check
from ...fighter import Combatant
from ...rules.damage import Blow, fall, hurt, put_out
from ...rules.in_progress import Activation
from ...rules.positions import STOREY
from ...state import Match
from ..situation import Handler, Situation

STOREYS = 3
BARBS = 4


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if here.state.match == "cage" and not (me.has("purgatory") or me.prone):
        detail = word("detail.scale_cage", feet=(STOREYS - me.tries.get("cage", 0)) * STOREY)
        yield button("scale_cage", here.heat_field(), check=_check(here.state, me), detail=detail)


def _check(state: Match, me: Combatant) -> Check:
    difficulty = {"surface": state.venue.climb_difficulty}
    return Check(me, "climb", "agility", "15", difficulty, excels=True, perilous=True)


def _scale(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    result = active.check(_check(play.state, me))
    if result.disastrous:
        fall(play, me, me.tries.get("cage", 0) * STOREY)
    for _ in range(result.success + result.exceptional):
        if me.tries.get("cage", 0) < STOREYS and not me.helpless:
            me.count_try("cage")
            damage = play.number("damage", barbs=BARBS, strength_level=me.level("strength"))
            hurt(play, me, Blow(damage, "barbs", sharp=True, knocks=False))
    if me.tries.get("cage", 0) >= STOREYS and me.fighting:
        play.tell("luchador.escapes_cage", who=me, section="15")
        for foe in play.state.foes(me, play.present):
            put_out(play, foe, "counted_out")


HANDLERS: Mapping[str, Handler] = {"scale_cage": _scale}
