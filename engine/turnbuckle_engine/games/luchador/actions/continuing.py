"""The rest of a move that was held over from the last activation (6.5)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option, label

from ..buttons import button, toggle, word
from ..conditions import Move
from ..fighter import Combatant
from ..rules import moves, positions
from ..rules.in_progress import Activation, Exchange
from .situation import Handler, Situation


def options(here: Situation) -> Iterator[Option]:
    me, move = here.me, here.me.underway
    target = here.play.fighters.get(move.target) if move else None
    if move and target and target.fighting and _still_on(here, move, target):
        ahead = move.risk + move.speed * ("run" in move.steps) + (move.pounce and target.prone)
        if "leap" in move.steps:
            ahead += max(1, positions.risk_levels(positions.above(here.stage, me, target)))
        check = moves.attack_check(me, move.replace(risk=ahead))
        check.difficulty = {**check.difficulty, **moves.target_difficulty(me, target, move)}
        check.against = target
        title = label("luchador.option.continue", move=moves.title(me, move), who=target)
        step = word(f"check.{move.steps[0] if move.steps else move.attack}")
        detail = label("luchador.detail.continue", step=step)
        heat = here.heat_field(move.attack != "grab", bool(move.steps))
        chain = toggle("chain", on=True) if move.steps else None
        exert = here.exert_field() if "lift" in move.steps else None
        yield button("continue", exert, heat, chain, check=check, title=title, detail=detail)


def _still_on(here: Situation, move: Move, target: Combatant) -> bool:
    me, signature = here.me, moves.signature_of(here.me, move)
    if target.effect("begging") or (signature and signature.prone_target and not target.prone):
        return False
    if moves.ROWS[move.attack].needs_grab and "grab" not in move.steps:
        return here.victim is target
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
