"""Counterattacks, which follow the whole of the attack that provoked them (6.1.5, 6.4.5)."""

from typing import cast

from ..actions.traits import powers
from ..attacks import attack, honour, risk
from ..attacks.move_sequence import announce
from ..fighter import Combatant
from ..rules import fatigue, moves, positions
from ..rules.in_progress import Counter, Exchange
from ..state import Fight
from ..terms import Attack


def strike_back(play: Fight, counter: Counter, target: Combatant) -> None:
    who = counter.who
    if not (who.present and who.id in play.fighters):
        return
    with play.involving(who, target), play.scope("counter"):
        kind, _, index = counter.how.partition("-")
        if who.helpless or not target.fighting:
            play.tell("luchador.counter_lost", who=who, section="6.1.5")
        elif kind == "power":
            fatigue.pay(play, who, powers.counter_with(play, who, int(index), target))
        else:
            _attack(play, counter, cast(Attack, kind), target)
        fatigue.pay(play, who, 1)


def _attack(play: Fight, counter: Counter, kind: Attack, target: Combatant) -> None:
    who = counter.who
    borrowed = 0 if who.prone else counter.risk or risk.borrowed_from(target)
    if not play.observe("reach", lambda stage: positions.within(stage, who, target)):
        play.tell("luchador.counter_lost", who=who, section="6.1.5")
        return
    # Someone just grabbed, floored or disarmed can still strike.
    disarmed = kind == "armed" and not moves.melee_weapon(who)
    if who.grappling or disarmed or (kind == "tackle" and not borrowed):
        kind = "strike"
    move = moves.basic(who, kind, target.id)
    exchange = Exchange(who, target, move, counter.spend, counter=counter, borrowed=borrowed)
    announce(play, exchange)
    if honour.dares_use(play, who, move.weapon, target):
        attack.resolve(play, exchange)
