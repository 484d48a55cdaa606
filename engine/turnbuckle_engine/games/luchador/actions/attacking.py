"""Bare-handed attacks from outside a grab, and their high-risk forms (5.1, 6.4)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import cast

from turnbuckle_engine.play import Answer, Field, Option

from ..buttons import disabled, number, one_of, titled, word
from ..conditions import Move
from ..fighter import Combatant
from ..rules import moves
from ..rules.in_progress import Go
from ..terms import Attack
from .attack_options import Offer, offer
from .declaring import launch
from .situation import Handler, Outlook

FLURRY = 4


def options(view: Outlook) -> Iterator[Option]:
    """Those of someone who is in no grab."""
    me = view.me
    yield strike(view)
    for attack in ("grab", "throw"):
        if view.can_try(attack):
            it = Offer(attack, moves.unaimed(attack), run=0 if attack == "throw" else None)
            yield offer(view, it) or disabled(attack, "out_of_reach")
    if view.can_try("tackle"):
        yield from _high_risk(view)
    if "drop" in me.sheet.skills and not me.prone:
        it = Offer("bulldog", moves.unaimed("drop", "grab"), 1, group="grab")
        yield from filter(None, [offer(view, it)])


def strike(view: Outlook) -> Option:
    me = view.me
    it = Offer("strike", moves.basic(me, "strike", ""), run=None if me.grappling else 0)
    claws = number("claws", 1, FLURRY, 1) if me.has("flurry") else None
    return offer(view, it, claws) or disabled("strike", "out_of_reach")


def _high_risk(view: Outlook) -> Iterator[Option]:
    tackle = moves.unaimed("tackle")
    if view.me.prone:
        yield disabled("tackle", "prone")
        return
    charge = Offer("tackle", tackle, run=0 if view.me.granted else 1)
    yield offer(view, charge) or disabled("tackle", "no_room")
    splash = Offer("pounce", moves.unaimed("tackle", risk=1), prone_only=True)
    yield from filter(None, [offer(view, splash)])
    ways: list[Attack] = ["tackle", "strike"]
    ways += ["armed"] if moves.melee_weapon(view.me) else []
    base, known = view.me.skill("tackle"), view.me.sheet.skills.keys()
    ways = [way for way in ways if way == "tackle" or {way, "tackle"} <= known]
    how = _landings(tuple((way, _edge(view.me, way) - base) for way in ways))
    dive = offer(view, Offer("dive", tackle, run=0, dive=1), how)
    yield dive or disabled("dive", "no_perch", "move")


@lru_cache(maxsize=256)
def _landings(rungs: tuple[tuple[Attack, int], ...]) -> Field:
    ways = (titled(way, word(f"move.{way}"), rung) for way, rung in rungs)
    return one_of("with", ways, extra=True)


def _edge(who: Combatant, way: Attack) -> int:
    weapon = moves.melee_weapon(who) if way == "armed" else None
    return who.skill(way) - (weapon.difficulty if weapon else 0)


def _basic(go: Go, answer: Answer) -> None:
    launch(go, answer, moves.basic(go.me, cast(Attack, answer.option), ""))


def _pounce(go: Go, answer: Answer) -> None:
    launch(go, answer, Move(attack="tackle", target="", pounce=True))


def _dive(go: Go, answer: Answer) -> None:
    launch(go, answer, moves.basic(go.me, cast(Attack, answer.text("with")), ""), dive=True)


def _bulldog(go: Go, answer: Answer) -> None:
    launch(go, answer, moves.unaimed("drop", "grab"))


HANDLERS: Mapping[str, Handler] = {
    **dict.fromkeys(("strike", "grab", "throw", "tackle", "hold", "drop"), _basic),
    "pounce": _pounce,
    "dive": _dive,
    "bulldog": _bulldog,
}
