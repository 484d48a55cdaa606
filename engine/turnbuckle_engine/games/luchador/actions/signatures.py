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
        move, risk, id = _signature_move(me, index), signature.risk, f"signature-{index}"
        running = signature.risk_from == "speed"
        loose = signature.attack not in ("grab", "hold") and not me.grappling
        least = risk if running else 0
        if signature.attack == "tackle" and not (risk or signature.prone_target):
            least = 1
        it = Offer(
            id, move, least if loose else None, 0 if running or not loose else risk,
            signature.prone_target, name=signature.name,
        )  # fmt: skip
        option = offer(here, it) if _can_begin(me, signature, move) else None
        reason = "needs_prone" if signature.prone_target else "no_opening"
        yield option or _unavailable(id, signature.name, reason)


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
    return declared(active, answer, _signature_move(active.me, index_of(answer)), dive)


HANDLERS: Mapping[str, Handler] = {"signature": _signature}
