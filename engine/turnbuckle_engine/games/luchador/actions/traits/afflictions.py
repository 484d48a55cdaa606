"""What goes on hurting at the end of each turn: fire, sun, holy things, toxin and swarms (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ...buttons import button
from ...checks import Check, roll_check
from ...conditions import Effect
from ...fighter import Combatant
from ...rules.areas import caught_within
from ...rules.damage import floor, wear_down
from ...rules.in_progress import Activation
from ...state import Fight
from ..situation import Handler, Situation

ENGULFED_DIFFICULTY = 4
SUNBURN = 2
TOXIN = 2
SWARM_RADIUS = 7.5
SWARM_PROOF = 7
"""The Conditioning level that insects cannot hurt."""


def end_of_turn(play: Fight, who: Combatant) -> None:
    _swarm(play, who)
    if who.prone and "cage" in who.tries:
        who.tries = {**who.tries, "cage": 0}
    if flames := who.amount("burning"):
        _suffer(play, who, "burning", injury=flames)
    if who.effect("holy_contact"):
        _suffer(play, who, "holy_contact", injury=1)
    if who.effect("sunlit"):
        _sunburn(play, who)
    if darts := who.amount("poisoned"):
        _toxin(play, who, darts)


def _suffer(play: Fight, who: Combatant, cause: str, loss: int = 0, injury: int = 0) -> None:
    shown = {} if who.secret else {"loss": loss if who.vitality else 0, "injury": injury}
    play.tell("luchador.suffers", who=who, cause=cause, **shown, section="15")
    wear_down(play, who, loss, injury)


def _sunburn(play: Fight, who: Combatant) -> None:
    """One who cannot bear it spends her next action getting into the shade."""
    _suffer(play, who, "sunlit", injury=SUNBURN)
    check = Check(who, "daylight", "determination", "15", {"injury": who.injury}, "free")
    if who.fighting and not roll_check(play, check).success and not who.effect("staked"):
        who.end_effects("sunlit")
        who.add_effect(Effect(kind="fleeing"))


def _toxin(play: Fight, who: Combatant, darts: int) -> None:
    _suffer(play, who, "poisoned", loss=TOXIN)
    result = roll_check(play, Check(who, "toxin", "conditioning", "15", {"darts": darts}, "free"))
    if result.success:
        who.end_effects("poisoned")
        who.tired = 0 if result.exceptional else who.tired
        play.tell("luchador.relieved", who=who, what="poisoned", section="15")


def _swarm(play: Fight, summoner: Combatant) -> None:
    """It follows its target, unless the GM rules that they have got clear."""
    swarm = summoner.swarm
    if swarm is None:
        return
    if swarm.arrives_in:
        summoner.swarm = swarm.replace(arrives_in=swarm.arrives_in - 1)
        return
    target = play.fighters[swarm.target]
    for who in list(caught_within(play, summoner, SWARM_RADIUS, target)):
        if who.level("conditioning") < SWARM_PROOF:
            who.count_try("swarm")
            injury = not swarm.flying or who.tries["swarm"] % 2 == 0
            _suffer(play, who, "swarmed", loss=1, injury=int(injury))
    left = swarm.turns - 1
    summoner.swarm = swarm.replace(turns=left) if left > 0 else None


def options(here: Situation) -> Iterator[Option]:
    if here.me.effect("burning"):
        yield button("douse", check=_dousing(here.me))


def _dousing(me: Combatant) -> Check:
    difficulty = {"engulfed": ENGULFED_DIFFICULTY * (me.amount("burning") > 1)}
    return Check(me, "douse", "agility", "15", difficulty)


def _douse(active: Activation, answer: Answer) -> None:
    floor(active.me)
    if active.check(_dousing(active.me)).success:
        active.me.end_effects("burning")
        active.play.tell("luchador.relieved", who=active.me, what="burning", section="15")


HANDLERS: Mapping[str, Handler] = {"douse": _douse}
