"""A table with loaded dice and a hand-wound clock, driven without a server."""

import itertools
import json
import random

import pytest
from pydantic import TypeAdapter

from turnbuckle_engine.play import Event, Prompt
from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.table import (
    SYSTEM,
    Context,
    Draft,
    Projector,
    Refusal,
    admit,
    answer_query,
    apply_intent,
    create_table,
    documents_after,
    events_for,
    fire,
    load_table,
)
from turnbuckle_engine.table.actions.runner import aside

TOLD = TypeAdapter(tuple[list[Event], list[Prompt]])


class Sitting:
    """Dice come from `load`, in order. With a `seed` they then fall at random; without, a roll
    that was not loaded fails the test."""

    def __init__(self, game, *fighters, demo=False, seed=None):
        self.game = game
        self.now = 1000.0
        self.build = "test"
        self.dice = []
        self.events = []
        self._random = None if seed is None else random.Random(seed)
        self._numbers = itertools.count(1)
        self.stored = {}
        self.commit(create_table(game, "table", "Test", demo, self.context))
        self.gm = self.join("GM", "gm")
        if fighters:
            self.arrange(lambda play: [play.add(each) for each in fighters])

    @property
    def context(self):
        return Context(
            now=self.now,
            roll=self._roll,
            new_id=lambda: f"i{next(self._numbers)}x",
            new_key=lambda: f"key{next(self._numbers)}x",
            build=self.build,
        )

    def _roll(self, sides):
        if self.dice:
            assert 1 <= self.dice[0] <= sides, f"{self.dice[0]} was loaded for a d{sides}"
            return self.dice.pop(0)
        assert self._random, f"a d{sides} was rolled, but no die was loaded"
        return self._random.randint(1, sides)

    def load(self, *faces):
        self.dice += faces
        return self

    def commit(self, change):
        # Making a record checks nothing, and to the type checker True is a number.
        TOLD.validate_json(to_json((change.events, change.table.prompts.open)), strict=True)
        self.table = change.table
        self.stored = documents_after(self.stored, change.written)
        self.events += change.events
        return change

    def join(self, name, role="player", plays=None):
        viewer, change = admit(self.table, getattr(self.table.keys, role), name, None, self.context)
        if change:
            self.commit(change)
        if plays:
            self.send("assign", fighter=self[plays].id, seat=viewer.seat)
        return viewer

    def send(self, kind, /, by=None, **fields):
        intent = {"kind": kind, **fields}
        return self.commit(apply_intent(self.table, by or self.gm, intent, self.context))

    def query(self, kind, /, by=None, **fields):
        return as_sent(answer_query(self.table, by or self.gm, {"kind": kind, **fields}))

    def answer(self, option, /, by=None, **fields):
        """Answer the first open prompt. A fighter may stand for its id."""
        fields = {name: getattr(value, "id", value) for name, value in fields.items()}
        return self.send("answer", by, prompt=self.prompt.id, option=option, fields=fields)

    def arrange(self, business):
        """Set the world up directly: `business` gets a `play`, as a command does."""
        draft = Draft(self.table, SYSTEM, self.context)
        with aside(draft) as play:
            business(play)
        return self.commit(draft.finish("arrange"))

    def wait(self, seconds):
        self.now += seconds
        return self.commit(fire(self.table, self.context))

    def reload(self):
        self.table = load_table(self.stored, {self.game.id: self.game})

    def view(self, viewer=None):
        return as_sent(Projector().view(self.table, viewer or self.gm))

    def feed(self, viewer):
        return as_sent(events_for(self.table, viewer, self.events))

    def told(self, kind):
        """The facts of every event of this kind."""
        return [event.facts for event in self.events if event.kind == kind]

    def token(self, name):
        return self.table.stage.token(self[name])

    @property
    def prompt(self):
        return self.table.prompts.open[0]

    @property
    def state(self):
        return self.table.state

    def __getitem__(self, name):
        return next(each for each in self.table.fighters.values() if each.name == name)


def as_sent(value):
    return json.loads(to_json(value))


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)
