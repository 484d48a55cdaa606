"""What the Aztec Mummy's essence buys (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Field, Option
from turnbuckle_engine.play.play import FIGHTER_LIMIT

from ...asking.second_chances import make_check
from ...buttons import FATIGUE, among, button, number, toggle
from ...checks import Check, Result
from ...conditions import Swarm
from ...fighter import Combatant
from ...opponents.bestiary import BLOCKS
from ...opponents.mummy import take_form
from ...opponents.spawning import spawn
from ...rules.damage import drain
from ...rules.in_progress import Activation
from ..situation import Handler, Situation

PRICES = {"winds": 1, "raise_dead": 2, "swarm": 3, "curse": 5}
CURSE_RANGE = 50
SWARM_DELAY = 5
COST = "luchador.cost.essence"


def options(here: Situation, active: Activation) -> Iterator[Option]:
    me = here.me
    if me.has("voice_of_the_master") and "voice" not in active.used:
        yield button("voice", cost={FATIGUE: 1}, group="strange")
    if not (me.has("essence") and me.essence):
        return
    if me.injury:
        points = number("points", 1, min(me.essence, me.injury), 1, rung=-1)
        paid = points.replace(cost={COST: 1})
        yield button("restore", paid, check=_check(me, 0), group="strange")
    yield from _priced(me, "winds")
    yield from _priced(me, "raise_dead", number("corpses", 1, 20, 2))
    if here.foes:
        yield from _priced(me, "swarm", among(here.foes), toggle("flying", extra=False))
    if near := here.in_range(CURSE_RANGE):
        yield from _priced(me, "curse", here.targets(near, lambda foe: foe.level("conditioning")))


def _priced(me: Combatant, id: str, *fields: Field) -> Iterator[Option]:
    if me.essence >= PRICES[id]:
        check = _check(me, 0 if id == "curse" else PRICES[id])
        yield button(id, *fields, check=check, cost={COST: PRICES[id]}, group="strange")


def _check(me: Combatant, points: int) -> Check:
    return Check(me, "essence", "wits", "15", {"essence": points})


def _spend(active: Activation, points: int, check: Check | None = None) -> Result:
    """A failure wastes the essence, and a disaster one point more."""
    result = make_check(active.play, check or _check(active.me, points))
    active.me.essence = max(0, active.me.essence - points - result.disastrous)
    return result


def _restore(active: Activation, answer: Answer) -> None:
    points = answer.number("points")
    if _spend(active, points).success:
        active.me.injury = max(0, active.me.injury - points)
        active.play.tell("luchador.conjures", who=active.me, what="restore", section="15")
    take_form(active.play, active.me)


def _winds(active: Activation, answer: Answer) -> None:
    if _spend(active, PRICES["winds"]).success:
        active.play.tell("luchador.conjures", who=active.me, what="winds", section="15")
    take_form(active.play, active.me)


def _raise_dead(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    result = _spend(active, PRICES["raise_dead"])
    if result.success:
        play.tell("luchador.conjures", who=me, what="raise_dead", section="15")
        most = min(me.level("presence") + result.margin, FIGHTER_LIMIT - len(play.fighters))
        zombie = BLOCKS["zombie_shambling"].fighter()
        zombie.side, zombie.scene = me.side, me.scene
        spawn(play, zombie, min(answer.number("corpses"), most))
    take_form(play, me)


def _swarm(active: Activation, answer: Answer) -> None:
    play, me, foe = active.play, active.me, active.target(answer)
    with play.involving(foe):
        result = _spend(active, PRICES["swarm"])
        if result.success:
            me.swarm = Swarm(
                target=foe.id,
                flying=answer.flag("flying"),
                arrives_in=max(0, SWARM_DELAY - result.margin),
                turns=me.level("presence") + result.margin,
            )
            play.tell("luchador.conjures", who=me, target=foe, what="swarm", section="15")
    take_form(play, me)


def _curse(active: Activation, answer: Answer) -> None:
    play, me, foe = active.play, active.me, active.target(answer)
    difficulty = {"conditioning_level": foe.level("conditioning")}
    with play.involving(foe):
        result = _spend(
            active, PRICES["curse"], Check(me, "essence", "wits", "15", difficulty, against=foe)
        )
        if result.margin > 0:
            play.tell("luchador.conjures", who=me, target=foe, what="curse", section="15")
            drain(play, foe, result.margin)
    take_form(play, me)


def _voice(active: Activation, answer: Answer) -> bool:
    active.owed += 1
    active.play.tell("luchador.conjures", who=active.me, what="voice", section="15")
    return True


HANDLERS: Mapping[str, Handler] = {
    "restore": _restore,
    "winds": _winds,
    "raise_dead": _raise_dead,
    "swarm": _swarm,
    "curse": _curse,
    "voice": _voice,
}
