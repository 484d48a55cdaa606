"""Who acts when (6.1.2)."""

from collections import Counter
from collections.abc import Iterable

from ..asking.second_chances import make_check, reconsider
from ..checks import EXCEPTIONAL, Check, Result
from ..conditions import Effect
from ..fighter import Combatant
from ..state import Fight

LOST = -EXCEPTIONAL


def roll(play: Fight) -> None:
    """In an ambush only the ambushers roll, the first time."""
    state = play.state
    state.ordered, state.consulted = True, ()
    play.tell("luchador.turn", turn=state.round, section="6.1.2")
    for who in play.present:
        waiting = state.round == 1 and state.ambush not in (None, who.side)
        if who.present and who.id in play.fighters and who.fighting and not waiting:
            with play.involving(who), play.scope(str(who.rank)):
                _roll(play, who)
    _settle_ties(play)


def _roll(play: Fight, who: Combatant) -> None:
    difficulty = {"thrown": who.thrown, "intimidated": who.amount("intimidated")}
    who.thrown = 0
    check = Check(who, "initiative", who.initiative_rating, "6.1.2", difficulty, "free")
    check.goal = 2 * LOST if who.helpless else LOST + 1
    result = make_check(play, check)
    who.initiative, who.hesitating = result.margin, result.disastrous


def offer_to_save_face(play: Fight, who: Combatant) -> None:
    """Asked as the go comes round, since a throw or a threat can also bring the disaster about."""
    if who.hesitating and not who.helpless:
        check = Check(who, "initiative", who.initiative_rating, "6.1.2", goal=LOST, perilous=True)
        who.hesitating = reconsider(play, check, Result(margin=LOST)).disastrous


def _settle_ties(play: Fight) -> None:
    """The book breaks ties by rating. Past that there is a roll-off, low die first."""
    rolled = in_order(play.present)
    places = Counter((who.initiative, who.initiative_rating) for who in rolled)
    for who in rolled:
        if places[who.initiative, who.initiative_rating] > 1:
            who.tiebreak = play.roll(f"{who.rank}/roll-off", 20)
            play.tell("luchador.rolls_off", who=who, section="6.1.2")


def in_order(fighters: Iterable[Combatant]) -> list[Combatant]:
    rolled = [who for who in fighters if who.initiative is not None and who.fighting]
    tied = Counter(who.initiative for who in rolled)

    def place(who: Combatant) -> tuple[int, int, int, int]:
        rating = who.initiative_rating if tied[who.initiative] > 1 else 0
        return -(who.initiative or 0), -rating, who.tiebreak, who.rank

    return sorted(rolled, key=place)


def next_up(fighters: Iterable[Combatant]) -> Combatant | None:
    return next(iter(in_order(who for who in fighters if not who.acted)), None)


def set_back(play: Fight, who: Combatant, by: int) -> bool:
    """Lower this turn's score, if it is still to be used."""
    if who.acted or who.initiative is None:
        return False
    if by > 0:
        who.initiative -= by
        who.hesitating |= who.initiative <= LOST
        play.tell("luchador.set_back", who=who, section="6.1.2")
    return True


def throw_off(play: Fight, who: Combatant, margin: int) -> None:
    """A throw costs initiative once: now, or else on the next roll (5.1.2)."""
    if who.fighting and not set_back(play, who, margin):
        who.thrown += margin


def surprise(play: Fight, who: Combatant, difficulty: int) -> None:
    parts = {"ambush": difficulty}
    result = make_check(play, Check(who, "surprise", "wits", "6.1.2", parts, "free", excels=True))
    if not result.exceptional:
        who.add_effect(Effect(kind="flat_footed" if result.success else "off_guard", turns=1))
