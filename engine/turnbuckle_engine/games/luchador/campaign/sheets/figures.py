"""A sheet with every number worked out, for the screen and for paper."""

from typing import Literal

from turnbuckle_engine.play import Frozen

from ...fighter import WOUND_LEVELS, Combatant
from ...sheet import Extra, Signature, governing
from ...terms import SKILLS, STATS, Skill, Stat
from ..fame import in_force
from .prices import signature_price

GETS_BY, NATIVE = 15, 18
Fluency = Literal["halting", "gets_by", "native"]


class StatLine(Frozen):
    stat: Stat
    rating: int
    level: int


class SkillLine(Frozen):
    skill: Skill
    stat: Stat
    expertise: int | None
    rating: int | None
    """Neither is given without proficiency."""


class ExtraLine(Frozen):
    extra: Extra
    rating: int
    fluency: Fluency | None


class SignatureLine(Frozen):
    move: Signature
    price: int
    standing: Literal["untried", "landed", "bought", "lapsed"]


class WoundBand(Frozen):
    least: int
    most: int


class Figures(Frozen):
    stats: tuple[StatLine, ...]
    initiative: int
    fatigue: int
    resilience: int
    vitality: int
    wounds: tuple[WoundBand, ...]
    """The vitality lost at each wound level."""
    skills: tuple[SkillLine, ...]
    extras: tuple[ExtraLine, ...]
    signatures: tuple[SignatureLine, ...]


def fluency(rating: int) -> Fluency:
    """How a language sounds when no check is needed (5.4.1)."""
    return "native" if rating >= NATIVE else "gets_by" if rating >= GETS_BY else "halting"


def figures(who: Combatant) -> Figures:
    sheet, band = who.sheet, who.resilience
    levels = range(WOUND_LEVELS if who.vitality else 0)
    return Figures(
        stats=tuple(StatLine(stat=s, rating=who.stat(s), level=who.level(s)) for s in STATS),
        initiative=who.initiative_rating,
        fatigue=who.fatigue,
        resilience=band,
        vitality=who.vitality,
        wounds=tuple(WoundBand(least=n and n * band + 1, most=(n + 1) * band) for n in levels),
        skills=tuple(_skill_line(who, skill) for skill in SKILLS),
        extras=tuple(_extra_line(who, extra) for extra in sheet.extras),
        signatures=tuple(_signature_line(who, place) for place in range(len(sheet.signatures))),
    )


def _skill_line(who: Combatant, skill: Skill) -> SkillLine:
    expertise = who.sheet.skills.get(skill)
    rating = None if expertise is None else who.skill(skill)
    return SkillLine(skill=skill, stat=governing(skill), expertise=expertise, rating=rating)


def _extra_line(who: Combatant, extra: Extra) -> ExtraLine:
    rating = who.skill(extra)
    spoken = fluency(rating) if extra.kind == "language" else None
    return ExtraLine(extra=extra, rating=rating, fluency=spoken)


def _signature_line(who: Combatant, place: int) -> SignatureLine:
    move = who.sheet.signatures[place]
    standing: Literal["untried", "landed", "bought", "lapsed"]
    if move.bought:
        standing = "bought" if in_force(who, place) else "lapsed"
    else:
        standing = "landed" if move.landed else "untried"
    return SignatureLine(move=move, price=signature_price(move), standing=standing)
