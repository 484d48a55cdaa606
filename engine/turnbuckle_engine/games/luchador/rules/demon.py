"""The Masked Demon's unholy heat, and its theft of honour (15)."""

from collections.abc import Sequence

from turnbuckle_engine.play.recording import record_trophy

from ..campaign.fame import kept_fame, set_fame
from ..fighter import Combatant
from ..heat import MOST
from ..state import Fight


def size_up(play: Fight) -> None:
    """It starts with heat equal to its prey's fame level, and burns heat as its prey could."""
    for demon in play.present:
        foes = play.state.foes(demon, play.present) if demon.has("unholy_heat") else ()
        if foes and not demon.sidelined:
            prey = max(foes, key=lambda foe: (foe.haunted, foe.stolen_heat, foe.fame))
            demon.heat = prey.fame_level
            demon.sheet = demon.sheet.replace(fame=prey.fame)
    end_hauntings(play)


def end_hauntings(play: Fight) -> None:
    """Facing the demon ends one. What it has hoarded by then is the match's stake."""
    for prey in play.present:
        foes = play.state.foes(prey, play.present) if prey.haunted and prey.fighting else ()
        if any(foe.has("honor_theft") for foe in foes):
            prey.haunted = False
            play.tell("luchador.confronts", who=prey, section="15")


def feed(who: Combatant | None, heat: int) -> None:
    if who and who.has("unholy_heat"):
        who.earned += heat


def feed_on_dishonour(play: Fight, sinner: Combatant) -> None:
    """A foe has done something that forfeits heat."""
    for foe in play.state.foes(sinner, play.present):
        feed(foe, 1)


def leave_mask(play: Fight, demon: Combatant, victor: Combatant) -> None:
    """One that is made to submit leaves its mask where it lay, once in a match."""
    if demon.has("purgatory") and "mask_left" not in demon.tries:
        demon.count_try("mask_left")
        record_trophy(play.state, "mask", victor, demon)
        id = play.new_id("mask")
        play.restage(
            "mask",
            lambda stage: (p.replace(portable=False) for p in stage.dropped(demon, id, "mask")),
        )
        play.tell("luchador.leaves_mask", who=demon, target=victor, section="15")


def settle_accounts(play: Fight, entrants: Sequence[Combatant], winner: str | None) -> None:
    thief = next((who for who in entrants if who.has("honor_theft")), None)
    if thief is None or winner is None:
        return
    for prey in entrants:
        at_stake = prey.haunted or prey.stolen_heat or play.state.match == "cage"
        if prey.side != thief.side and at_stake:
            if prey.side == winner:
                prey.heat = min(MOST, prey.heat + prey.stolen_heat)
                play.tell("luchador.redeemed", who=prey, heat=prey.stolen_heat, section="15")
            else:
                _strip_fame(play, prey, prey.stolen_heat + thief.heat)
                thief.heat = 0
            prey.haunted, prey.stolen_heat = False, 0


def _strip_fame(play: Fight, prey: Combatant, heat: int) -> None:
    """The table for buying fame, run backwards."""
    fame = kept_fame(prey)
    while 0 < fame <= heat:
        heat, fame = heat - fame, fame - 1
    play.tell("luchador.disgraced", who=prey, lost=kept_fame(prey) - fame, section="15")
    set_fame(prey, fame)
