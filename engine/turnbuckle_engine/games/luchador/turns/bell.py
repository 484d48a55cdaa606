"""Falls, and the end of a match."""

from .. import heat
from ..campaign.masks import lose_mask
from ..campaign.records import CONFLICT_LIMIT, Bout
from ..rules import demon
from ..rules.upkeep import disentangle, new_turn
from ..state import Fight

FALLS_TO_WIN = 2
BY_SIDES = ("teams", "falls")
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
        if who.out not in ("ringside", "dead") and not who.debilitated:
            who.recover(who.resilience)
            disentangle(play, who)
            new_turn(who)
            who.out, who.prone, who.tired = "knocked_out" if who.spent else "no", who.spent, 0
    play.state.ordered = False
    play.state.round += 1


def end_fight(play: Fight, winner: str | None) -> None:
    state = play.state
    heat.collect(play)
    state.status, state.winner, state.active, state.ordered = "over", winner, None, False
    entrants = [who for who in play.present if who.out != "ringside"]
    victors = [who for who in entrants if who.side == winner and who.fighting]
    champion = victors[0] if len(victors) == 1 and state.match not in BY_SIDES else None
    play.tell("luchador.ends", winner=winner, who=champion, turns=state.round, section="6.1")
    bout = Bout(match=state.match, winner=champion.name if champion else winner, turns=state.round)
    state.ledger = state.ledger.replace(bouts=(*state.ledger.bouts, bout)[-CONFLICT_LIMIT:])
    for who in entrants:
        if state.match == "masks" and winner not in (None, who.side) and who.masked:
            lose_mask(play, who)
    demon.settle_accounts(play, entrants, winner)
    for who in play.fighters.values():
        disentangle(play, who)
        new_turn(who)
        who.out, who.tired = "no" if who.out == "ringside" else who.out, 0
        who.prone, who.cover, who.granted = not who.fighting, 0, 0
