"""The rest of a move that was held over from the last activation (6.5)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option, label

from ..attacks import steps
from ..buttons import button, toggle, word
from ..conditions import Move
from ..fighter import Combatant
from ..rules import moves, positions
from ..rules.in_progress import Activation, Exchange
from . import earlier_rolls
from .situation import Handler, Situation, open_to


def options(here: Situation) -> Iterator[Option]:
    me, move = here.me, here.me.underway
    target = here.play.fighters.get(move.target) if move else None
    if move and target and target.fighting and _still_on(here, move, target):
        ahead = move.risk + move.speed * ("run" in move.steps) + (move.pounce and target.prone)
        leap = _leap(here, move, target) if "leap" in move.steps else 0
        check = moves.attack_check(me, move.replace(risk=ahead + leap))
        check.difficulty = {**check.difficulty, **moves.target_difficulty(me, target, move)}
        check.against = target
        title = label("luchador.option.continue", move=moves.title(me, move), who=target)
        step = word(f"check.{move.steps[0] if move.steps else move.attack}")
        detail = label("luchador.detail.continue", step=step)
        heat = here.heat_field(move.attack != "grab", bool(move.steps))
        chain = toggle("chain", on=True) if move.steps else None
        exert = here.exert_field() if "lift" in move.steps else None
        option = button("continue", exert, heat, chain, check=check, title=title, detail=detail)
        yield option.replace(rolls=earlier_rolls.against(here, move, target, leap) or None)


def _leap(here: Situation, move: Move, target: Combatant) -> int:
    top = steps.summit(here.state, here.stage, move.perch) if "climb" in move.steps else here.height
    return max(1, positions.risk_levels(top - positions.height(here.stage, target)))


def _still_on(here: Situation, move: Move, target: Combatant) -> bool:
    me, signature = here.me, moves.signature_of(here.me, move)
    if not open_to(me, target) or (signature and signature.prone_target and not target.prone):
        return False
    if moves.ROWS[move.attack].needs_grab and "grab" not in move.steps:
        aloft = "lift" in move.steps or bool(me.grip and me.grip.lifted)
        return here.victim is target and (aloft or move.attack != "slam")
    if me.prone or me.grappling:
        return False
    flying = move.airborne or "leap" in move.steps
    return here.sees(target) if flying else positions.within(here.stage, me, target, here.feet)


def _continue(active: Activation, answer: Answer) -> Exchange | None:
    me, move, active.me.underway = active.me, active.me.underway, None
    if move is None:
        return None
    target, spend = active.play.fighters[move.target], answer.text("heat")
    return Exchange(me, target, move, spend, answer.flag("exert"), answer.flag("chain"))


HANDLERS: Mapping[str, Handler] = {"continue": _continue}
