"""Spending skill points and experience (3.3, 5, 11, 12.2)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from turnbuckle_engine.play import Frozen, Refusal

from ...sheet import CLASSES, Expertise, Extra, Rating, Sheet, Signature, Stats, level
from ...terms import STATS, Skill, Stat, Style
from ..fame import greatest_fame
from ..sheets.prices import signature_fame, signature_price, skills_price, stat_price
from ..sheets.starting_stats import MOST_ABOVE_BASE

Extras = Annotated[tuple[Extra, ...], Field(max_length=30)]
MOST_SPENT = 99_999


class Wish(Frozen):
    """The ratings and expertise to end up with. Whatever is left out stays as it is."""

    stats: Mapping[Stat, Rating] = {}
    skills: Mapping[Skill, Expertise] = {}
    extras: Extras = ()
    signatures: Annotated[tuple[Annotated[int, Field(ge=0)], ...], Field(max_length=30)] = ()
    """The moves to buy, by their place on the sheet."""


@dataclass(frozen=True)
class Bill:
    sheet: Sheet
    """With everything bought, but nothing paid."""
    points: int
    """Skill points go first, but only on skills."""
    experience: int


def identity(extra: Extra) -> tuple[str, str]:
    return extra.kind, extra.name.casefold()


def bill(style: Style, sheet: Sheet, wish: Wish) -> Bill:
    if any(place >= len(sheet.signatures) for place in wish.signatures):
        raise Refusal("luchador_unknown_signature")
    moves = list(enumerate(sheet.signatures))
    new = sheet.replace(
        stats=Stats(**{stat: wish.stats.get(stat, sheet.stats[stat]) for stat in STATS}),
        skills={**sheet.skills, **wish.skills},
        extras=_merged(sheet.extras, wish.extras),
        signatures=[m.replace(bought=m.bought or n in wish.signatures) for n, m in moves],
    )
    training = skills_price(new.skills, new.extras) - skills_price(sheet.skills, sheet.extras)
    points = min(training, sheet.skill_points)
    stats = sum(stat_price(style, stat, sheet.stats[stat], new.stats[stat]) for stat in STATS)
    bought = sum(signature_price(m) for n, m in moves if n in wish.signatures and not m.bought)
    return Bill(new, points, training - points + stats + bought)


def _merged(old: Sequence[Extra], wished: Sequence[Extra]) -> tuple[Extra, ...]:
    merged = tuple({identity(each): each for each in (*old, *wished)}.values())
    if len(merged) > 30:
        raise Refusal("luchador_too_many_extras", limit=30)
    return merged


def buy(style: Style, sheet: Sheet, wish: Wish) -> Sheet:
    """The sheet once the wish is paid for, or the first reason why it cannot be."""
    due = bill(style, sheet, wish)
    for refusal in objections(style, sheet, due):
        raise refusal
    return due.sheet.replace(
        skill_points=sheet.skill_points - due.points,
        experience=sheet.experience - due.experience,
        experience_spent=min(MOST_SPENT, sheet.experience_spent + due.experience),
    )


def objections(style: Style, old: Sheet, due: Bill) -> Iterator[Refusal]:
    new = due.sheet
    for stat in STATS:
        if new.stats[stat] < old.stats[stat]:
            yield Refusal("luchador_no_refunds")
        if new.stats[stat] > max(old.stats[stat], highest_rating(style, stat)):
            yield Refusal("luchador_stat_capped", most=highest_rating(style, stat))
    before, most = expertises(old), level(new.stats.determination)
    for skill, expertise in expertises(new).items():
        if expertise < before.get(skill, 0):
            yield Refusal("luchador_no_refunds")
        if expertise > max(most, before.get(skill, 0)):
            yield Refusal("luchador_expertise_capped", most=most)
    for was, move in zip(old.signatures, new.signatures, strict=True):
        if move.bought and not was.bought:
            yield from signature_objections(new, move)
    if due.experience > old.experience:
        yield Refusal("luchador_over_budget", over=due.experience - old.experience)


def signature_objections(sheet: Sheet, move: Signature) -> Iterator[Refusal]:
    """What keeps a move from being bought, on a sheet that counts it as bought (10, 11)."""
    if not move.landed:
        yield Refusal("luchador_never_landed", name=move.name)
    needed = signature_fame(move, sum(each.bought for each in sheet.signatures))
    if needed > greatest_fame(sheet):
        yield Refusal("luchador_needs_fame", name=move.name, fame=needed)


def highest_rating(style: Style, stat: Stat) -> int:
    return CLASSES[style].base[stat] + MOST_ABOVE_BASE


def expertises(sheet: Sheet) -> dict[object, int]:
    extras = ((identity(each), each.expertise) for each in sheet.extras)
    return dict([*sheet.skills.items(), *extras])
