"""What the table shares: the story, its scene and its conflict."""

from typing import Literal

from turnbuckle_engine.play import Frozen, Line, Play, State, World

from .warrior import Warrior

Kind = Literal["complication", "simplification", "colour"]
Act = Literal["opening", "middle", "improvement", "climax"]
Phase = Literal["framing", "setting", "developing", "ending", "voting"]


class HouseRules(Frozen):
    knockout: Literal["printed", "track"] = "printed"
    signature: Literal["single", "stacked"] = "single"
    mobs: Literal["human", "wire_fu"] = "human"


class Fact(Frozen):
    id: str
    scene: int
    kind: Kind
    text: Line
    """Empty if it was said aloud."""
    by: str | None = None
    """The narrator's name; None is the Overlord."""
    trait: Line = ""
    but: Line = ""
    catch: bool = False
    """Its condition is the stock one: a price that the Overlord names later."""


class Proposal(Frozen):
    """A narration that waits for the Overlord or, once it has a `reply`, for its player."""

    id: str
    hero: str
    kind: Kind
    text: Line
    trait: Line = ""
    reply: Literal["but", "no"] | None = None
    but: Line = ""
    catch: bool = False


class SlayerState(State):
    """`round` is the tick."""

    rules: HouseRules = HouseRules()

    story: int = 1
    scene: int = 1
    act: Act = "opening"
    phase: Phase = "framing"
    setter: str | None = None
    """A hero, or None for the Overlord."""
    speakers: tuple[str | None, ...] = ()
    """Who has yet to add a detail in this turn around the table."""
    place: Line = ""
    stakes: Line = ""
    facts: tuple[Fact, ...] = ()
    proposals: tuple[Proposal, ...] = ()

    opening: bool = False
    """The initiator is taking the first action."""
    tick_begun: bool = False
    """Something has been declared on this tick."""
    up: str | None = None
    """Who is declaring."""


SlayerPlay = Play[Warrior, SlayerState]
SlayerWorld = World[Warrior, SlayerState]


def heroes(world: SlayerWorld) -> list[Warrior]:
    """The players' characters, in order around the table."""
    return sorted((each for each in world.present if not each.npc), key=lambda each: each.rank)


def standing(world: SlayerWorld) -> list[Warrior]:
    return [each for each in world.present if each.standing]


def foes(world: SlayerWorld, me: Warrior) -> list[Warrior]:
    return [each for each in standing(world) if each.side != me.side]


def able_sides(world: SlayerWorld) -> set[str]:
    return {each.side for each in world.present if each.able}


def here(play: SlayerPlay, me: Warrior) -> bool:
    """Whether it is still in the scene, after a pause."""
    return play.fighters.get(me.id) is me and me.present
