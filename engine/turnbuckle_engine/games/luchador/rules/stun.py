"""Stunning (6.2.4), and the heat that ends it (9.2.2)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Option, label

from .. import heat
from ..asking.second_chances import make_check
from ..buttons import button, plain
from ..checks import Check
from ..conditions import Stun
from ..fighter import Combatant
from ..state import Fight
from . import grips
from .damage import Blow, Wound


def stunnable(who: Combatant) -> bool:
    return not (who.has("immune_to_pain") or who.has("undead"))


def threaten(play: Fight, who: Combatant, blow: Blow, wound: Wound, exceptional: bool) -> None:
    """One check at most, for a heavy loss or for an exceptional hit."""
    threatened = exceptional or wound.loss >= who.resilience
    if not (threatened and stunnable(who) and who.fighting) or who.spent:
        return
    check = Check(
        who, "stun", "determination", "6.2.4", {"force": blow.force}, "free", blow.by,
        wounds=wound.level_before, perilous=blow.force > 1,
    )  # fmt: skip
    result = make_check(play, check)
    if not result.success:
        turns = max(1, blow.force) if result.disastrous else 1
        stun(play, who, Stun(turns, difficulty=blow.force, by=blow.by.id if blow.by else None))


def stun(play: Fight, who: Combatant, new: Stun) -> None:
    if not (stunnable(who) and who.fighting):
        return
    if who.stun is None or new.turns >= who.stun.turns:
        who.stun = new
    who.prepared = None
    who.end_effects("evading", "possum", "begging")
    grips.release(play, who)
    play.tell("luchador.stunned", who=who, long=new.turns > 1, section="6.2.4")


def serve(play: Fight, who: Combatant, held: Stun) -> None:
    """Lose this activation. A check may cut a long stun short."""
    turns = held.turns - 1
    if turns:
        difficulty, by = {"force": held.difficulty}, play.fighters.get(held.by or "")
        check = Check(who, "recover", "determination", "6.2.4", difficulty, "free", by)
        turns = 0 if make_check(play, check).success else turns
    if who.stun:
        who.stun = who.stun.replace(turns=turns, served=True) if turns else None
    play.tell("luchador.reels" if who.stun else "luchador.comes_round", who=who, section="6.2.4")
    offer_regroup(play, who)


def offer_regroup(play: Fight, who: Combatant) -> None:
    if not (who.stun and who.stun.served):
        return
    answer = play.ask("regroup", who, label("luchador.ask.regroup"), _regrouping(play, who))
    if answer.option == "regroup":
        heat.burn(play, who, "regroup")
        who.stun = None


def _regrouping(play: Fight, who: Combatant) -> Iterator[Option]:
    if heat.affords(play.state, who, "regroup"):
        yield button("regroup", cost=heat.price("regroup"))
    yield plain("endure")
