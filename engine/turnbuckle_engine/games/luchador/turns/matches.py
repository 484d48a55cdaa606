"""Choosing a kind of match and ringing the bell (6.1.1, 6.1.2)."""

from collections.abc import Iterator, Sequence
from typing import cast

from turnbuckle_engine.play import Answer, Choice, Field, Option, Refusal

from ..buttons import among, button, disabled, number, one_of, toggle, word
from ..fighter import Combatant
from ..rules import demon, initiative, tag_team, upkeep
from ..state import Fight, MatchType
from . import mask_match

DUELS = ("singles", "masks", "cage")
KINDS = {"start": "teams", "ambush": "teams", "tag_team": "tag"}
"""The options that are not named after their kind of match."""
AMBUSH_DIFFICULTY = 3
CORNERS = 4


def begin(play: Fight) -> None:
    state = play.state
    topic = word("ask.next_match" if state.fights else "ask.match")
    answer = play.ask("start", None, topic, _options(play), always=True)
    match = cast(MatchType, KINDS.get(answer.option, answer.option))
    entrants = _entrants(play, answer, match)
    with play.involving(*entrants):
        if match == "masks" and not mask_match.agreed(play, *entrants):
            return
        state.status, state.winner, state.round, state.fights = "running", None, 1, state.fights + 1
        state.result = None
        state.match, state.falls, state.ambush = match, (), answer.text("side") or None
        state.consulted, state.entrants = (), ()
        state.stakes = tuple(who.id for who in entrants) if match == "masks" else ()
        if answer.flag("fresh"):
            _heal_everyone(play, entrants, match)
        for who in entrants:
            if who.fit:
                upkeep.join_fight(state, who)
        for who in play.present:
            who.sidelined = who.id not in state.entrants
        play.tell("luchador.begins", match="ambush" if state.ambush else match, section="6.1")
        if match == "tag":
            tag_team.line_up(play, [answer.text(id) for id in answer.fields or ()])
        demon.size_up(play)
    for who in entrants if state.ambush else ():
        if who.side != state.ambush and who.fighting and who.present and who.id in play.fighters:
            with play.involving(who), play.scope(str(who.rank)):
                initiative.surprise(play, who, answer.number("difficulty"))


def _heal_everyone(play: Fight, entrants: Sequence[Combatant], match: MatchType) -> None:
    """Those who only watch are healed too. The dead rise only if there is no match without them."""
    living = [who for who in entrants if not who.dead]
    raised = () if _is_contest(living, match) else entrants
    for who in play.present:
        if not who.dead or who in raised:
            who.loss, who.injury, who.drained, who.infection, who.out = 0, 0, {}, None, "no"
            who.essence, who.prone = max(who.essence, int(who.has("essence"))), False
            who.rises_as = None
            who.end_effects("staked", "broken")


def _entrants(play: Fight, answer: Answer, match: MatchType) -> list[Combatant]:
    entrants = play.present
    if match in DUELS:
        entrants = [play.fighters[answer.text(id)] for id in ("challenger", "opponent")]
    if not _is_contest([who for who in entrants if who.fit or answer.flag("fresh")], match):
        raise Refusal("luchador_no_contest")
    return entrants


def _is_contest(able: Sequence[Combatant], match: MatchType) -> bool:
    return len({who.id if match == "royale" else who.side for who in able}) > 1


def _options(play: Fight) -> Iterator[Option]:
    present = play.present
    sides = list(dict.fromkeys(who.side for who in present))
    if len(sides) < 2:
        yield disabled("start", "two_sides")
    else:
        fresh = _fresh(present, len({who.side for who in present if who.fit}) < 2)
        yield button("start", fresh)
        yield from _duel("singles", present, present, present)
        yield from _tag_team(present, fresh)
        yield button("falls", fresh, group="matches")
        masked = [who for who in present if who.masked]
        yield from _duel("masks", masked, masked, present)
        demons = [who for who in present if who.has("purgatory")]
        yield from _duel("cage", demons, sorted(masked, key=lambda who: not who.haunted), present)
        side = one_of("side", (Choice(value=each, name=each) for each in sides))
        difficulty = number("difficulty", 0, 10, AMBUSH_DIFFICULTY)
        yield button("ambush", side, difficulty, fresh, group="matches")
    if len(present) > 2 or len(present) > len(sides):
        yield button(
            "royale", _fresh(present, sum(who.fit for who in present) < 2), group="matches"
        )


def _tag_team(present: Sequence[Combatant], fresh: Field | None) -> Iterator[Option]:
    """A fighter with no partner may take on a team. A beaten side sits out, if others can fight."""
    teams = list(tag_team.teams(present).values())
    able = [team for team in teams if any(who.fit for who in team)]
    teams = [team for team in (able if len(able) > 1 else teams) if len(team) > 1]
    starters = (
        among(sorted(team, key=lambda who: not who.fit), f"starter-{place}").replace(
            label=word("field.starter", side=team[0].side)
        )
        for place, team in enumerate(teams[:CORNERS])
    )
    if teams:
        yield button("tag_team", *starters, fresh, group="matches")


def _fresh(fighters: Sequence[Combatant], needed: bool) -> Field | None:
    worn = any(who.loss or who.injury or who.drained or not who.fit for who in fighters)
    return toggle("fresh", on=needed, extra=False) if worn else None


def _duel(
    id: str, callers: Sequence[Combatant], called: Sequence[Combatant], present: Sequence[Combatant]
) -> Iterator[Option]:
    callers, called = (sorted(each, key=lambda who: not who.fit) for each in (callers, called))
    pairs = ((one, other) for one in callers for other in called if one.side != other.side)
    if pair := next(pairs, None):
        one, other = pair
        challenger = among(callers, "challenger").replace(default=one.id)
        opponent = among(called, "opponent").replace(default=other.id)
        fresh = _fresh(present, not (one.fit and other.fit))
        yield button(id, challenger, opponent, fresh, group="matches")
