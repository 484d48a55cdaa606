"""Choosing a kind of match and ringing the bell (6.1.1, 6.1.2, 8.2)."""

from collections.abc import Iterator, Sequence
from typing import cast

from turnbuckle_engine.play import Answer, Choice, Field, Option, Refusal, label

from ..buttons import among, button, disabled, number, one_of, plain, toggle, word
from ..campaign.fame import set_fame
from ..fighter import Combatant
from ..rules import demon, initiative
from ..rules.upkeep import new_turn
from ..state import Fight, MatchType

DUELS = ("singles", "masks", "cage")
AMBUSH_DIFFICULTY = 3
REFUSAL_GAP = 3


def begin(play: Fight) -> None:
    state = play.state
    topic = word("ask.next_match" if state.fights else "ask.match")
    answer = play.ask("start", None, topic, _options(play), always=True)
    match = cast(MatchType, "teams" if answer.option in ("start", "ambush") else answer.option)
    entrants = _entrants(play, answer, match)
    with play.involving(*entrants):
        if match == "masks" and not _accepts(play, *entrants):
            return
        state.status, state.winner, state.round, state.fights = "running", None, 1, state.fights + 1
        state.match, state.falls, state.ambush = match, (), answer.text("side") or None
        state.consulted = ()
        entered = {who.id for who in entrants}
        for who in play.fighters.values():
            _make_ready(who, answer.flag("fresh") and who.id in entered)
            if who.present and who.id not in entered:
                who.out = "ringside"
        play.tell("luchador.begins", match="ambush" if state.ambush else match, section="6.1")
        demon.size_up(play)
    for who in entrants if state.ambush else ():
        if who.side != state.ambush and who.fighting and who.present and who.id in play.fighters:
            with play.involving(who), play.scope(str(who.rank)):
                initiative.surprise(play, who, answer.number("difficulty"))


def fit(who: Combatant) -> bool:
    dormant = who.has("essence") and not who.essence
    return not (who.spent or who.debilitated or who.out == "dead" or dormant)


def _make_ready(who: Combatant, fresh: bool) -> None:
    """Wounds carry over from the last fight, unless the GM has everyone start fresh."""
    if fresh:
        who.loss, who.injury, who.drained, who.infection, who.out = 0, 0, {}, None, "no"
        who.essence = max(who.essence, int(who.has("essence")))
        who.end_effects("staked")
    if who.out != "dead":
        who.out = "no" if fit(who) else "debilitated" if who.debilitated else "knocked_out"
    who.prone, who.tired, who.tries, who.stooped, who.perch = not who.fighting, 0, {}, None, 0
    new_turn(who)


def _entrants(play: Fight, answer: Answer, match: MatchType) -> list[Combatant]:
    entrants = play.present
    if match in DUELS:
        entrants = [play.fighters[answer.text(id)] for id in ("challenger", "opponent")]
    able = [who for who in entrants if fit(who) or answer.flag("fresh")]
    if len({who.id if match == "royale" else who.side for who in able}) < 2:
        raise Refusal("luchador_no_contest")
    return entrants


def _options(play: Fight) -> Iterator[Option]:
    present = play.present
    sides = list(dict.fromkeys(who.side for who in present))
    if len(sides) < 2:
        yield disabled("start", "two_sides")
    else:
        fresh = _fresh(present, len({who.side for who in present if fit(who)}) < 2)
        yield button("start", fresh)
        yield from _duel("singles", present, present)
        yield button("falls", fresh, group="matches")
        masked = [who for who in present if who.masked]
        yield from _duel("masks", masked, masked)
        demons = [who for who in present if who.has("purgatory")]
        yield from _duel("cage", demons, sorted(masked, key=lambda who: not who.haunted))
        side = one_of("side", (Choice(value=each, name=each) for each in sides))
        difficulty = number("difficulty", 0, 10, AMBUSH_DIFFICULTY)
        yield button("ambush", side, difficulty, fresh, group="matches")
    if len(present) > 2 or len(present) > len(sides):
        yield button("royale", _fresh(present, sum(map(fit, present)) < 2), group="matches")


def _fresh(fighters: Sequence[Combatant], needed: bool) -> Field | None:
    worn = any(who.loss or who.injury or who.drained or not fit(who) for who in fighters)
    return toggle("fresh", on=needed, extra=False) if worn else None


def _duel(id: str, callers: Sequence[Combatant], called: Sequence[Combatant]) -> Iterator[Option]:
    pairs = ((one, other) for one in callers for other in called if one.side != other.side)
    if pair := next(pairs, None):
        challenger = among(callers, "challenger").replace(default=pair[0].id)
        opponent = among(called, "opponent").replace(default=pair[1].id)
        fresh = _fresh([*callers, *called], not all(map(fit, pair)))
        yield button(id, challenger, opponent, fresh, group="matches")


def _accepts(play: Fight, challenger: Combatant, challenged: Combatant) -> bool:
    """Refusing costs a point of fame, unless the challenger is far less famous (8.2)."""
    costly = challenger.fame >= challenged.fame - REFUSAL_GAP and challenged.fame > 0
    refuse = button("refuse", detail=word("detail.refuse" if costly else "detail.refuse_freely"))
    topic = label("luchador.ask.challenge", who=challenger)
    if play.ask("challenge", challenged, topic, iter([plain("accept"), refuse])).option == "accept":
        return True
    if costly:
        set_fame(challenged, challenged.fame - 1)
    play.tell("luchador.refuses", who=challenged, target=challenger, costly=costly, section="8.2")
    return False
