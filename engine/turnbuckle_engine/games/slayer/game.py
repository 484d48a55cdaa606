"""Slayer of Dragon, as the table sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from turnbuckle_engine.play import Answer, Game, Prompt, Refusal, Roll, Sight, Stage, Token
from turnbuckle_engine.play.game import Command, Query, requests_in
from turnbuckle_engine.play.orders import Course, Task
from turnbuckle_engine.play.results import Role

from . import bot, orders, views
from .characters import casting, figures, improving, inventing
from .characters.known_moves import check_moves
from .characters.sheet import ATTRIBUTES, TECHNIQUES, Character
from .conflict import chart, initiative
from .conflict.turns import overruling, ticks
from .data import CAST
from .migrations import MIGRATIONS
from .opposition import boosts, challenge, leading, regrouping
from .state import SlayerPlay, SlayerState, SlayerWorld
from .story import facts, narration, scenes, setting
from .warrior import Warrior, cast_as

READY_MADE = {
    id: cast_as(Character(**written), CAST["villains" if written.get("npc") else "heroes"])
    for id, written in CAST["characters"].items()
}


class Slayer(Game[Warrior, SlayerState]):
    id = "slayer"
    fighter_type, state_type, character_type = Warrior, SlayerState, Character
    wire_models = (
        views.WarriorView,
        views.SlayerStateView,
        figures.Study,
        figures.SheetFigures,
        boosts.Challenge,
    )
    stage = "teahouse"
    fight_option = "fight"
    odds = chart.HIT_ODDS
    habits = bot.HABITS
    endings = ("knocked_out", "yielded", "fled")
    commands = requests_in(
        Command,
        *(narration, scenes, facts),
        *(challenge, boosts, regrouping, leading),
        *(casting, improving, inventing, overruling),
    )
    queries = requests_in(Query, figures, boosts)
    editable = (
        *("fate", "energy", "void", "insight", "due", "members"),
        *(f"sheet.{name}" for name in (*ATTRIBUTES, "star_power")),
        *(f"sheet.techniques.{name}" for name in TECHNIQUES),
        *("prone", "aiming", "disarmed", "invoked", "slowed", "setback", "humbled"),
        *(f"lost.{name}" for name in ATTRIBUTES),
    )
    settings = ("rules.knockout", "rules.signature", "rules.mobs")
    migrations = MIGRATIONS

    def advance(self, play: SlayerPlay) -> None:
        (ticks if play.state.status == "running" else scenes).advance(play)

    def ready_made(self) -> Mapping[str, Warrior]:
        return READY_MADE

    def demo(self) -> Sequence[Warrior]:
        return [READY_MADE[id] for id in CAST["demo"]]

    def set_demo(self, play: SlayerPlay) -> None:
        state = play.state
        state.phase, state.place, state.stakes = "developing", CAST["place"], CAST["stakes"]

    def show_fighter(self, fighter: Warrior, sight: Sight) -> views.WarriorView:
        return views.show_warrior(fighter, sight)

    def show_state(self, world: SlayerWorld, gm: bool) -> views.SlayerStateView:
        return views.show_state(world, READY_MADE if gm else {})

    def bot(self, world: SlayerWorld, stage: Stage, prompt: Prompt, roll: Roll) -> Answer:
        return bot.choose(world, stage, prompt, roll)

    def by_habit(self, habits: Mapping[str, str], prompt: Prompt) -> Answer | None:
        return bot.by_habit(habits, prompt)

    def can_obey(self, world: SlayerWorld, fighter: Warrior, task: Task) -> bool:
        return orders.can_obey(fighter, task)

    def obey(
        self, world: SlayerWorld, stage: Stage, prompt: Prompt, task: Task, foes: Sequence[str]
    ) -> Course:
        return orders.obey(world, prompt, task, foes)

    def to_character(self, fighter: Warrior) -> Character:
        return fighter.character()

    def from_character(self, character: Character, side: str) -> Warrior:
        check_moves(character.sheet)
        warrior = cast_as(character, side)
        if warrior.members > 1 and not warrior.faceless:
            raise Refusal("slayer.named_mob")
        return warrior

    def side_prompts(self, world: SlayerWorld) -> Iterator[Prompt]:
        yield from initiative.trigger_prompts(world)
        yield from narration.prompts(world)

    def side_answer(self, play: SlayerPlay, prompt: Prompt, answer: Answer) -> None:
        if prompt.key == "trigger":
            initiative.fire(play, play.fighters[prompt.who or ""])
        else:
            narration.settle(play, prompt, answer)

    def enter(self, play: SlayerPlay, fighter: Warrior) -> None:
        ticks.enter(play, fighter)

    def leave(self, play: SlayerPlay, fighter: Warrior) -> None:
        ticks.leave(play, fighter)
        setting.leave(play, fighter)

    def edited(self, play: SlayerPlay, fighter: Warrior) -> None:
        overruling.edited(play, fighter)

    def walk(self, play: SlayerPlay, fighter: Warrior, start: Token, end: Token) -> None:
        overruling.walk(play, fighter, start, end)

    def roles_played(
        self, before: SlayerState, state: SlayerState, fighters: Iterable[Warrior]
    ) -> Iterable[Role]:
        return casting.roles_played(before, state, fighters)

    def end_fight(self, play: SlayerPlay, winner: str | None) -> None:
        ticks.end(play, winner)

    def fallen(self, fighter: Warrior) -> bool:
        return not fighter.standing
