"""One fighter's activation: the action (6.1.3), its attack, and then counterattacks (6.1.5)."""

from .. import heat
from ..actions import menu
from ..asking.second_chances import ask_afresh
from ..attacks import risk
from ..attacks.move_sequence import perform
from ..buttons import word
from ..fighter import Combatant
from ..rules import defences, demon, grips, initiative, positions, stun
from ..rules.damage import put_out, refuse_to_die, undying
from ..rules.in_progress import Activation, Exchange
from ..state import Fight
from . import counterattacks

WRESTLING_ON = ("hold", "slam", "continue", "signature")
"""Any other go lets a hold slacken, and puts a lifted victim down (5.2.2, 6.5)."""


def activate(play: Fight, me: Combatant) -> None:
    """Someone who starts and ends their go at zero vitality is knocked out."""
    me.acted, me.prepared, play.state.active = True, None, me.id
    me.end_effects("exposed", "possum")
    defences.end_evasion(me)
    ask_afresh(play.state)
    for each in play.present:
        if each.effects and each.effect("vertigo", me):
            each.effects = tuple(e for e in each.effects if (e.kind, e.by) != ("vertigo", me.id))
    was_spent, active = me.spent, Activation(play, me)
    with play.involving(me):
        refuse_to_die(play, me)
        stun.offer_regroup(play, me)
        if not _loses_action(play, me):
            _act(active)
        if active.used.isdisjoint(WRESTLING_ON):
            grips.adjust(me, held=0, lifted=False)
        if was_spent and me.spent and not undying(me):
            put_out(play, me, "knocked_out")
    heat.collect(play)
    play.state.active = None


def _loses_action(play: Fight, me: Combatant) -> bool:
    if me.stun:
        demon.feed(play.fighters.get(me.stun.by or ""), 1)
        stun.serve(play, me, me.stun)
        return True
    initiative.offer_to_save_face(play, me)
    why = "hesitating" if me.hesitating else None
    for effect in me.effects:
        charmed = effect.kind in ("charmed", "enthralled") and effect.margin is None
        if charmed or effect.kind in ("perplexed", "staked", "fleeing"):
            why = effect.kind
        if charmed and (leader := play.fighters.get(effect.by or "")) and positions.feet_left(me):
            positions.close_in(play, me, leader, positions.feet_left(me))
    if why:
        me.end_effects("perplexed", "fleeing")
        play.tell("luchador.idles", who=me, why=why, section="6.1.2")
        _abandon_move(play, me)
    return why is not None


def _act(active: Activation) -> None:
    play, me = active.play, active.me
    risk.interrupt(play, me)
    going = True
    while going and me.fighting:
        topic = word("ask.follow_up" if active.follow_up else "ask.act")
        options = menu.options(active)
        answer = play.ask("act", me, topic, options, declaration=True, always=not me.spent)
        active.chained |= active.follow_up and answer.option != "stop"
        active.follow_up, active.spend = False, answer.text("heat")
        if answer.option.partition("-")[0] not in ("continue", *menu.FREE):
            _abandon_move(play, me)
        outcome = menu.carry_out(active, answer)
        if isinstance(outcome, Exchange):
            perform(active, outcome)
        active.pay()
        going = (outcome is True or active.follow_up) and not me.helpless
    for counter in active.counters:
        counterattacks.strike_back(play, counter, me)
    risk.interrupt(play, me)


def _abandon_move(play: Fight, me: Combatant) -> None:
    """A move that is not carried on at once is lost. A leaper simply lands."""
    if me.underway and me.underway.airborne:
        positions.come_down(play, me)
    me.underway = None
