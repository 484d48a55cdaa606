"""Luchador: Way of the Mask, as the table sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any

from turnbuckle_engine.play import Answer, Game, Label, Prompt, Roll, Sight, Stage, Token
from turnbuckle_engine.play.orders import Course, Task

from . import bot, gm_calls, orders, views
from .actions import moving
from .asking.habits import HABITS, by_habit
from .buttons import word
from .campaign import registry as campaign
from .character import Character, fresh, from_character, to_character
from .fighter import Combatant
from .migrations import CHARACTER_MIGRATIONS, TABLE_MIGRATIONS
from .opponents import blocks, mummy, spawning
from .opponents.bestiary import BLOCKS
from .rules import tag_team, upkeep
from .state import Fight, HouseRules, LuchadorWorld, Match, Venue
from .terms import STATS, read_table
from .turns import bell, sequence

RANKS = (
    (0.97, "squash"),
    (0.85, "warm_up"),
    (0.6, "mid_card"),
    (0.35, "main_event"),
    (0, "gauntlet"),
)
"""The least chance of winning for each rank of opposition (12.1.1)."""


@cache
def _luchadors() -> Mapping[str, Combatant]:
    return read_table("luchadors", dict[str, Combatant])


class Luchador(Game[Combatant, Match]):
    id = "luchador"
    fighter_type, state_type, character_type = Combatant, Match, Character
    wire_models = (
        *(views.LuchadorDetails, views.LuchadorState, gm_calls.Calls),
        *(blocks.Bestiary, blocks.StatBlock, blocks.BuildPreview),
        *campaign.WIRE_MODELS,
    )
    migrations = TABLE_MIGRATIONS
    character_migrations = CHARACTER_MIGRATIONS
    stage = "ring"
    forecast_kinds = MappingProxyType(
        {"start": word("match.teams"), "tag_team": word("match.tag"), "falls": word("match.falls")}
    )
    odds = tuple(range(0, 101, 5))
    habits = HABITS
    has_belts = True
    technical_endings = ("counted_out", "disqualified")
    endings = ("pinned", "submitted", "knocked_out", *technical_endings)
    commands = (
        *(gm_calls.MakeCall, gm_calls.AwardHeat, blocks.SpawnBuild, blocks.EditBuild),
        *campaign.COMMANDS,
    )
    queries = (
        *(gm_calls.ListCalls, blocks.ListBestiary, blocks.ReadBlock, blocks.TryBuild),
        *campaign.QUERIES,
    )
    editable = (
        *("loss", "injury", "tired", "heat", "sheet.fame", "prone", "out", "flair", "cover"),
        *("essence", "temperament", "sheet.experience"),
        *(f"sheet.stats.{stat}" for stat in STATS),
    )
    settings = (
        *(f"rules.{name}" for name in HouseRules.model_fields),
        *(f"venue.{name}" for name in Venue.model_fields),
    )

    def advance(self, play: Fight) -> None:
        sequence.advance(play)

    def ready_made(self) -> Mapping[str, Combatant]:
        return {**_luchadors(), **{id: block.fighter() for id, block in BLOCKS.items()}}

    def copies_of(self, fighter: Combatant, count: int) -> Sequence[Combatant]:
        return spawning.copies_of(fighter, count)

    def demo(self) -> Sequence[Combatant]:
        return list(_luchadors().values())

    def show_fighter(self, fighter: Combatant, sight: Sight) -> views.LuchadorDetails:
        return views.show_fighter(fighter, sight)

    def show_state(self, world: LuchadorWorld, gm: bool) -> views.LuchadorState:
        return views.show_state(world, gm)

    def bot(self, world: LuchadorWorld, stage: Stage, prompt: Prompt, roll: Roll) -> Answer:
        return campaign.bot(world, prompt) if prompt.aside else bot.answer(world, prompt, roll)

    def by_habit(self, habits: Mapping[str, str], prompt: Prompt) -> Answer | None:
        return by_habit(habits, prompt)

    def can_obey(self, world: LuchadorWorld, fighter: Combatant, task: Task) -> bool:
        return orders.can_obey(world, fighter, task)

    def obey(
        self, world: LuchadorWorld, stage: Stage, prompt: Prompt, task: Task, foes: Sequence[str]
    ) -> Course:
        return orders.obey(world, stage, prompt, task, foes)

    def to_character(self, fighter: Combatant) -> Character:
        return to_character(fighter)

    def from_character(self, character: Any, side: str) -> Combatant:
        return from_character(character, side)

    def fresh(self, fighter: Combatant) -> Combatant:
        return fresh(fighter)

    def copied_in_play(self, fighter: Combatant) -> bool:
        return fighter.career.clone is not None

    def side_prompts(self, world: LuchadorWorld) -> Iterable[Prompt]:
        return campaign.side_prompts(world)

    def side_answer(self, play: Fight, prompt: Prompt, answer: Answer) -> None:
        campaign.side_answer(play, prompt, answer)

    def enter(self, play: Fight, fighter: Combatant) -> None:
        upkeep.enter(play, fighter)

    def leave(self, play: Fight, fighter: Combatant) -> None:
        upkeep.leave(play, fighter)
        campaign.leave(play)

    def map_changed(self, play: Fight) -> None:
        tag_team.take_places(play, play.present)
        upkeep.rejoin_grabs(play)

    def edited(self, play: Fight, fighter: Combatant) -> None:
        mummy.take_form(play, fighter)
        upkeep.reconcile(play, fighter)

    def walk(self, play: Fight, fighter: Combatant, start: Token, end: Token) -> None:
        moving.walk(play, fighter, start, end)

    def verdict(self, chance: float) -> Label:
        return word(f"rank.{next(rank for least, rank in RANKS if chance >= least)}")

    def end_fight(self, play: Fight, winner: str | None) -> None:
        bell.end_fight(play, winner)

    def award_fight(self, play: Fight, champion: Combatant) -> None:
        bell.end_fight(play, champion.side, champion)

    def fallen(self, fighter: Combatant) -> bool:
        return fighter.out != "no"

    def sidelined(self, fighter: Combatant) -> bool:
        return fighter.sidelined

    def contested(self, world: LuchadorWorld) -> bool:
        return world.state.status == "running" and world.state.contested(world.present)

    def free_for_all(self, state: Match) -> bool:
        return state.match == "royale"
