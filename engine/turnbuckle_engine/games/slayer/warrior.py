"""A fighter: a hero, a named character or a whole mob (Attributes)."""

from typing import Annotated, Literal

from msgspec.structs import fields
from pydantic import Field

from turnbuckle_engine.play import Fighter, Frozen, Id, Label, Line, Name, Note, Record
from turnbuckle_engine.play.stage.story import Face

from .characters.sheet import MOB_LIMIT, Attribute, Character, Members, Points, Sheet

Box = Annotated[int, Field(ge=1, le=9999)]
Fate = Literal["fighting", "knocked_out", "fled", "yielded"]
Slowed = Annotated[int, Field(ge=0, le=4)]
WAIT = ("due", "trigger", "ahead", "behind")
"""The fields that say when a fighter acts."""


class Shift(Frozen):
    """Points gained or lost on each attribute."""

    power: Points = 0
    quickness: Points = 0
    chi: Points = 0


class Weakness(Frozen):
    text: Line
    effect: Literal["exposed", "hindered"]
    """Its attackers have +1 Skill, or it has -1."""


class Escort(Frozen):
    """The mob that a named character has joined, as it was then."""

    name: Name
    sheet: Sheet
    members: Annotated[int, Field(ge=0, le=MOB_LIMIT)]
    mustered: Members
    blows: tuple[Box, ...]
    energy: Points
    weaknesses: tuple[Weakness, ...] = ()
    lost: Shift = Shift()
    slowed: Slowed = 0
    disarmed: bool = False
    invoked: bool = False
    note: Note = ""
    portrait: Id | None = None
    theme: Id | None = None
    face: Face | None = None
    secret: bool = False
    leader_blows: tuple[Box, ...]
    leader_energy: Points
    taken: tuple[Box, ...] = ()
    """The Power of each blow since."""


class Declared(Record):
    """A declaration as the table hears it, so a Feint goes by its disguise."""

    move: Label
    target: str | None = None


class Warrior(Fighter, kw_only=True):
    sheet: Sheet
    members: Members = 1
    mustered: Members = 1
    """The members that it has again when the scene ends."""
    escort: Escort | None = None
    weaknesses: tuple[Weakness, ...] = ()

    void: Points = 0
    insight: Points = 0
    setback: bool = False
    humbled: bool = False
    """It had a setback in the previous scene, so it may improve."""
    asking: bool = False
    """For an improvement scene."""
    trained: tuple[str, ...] = ()
    """What it has improved in this scene."""

    fate: Fate = "fighting"
    blows: tuple[Box, ...] = ()
    energy: Points = 0
    lost: Shift = Shift()
    slowed: Slowed = 0
    disarmed: bool = False
    invoked: bool = False

    due: Annotated[int, Field(ge=0)] | None = None
    """The tick on which it acts."""
    trigger: Line | None = None
    """What its held action waits for."""
    ahead: bool = False
    """Its trigger has fired, so it acts before the others on its tick."""
    behind: bool = False
    """Its trigger fired once the tick had begun, so it acts after the others."""
    wait_from: tuple[str, ...] = ()
    """The units that it has joined or come out of since this round's declarations."""
    absorbed: tuple[str, ...] = ()
    """The mobs that have become part of it in this round."""
    declared: Declared | None = None
    boost: Shift = Shift()
    held_by: tuple[str, ...] = ()
    """A captor for each hold."""
    last_hold: tuple[str, str] | None = None
    """The move and its target, if the last action was a successful hold."""
    prone: bool = False
    stance: str | None = None
    """The Block move in force."""
    stance_paid: bool = False
    aiming: bool = False
    chain: tuple[str, ...] = ()
    """The steps of a combo landed so far."""
    narrated: bool = False

    def attribute(self, name: Attribute) -> int:
        written: int = getattr(self.sheet, name)
        lost: int = getattr(self.lost, name)
        boost: int = getattr(self.boost, name)
        return max(1, written - lost) + boost

    @property
    def quickness(self) -> int:
        return max(0, self.attribute("quickness") - len(self.held_by))

    @property
    def quickness_held(self) -> int:
        """The Quickness that holds take away."""
        return self.attribute("quickness") - self.quickness

    @property
    def pictures_set_aside(self) -> tuple[str | None, ...]:
        return (self.escort.portrait, self.escort.theme) if self.escort else ()

    @property
    def followers(self) -> int:
        return self.escort.members if self.escort else 0

    @property
    def bodies(self) -> int:
        return self.members + self.followers

    @property
    def track(self) -> int:
        """The number of Stamina boxes."""
        return self.attribute("power") + self.sheet.star_power + self.bodies - 1

    @property
    def faceless(self) -> bool:
        """Mooks or minions."""
        return self.npc and self.sheet.star_power < 2

    @property
    def is_mob(self) -> bool:
        """The last of a mob is still one; someone who was brought on alone is not."""
        return self.faceless and self.mustered > 1

    @property
    def all_weaknesses(self) -> tuple[Weakness, ...]:
        """Its own, and those of the mob that it leads."""
        led = self.escort.weaknesses if self.escort and self.followers else ()
        return (*self.weaknesses, *led)

    @property
    def standing(self) -> bool:
        return self.fate == "fighting"

    @property
    def able(self) -> bool:
        return self.standing and (not self.held_by or self.quickness > 0)

    def refresh(self, points: int) -> int:
        """Energy never exceeds Chi. Returns what was gained."""
        gained = max(0, min(points, self.attribute("chi") - self.energy))
        self.energy += gained
        return gained

    def spend(self, points: int) -> None:
        self.energy = max(0, self.energy - points)

    def gain(self, void: int = 0, insight: int = 0) -> None:
        self.void = min(max(self.void + void, 0), 999)
        self.insight = min(max(self.insight + insight, 0), 999)

    def lift_weaknesses(self, text: str | None = None) -> None:
        """Those with this text, or all."""

        def rest(weaknesses: tuple[Weakness, ...]) -> tuple[Weakness, ...]:
            return tuple(each for each in weaknesses if text not in (None, each.text))

        self.weaknesses = rest(self.weaknesses)
        if self.escort:
            self.escort = self.escort.replace(weaknesses=rest(self.escort.weaknesses))

    def character(self) -> Character:
        return Character(
            name=self.name,
            npc=self.npc,
            members=self.mustered,
            insight=self.insight,
            sheet=self.sheet,
        )

    def reset(self, *names: str) -> None:
        for name in names:
            setattr(self, name, DEFAULTS[name])


DEFAULTS = {field.name: field.default for field in fields(Warrior)}


def cast_as(character: Character, side: str) -> Warrior:
    return Warrior(
        name=character.name,
        side=side,
        npc=character.npc,
        sheet=character.sheet,
        members=character.members,
        mustered=character.members,
        insight=character.insight,
        energy=character.sheet.chi,
        void=0 if character.npc else 1,
    )
