"""What a called check comes to, once its dice are final."""

from ...checks import contest, opposed
from ...fighter import Combatant
from ...rules import positions
from ...rules.damage import fall
from ...state import Fight
from ..fame import strip_mask
from ..records import Call
from ..roster import tell_of
from ..sheets.figures import fluency
from .parts import pursuit, result_of
from .tasks import TASKS, UNMASKING


def announce(play: Fight, call: Call, kind: str, **facts: object) -> None:
    facts |= {"task": call.task, "section": TASKS[call.task].section}
    if call.secret:
        play.whisper((), kind, **facts)
    else:
        play.tell(kind, **facts)


def needs_no_check(play: Fight, call: Call) -> bool:
    """Tell it if the matter is settled without a die (5.4.1, 15)."""
    part = call.parts[0]
    who = play.fighters[part.fighter]
    if call.task == "stay_afloat" and who.has("undead"):
        announce(play, call, "luchador.career.breathless", who=who)
        return True
    language = pursuit(who, part) if call.task == "converse" else None
    if language is None or any(part.difficulty.values()):
        return False
    spoken = fluency(who.skill(language))
    if spoken != "halting":
        announce(play, call, f"luchador.career.speaks.{spoken}", who=who, language=language.name)
    return spoken != "halting"


def conclude(play: Fight, call: Call) -> None:
    who, result = play.fighters[call.parts[0].fighter], result_of(call.parts[0])
    if call.task == UNMASKING:
        return _unmask(play, who, result.margin)
    if TASKS[call.task].other == "rival":
        return _struggle(play, call)
    facts = {"who": who}
    for part in call.parts[1:]:
        if part.result is not None:
            result = opposed(play, result, resistance=result_of(part))
            facts["against"] = play.fighters[part.fighter]
    announce(play, call, f"luchador.career.outcome.{call.task}.{result.degree}", **facts)
    return _fall(play, who) if call.task == "scale" and result.disastrous else None


def _fall(play: Fight, who: Combatant) -> None:
    """From where the token stands, or else from the five feet that were being climbed (7.4)."""
    fall(play, who, max(positions.STOREY, positions.come_down(play, who)))
    who.prone &= play.state.status == "running" or who.helpless


def _struggle(play: Fight, call: Call) -> None:
    """A chaser's own disaster loses the quarry altogether (2.7.4, 5.4.4)."""
    who, rival = (play.fighters[part.fighter] for part in call.parts)
    mine, theirs = map(result_of, call.parts)
    lead, margin = contest(mine, theirs)
    outcome = ("even", "won", "lost")[lead]
    if call.task == "chase" and mine.disastrous:
        outcome = "disaster"
    kind = f"luchador.career.outcome.{call.task}.{outcome}"
    net = play.number("net", margin=margin)
    feet = {"feet": net} if call.task == "strength_test" else {}
    announce(play, call, kind, who=who, against=rival, **feet)


def _unmask(play: Fight, who: Combatant, margin: int) -> None:
    """Under a false mask there is the luchador's own, so the crowd learns who it was."""
    loser = who.replace()
    kept = strip_mask(who, margin)
    if loser.disguise:
        play.tell("luchador.career.alias_lost", who=who, alias=loser.shown_name, section="8.2")
    else:
        play.tell("luchador.career.mask_lost", who=who, section="8.2")
    if loser.fame:
        lost = loser.fame - kept
        tell_of(play, loser, "luchador.career.fame_falls", fame=kept, lost=lost, section="8.2")
