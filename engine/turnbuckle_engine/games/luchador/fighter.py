"""Anyone in a fight: a sheet, its wounds, and the numbers that follow from both (4)."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from turnbuckle_engine.play import ABSOLUTE, Fighter

from .campaign.records import Career
from .conditions import Defence, Effect, EffectKind, Grip, Move, Out, Risen, Stun, Swarm
from .sheet import Alias, Extra, Sheet, Tally, governing, level, skill_rating
from .terms import Skill, Stat, TemperamentSetting, Trait
from .weapons import Weapon

WOUND_LEVELS = 5


class Combatant(Fighter, kw_only=True):
    sheet: Sheet
    career: Career = Career()
    temperament: TemperamentSetting = "suited"
    """How the bot plays it."""

    # These outlast a fight.
    loss: Tally = 0
    """Vitality lost."""
    injury: Tally = 0
    heat: Tally = 0
    """That of the mask that it wears."""
    drained: Mapping[Stat, int] = {}
    """Points lost from statistics. They come back as injury heals."""
    infection: int | None = None
    """The chance of the hourly check, while a brain eater's bite festers."""
    rises_as: Risen | None = None
    """The stat block that its death lets it rise as."""
    essence: Annotated[int, Field(ge=0, le=40)] = 0
    shed: Sheet | None = None
    """The form that it is not in."""
    haunted: bool = False
    stolen_heat: Tally = 0
    immune: tuple[str, ...] = ()
    """Names of strange powers that can never affect it."""
    cowed: tuple[str, ...] = ()
    """Luchadors whom it failed to dare to unmask."""
    held: Annotated[Weapon | None, ABSOLUTE] = None
    """A weapon that is not on its sheet."""

    # These last one fight at most.
    out: Out = "no"
    sidelined: bool = False
    """It only watches this match, which changes nothing about it."""
    at_corner: bool = False
    """In a tag-team match, it waits for a tag: it neither acts nor can be attacked."""
    tired: Annotated[int, Field(ge=-40, le=40)] = 0
    """Fatigue spent. A promo can take it below zero."""
    prone: bool = False
    stun: Stun | None = None
    grip: Grip | None = None
    grabbed_by: str | None = None
    underway: Move | None = None
    prepared: Defence | None = None
    effects: tuple[Effect, ...] = ()
    swarm: Swarm | None = None
    tries: Mapping[str, int] = {}
    """Uses so far of whatever gets harder or runs out: mike skills, signatures, darts, knives."""
    stooped: int | None = None
    """The worst dishonour of any weapon that it has used."""
    draw_order: int = 0
    """Once it has used one, its place among those who have."""
    perch: Annotated[int, Field(ge=0, le=500), ABSOLUTE] = 0
    """Feet above the floor, where no map says so."""
    thrown: int = 0
    """Difficulty that throws have added to its next initiative check."""
    flair: Annotated[int, Field(ge=-1, le=1), ABSOLUTE] = 0
    """The GM's verdict on the description of its next attack (6.1.3)."""
    granted: Annotated[int, Field(ge=0, le=10), ABSOLUTE] = 0
    """Levels of risk that the GM has ruled its next attack to have (6.4.6)."""
    cover: Annotated[int, Field(ge=0, le=6), ABSOLUTE] = 0

    # These last one turn.
    initiative: int | None = None
    tiebreak: Annotated[int, ABSOLUTE] = 0
    acted: bool = False
    hesitating: bool = False
    """Its initiative was a disaster, so it loses the action."""
    moved: float = 0
    winded: bool = False
    """It has spent fatigue, so this is no turn of rest."""
    same_reaction: str | None = None
    """What it does about every attack, without being asked."""
    burnt: int = 0
    earned: int = 0
    """Heat that arrives when the activation ends."""

    def has(self, trait: Trait) -> bool:
        return trait in self.sheet.traits

    def stat(self, stat: Stat) -> int:
        rating: int = getattr(self.sheet.stats, stat)
        return max(0, rating - self.drained.get(stat, 0)) if self.drained else rating

    def level(self, stat: Stat) -> int:
        if stat == "strength" and self.sheet.printed.strength_level is not None:
            return self.sheet.printed.strength_level
        rating: int = self.stat(stat) if self.drained else getattr(self.sheet.stats, stat)
        return rating // 3

    def expertise(self, skill: Skill) -> int:
        return self.sheet.skills.get(skill, 0)

    def skill(self, skill: Skill | Extra) -> int:
        """Its rating, given proficiency."""
        expertise = self.sheet.skills.get(skill, 0) if isinstance(skill, str) else skill.expertise
        return skill_rating(self.stat(governing(skill)), expertise)

    def effect(self, kind: EffectKind, by: Fighter | None = None) -> Effect | None:
        for effect in self.effects:
            if effect.kind == kind and (by is None or effect.by == by.id):
                return effect
        return None

    def amount(self, kind: EffectKind) -> int:
        """Effects of one kind never stack: the largest counts."""
        if not self.effects:
            return 0
        return max((each.amount for each in self.effects if each.kind == kind), default=0)

    def add_effect(self, effect: Effect) -> None:
        """Take on the effect, in place of the same from the same source."""
        others = (each for each in self.effects if (each.kind, each.by) != (effect.kind, effect.by))
        self.effects = (*others, effect)

    def end_effects(self, *kinds: EffectKind) -> None:
        if self.effects:
            self.effects = tuple(each for each in self.effects if each.kind not in kinds)

    def count_try(self, what: str) -> None:
        self.tries = {**self.tries, what: self.tries.get(what, 0) + 1}

    @property
    def initiative_rating(self) -> int:
        return 10 + self.level("agility") + self.level("wits")

    @property
    def fatigue(self) -> int:
        """The size of the pool."""
        return self.level("conditioning") + self.level("determination")

    @property
    def fatigue_left(self) -> int:
        return max(0, self.fatigue - self.tired)

    @property
    def fatigued(self) -> bool:
        return self.tired >= self.fatigue

    @property
    def resilience(self) -> int:
        figured = self.level("strength") + self.level("conditioning")
        return self.sheet.printed.resilience or max(1, figured)

    @property
    def vitality(self) -> int:
        """When unhurt. The undead have none (14.3)."""
        return 0 if self.has("undead") else WOUND_LEVELS * self.resilience

    @property
    def wound_level(self) -> int:
        """A band begins one point past each multiple of resilience (4.3.5)."""
        return min((self.loss - 1) // self.resilience, WOUND_LEVELS - 1) if self.loss else 0

    @property
    def felt_wounds(self) -> int:
        """The wound level that counts for checks, reactions and rising."""
        return 0 if self.effects and self.effect("painless") else self.wound_level

    @property
    def spent(self) -> bool:
        """At zero vitality."""
        return self.loss > 0 and self.loss >= self.vitality > 0

    @property
    def destroyed(self) -> bool:
        return self.out == "dead" or (self.out == "debilitated" and self.has("undead"))

    @property
    def debilitated(self) -> bool:
        return self.injury > self.stat("conditioning")

    @property
    def fighting(self) -> bool:
        return self.out == "no" and not (self.sidelined or self.at_corner)

    @property
    def awaits_tag(self) -> bool:
        return self.at_corner and self.out == "no"

    @property
    def dead(self) -> bool:
        return self.out == "dead"

    @property
    def fit(self) -> bool:
        """Able to answer a bell."""
        dormant = self.has("essence") and not self.essence
        return not (self.spent or self.debilitated or self.dead or dormant or self.effect("broken"))

    @property
    def helpless(self) -> bool:
        return bool(self.stun or not self.fighting or self.spent or self.effect("staked"))

    @property
    def grappling(self) -> bool:
        """On either end of a grab."""
        return bool(self.grip or self.grabbed_by)

    @property
    def disguise(self) -> Alias | None:
        """Its second identity, while it wears that mask (8.1)."""
        alias = self.sheet.alias
        return alias if alias and alias.worn else None

    @property
    def false_name(self) -> str | None:
        return self.disguise.name if self.disguise else None

    @property
    def fame(self) -> int:
        """That of the mask that it wears (8.1)."""
        alias = self.disguise
        return (alias.fame if alias.lasting else 0) if alias else self.sheet.fame

    @property
    def fame_level(self) -> int:
        return level(self.fame)

    @property
    def masked(self) -> bool:
        return self.sheet.style is not None and bool(self.disguise or not self.sheet.unmasked)

    @property
    def uses_heat(self) -> bool:
        return self.sheet.style is not None or self.has("unholy_heat")

    def recover(self, vitality: int) -> int:
        """Heal as much of this as injury allows (7.1), and say how much that was."""
        healed = max(0, min(vitality, self.loss - self.injury))
        self.loss -= healed
        return healed
