"""Turning an attack into an option, with every choice that comes before its first die."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from turnbuckle_engine.play import Choice, Field, Label, Option, Platform, Prop, Record, label

from ..buttons import button, number, one_of, toggle, word
from ..conditions import Move
from ..fighter import Combatant
from ..rules import moves, positions
from ..rules.positions import risk_levels
from ..scenery import prop_title
from . import earlier_rolls
from .situation import Situation

ONE_CLIMB = 2 * positions.STOREY
"""The most that one check can climb."""


class Offer(Record):
    id: str
    move: Move
    """Without its target, or the risk that the fields add."""
    run: int | None = None
    """The least risk to take from a run, where it may have one."""
    dive: int = 0
    """The least risk to take from a leap."""
    prone_only: bool = False
    group: str | None = None
    title: Label | None = None
    name: str | None = None


def offer(here: Situation, it: Offer, *more: Field | None) -> Option | None:
    """None where there is nobody to use it on."""
    me, move, perches = here.me, it.move, _perches(here, it) if it.dive else []
    if not (foes := _suitable(here, it, _candidates(here, it), bool(perches))):
        return None
    if granted := moves.granted_risk(me, move):
        it = it.replace(move=move.replace(risk=move.risk + granted))
    check = moves.attack_check(me, it.move, here.holder)
    if here.holder and here.holder.secret:
        check.against = here.holder
    stepped = bool(it.run or it.dive or move.steps)
    fields = (
        _target_field(here, it, foes, perches[0][1] if perches else 0),
        _perch_field(here, perches) if perches else None,
        *more,
        *_risk_fields(here, it, foes),
        here.heat_field(move.attack != "grab", stepped),
        toggle("chain", on=True) if stepped else None,
    )
    detail = _detail(me, it)
    return button(
        it.id, *fields, check=check, group=it.group, detail=detail, title=it.title, name=it.name
    )


def _candidates(here: Situation, it: Offer) -> Sequence[Combatant]:
    weapon = it.move.weapon
    if weapon and weapon.ranged:
        return [foe for foe in here.foes if _band(here, it, foe) is not None and here.sees(foe)]
    if it.dive:
        return here.in_range(positions.speed(here.me) + positions.REACH)
    return here.near


def _suitable(
    here: Situation, it: Offer, foes: Sequence[Combatant], climbing: bool
) -> Sequence[Combatant]:
    if it.prone_only:
        foes = [foe for foe in foes if foe.prone]
    if it.run:
        foes = [foe for foe in foes if here.can_run(foe, it.run)]
    if climbing:
        return [foe for foe in foes if here.drops[foe.id] >= 0]
    if it.dive:
        return [foe for foe in foes if risk_levels(here.drops[foe.id]) >= it.dive]
    return foes


def _band(here: Situation, it: Offer, foe: Combatant) -> int | None:
    weapon = it.move.weapon
    return positions.range_band(here.state, here.me, weapon, here.gaps[foe.id]) if weapon else 0


def _target_field(here: Situation, it: Offer, foes: Sequence[Combatant], rise: float) -> Field:
    """`rise` is what a diver climbs first. Distance is remarked on where it changes the odds."""
    move = it.move

    def leap(foe: Combatant) -> int:
        return risk_levels(rise + here.drops[foe.id]) if it.dive else 0

    def difficulty(foe: Combatant) -> int:
        if moves.ranged(move) or moves.ROWS[move.attack].needs_grab:
            posed = sum(moves.target_difficulty(here.me, foe, move).values())
        else:
            posed = here.blow_difficulty(foe)
        if moves.ranged(move):
            return posed + moves.RANGE_DIFFICULTY * (_band(here, it, foe) or 0)
        return posed + (leap(foe) - risk_levels(rise) if it.dive else 0)

    field = here.targets(foes, difficulty, far=moves.ranged(move))
    if not (it.dive or move.steps or move.weapon):
        return field
    choices = (
        each.replace(rolls=earlier_rolls.against(here, move, foe, leap(foe)) or None)
        for each, foe in zip(field.choices, foes, strict=True)
    )
    return field.replace(choices=tuple(choices))


def _perches(here: Situation, it: Offer) -> list[tuple[Choice, float]]:
    """Places to climb on the way, for a diver who is not high enough yet."""
    if risk_levels(max(here.drops.values(), default=0)) >= it.dive:
        return []
    return [(each, rise) for each, rise in perch_choices(here, ONE_CLIMB) if -each.rung >= it.dive]


def _perch_field(here: Situation, perches: list[tuple[Choice, float]]) -> Field:
    """The target's leap is from the first perch, so each other adds its difference from that."""

    def with_rolls(perch: Choice, rise: float) -> Choice:
        leap = {earlier_rolls.name("leap"): perch.rung - perches[0][0].rung}
        return perch.replace(rolls=earlier_rolls.climb(here, perch.value, rise) | leap)

    return one_of("perch", (with_rolls(*each) for each in perches))


def perch_choices(here: Situation, most: float) -> list[tuple[Choice, float]]:
    """Each with the feet up to it. Its rung is what a leap from it would cost the attack."""
    rises: list[tuple[str, float, Label | str]]
    if not here.mapped:
        rises = [("", here.state.venue.perch - here.height, word("perch.high_place"))]
    else:
        rises = [(each.id, each.height - here.height, _perch_name(each)) for each in here.perches]
    # Of several alike, such as four turnbuckles, only the nearest is offered.
    nearest = {(what, rise): id for id, rise, what in reversed(rises) if 0 < rise <= most}
    return [
        (_perch_choice(id, what, rise), rise)
        for id, rise, what in rises
        if nearest.get((what, rise)) == id
    ]


def _perch_name(perch: Prop | Platform) -> Label | str:
    return word("perch.ledge") if isinstance(perch, Platform) else prop_title(perch)


@lru_cache(maxsize=1024)
def _perch_choice(id: str, what: Label | str, rise: float) -> Choice:
    title = label("luchador.perch", what=what, feet=round(rise))
    return Choice(value=id, label=title, rung=-risk_levels(rise))


def _risk_fields(here: Situation, it: Offer, foes: Sequence[Combatant]) -> Iterator[Field | None]:
    me, attack = here.me, it.move.attack
    if attack == "slam":
        yield toggle("fall", rung=-1).replace(rolls=earlier_rolls.unopposed(here, "fall"))
    if "lift" in it.move.steps:
        yield here.exert_field()
    if it.run is not None:
        room = here.most_room(foes) if it.run else here.run_room(foes[0])
        run = number("run", it.run, room, it.run, rung=-1, extra=not it.run)
        yield run.replace(rolls=earlier_rolls.unopposed(here, "run")) if room else None
    riskless = attack in ("grab", "hold") or moves.ranged(it.move) or me.prone or me.grabbed_by
    if not (riskless or it.move.pounce) and any(foe.prone for foe in foes):
        yield toggle("pounce", on=it.prone_only, rung=-1, extra=False)


def _detail(me: Combatant, it: Offer) -> Label:
    move = it.move
    if move.attack == "grab":
        return word(f"detail.{it.id.partition('-')[0]}")
    base = sum(moves.base_damage(me, move).values()) + moves.RISK_DAMAGE * ((it.run or 0) + it.dive)
    if it.id == "pounce":
        return word("detail.pounce", low=base, high=2 * base)
    kind = "dive" if it.dive else "shot" if moves.ranged(move) else move.natural or move.attack
    first = next((step for step in move.steps if step in ("grab", "lift")), None)
    return word(f"detail.{first}_first" if first else f"detail.{kind}", low=base, high=2 * base)
