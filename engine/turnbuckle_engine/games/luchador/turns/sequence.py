"""The combat sequence (6.1), and what happens as each turn ends (6.1.7)."""

from .. import heat
from ..actions.traits import afflictions
from ..conditions import Effect
from ..fighter import Combatant
from ..rules import fatigue, grips, initiative, tag_team, upkeep
from ..rules.damage import put_out
from ..state import Fight
from . import bell, matches
from .activation import activate


def advance(play: Fight) -> None:
    state = play.state
    tag_team.one_legal_a_side(play)
    if state.status != "running":
        matches.begin(play)
    elif not state.contested(play.present):
        bell.decide(play)
    elif not state.ordered:
        initiative.roll(play)
    elif who := initiative.next_up(play.present):
        activate(play, who)
    else:
        end_turn(play)


def end_turn(play: Fight) -> None:
    """Nothing here asks, so a turn always ends in one piece."""
    state = play.state
    for who in play.present:
        if who.fighting or who.awaits_tag:
            with play.scope(str(who.rank)):
                _count_pin(play, who)
                afflictions.end_of_turn(play, who)
                fatigue.finish_rest(play, who)
    heat.collect(play)
    for who in play.present:
        if not who.sidelined:
            _age_effects(who)
            upkeep.new_turn(who)
    state.ordered, state.active = False, None
    decided = not state.contested(play.present)
    if state.round >= state.rules.time_limit and not decided:
        bell.end_fight(play, None)
    elif not decided:
        state.round += 1


def _count_pin(play: Fight, who: Combatant) -> None:
    """The book's only pin is three turns of a prone grab (15), so every match uses it."""
    grip = who.grip
    if grip is None or grip.count is None:
        return
    victim, count = play.fighters[grip.victim], grip.count + 1
    grips.adjust(who, count=count)
    play.tell("luchador.count", who=who, target=victim, count=count, section="15")
    if count >= grips.PINFALL:
        put_out(play, victim, "pinned", who)


def _age_effects(who: Combatant) -> None:
    if who.effect("begging") and (shame := who.effect("humbled")):
        # Each turn of pleading costs that turn's heat, and one more turn's afterwards (5.3.4).
        who.add_effect(Effect(kind="humbled", turns=(shame.turns or 0) + 2))
    who.effects = tuple(
        each if each.turns is None else each.replace(turns=each.turns - 1)
        for each in who.effects
        if each.turns is None or each.turns > 1
    )
