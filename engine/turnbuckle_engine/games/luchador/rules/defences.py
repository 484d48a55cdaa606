"""The defensive actions (6.3), whether taken as the action or as a reaction."""

from dataclasses import replace

from turnbuckle_engine.play import Answer

from ..asking.boosts import boosted
from ..asking.second_chances import make_check
from ..checks import Check, Pace, Result, chance
from ..conditions import Defence, Effect, Move
from ..fighter import Combatant
from ..state import Fight, Match
from . import fatigue, grips, moves
from .in_progress import Exchange

BARE_HANDED = 2
SIGNATURE = 2
EVADE_TURNS = 2
RISE_CHECK, RISE_ACTION = 1, 3
"""The wound levels from which getting up needs a check, and then the whole action (6.2.3)."""


def suits(defence: Defence, move: Move) -> bool:
    row = moves.ROWS[move.attack]
    if defence == "brace":
        return not row.wrestling
    return not moves.ranged(move) and (row.blockable if defence == "block" else not row.needs_grab)


def signature_difficulty(attacker: Combatant, move: Move | None) -> int:
    """Checks that oppose a signature move are harder (11.3)."""
    return SIGNATURE if move and moves.famous(attacker, move) else 0


def defence_check(exchange: Exchange, defence: Defence, pace: Pace) -> Check:
    attacker, who, move = exchange.attacker, exchange.target, exchange.move
    difficulty = {"prone": moves.from_the_floor(who, attacker)}
    if defence == "brace":
        difficulty["force"] = moves.muscle(attacker, move) + move.risk
        return Check(who, "brace", "strength", "6.3.4", difficulty, pace, attacker)
    difficulty["expertise"] = attacker.expertise(move.attack)
    difficulty["signature"] = signature_difficulty(attacker, move)
    if defence == "dodge":
        return Check(who, "dodge", "agility", "6.3.1", difficulty, pace, attacker)
    bare = difficulty | {"bare_handed": BARE_HANDED * (move.weapon is not None)}
    blocks = [Check(who, "block", "strike", "6.3.2", bare, pace, attacker)]
    if weapon := moves.melee_weapon(who):
        armed = difficulty | {"weapon": weapon.difficulty}
        blocks.append(Check(who, "block", "armed", "6.3.2", armed, pace, attacker))
    return max(blocks, key=chance)


def throw_check(exchange: Exchange, goal: int) -> Check:
    attacker, who, move = exchange.attacker, exchange.target, exchange.move
    difficulty = {
        "force": attacker.level("strength") + move.risk,
        "signature": signature_difficulty(attacker, move),
    }
    return Check(who, "resist_throw", "strength", "5.1.2", difficulty, "free", attacker, goal=goal)


def escape_check(who: Combatant, holder: Combatant, pace: Pace, move: Move | None = None) -> Check:
    difficulty = {
        "expertise": holder.expertise("grab"),
        "prone": moves.from_the_floor(who, holder),
        "signature": signature_difficulty(holder, move),
    }
    goal = holder.grip.margin + 1 if holder.grip else 0
    return Check(who, "escape", "grab", "6.3.3", difficulty, pace, holder, goal=goal)


def shove_check(who: Combatant, holder: Combatant, pace: Pace) -> Check:
    difficulty = {
        "strength_level": moves.strength_level(holder),
        "grabbed": holder.grip.margin // 2 if holder.grip else 0,
        "prone": moves.from_the_floor(who, holder),
    }
    return Check(who, "shove", "strength", "6.3.3", difficulty, pace, holder)


def _escape(play: Fight, check: Check, holder: Combatant) -> None:
    """It wears the grab's margin down for good, and frees the victim below 0 (6.3.3)."""
    who, result = check.who, make_check(play, check)
    grip = grips.grip_on(who, holder)
    if grip is None or result.margin <= 0:
        return
    margin = play.number("grip", grip=grip.margin, escape=-result.margin)
    if margin < 0:
        _break_free(play, who, holder)
    else:
        grips.adjust(holder, margin=margin)
        play.tell("luchador.loosens", who=who, target=holder, section="6.3.3")


def struggle(play: Fight, exchange: Exchange, answer: Answer, pace: Pace) -> None:
    """The target escapes from the attacker or shoves them off, as the answer says."""
    who, holder = exchange.target, exchange.attacker
    if answer.option == "escape":
        check = escape_check(who, holder, pace, exchange.move)
        _escape(play, boosted(play.state, check, answer), holder)
        return
    check = shove_check(who, holder, pace)
    check = boosted(play.state, exerted(play, check) if answer.flag("exert") else check, answer)
    if make_check(play, check).success and grips.grip_on(who, holder):
        _break_free(play, who, holder)


def _break_free(play: Fight, who: Combatant, holder: Combatant) -> None:
    count = holder.grip.count if holder.grip else None
    grips.release(play, holder)
    kind = "luchador.breaks_free" if count is None else "luchador.kicks_out"
    play.tell(kind, who=who, target=holder, count=count, section="6.3.3")


def evade_check(play: Fight, who: Combatant, pace: Pace) -> Check:
    able = [foe for foe in play.state.foes(who, play.present) if not foe.helpless]
    floored = max((moves.from_the_floor(who, foe) for foe in able), default=0) if who.prone else 0
    difficulty = {"opponents": len(able), "prone": floored}
    return Check(who, "evade", "agility", "6.3.6", difficulty, pace, goal=2)


def evade(play: Fight, who: Combatant, result: Result) -> None:
    """It lasts until their activation on the next turn, even if this turn's is still to come."""
    if (bonus := result.margin // 2) > 0:
        who.effects += (Effect("evading", amount=bonus, turns=EVADE_TURNS),)
        play.tell("luchador.evades", who=who, section="6.3.6")


def end_evasion(who: Combatant) -> None:
    """As they activate. What they began in this very turn goes on."""
    who.effects = tuple(e for e in who.effects if e.kind != "evading" or e.turns == EVADE_TURNS)


def rise_check(who: Combatant, pace: Pace) -> Check | None:
    needed = RISE_CHECK <= who.felt_wounds < RISE_ACTION
    return Check(who, "rise", "agility", "6.2.3", pace=pace) if needed else None


def rise(play: Fight, who: Combatant) -> None:
    who.prone = False
    who.end_effects("begging")
    who.add_effect(Effect(kind="rising", amount=1, turns=1))
    play.tell("luchador.rises", who=who, section="6.2.3")


def lumbering(state: Match, who: Combatant) -> bool:
    """It cannot react, exert or sprint (15)."""
    return who.has("lumbering") or (state.venue.daytime and who.has("nocturnal"))


def exerted(play: Fight, check: Check) -> Check:
    """The Strength check, raised by digging deep for it (7.5)."""
    who = check.who
    effort = Check(who, "exert", "conditioning", "7.5", pace="free", perilous=True)
    result = make_check(play, effort)
    fatigue.pay(play, who, 2 if result.disastrous else 1)
    return replace(check, bonus={"exertion": max(0, result.margin)})
