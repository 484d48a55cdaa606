"""Bare-handed attacks from outside a grab, and their high-risk forms (5.1, 6.4)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import cast

from turnbuckle_engine.play import Answer, Field, Option

from ..buttons import disabled, number, one_of, titled, word
from ..conditions import Move
from ..fighter import Combatant
from ..rules import moves
from ..rules.in_progress import Activation, Exchange
from ..terms import Attack
from .attack_options import Offer, offer
from .declaring import declared
from .situation import Handler, Situation

FLURRY = 4


def options(here: Situation) -> Iterator[Option]:
    """Those of someone who is in no grab."""
    me = here.me
    yield strike(here)
    for attack in ("grab", "throw"):
        if here.can_try(attack):
            it = Offer(attack, moves.unaimed(attack), run=0 if attack == "throw" else None)
            yield offer(here, it) or disabled(attack, here.why_no_target())
    if here.can_try("tackle"):
        yield from _high_risk(here)
    if "drop" in me.sheet.skills and not me.prone:
        it = Offer("bulldog", moves.unaimed("drop", "grab"), 1, group="grab")
        yield from filter(None, [offer(here, it)])


def strike(here: Situation) -> Option:
    me = here.me
    it = Offer("strike", moves.basic(me, "strike", ""), run=None if me.grappling else 0)
    claws = number("claws", 1, FLURRY, 1) if me.has("flurry") else None
    return offer(here, it, claws) or disabled("strike", here.why_no_target())


def _high_risk(here: Situation) -> Iterator[Option]:
    tackle = moves.unaimed("tackle")
    if here.me.prone:
        yield disabled("tackle", "prone")
        return
    charge = Offer("tackle", tackle, run=0 if here.me.granted else 1)
    yield offer(here, charge) or disabled("tackle", "no_room")
    splash = Offer("pounce", moves.unaimed("tackle", risk=1), prone_only=True)
    yield from filter(None, [offer(here, splash)])
    ways: list[Attack] = ["tackle", "strike"]
    ways += ["armed"] if moves.melee_weapon(here.me) else []
    base, known = here.me.skill("tackle"), here.me.sheet.skills.keys()
    ways = [way for way in ways if way == "tackle" or {way, "tackle"} <= known]
    how = _landings(tuple((way, _edge(here.me, way) - base) for way in ways))
    dive = offer(here, Offer("dive", tackle, run=0, dive=1), how)
    yield dive or disabled("dive", "no_perch", "move")


@lru_cache(maxsize=256)
def _landings(rungs: tuple[tuple[Attack, int], ...]) -> Field:
    ways = (titled(way, word(f"move.{way}"), rung) for way, rung in rungs)
    return one_of("with", ways, extra=True)


def _edge(who: Combatant, way: Attack) -> int:
    weapon = moves.melee_weapon(who) if way == "armed" else None
    return who.skill(way) - (weapon.difficulty if weapon else 0)


def _declare(active: Activation, answer: Answer) -> Exchange:
    """A dive names its attack in a field. Any other option is named for it."""
    if answer.option == "pounce":
        move = Move(attack="tackle", target="", pounce=True)
    elif answer.option == "bulldog":
        move = moves.unaimed("drop", "grab")
    else:
        move = moves.basic(active.me, cast(Attack, answer.text("with") or answer.option), "")
    return declared(active, answer, move, dive=answer.option == "dive")


HANDLERS: Mapping[str, Handler] = dict.fromkeys(
    ("strike", "grab", "throw", "tackle", "hold", "drop", "pounce", "dive", "bulldog"), _declare
)
