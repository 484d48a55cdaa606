"""The book's fixed vocabulary, and the tables that go with it."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Literal, TypeVar, get_args

from pydantic import TypeAdapter

T = TypeVar("T")

Stat = Literal["strength", "agility", "conditioning", "presence", "wits", "determination"]
Style = Literal["aerialist", "technico", "gimmico", "bruiser"]
Temperament = Literal["showman", "brute", "technician", "coward"]
TemperamentSetting = Literal["suited", "showman", "brute", "technician", "coward"]
"""What the book calls a class."""
Attack = Literal["strike", "throw", "tackle", "armed", "grab", "hold", "slam", "drop"]
MikeSkill = Literal["promo", "intimidate", "trick", "beg"]
Skill = Literal[Attack, MikeSkill]
Pursuit = Literal["language", "craft", "knowledge", "pilot"]
"""The kinds of extracurricular skill."""
Trait = Literal[
    "undead", "lumbering", "immune_to_pain", "terrifying", "flammable", "bite", "flurry",
    "ritual_blades", "essence", "voice_of_the_master", "not_dead_yet", "infection", "purgatory",
    "honor_theft", "unholy_heat", "alluring_gaze", "vampire_kiss", "beast_form", "forbidden",
    "nocturnal", "heart_of_darkness", "elite_training", "body_armor", "vertigo_generator",
    "duplicator", "flying",
]  # fmt: skip

STATS: tuple[Stat, ...] = get_args(Stat)
STYLES: tuple[Style, ...] = get_args(Style)
ATTACKS: tuple[Attack, ...] = get_args(Attack)
MIKE_SKILLS: tuple[MikeSkill, ...] = get_args(MikeSkill)
SKILLS: tuple[Skill, ...] = get_args(Skill)
TRAITS: tuple[Trait, ...] = get_args(Trait)


def read_table(name: str, shape: type[T]) -> T:
    """One of the files in `data/`."""
    return TypeAdapter(shape).validate_json(
        (files(__package__) / "data" / f"{name}.json").read_bytes()
    )


GOVERNS: Mapping[Skill | Pursuit, Stat] = read_table("skills", dict[Skill | Pursuit, Stat])
"""The statistic behind each skill (5)."""
