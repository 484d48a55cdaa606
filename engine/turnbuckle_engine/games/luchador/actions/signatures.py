"""Declaring a signature move (6.7, 11)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from turnbuckle_engine.play import Answer, Option

from ..buttons import disabled
from ..conditions import Move, MoveStep
from ..fighter import Combatant
from ..rules import moves
from ..rules.in_progress import Activation, Exchange
from ..sheet import Signature
from .attack_options import Offer, offer
from .declaring import declared
from .situation import Handler, Situation, index_of


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    for index, signature in enumerate(me.sheet.signatures):
        move, id = _signature_move(me, index), f"signature-{index}"
        offers = _offers(me, id, signature, move) if _can_begin(me, signature, move) else ()
        option = next(filter(None, (offer(here, it) for it in offers)), None)
        yield option or _unavailable(id, signature.name, _reason(here, signature))


def _offers(me: Combatant, id: str, signature: Signature, move: Move) -> Iterator[Offer]:
    """A prone foe gives one of its levels of risk (6.4.2), so the run or leap may be shorter."""
    loose = signature.attack not in ("grab", "hold") and not me.grappling

    def building(risk: int, move: Move, prone_only: bool) -> Offer:
        run, dive = (risk, 0) if signature.risk_from == "speed" else (0, risk)
        if signature.attack == "tackle" and not (risk or prone_only):
            run = 1
        it = Offer(id, move, prone_only=prone_only, name=signature.name)
        return it.replace(run=run, dive=dive) if loose else it

    if not (signature.prone_target and _takes_risk_from_prone(signature)):
        yield building(signature.risk, move, signature.prone_target)
    if _takes_risk_from_prone(signature):
        yield building(signature.risk - 1, move.replace(risk=1, pounce=True), prone_only=True)


def _takes_risk_from_prone(signature: Signature) -> bool:
    return signature.risk > 1 and not moves.ROWS[signature.attack].wrestling


def _reason(here: Situation, signature: Signature) -> str:
    if signature.prone_target and not any(foe.prone for foe in here.foes):
        return "needs_prone"
    if here.me.prone and not here.me.grip:
        return "prone"
    leaping = signature.risk and signature.risk_from == "height" and not here.me.grip
    return "too_low" if leaping and here.foes else "no_opening"


@lru_cache(maxsize=1024)
def _unavailable(id: str, name: str, reason: str) -> Option:
    return disabled("signature", reason).replace(id=id, name=name)


def _can_begin(me: Combatant, signature: Signature, move: Move) -> bool:
    if me.grip:
        pinning = me.grip.count is not None and signature.attack != "hold"
        return moves.ROWS[signature.attack].needs_grab and not (signature.risk or pinning)
    return not me.prone and (signature.attack != "armed" or move.weapon is not None)


def _signature_move(me: Combatant, index: int) -> Move:
    signature = me.sheet.signatures[index]
    steps: list[MoveStep] = list(signature.flourishes)
    if moves.ROWS[signature.attack].needs_grab and not me.grip:
        steps.append("grab")
    if signature.attack == "slam" and not (me.grip and me.grip.lifted):
        steps.append("lift")
    move = moves.basic(me, signature.attack, "")
    return move.replace(signature=index, steps=tuple(steps))


def _signature(active: Activation, answer: Answer) -> Exchange:
    signature = active.me.sheet.signatures[index_of(answer)]
    dive = signature.risk_from == "height" and signature.risk > 0
    dive &= signature.attack not in ("grab", "hold")
    # Where the foe's being prone is part of the move, there is no choice about it.
    counted = _takes_risk_from_prone(signature) and "pounce" not in (answer.fields or {})
    move = _signature_move(active.me, index_of(answer))
    move = move.replace(pounce=counted and active.target(answer).prone)
    return declared(active, answer, move, dive)


HANDLERS: Mapping[str, Handler] = {"signature": _signature}
