"""Stunts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from turnbuckle_engine.play import Choice, Field, Option

from ..characters.known_moves import named_rating, rating_name
from ..characters.sheet import Art
from ..state import HouseRules, SlayerPlay
from ..warrior import Warrior
from ..words import ENERGY, one_of, option, words
from . import blocking, chart, ratings, stamina, verticality
from .plan import Clash, Plan


def offer(play: SlayerPlay, me: Warrior, foes: list[Warrior]) -> Option:
    values = ratings.stunt_ratings(me, play.state.rules)
    prop = verticality.prop_field(play.survey(), me, weapon=False)
    targets = (_target(me, foe, values, play.state.rules) for foe in foes)
    rating = _rating_field(me.sheet.arts, tuple(values.items()))
    fields = one_of("target", targets, "fighter"), rating, prop
    rung = chart.EVEN - ratings.weaknesses(me, "hindered")
    return option("stunt", *fields, detail=words("detail.stunt"), rung=rung)


def _target(me: Warrior, foe: Warrior, mine: Iterable[str], rules: HouseRules) -> Choice:
    """The odds are against the foe's best answer, which without Energy is the same rating."""
    theirs, exposed = ratings.stunt_ratings(foe, rules), ratings.weaknesses(foe, "exposed")
    if foe.energy:
        return Choice(value=foe.id, rung=exposed - max(theirs.values()))
    matched = {id: -theirs.get(matching(me, foe, id), 0) for id in mine}
    return Choice(value=foe.id, rung=exposed, rungs=matched)


@lru_cache(maxsize=1024)
def _rating_field(arts: tuple[Art, ...], values: tuple[tuple[str, int], ...]) -> Field:
    choices = (
        Choice(value=id, label=words("rated", name=named_rating(arts, id), value=value), rung=value)
        for id, value in sorted(values, key=lambda each: -each[1])
    )
    return one_of("rating", choices)


def matching(stunter: Warrior, defender: Warrior, rating: str) -> str:
    """The defender's own id for that rating. Designed techniques match by name."""
    art = next((each for each in stunter.sheet.arts if each.id == rating), None)
    if art is None:
        return rating
    same = (each.id for each in defender.sheet.arts if each.name.casefold() == art.name.casefold())
    return next(same, "untrained")


def respond(play: SlayerPlay, plan: Plan) -> None:
    me, target = plan.who, plan.targets[0]
    topic = words("ask.stunt", who=me, target=target, rating=rating_name(me.sheet, plan.stunt))
    plan.response = play.ask("respond", target, topic, _responses(play, plan)).option


def _responses(play: SlayerPlay, plan: Plan) -> Iterator[Option]:
    """The match is free and comes first. Only a higher rating is worth a point of Energy."""
    me, target, rules = plan.who, plan.targets[0], play.state.rules
    acting = _acting(me, target, plan.stunt, play)
    values, match = ratings.stunt_ratings(target, rules), matching(me, target, plan.stunt)
    matched = values.get(match, 0)
    better = [id for id in values if values[id] > matched and target.energy]
    for id in (match, *sorted(better, key=lambda id: -values[id])):
        name = rating_name(me.sheet, plan.stunt) if id == match else rating_name(target.sheet, id)
        row = chart.row(sum(acting.values()) - values.get(id, 0))
        yield Option(
            id=id,
            label=words("rated", name=name, value=values.get(id, 0)),
            detail=words("detail.response", hit=chart.HIT_ODDS[row], blow=chart.CRITICAL_ODDS[row]),
            cost=None if id == match else {ENERGY: 1},
            against=me.id,
        )


def _acting(me: Warrior, target: Warrior, rating: str, play: SlayerPlay) -> dict[str, int]:
    return {
        **ratings.stunt_rating(me, rating, play.state.rules),
        "hindered": -ratings.weaknesses(me, "hindered"),
        "weakness": ratings.weaknesses(target, "exposed"),
    }


def perform(play: SlayerPlay, clash: Clash, plan: Plan) -> None:
    me, target = plan.who, plan.targets[0]
    was, stood = clash.before[me.id], clash.before[target.id]
    if plan.response != matching(me, target, plan.stunt):
        target.spend(1)
    rules = play.state.rules
    acting = play.number("stunt", **_acting(was, stood, plan.stunt, play))
    opposing = play.number("response", **ratings.stunt_rating(stood, plan.response, rules))
    result, _ = chart.roll(play, acting - opposing)
    rating = rating_name(me.sheet, plan.stunt)
    play.tell(f"slayer.stunt_{result}", who=me, target=target, move=rating, section="Stunts")
    if plan.prop:
        verticality.use_prop(play, me, target, plan.prop)
    if result != "failure":
        me.refresh(1)
    if result == "critical":
        _bruise(play, target, sum(ratings.stunt_rating(was, plan.stunt, rules).values()))


def _bruise(play: SlayerPlay, target: Warrior, power: int) -> None:
    """A stunt never knocks out, so a blow with no box to mark is dropped."""
    if power > 0 and target.standing and (boxes := stamina.free_boxes(target, power)):
        stamina.mark(play, target, power, boxes[0])
        blocking.shrug_off(play, target)
