"""What some teeth and weapons add to a hit (15)."""

from dataclasses import replace

from ..asking.second_chances import make_check
from ..checks import Check, Result
from ..conditions import Effect, Grip
from ..rules import demon, grips
from ..rules.damage import Blow, Wound, end_influence
from ..rules.in_progress import Exchange
from ..state import Fight

SHOCK = 5
SHOCK_BREAKS_ABOVE = 9
TOXIN_TURNS = 10
STAKE_INJURY = 3


def _special(exchange: Exchange) -> str | None:
    return exchange.move.weapon.special if exchange.move.weapon else None


def replaces_damage(play: Fight, exchange: Exchange) -> bool:
    """A drugged dart does no damage, but empties the fatigue pool and keeps it empty."""
    who = exchange.target
    if _special(exchange) == "dart" and not who.has("undead"):
        who.tired = who.fatigue
        who.add_effect(Effect("poisoned", amount=who.amount("poisoned") + 1, turns=TOXIN_TURNS))
        play.tell("luchador.afflicted", who=who, what="poisoned", section="15")
    return _special(exchange) == "dart"


def shock(play: Fight, exchange: Exchange, blow: Blow) -> tuple[Blow, bool]:
    """A live baton always threatens to stun, with a force of its own."""
    wielder = exchange.attacker
    if _special(exchange) != "shock" or wielder.effect("shorted"):
        return blow, False
    if blow.damage > SHOCK_BREAKS_ABOVE:
        wielder.add_effect(Effect(kind="shorted"))
        play.tell("luchador.afflicted", who=wielder, what="shorted", section="15")
    return replace(blow, force=SHOCK + exchange.move.risk + exchange.borrowed), True


def after_hit(play: Fight, exchange: Exchange, result: Result, wound: Wound) -> None:
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    demon.feed(attacker, wound.injury)
    if move.natural == "bite" and target.fighting and not attacker.grabbed_by:
        grips.seize(play, attacker, target, Grip(victim=target.id, margin=result.margin, jaws=True))
    if attacker.has("infection") and move.attack == "strike" and wound.loss:
        _infect(play, exchange, wound)
    heart = _special(exchange) == "stake" and target.has("heart_of_darkness")
    if heart and result.exceptional and wound.injury >= STAKE_INJURY:
        target.add_effect(Effect(kind="staked"))
        grips.release(play, target)
        play.tell("luchador.afflicted", who=target, what="staked", section="15")
        end_influence(play, target)


def _infect(play: Fight, exchange: Exchange, wound: Wound) -> None:
    who = exchange.target
    if who.has("undead") or who.infection is not None:
        return
    check = Check(who, "infection", "conditioning", "15", {"injury": wound.injury}, "free")
    result = make_check(play, replace(check, wounds=wound.level_before))
    if not result.success:
        who.infection = result.chance
        play.tell("luchador.afflicted", who=who, what="infected", section="15")
