"""The end of a game night: heat turns into fame, and the GM awards experience (10, 12.1)."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, compress, repeat
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Actor, Command, Frozen, Id, Query

from ...fighter import Combatant
from ...state import Fight, LuchadorWorld, Match
from ..fame import MOST, change_masks, turn_heat_to_fame
from ..records import CONFLICT_LIMIT, Bout
from ..roster import UNFINISHED, luchador, require_peace, tell_of
from ..training.spending import between_nights

Opposition = Literal["squash", "warm_up", "mid_card", "main_event", "gauntlet", "hard_gauntlet"]
EXPERIENCE: Mapping[Opposition, int] = {
    "squash": 0, "warm_up": 1, "mid_card": 2, "main_event": 3, "gauntlet": 4, "hard_gauntlet": 5,
}  # fmt: skip
Points = Annotated[int, Field(ge=0, le=99)]


class Award(Frozen):
    fighter: Id
    took_part: bool | None = None
    """In every conflict, or in none. By default, in the fights that they entered."""
    cleverness: Points = 0
    role_play: Points = 0


class Reckoning(Frozen):
    opposition: Annotated[tuple[Opposition, ...], Field(max_length=CONFLICT_LIMIT)] | None = None
    """How hard each conflict was, the fights first. By default each was a mid-card match."""
    awards: Annotated[tuple[Award, ...], Field(max_length=200)] = ()
    """By default, the GM's own luchadors earn nothing."""


class Growth(Frozen):
    """What the night does to one identity."""

    name: str
    heat: int
    heat_left: int
    fame_before: int
    fame: int


class Takings(Frozen):
    award: Award
    experience: int
    identities: tuple[Growth, ...]
    """The one that is worn comes first."""


def _bouts(state: Match) -> tuple[Bout | None, ...]:
    fights = min(state.fights - state.campaign.fights_before_tonight, CONFLICT_LIMIT)
    noted = state.campaign.bouts
    return (*(None,) * (fights - len(noted)), *noted)[:fights]


def _opposition(world: LuchadorWorld, reckoning: Reckoning) -> tuple[Opposition, ...]:
    if reckoning.opposition is not None:
        return reckoning.opposition
    usual: Opposition = "mid_card"
    return (usual,) * len(_bouts(world.state))


def _shares(who: Combatant, award: Award, bouts: Sequence[Bout | None]) -> Iterator[bool]:
    """For each conflict in turn. Where nobody noted who was there, the bench alone was not."""
    noted = [bout.entrants if bout else None for bout in bouts]
    around = not who.benched or any(who.id in entrants for entrants in noted if entrants)
    for entrants in chain(noted, repeat(None)):
        there = around if entrants is None else who.id in entrants
        yield there if award.took_part is None else award.took_part


def _settle(world: LuchadorWorld, reckoning: Reckoning) -> Iterator[tuple[Combatant, Takings]]:
    rates = [EXPERIENCE[each] for each in _opposition(world, reckoning)]
    awards = {world.fighter(each.fighter).id: each for each in reckoning.awards}
    for who in world.fighters.values():
        if who.sheet.style is None or who.career.stage in UNFINISHED or who.dead:
            continue
        award = awards.get(who.id, Award(fighter=who.id, took_part=False if who.npc else None))
        shared = sum(compress(rates, _shares(who, award, _bouts(world.state))))
        earned = shared + award.cleverness + award.role_play
        _gain(who, earned)
        identities = tuple(_grow(who) for _ in range(2 if who.sheet.alias else 1))
        yield who, Takings(award=award, experience=earned, identities=identities)


def _grow(who: Combatant) -> Growth:
    """Settle the identity that is worn, and change to the other."""
    name, heat, fame = who.shown_name, who.heat, who.fame
    turn_heat_to_fame(who)
    growth = Growth(name=name, heat=heat, heat_left=who.heat, fame_before=fame, fame=who.fame)
    change_masks(who)
    return growth


def _tell_fame(play: Fight, who: Combatant, identities: Sequence[Growth]) -> None:
    """News of the identity that is not being worn would give the disguise away."""
    other = who.replace(secret=True)
    change_masks(other)
    for each, growth in zip((who, other), identities, strict=False):
        if growth.fame > growth.fame_before:
            facts = {"fame": growth.fame, "heat": growth.heat - growth.heat_left}
            tell_of(play, each, "luchador.career.fame_grows", **facts, section="10")


def _gain(who: Combatant, experience: int) -> None:
    who.sheet = who.sheet.replace(experience=min(MOST, who.sheet.experience + experience))


class NightPreview(Frozen):
    number: int
    opposition: tuple[Opposition, ...]
    first_fight: int
    """The number of the first of its bouts."""
    bouts: tuple[Bout | None, ...]
    """One for each of tonight's fights, or None where nothing was noted."""
    rates: Mapping[Opposition, int]
    takings: tuple[Takings, ...]
    training: bool
    """Players can spend experience right now."""


class PreviewNight(Query):
    kind: Literal["preview_night"]
    reckoning: Reckoning = Reckoning()

    def run(self, world: LuchadorWorld, actor: Actor) -> NightPreview:
        return NightPreview(
            number=world.state.campaign.nights + 1,
            opposition=_opposition(world, self.reckoning),
            first_fight=world.state.fights - len(_bouts(world.state)) + 1,
            bouts=_bouts(world.state),
            rates=EXPERIENCE,
            takings=tuple(takings for _, takings in _settle(world, self.reckoning)),
            training=between_nights(world.state),
        )


class EndNight(Command):
    kind: Literal["end_night"]
    reckoning: Reckoning = Reckoning()

    def run(self, play: Fight, actor: Actor) -> None:
        state = play.state
        require_peace(state)
        number = state.campaign.nights + 1
        play.tell("luchador.career.night_ends", number=number, section="10")
        for who, got in _settle(play.world, self.reckoning):
            _tell_fame(play, who, got.identities)
            if got.experience:
                tell_of(
                    play, who, "luchador.career.experience", points=got.experience, section="12.1"
                )
        state.campaign = state.campaign.replace(
            nights=number, bouts=(), fights_before_tonight=state.fights, training_after=state.fights
        )


class AwardExperience(Command):
    """For a clever idea or fine role-playing, on the spot (12.1.2, 12.1.3)."""

    kind: Literal["award_experience"]
    fighter: Id
    points: Annotated[int, Field(ge=1, le=99)] = 1

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        _gain(who, self.points)
        tell_of(play, who, "luchador.career.experience", points=self.points, section="12.1")
