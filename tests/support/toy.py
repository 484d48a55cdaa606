"""Snowballs: a whole game in one file, which touches no shared code.

Everyone throws in table order. The target may duck, which makes them harder to hit; a hit costs
warmth and knocks them back. The last side with anyone warm wins.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field as Bounds

from turnbuckle_engine.play import (
    Answer,
    Choice,
    Command,
    Field,
    Fighter,
    Frozen,
    Game,
    Name,
    Option,
    Record,
    State,
    label,
)
from turnbuckle_engine.play.recording import entrant, record_result


class Kid(Fighter, kw_only=True):
    aim: Annotated[int, Bounds(ge=1, le=6)] = 4
    warmth: Annotated[int, Bounds(ge=0, le=9)] = 3


class Yard(State):
    thrown: tuple[str, ...] = ()


class KidView(Record):
    warmth: int
    aim: int | None


class YardView(Record):
    waiting: tuple[str, ...]


class Character(Frozen):
    name: Name
    aim: Annotated[int, Bounds(ge=1, le=6)]


class Cocoa(Command):
    gm_only = False
    kind: Literal["cocoa"]
    fighter: str

    def run(self, play, actor):
        kid = actor.own(play.world, self.fighter)
        kid.warmth = min(9, kid.warmth + play.roll("cocoa", 4))
        play.tell("cocoa", who=kid)


def warm(world):
    return [kid for kid in world.present if kid.warmth > 0]


def throws(play, kid) -> Iterator[Option]:
    foes = tuple(Choice(value=foe.id) for foe in warm(play) if foe.side != kid.side)
    if foes:
        target = Field(
            id="target", kind="fighter", label=label("toy.at"), default=foes[0].value, choices=foes
        )
        yield Option(id="throw", label=label("toy.throw"), rung=kid.aim, fields=(target,))
    yield Option(id="wait", label=label("toy.wait"))


def reactions(thrower) -> Iterator[Option]:
    yield Option(id="duck", label=label("toy.duck"), rung=7 - thrower.aim, against=thrower.id)
    yield Option(id="stand", label=label("toy.stand"))


def throw(play, kid, foe):
    play.tell("throws", who=kid, target=foe)
    reaction = play.ask("react", foe, label("toy.react", who=kid), reactions(kid))
    chance = play.number("chance", aim=kid.aim, ducking=-(reaction.option == "duck"))
    if play.roll("die", 6) > chance:
        play.tell("misses", who=kid, target=foe)
        return
    foe.warmth = max(0, foe.warmth - 1)
    play.restage("knock-back", lambda stage: stage.pushed(foe, kid, 2))
    play.tell("hits", who=kid, target=foe)


class Snowballs(Game):
    id = "toy"
    fighter_type, state_type, character_type = Kid, Yard, Character
    wire_models = (KidView, YardView)
    stage = "ring"
    odds = (0, 17, 33, 50, 67, 83, 100)
    habits = {"react": ("ask", "duck")}  # noqa: RUF012
    commands = (Cocoa,)
    editable = ("aim", "warmth")

    def advance(self, play):
        sides = {kid.side for kid in warm(play)}
        due = [kid for kid in warm(play) if kid.id not in play.state.thrown]
        if play.state.status != "running":
            self.begin(play)
        elif len(sides) < 2:
            self.end_fight(play, next(iter(sides), None))
        elif not due:
            play.state.thrown, play.state.round = (), play.state.round + 1
        else:
            kid = due[0]
            play.state.thrown = (*play.state.thrown, kid.id)
            answer = play.ask("act", kid, label("toy.act"), throws(play, kid), declaration=True)
            if answer.option == "throw":
                foe = play.fighters[answer.text("target")]
                with play.involving(kid, foe), play.scope("throw"):
                    throw(play, kid, foe)

    def begin(self, play):
        start = Option(id="start", label=label("toy.start"))
        play.ask("start", None, label("toy.ready"), iter([start]), always=True)
        for kid in play.present:
            kid.warmth = kid.warmth or 3
        state = play.state
        state.status, state.fights, state.round, state.thrown = "running", state.fights + 1, 1, ()
        play.tell("begins")

    def end_fight(self, play, winner):
        play.state.status, play.state.winner = "over", winner
        record_result(play.state, (entrant(kid, fell=not kid.warmth) for kid in play.present))
        play.tell("ends", winner=winner)

    def fallen(self, fighter):
        return fighter.warmth == 0

    def ready_made(self):
        return {"kid": Kid(name="Snowman", side="North")}

    def demo(self):
        sides = {"Holly": "North", "Flake": "South", "Sleet": "North", "Frost": "South"}
        return [Kid(name=name, side=side) for name, side in sides.items()]

    def show_fighter(self, fighter, sight):
        return KidView(warmth=fighter.warmth, aim=None if sight == "veiled" else fighter.aim)

    def show_state(self, world, gm):
        return YardView(waiting=[kid.id for kid in warm(world) if kid.id not in world.state.thrown])

    def bot(self, world, stage, prompt, roll):
        return Answer(option=prompt.options[0].id)

    def by_habit(self, habits, prompt):
        return Answer(option="duck") if habits.get("react") == "duck" else None

    def to_character(self, fighter):
        return Character(name=fighter.name, aim=fighter.aim)

    def from_character(self, character, side):
        return Kid(name=character.name, aim=character.aim, side=side)


GAME = Snowballs()
