"""The checks that set an attack up: flourishes, climbing, running, leaping, lifting (6.4, 7.4)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Platform, Prop, Stage, Token

from ..checks import EXCEPTIONAL, FAILED, Check, Result
from ..fighter import Combatant
from ..rules import defences, grips, moves, positions
from ..rules.damage import fall
from ..rules.in_progress import Activation, Exchange
from ..state import Match
from ..terms import Stat
from . import reactions

MADE_FOR_CLIMBING = ("turnbuckle", "ladder")


def step_check(who: Combatant, name: str, stat: Stat, section: str, **difficulty: int) -> Check:
    """An exceptional success carries on to the next step (6.5)."""
    return Check(who, name, stat, section, difficulty, goal=EXCEPTIONAL, excels=True)


def run(active: Activation, exchange: Exchange) -> Result:
    me, target, move = active.me, exchange.target, exchange.move
    check = step_check(me, "run", "agility", "6.4.1", risk=move.speed)
    behind = active.play.observe("behind", lambda stage: positions.room_behind(stage, me, target))
    check.shown = {"toward": target, "behind": behind}
    result = active.check(check)
    exchange.move = move.replace(risk=move.risk + move.speed)
    return result


def leap(active: Activation, exchange: Exchange) -> Result:
    """The height counts as it is at take-off. After a plain failure the leaper stays put."""
    play, me, move = active.play, active.me, exchange.move
    feet = play.observe("height", lambda stage: positions.above(stage, me, exchange.target))
    levels = positions.risk_levels(feet)
    if not levels:
        play.tell("luchador.cut_off", who=me, section="6.4.2")
        return FAILED
    check = step_check(me, "leap", "agility", "6.4.2", risk=levels)
    check.perilous = True
    result = active.check(check)
    if result.disastrous:
        positions.come_down(play, me)
        fall(play, me, feet)
    built = {"height": levels, "risk": move.risk + levels, "airborne": True}
    exchange.move = move.replace(**built)
    return result


def climb_difficulty(state: Match, stage: Stage, perch: str) -> int:
    piece = stage.pieces.get(perch)
    if piece is None:
        return 0 if state.venue.perch <= positions.STOREY else state.venue.climb_difficulty
    easy = isinstance(piece, Prop) and piece.look in MADE_FOR_CLIMBING
    return 0 if easy else state.venue.climb_difficulty


def summit(state: Match, stage: Stage, perch: str) -> float:
    piece = stage.pieces.get(perch)
    return piece.height if isinstance(piece, Prop | Platform | Token) else state.venue.perch


def climb(active: Activation, perch: str) -> tuple[Result, bool]:
    """One check's worth of climbing, and whether that reached the top (7.4)."""
    play, me = active.play, active.me
    surface = play.observe("surface", lambda stage: climb_difficulty(play.state, stage, perch))
    check = step_check(me, "climb", "agility", "7.4", surface=surface)
    check.perilous = True
    result = active.check(check)
    if result.disastrous:
        fall(play, me, positions.come_down(play, me))
    return result, result.success and ascend(active, perch, 1 + result.exceptional)


def ascend(active: Activation, perch: str, storeys: int) -> bool:
    play, me = active.play, active.me
    top = play.observe("summit", lambda stage: summit(play.state, stage, perch))
    start = play.observe("start", lambda stage: positions.height(stage, me))
    feet = min(top, start + storeys * positions.STOREY)
    if play.observe("mapped", lambda stage: stage.token(me) is not None):
        play.restage("climb", lambda stage: _climbed(stage, me, perch, feet))
    else:
        me.perch = int(max(0, feet))
    play.tell("luchador.climbs", who=me, feet=round(feet), section="7.4")
    return feet >= top


def _climbed(stage: Stage, who: Combatant, perch: str, feet: float) -> Iterator[Token]:
    piece = stage.pieces.get(perch)
    if isinstance(piece, Prop | Platform):
        yield from (each.replace(height=feet) for each in stage.climbed(who, piece))
    elif token := stage.token(who):
        yield token.replace(height=feet)


def overpower_check(who: Combatant, victim: Combatant, name: str) -> Check:
    """Lifting (5.2.3) and taking down (5.2.1) are both Strength against Strength."""
    section = "5.2.3" if name == "lift" else "5.2.1"
    check = step_check(who, name, "strength", section, strength_level=moves.strength_level(victim))
    check.difficulty = {**check.difficulty, "prone": moves.from_the_floor(who, victim)}
    check.against = victim
    return check


def overpower(active: Activation, exchange: Exchange, name: str) -> Result:
    play, me, victim = active.play, active.me, exchange.target
    reactions.declare(active, exchange, name)
    reactions.struggle(play, exchange)
    if not grips.grip_on(victim, me):
        return FAILED
    check = overpower_check(me, victim, name)
    result = active.check(defences.exerted(play, check) if exchange.exert else check)
    grips.adjust(me, held=0)
    if result.success and grips.grip_on(victim, me):
        grips.adjust(me, lifted=name == "lift")
        victim.prone |= name == "takedown"
        play.tell(f"luchador.{name}", who=me, target=victim, section=check.section)
    return result


def fall_with(active: Activation, exchange: Exchange) -> Result:
    """Going down with a slam adds one level of risk (5.2.3)."""
    move = exchange.move
    exchange.move = move.replace(risk=move.risk + 1, falling=True)
    return active.check(step_check(active.me, "fall", "agility", "5.2.3", risk=1))
