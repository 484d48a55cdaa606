"""The parts of a landed attack (5.1, 5.2, 6.2, 9.2.6)."""

from dataclasses import replace

from .. import heat
from ..asking import boosts
from ..asking.second_chances import make_check
from ..checks import Check, Result
from ..conditions import Effect, Grip
from ..rules import demon, grips, moves
from ..rules.damage import Blow, Wound, put_out
from ..rules.in_progress import Exchange
from ..state import Fight
from . import reaction_options

PUNCTUATE = 2


def announce(play: Fight, exchange: Exchange) -> None:
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    play.tell(
        "luchador.hits",
        who=attacker,
        target=target,
        attack="shot" if moves.ranged(move) else move.natural or move.attack,
        move=moves.title(attacker, move),
        risk=move.risk,
        airborne=move.airborne,
        signature=move.signature is not None,
        section=moves.ROWS[move.attack].section,
    )


def blow_of(play: Fight, exchange: Exchange, margin: int) -> Blow:
    attacker, move = exchange.attacker, exchange.move
    row = moves.ROWS[move.attack]
    base = play.number(
        "base",
        **moves.base_damage(attacker, move),
        borrowed=moves.RISK_DAMAGE * exchange.borrowed,
        punctuate=PUNCTUATE * exchange.punctuated,
    )
    return Blow(
        damage=play.number("damage", **moves.damage_parts(base, margin, row.half_margin)),
        cause="hit",
        by=attacker,
        force=moves.muscle(attacker, move) + move.risk + exchange.borrowed,
        sharp=move.natural == "claws" or bool(move.weapon and move.weapon.sharp),
        wrenching=move.attack == "hold",
        knocks=move.attack != "hold",
        topples=row.topples,
        floors=row.floors,
    )


def grab(play: Fight, exchange: Exchange, result: Result) -> None:
    """Adjusting a grab starts its hold afresh, but not the referee's count."""
    attacker, target = exchange.attacker, exchange.target
    old = grips.grip_on(target, attacker)
    grip = Grip(victim=target.id, margin=result.margin, count=old.count if old else None)
    grips.seize(play, attacker, target, grip)
    play.tell("luchador.grabs", who=attacker, target=target, section="5.2.1")


def move_bodies(play: Fight, exchange: Exchange) -> None:
    attacker, attack = exchange.attacker, exchange.move.attack
    if attack == "hold" and attacker.grip:
        grips.adjust(attacker, held=attacker.grip.held + 1, lifted=False)
    elif attack in ("slam", "drop"):
        grips.release(play, attacker)
        attacker.prone |= attack == "drop"


def no_sell(play: Fight, exchange: Exchange, wound: Wound) -> bool:
    who = exchange.target
    if exchange.response != "no_sell" or not who.fighting:
        return False
    check = replace(reaction_options.no_sell_check(exchange), wounds=wound.level_before)
    result = make_check(play, boosts.boosted(play.state, check, exchange.reaction))
    if result.success:
        who.recover(min(result.margin, wound.loss))
        who.prone = wound.was_prone or who.spent
        play.tell("luchador.no_sells", who=who, section="9.2.6")
    return result.success


def submission(play: Fight, exchange: Exchange, wound: Wound) -> None:
    attacker, who = exchange.attacker, exchange.target
    grip = grips.grip_on(who, attacker)
    if grip is None or grip.steeled or who.has("immune_to_pain"):
        return
    difficulty = {"expertise": attacker.expertise("hold")}
    check = Check(
        who, "submission", "determination", "5.2.2", difficulty, "free", attacker,
        wounds=wound.level_before, excels=True, perilous=True,
    )  # fmt: skip
    result = make_check(play, check)
    if not result.success:
        put_out(play, who, "submitted", attacker)
        heat.earn(attacker, 1)
        demon.leave_mask(play, who, attacker)
        if result.disastrous:
            who.add_effect(Effect(kind="broken"))
            play.tell("luchador.afflicted", who=who, what="broken", section="5.2.2")
    elif result.exceptional:
        grips.adjust(attacker, steeled=True)
        play.tell("luchador.steeled", who=who, section="5.2.2")
