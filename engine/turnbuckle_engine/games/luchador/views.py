"""What viewers are shown of a fighter and of the match."""

from collections.abc import Iterator
from itertools import compress
from typing import Literal

from turnbuckle_engine.play import Label, Record, Sight, World

from .bot.temperaments import temperament
from .campaign.records import Stage
from .campaign.training.spending import between_nights
from .conditions import Out
from .fighter import Combatant
from .rules import initiative
from .sheet import Mask
from .state import Match, MatchType
from .terms import Style, Temperament

UNANNOUNCED = ("commanded", "possum")
Tie = Literal["rating", "roll"]


class Gauges(Record):
    vitality: int
    full_vitality: int
    injury: int
    most_injury: int
    """Any more than this puts it out."""
    fatigue: int
    full_fatigue: int
    heat: int | None
    essence: int | None


class LuchadorDetails(Record):
    style: Style | None
    block: str | None
    mask: Mask | None
    true_name: str | None
    """Who is under a false mask, for its own player and the GM."""
    stage: Stage
    fame: int
    wounds: int | None
    """The wound level. The undead have none."""
    out: Out
    conditions: tuple[str, ...]
    """Each is worded at `luchador.condition.<it>`."""
    holding: str | None
    count: int | None
    """The referee's count, while it pins someone."""
    weapon: Label | str | None
    flair: int
    temperament: Temperament | None
    """How the bot would play it, for its own player and the GM."""
    gauges: Gauges | None


class Place(Record):
    fighter: str
    margin: int | None
    acted: bool
    lost: bool
    tie: Tie | None
    """What put it behind the one before, at the same margin."""


class LuchadorState(Record):
    match: MatchType
    falls: tuple[str, ...]
    active: str | None
    order: tuple[Place, ...]
    training: bool
    """Players can spend experience."""


def show_fighter(who: Combatant, sight: Sight) -> LuchadorDetails:
    sheet, vitality = who.sheet, who.vitality
    alias = who.disguise
    return LuchadorDetails(
        style=sheet.style,
        block=sheet.block,
        mask=alias.mask if alias else None if sheet.unmasked else sheet.mask,
        true_name=who.name if alias and sight == "own" else None,
        stage=who.career.stage,
        fame=who.fame if sheet.style else 0,
        wounds=who.wound_level if vitality else None,
        out=who.out,
        conditions=tuple(dict.fromkeys(_conditions(who, sight))),
        holding=who.grip.victim if who.grip else None,
        count=who.grip.count if who.grip else None,
        weapon=who.held.title if who.held else None,
        flair=who.flair,
        temperament=temperament(who) if sight == "own" else None,
        gauges=None if sight == "veiled" else _gauges(who, vitality),
    )


def _gauges(who: Combatant, vitality: int) -> Gauges:
    return Gauges(
        vitality=max(0, vitality - who.loss),
        full_vitality=vitality,
        injury=who.injury,
        most_injury=who.stat("conditioning"),
        fatigue=who.fatigue_left,
        full_fatigue=who.fatigue,
        heat=who.heat if who.uses_heat else None,
        essence=who.essence if who.has("essence") else None,
    )


def _conditions(who: Combatant, sight: Sight) -> Iterator[str]:
    if not (who.fighting or who.awaits_tag):
        yield from ("broken",) if who.effect("broken") else ()
        return
    feigning = sight != "own" and who.effect("possum")
    states = {
        "at_corner": who.at_corner,
        "spent": who.spent,
        "stunned": who.stun or feigning,
        "prone": who.prone,
        "grabbed": who.grabbed_by,
        "lifting": who.grip and who.grip.lifted,
        "fatigued": who.fatigued,
        "airborne" if who.underway and who.underway.airborne else "winding_up": who.underway,
        f"ready_{who.prepared}": who.prepared,
        "same_reaction": who.same_reaction and sight == "own",
        "perched": who.perch,
        "cover": who.cover,
        "momentum": who.granted,
        "swarming": who.swarm,
        "infected": who.infection is not None,
        "drained": any(who.drained.values()),
        "haunted": who.haunted and sight == "own",
    }
    yield from compress(states, states.values())
    if who.effects:
        unshown = (*(() if sight == "own" else UNANNOUNCED), *(("rising",) if who.prone else ()))
        yield from (each.kind for each in who.effects if each.kind not in unshown)


def show_state(world: World[Combatant, Match], gm: bool) -> LuchadorState:
    state, order = world.state, initiative.in_order(world.present)
    places = (
        Place(
            who.id,
            who.initiative if gm or not who.secret else None,
            who.acted,
            who.hesitating,
            _tie(before, who) if gm or not (who.secret or (before and before.secret)) else None,
        )
        for before, who in zip([None, *order], order, strict=False)
    )
    return LuchadorState(
        match=state.match,
        falls=state.falls,
        active=state.active,
        order=tuple(places),
        training=between_nights(state),
    )


def _tie(before: Combatant | None, who: Combatant) -> Tie | None:
    if before is None or before.initiative != who.initiative:
        return None
    return "roll" if before.initiative_rating == who.initiative_rating else "rating"
