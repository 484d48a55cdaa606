"""Seeded random play that suits any game, and the checks that every step must pass."""

import contextlib
import json
import random
import re

import jsonpatch
from msgspec import convert

from tests.support import toy
from tests.support.processes import ROOT
from tests.support.sitting import Sitting, as_sent
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.play import Answer, Field, plain
from turnbuckle_engine.table import (
    SPECTATOR,
    Differ,
    Projector,
    Refusal,
    events_for,
    updated,
)
from turnbuckle_engine.table.views.shapes import EventView, View

GAMES = {"toy": toy.GAME, **installed_games()}
SEAT_WORDS = {
    code
    for path in (ROOT / "client/src").rglob("*.seat.en.json")
    for code in json.loads(path.read_bytes())
}


def random_answer(prompt, rng):
    """Any enabled option, with any of its fields' values."""
    enabled = [option for option in prompt.options if option.enabled]
    assert enabled, f"nothing can answer {prompt.key}"
    option = rng.choice(enabled)
    fields = {each.id: random_value(each, rng) for each in option.fields if rng.random() < 0.7}
    return Answer(option=option.id, fields=fields)


def random_value(field, rng):
    if field.choices:
        return rng.choice(field.choices).value
    if field.kind == "number":
        return rng.randint(field.low, field.high)
    return rng.random() < 0.5 if field.kind == "toggle" else "With a flourish"


