"""Keeping fighters consistent when a turn or a fall ends, or one arrives, leaves or is edited."""

from functools import partial

from turnbuckle_engine.play import Stage

from ..conditions import Out
from ..fighter import Combatant
from ..state import Fight, Match
from ..terms import MIKE_SKILLS
from . import demon, grips, tag_team
from .damage import collapse, end_influence, put_out

LASTING = ("staked", "commanded", "sunlit", "swimming", "bat", "wolf", "broken", "warns")
"""Effects that the final bell does not end."""


def disentangle(play: Fight, who: Combatant) -> None:
    grips.untangle(play, who)
    who.stun = who.underway = who.prepared = who.swarm = who.same_reaction = None
    who.effects = tuple(each for each in who.effects if each.kind in LASTING)
    who.thrown = 0


def new_turn(who: Combatant) -> None:
    who.initiative, who.tiebreak, who.burnt, who.moved = None, 0, 0, 0
    who.acted = who.hesitating = who.winded = False
    who.same_reaction = None


def join_fight(state: Match, who: Combatant) -> None:
    """Only wounds carry over from its last fight. Leaving this one and returning mends nothing."""
    if who.id in state.entrants:
        return
    state.entrants = (*state.entrants, who.id)
    if not who.dead:
        beaten: Out = "submitted" if who.effect("broken") else "knocked_out"
        who.out = "no" if who.fit else "debilitated" if who.debilitated else beaten
    who.prone, who.tired, who.tries, who.stooped, who.perch = not who.fit, 0, {}, None, 0
    new_turn(who)


def enter(play: Fight, newcomer: Combatant) -> None:
    """It acts from the next turn. To its foes, a new enemy is a new audience (5.3)."""
    if play.state.status == "running" and not newcomer.sidelined:
        join_fight(play.state, newcomer)
        tag_team.enter(play, newcomer)
        demon.end_hauntings(play)
        for foe in play.state.foes(newcomer, play.present):
            foe.tries = {key: n for key, n in foe.tries.items() if key not in MIKE_SKILLS}


def leave(play: Fight, gone: Combatant) -> None:
    disentangle(play, gone)
    end_influence(play, gone)
    gone.initiative = None
    if play.state.active == gone.id:
        play.state.active = None
    for who in play.fighters.values():
        if who.grabbed_by == gone.id:
            who.grabbed_by = None
        if who.grip and who.grip.victim == gone.id:
            who.grip = None
        if who.underway and who.underway.target == gone.id:
            who.underway = None
        if who.swarm and who.swarm.target == gone.id:
            who.swarm = None
        if who.stun and who.stun.by == gone.id:
            who.stun = who.stun.replace(by=None)
    tag_team.leave(play, gone)


def rejoin_grabs(play: Fight) -> None:
    """A grab outlasts a change of map, so its holder's token goes to the victim's."""
    for who in play.present:
        if who.grip and (victim := play.fighters[who.grip.victim]).present:
            play.restage("rejoin", partial(Stage.closed_in, mover=who, target=victim))


def reconcile(play: Fight, who: Combatant) -> None:
    """Bring the rest of a fighter into line with a value that the GM has changed."""
    who.loss = min(who.loss, who.vitality)
    who.tired = min(who.tired, who.fatigue)
    if who.out == "debilitated" and not who.debilitated:
        who.out = "no"
    if who.debilitated:
        put_out(play, who, "debilitated")
    if who.out == "no":
        who.rises_as = None
        who.end_effects("broken")
    else:
        disentangle(play, who)
        end_influence(play, who)
    if who.spent:
        collapse(play, who)
    holder = play.fighters.get(who.grabbed_by or "")
    if holder and not who.prone:
        grips.adjust(holder, count=None)
