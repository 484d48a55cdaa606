"""What risk costs and earns once the attack is over (6.4.3 to 6.4.5)."""

from dataclasses import replace

from .. import heat
from ..checks import Result
from ..fighter import Combatant
from ..rules import moves, positions, stun
from ..rules.damage import Blow, fall, floor, hurt
from ..rules.in_progress import Exchange
from ..state import Fight
from . import hits, honour, signature_heat


def aftermath(play: Fight, exchange: Exchange, result: Result, deserving: bool) -> None:
    """Recoil or a crash, then heat. There is none for beating on the fallen (9.1)."""
    attacker, move = exchange.attacker, exchange.move
    if move.risk:
        with play.scope("recoil" if result.success else "crash"):
            _recoil_or_crash(play, exchange, result)
    if move.height or move.falling:
        floor(attacker)
    earning = deserving and not (move.weapon and honour.drew_first(attacker, exchange.target))
    if earning:
        heat.earn(attacker, move.risk if result.success else move.risk // 2)
    if result.success and move.signature is not None:
        signature_heat.landed(play, attacker, move, earning)


def _recoil_or_crash(play: Fight, exchange: Exchange, result: Result) -> None:
    attacker, move = exchange.attacker, exchange.move
    if result.success:
        damage = play.number("damage", risk_damage=moves.RISK_DAMAGE * move.risk)
        blow = Blow(damage, "recoil", force=moves.muscle(attacker, move) + move.risk, knocks=False)
    else:
        meant = hits.blow_of(play, replace(exchange, borrowed=0), -result.margin)
        blow = replace(meant, cause="crash", by=None)
    stun.threaten(play, attacker, blow, hurt(play, attacker, blow), result.disastrous)


def borrowed_from(who: Combatant) -> int:
    """The risk of a move that is held over, which any attacker may turn against its maker."""
    return who.underway.risk if who.underway else 0


def interrupt(play: Fight, who: Combatant) -> None:
    """A move under way is lost to a stun, a knockdown or a grab, and a leaper falls."""
    move = who.underway
    if move is None or not (who.helpless or who.grabbed_by or (who.prone and move.risk)):
        return
    who.underway = None
    play.tell("luchador.cut_off", who=who, section="6.4.5")
    if move.airborne:
        positions.come_down(play, who)
        fall(play, who, move.height * positions.STOREY)
