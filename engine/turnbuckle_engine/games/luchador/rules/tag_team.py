"""The tag-team match, which is our own ruling: one legal fighter a side, and one fall to win."""

from collections.abc import Collection, Iterable
from functools import partial

from turnbuckle_engine.play import Stage

from ..fighter import Combatant
from ..state import Fight
from . import corners, grips
from .damage import end_influence, put_out


def teams(fighters: Iterable[Combatant]) -> dict[str, list[Combatant]]:
    by_side: dict[str, list[Combatant]] = {}
    for who in fighters:
        if not who.sidelined:
            by_side.setdefault(who.side, []).append(who)
    return by_side


def is_on(play: Fight) -> bool:
    return play.state.match == "tag" and play.state.status == "running"


def line_up(play: Fight, starters: Collection[str]) -> None:
    """Where the chosen starter is not fit, a partner who is starts."""
    for team in teams(play.present).values():
        starter = max(team, key=lambda who: (who.fighting, who.id in starters))
        for who in team:
            who.at_corner = who is not starter
    take_places(play, play.present)


def take_places(play: Fight, fighters: Iterable[Combatant]) -> None:
    sides = list(teams(play.present))
    for who in fighters:
        if is_on(play) and not (who.sidelined or who.grappling):
            play.restage("corner", partial(corners.in_place, who=who, corner=sides.index(who.side)))


def one_legal_a_side(play: Fight) -> None:
    """Newcomers go to the corner, and a partner steps in for a legal fighter who has left."""
    if not is_on(play):
        return
    state = play.state
    seniority = {id: -place for place, id in enumerate(state.entrants)}
    for team in teams(play.present).values():
        legal = [who for who in team if not who.at_corner]
        legal.sort(key=lambda who: (who.id == state.active, seniority.get(who.id, -len(seniority))))
        for extra in legal[:-1]:
            step_out(play, extra)
        take_places(play, legal[:-1])
        if not legal and (able := [who for who in team if who.awaits_tag]):
            partner = max(able, key=lambda who: who.fit)
            partner.at_corner = False
            take_places(play, [partner])
            play.tell("luchador.steps_in", who=partner)


def step_out(play: Fight, who: Combatant) -> None:
    who.at_corner, who.initiative, who.perch = True, None, 0
    who.underway = who.prepared = who.same_reaction = None
    grips.untangle(play, who)
    end_influence(play, who)


def enter(play: Fight, newcomer: Combatant) -> None:
    if newcomer.at_corner:
        take_places(play, [newcomer])
    one_legal_a_side(play)


def leave(play: Fight, gone: Combatant) -> None:
    """A side stays beaten when its beaten fighter is taken away. Whoever comes back waits."""
    if not is_on(play) or gone.sidelined:
        return
    if gone.out != "no" and not gone.at_corner:
        for partner in teams(play.present).get(gone.side, ()):
            put_out(play, partner, "counted_out")
    gone.at_corner = True
    one_legal_a_side(play)


def end(play: Fight) -> None:
    """The partners come in from their corners."""
    for team in teams(play.present).values():
        legal = next((who for who in team if not who.at_corner), None)
        for who in team:
            if legal and who.awaits_tag:
                play.restage("join", partial(Stage.closed_in, mover=who, target=legal))
    for who in play.fighters.values():
        who.at_corner = False
