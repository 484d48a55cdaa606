"""One answer for all the attacks that are left in a turn. It never spends vitality."""

from collections.abc import Iterator, Sequence

from turnbuckle_engine.play import Answer, Choice, Option

from ..buttons import button, one_of
from ..fighter import Combatant
from ..rules.overspending import listed
from ..state import Fight

CHOSEN, REPEATED = "same", "repeated"
REPEATABLE = ("dodge", "block", "escape", "counter", "brace", "take")
AT_MOST = "luchador.cost.fatigue_at_most"


def offer(play: Fight, who: Combatant, offered: Sequence[Option]) -> Iterator[Option]:
    """Only while another foe has yet to act, and there is something to decide."""
    foes = play.state.foes(who, play.present)
    waiting = sum(foe.initiative is not None and not foe.acted for foe in foes)
    if waiting and len(offered) > 1:
        ways = _repeatable(offered)
        choices = (_priced(who, each, 1 + waiting) for each in ways if not _overspends(who, each))
        yield button(CHOSEN, one_of("reaction", choices))


def repeat(who: Combatant, offered: Sequence[Option]) -> Option | None:
    """An only option, so nobody is asked. A choice that is no use gives way to the nearest."""
    if who.same_reaction is None:
        return None
    ways = {each.id: each for each in _repeatable(offered)}
    wanted = (who.same_reaction, "dodge", "escape") if who.same_reaction != "take" else ()
    way = next((ways[id] for id in wanted if id in ways), ways["take"])
    if _overspends(who, way):
        return None
    only = one_of("reaction", [Choice(value=way.id, label=way.label)])
    return button(CHOSEN, only).replace(id=REPEATED)


def reaction_in(who: Combatant, answer: Answer) -> Answer:
    """The reaction that an answer stands for. One given by hand ends the repeating."""
    if answer.option != REPEATED:
        who.same_reaction = answer.text("reaction") or None
    if answer.option not in (CHOSEN, REPEATED):
        return answer
    reaction = answer.text("reaction")
    return Answer(option=reaction, fields={"with": "strike"} if reaction == "counter" else None)


def _repeatable(offered: Sequence[Option]) -> list[Option]:
    """A counterattack that is not chosen afresh is a plain strike."""
    ways = {e.id: e for e in offered if e.id != "counter" or e.fields[0].accepts("strike")}
    return [ways[id] for id in REPEATABLE if id in ways]


def _overspends(who: Combatant, way: Option) -> bool:
    return bool(who.vitality) and listed(way.cost) > who.fatigue_left


def _priced(who: Combatant, way: Option, attacks: int) -> Choice:
    most = min(listed(way.cost) * attacks, who.fatigue_left)
    return Choice(value=way.id, label=way.label, cost={AT_MOST: most} if most else None)