class RandomPlay(Sitting):
    """A demo table with two players, whose every commit is checked."""

    def __init__(self, game, seed, *fighters):
        self.rng = random.Random(seed)
        self.viewers = {}
        self.once_seen = set()
        super().__init__(game, *fighters, demo=not fighters, seed=seed)
        first, second, *_ = self.table.world.fighters.values()
        self.players = [
            self.join(f"Player {each.rank}", plays=each.name) for each in (first, second)
        ]
        self.projector = Projector()
        self.mirror = self.table
        for viewer in (self.gm, SPECTATOR, *self.players):
            view = self.projector.view(self.table, viewer)
            self.viewers[viewer] = (view, as_sent(view))

    def commit(self, change):
        if self.viewers:
            self._check_untouched()
        super().commit(change)
        if self.viewers:
            self._check_views(change)
            self._check_the_result_is_on_record()
        return change

    def _check_the_result_is_on_record(self):
        recorded = {each.number: each.result for each in self.table.fights.values() if each.result}
        assert recorded.get(self.state.fights) == self.state.result
        assert max(recorded, default=0) <= self.state.fights

    def _check_untouched(self):
        """No rule may change a value in place: the table before a commit stays as stored."""
        for name, text in self.stored.items():
            if not name.startswith(("steps/", "prompts")):
                assert as_sent(self.table.document(name)) == json.loads(text), f"{name} changed"

    def _check_views(self, change):
        self.mirror = updated(self.mirror, change.written)
        for name in change.written:
            assert as_sent(self.mirror.document(name)) == as_sent(self.table.document(name))
        differ = Differ()
        for viewer, (old, patched) in self.viewers.items():
            new = self.projector.view(self.mirror, viewer)
            ops = as_sent(differ.diff(old, new))
            jsonpatch.apply_patch(patched, ops, in_place=True)
            self.viewers[viewer] = (new, patched)
            assert patched == self.view(viewer)
            events = as_sent(events_for(self.table, viewer, change.events))
            if not viewer.gm:
                self._check_nothing_leaks(viewer, patched, events)
            if viewer == SPECTATOR:
                named = re.findall(r'"code": "([^"]+)"', json.dumps([ops, events]))
                assert SEAT_WORDS.isdisjoint(named), "a spectator does not load these words"
            for event in events:
                EventView.model_validate({"seq": 1, **event})
        View.model_validate(self.viewers[self.gm][1])

    def _check_nothing_leaks(self, viewer, view, events):
        actor = self.table.actor(viewer)
        # A pin tells an action again, from before anyone was hidden in the course of it.
        retold = any(each["kind"] == "table.pinned" for each in events)
        news = json.dumps([each for each in events if each["kind"] != "table.vanished"])
        for fighter in self.table.fighters.values():
            if fighter.visible:
                self.once_seen.add(fighter.id)
            elif not actor.plays(fighter):
                sent = json.dumps(view) + ("" if retold and fighter.id in self.once_seen else news)
                assert fighter.id not in sent, f"hidden {fighter.name} reached {viewer}"
        assert "key" not in json.dumps([view["me"]["keys"], view["seats"]])

    def play_one(self):
        """Answer a prompt at random, or by the bot. Defaults and the bot must always be legal."""
        prompt = self.rng.choice(self.table.prompts.open)
        answer = random_answer(prompt, self.rng)
        if self.rng.random() < 0.3:
            return self.send("auto", prompt=prompt.id)
        try:
            return self.send("answer", prompt=prompt.id, **plain(answer))
        except Refusal:
            return self.send("answer", prompt=prompt.id, option=answer.option)

    def meddle(self):
        """Do any of the things that a GM may do in mid-attack. Being refused is fine."""
        with contextlib.suppress(Refusal):
            self.rng.choice(
                [self._edit, self._edit, self._drag, self._drag, self._come_or_go, self._rewind]
            )()

    def _anyone(self):
        """Mostly someone in the middle of things."""
        named = [self.prompt.who] + [
            value.get("id")
            for event in self.events[-3:]
            for value in event.facts.values()
            if isinstance(value, dict)
        ]
        busy = [id for id in named if id in self.table.fighters]
        everyone = list(self.table.world.fighters) or ["nobody"]
        return self.rng.choice(busy if busy and self.rng.random() < 0.7 else everyone)

    def _edit(self):
        fighter = self.rng.choice([self._anyone()] * 5 + [None])
        if fields := self.query("values", fighter=fighter)["fields"]:
            field = convert(self.rng.choice(fields), Field)
            value = random_value(field, self.rng)
            self.send("edit_value", fighter=fighter, path=field.id, value=value)

    def _drag(self):
        owner = self.table.owner(id := self._anyone())
        by = next((each for each in self.players if owner and each.seat == owner.id), self.gm)
        scene = self.table.stage.scene
        x, y = self.rng.uniform(0, scene.width), self.rng.uniform(0, scene.depth)
        self.send("move_token", self.rng.choice([by, self.gm]), piece=f"{scene.id}-{id}", x=x, y=y)

    def _come_or_go(self):
        rng, id = self.rng, self._anyone()
        sides = sorted({each.side for each in self.table.fighters.values()} | {"Gatecrashers"})
        template = rng.choice(sorted(self.game.ready_made()))
        flag = rng.choice(["hidden", "benched", "secret"])
        kind, fields = rng.choice(
            [
                ("remove_fighters", {"fighters": [id]}),
                ("add_fighter", {"template": template, "side": rng.choice(sides)}),
                ("add_fighter", {"template": template, "hidden": True}),
                ("duplicate_fighters", {"fighters": [id]}),
                ("set_fighters", {"fighters": [id], flag: rng.random() < 0.5}),
                ("set_fighters", {"fighters": list(self.table.fighters), flag: False}),
                ("set_fighters", {"fighters": [id], "side": rng.choice(sides)}),
            ]
        )
        self.send(kind, **fields)

    def _rewind(self):
        rolled = [(e.action, w) for e in self.events[-6:] for w in e.working]
        kind = self.rng.choice(["take_back", "undo", "redo", "pin", "pin"])
        if kind != "pin":
            self.send(kind)
        elif rolled:
            action, working = self.rng.choice(rolled)
            value = self.rng.randint(1, working.sides or 20)
            self.send("pin", action=action, key=working.key, value=value)
