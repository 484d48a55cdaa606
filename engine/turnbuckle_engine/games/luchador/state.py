"""What the whole table shares: the match, the venue and the house rules."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Frozen, Play, State, World

from .campaign.records import Campaign
from .fighter import Combatant

MatchType = Literal["teams", "singles", "royale", "falls", "masks", "cage", "tag"]


class HouseRules(Frozen):
    reactions: Literal["always", "one_on_one", "never"] = "always"
    wide_rerolls: bool = False
    """Class re-rolls also cover the skills that the statistic governs."""
    uncapped_heat: bool = False
    every_roll: bool = False
    """Offer re-rolls and heat after every die, not once in each attack."""
    mishaps: bool = False
    """Ask the GM whether a disastrous attack hits a bystander."""
    untrained: bool = True
    """Anyone may try a skill that they lack."""
    bursts: bool = True
    pins: bool = True
    time_limit: Annotated[int, Field(ge=1, le=999)] = 100
    """Turns until the match is a draw."""


class Venue(Frozen):
    """What the book leaves to the GM, set once so that no attack has to ask."""

    crowd: bool = True
    crowd_difficulty: Annotated[int, Field(ge=0, le=10)] = 3
    climb_difficulty: Annotated[int, Field(ge=0, le=10)] = 2
    poor_visibility: bool = False
    daytime: bool = False
    impiety: Annotated[int, Field(ge=0, le=3)] = 1
    """Added to the difficulty of driving a vampire back with a holy symbol."""
    run_up: Annotated[int, Field(ge=0, le=100)] = 20
    """Feet of room to run, where there is no map."""
    perch: Annotated[int, Field(ge=0, le=100)] = 5
    """The height of what there is to climb, where there is no map."""


class Match(State):
    rules: HouseRules = HouseRules()
    venue: Venue = Venue()
    campaign: Campaign = Campaign()
    match: MatchType = "teams"
    entrants: tuple[str, ...] = ()
    """Everyone who has been in this fight, even if they have left it since."""
    stakes: tuple[str, ...] = ()
    """The two whose masks depend on it."""
    falls: tuple[str, ...] = ()
    """The side that took each fall so far."""
    ambush: str | None = None
    """The side that has the first turn to itself."""
    ordered: bool = False
    """Initiative has been rolled for this turn."""
    active: str | None = None
    consulted: tuple[str, ...] = ()
    """Those who have had their one question about a die in this attack."""

    def team(self, fighter: Combatant) -> str:
        return fighter.id if self.match == "royale" else fighter.side

    def contested(self, present: Iterable[Combatant]) -> bool:
        return len({self.team(each) for each in present if each.fighting}) > 1

    def foes(self, of: Combatant, present: Iterable[Combatant]) -> list[Combatant]:
        mine = self.team(of)
        return [each for each in present if each.fighting and self.team(each) != mine]


Fight = Play[Combatant, Match]
LuchadorWorld = World[Combatant, Match]
