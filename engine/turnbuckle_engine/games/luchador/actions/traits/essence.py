"""What the Aztec Mummy's essence buys (15)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Field, Option
from turnbuckle_engine.play.play import FIGHTER_LIMIT

from ...asking.second_chances import make_check
from ...buttons import FATIGUE, among, button, number, toggle, word
from ...checks import Check
from ...conditions import Swarm
from ...fighter import Combatant
from ...opponents.bestiary import BLOCKS
from ...opponents.mummy import take_form
from ...opponents.spawning import spawn
from ...rules.damage import drain
from ...rules.in_progress import Activation
from ...state import Fight
from ..situation import Handler, Situation

PRICES = {"winds": 1, "raise_dead": 2, "swarm": 3, "curse": 5}
CURSE_RANGE = 50
SWARM_DELAY = 5
COST = "luchador.cost.essence"
WARNINGS = {0: word("detail.sleeps"), 1: word("detail.may_sleep")}
"""By what would be left. With none it sleeps, and a disaster takes one point more."""


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if me.has("voice_of_the_master") and "voice" not in here.used:
        yield button("voice", cost={FATIGUE: 1}, group="strange")
    if not (me.has("essence") and me.essence):
        return
    if me.injury:
        points = number("points", 1, min(me.essence, me.injury), 1, rung=-1)
        paid = points.replace(cost={COST: 1})
        detail = word("detail.restore_all", count=me.essence) if points.high == me.essence else None
        yield button("restore", paid, check=_check(me, 0), detail=detail, group="strange")
    yield from _priced(me, "winds")
    yield from _priced(me, "raise_dead", number("corpses", 1, 20, 2))
    if here.foes:
        yield from _priced(me, "swarm", among(here.foes), toggle("flying", extra=False))
    if near := here.in_range(CURSE_RANGE):
        yield from _priced(me, "curse", here.targets(near, lambda foe: foe.level("conditioning")))


def _priced(me: Combatant, id: str, *fields: Field) -> Iterator[Option]:
    if me.essence >= PRICES[id]:
        check = _check(me, 0 if id == "curse" else PRICES[id])
        left = me.essence - PRICES[id]
        cost = {COST if left else "luchador.cost.last_essence": PRICES[id]}
        yield button(
            id, *fields, check=check, cost=cost, detail=WARNINGS.get(left), group="strange"
        )


def _check(me: Combatant, points: int) -> Check:
    return Check(me, "essence", "wits", "15", {"essence": points})


def _conjure(active: Activation, answer: Answer) -> None:
    """A failure wastes the essence, and a disaster one point more."""
    play, me, what = active.play, active.me, answer.option
    points = PRICES.get(what) or answer.number("points")
    foe = play.fighters.get(answer.text("target"))
    check = _check(me, points)
    if foe and what == "curse":
        check.difficulty, check.against = {"conditioning_level": foe.level("conditioning")}, foe
    with play.involving(foe or me):
        result = make_check(play, check)
        me.essence = max(0, me.essence - points - result.disastrous)
        if result.margin >= (what == "curse"):
            named = {"target": foe} if foe else {}
            play.tell("luchador.conjures", who=me, **named, what=what, section="15")
            _take_effect(play, me, answer, result.margin)
    take_form(play, me)


def _take_effect(play: Fight, me: Combatant, answer: Answer, margin: int) -> None:
    """What the winds do is for the GM to tell."""
    reach = me.level("presence") + margin
    match answer.option:
        case "restore":
            me.injury = max(0, me.injury - answer.number("points"))
        case "raise_dead":
            zombie = BLOCKS["zombie_shambling"].fighter().replace(side=me.side, scene=me.scene)
            room = FIGHTER_LIMIT - len(play.fighters)
            spawn(play, zombie, min(answer.number("corpses"), reach, room))
        case "swarm":
            delay = max(0, SWARM_DELAY - margin)
            me.swarm = Swarm(answer.text("target"), answer.flag("flying"), delay, turns=reach)
        case "curse":
            drain(play, play.fighters[answer.text("target")], margin, "zombie_shambling")


def _voice(active: Activation, answer: Answer) -> bool:
    active.owed += 1
    active.play.tell("luchador.conjures", who=active.me, what="voice", section="15")
    return True


HANDLERS: dict[str, Handler] = {"voice": _voice}
HANDLERS |= dict.fromkeys((*PRICES, "restore"), _conjure)
