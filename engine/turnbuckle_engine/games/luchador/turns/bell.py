"""Falls, and the end of a match."""

from turnbuckle_engine.play.recording import entrant, record_result
from turnbuckle_engine.play.results import Entrant

from .. import heat
from ..campaign.records import CONFLICT_LIMIT, Bout
from ..fighter import Combatant
from ..rules import demon, tag_team
from ..rules.upkeep import disentangle, new_turn
from ..state import Fight, Match
from . import mask_match

FALLS_TO_WIN = 2
BY_SIDES = ("teams", "falls", "tag")
"""Won by a side, even if only one of it is left standing."""


def decide(play: Fight) -> None:
    """At most one side is left standing."""
    state = play.state
    winner = next((who.side for who in play.present if who.fighting), None)
    if state.match == "falls" and winner is not None:
        state.falls = (*state.falls, winner)
        if state.falls.count(winner) < FALLS_TO_WIN:
            return _next_fall(play, winner)
    return end_fight(play, winner)


def _next_fall(play: Fight, winner: str) -> None:
    """Between falls everyone gets their breath back, and one band of vitality."""
    play.tell("luchador.fall", side=winner, fall=len(play.state.falls), section="15")
    for who in play.present:
        if not (who.sidelined or who.dead or who.debilitated or who.effect("broken")):
            who.recover(who.resilience)
            disentangle(play, who)
            new_turn(who)
            who.out, who.prone, who.tired = "knocked_out" if who.spent else "no", who.spent, 0
    play.state.ordered = False
    play.state.round += 1


def end_fight(play: Fight, winner: str | None, champion: Combatant | None = None) -> None:
    """The GM may name the champion. Otherwise it is whoever stands alone for the winning side."""
    state = play.state
    heat.collect(play)
    tag_team.end(play)
    state.status, state.winner, state.active, state.ordered = "over", winner, None, False
    entrants = [who for who in play.present if not who.sidelined]
    victors = [who for who in entrants if who.side == winner and who.fighting]
    if champion is None and len(victors) == 1 and state.match not in BY_SIDES:
        champion = victors[0]
    ended, alone = map(_as_it_ends, entrants), state.match == "royale"
    record_result(state, ended, champion=champion, kind=state.match, free_for_all=alone)
    play.tell("luchador.ends", winner=winner, who=champion, turns=state.round, section="6.1")
    _note_bout(state, champion.shown_name if champion else winner)
    mask_match.settle(play, winner)
    demon.settle_accounts(play, entrants, winner)
    for who in play.fighters.values():
        who.sidelined = False
        if who.id in state.entrants:
            disentangle(play, who)
            new_turn(who)
            who.prone, who.tired, who.cover, who.granted = not who.fighting, 0, 0, 0


def _as_it_ends(who: Combatant) -> Entrant:
    fell = who.out != "no"
    return entrant(who, fell=fell, how=who.out if fell else None)


def _note_bout(state: Match, winner: str | None) -> None:
    bout = Bout(match=state.match, winner=winner, turns=state.round, entrants=state.entrants)
    state.campaign = state.campaign.replace(bouts=(*state.campaign.bouts, bout)[-CONFLICT_LIMIT:])
