"""Mask against mask: the challenge, and what the loser pays (8.2)."""

from turnbuckle_engine.play import Option, label
from turnbuckle_engine.play.recording import record_trophy

from ..buttons import button, plain, word
from ..campaign.fame import set_fame
from ..campaign.masks import lose_mask
from ..fighter import Combatant
from ..state import Fight

REFUSAL_GAP = 3


def agreed(play: Fight, challenger: Combatant, challenged: Combatant) -> bool:
    return _challenges(play, challenger, challenged) and _accepts(play, challenger, challenged)


def _staking(id: str) -> Option:
    return plain(id).replace(needs_consent=True)


def _challenges(play: Fight, challenger: Combatant, challenged: Combatant) -> bool:
    """The GM proposes the match, but only its player can stake a luchador's mask."""
    if challenger.npc:
        return True
    options = iter([_staking("challenge"), button("decline", detail=word("detail.refuse_freely"))])
    topic = label("luchador.ask.stake", who=challenged)
    if play.ask("stake", challenger, topic, options).option == "challenge":
        return True
    play.tell("luchador.declines", who=challenger, target=challenged, section="8.2")
    return False


def _accepts(play: Fight, challenger: Combatant, challenged: Combatant) -> bool:
    """Refusing costs a point of fame, unless the challenger is far less famous."""
    costly = challenger.fame >= challenged.fame - REFUSAL_GAP and challenged.fame > 0
    refuse = button("refuse", detail=word("detail.refuse" if costly else "detail.refuse_freely"))
    topic = label("luchador.ask.challenge", who=challenger)
    options = iter([_staking("accept"), refuse])
    if play.ask("challenge", challenged, topic, options).option == "accept":
        return True
    if costly:
        set_fame(challenged, challenged.fame - 1)
    play.tell("luchador.refuses", who=challenged, target=challenger, costly=costly, section="8.2")
    return False


def settle(play: Fight, winner: str | None) -> None:
    """The loser of the two is unmasked. If a third side wins, neither has beaten the other."""
    pair = [play.fighters[id] for id in play.state.stakes if id in play.fighters]
    if taker := next((who for who in pair if who.side == winner), None):
        for who in pair:
            if who.side != winner and who.present and who.masked:
                record_trophy(play.state, "mask", taker, who, bet=True)
                lose_mask(play, who)
