"""Random fights with side business at every pause, held to the laws."""

import contextlib
from typing import Literal, get_args, get_origin

from tests.support.laws import RESOURCES, Laws
from tests.support.random_play import RandomPlay, random_answer
from tests.support.sitting import Sitting
from turnbuckle_engine.play import Refusal, plain
from turnbuckle_engine.play.game import kind_of

FIGHTERS = {"fighter", "into", "mob"}
RINGSIDE = ("award", "award", "count_out", "vivid", "flat", "give_cover", "arm", "disarm")
OFTEN = dict.fromkeys(
    ("ringside", "award_heat", "award", "narrate", "split", "merge", "lead", "leave_mob"), 5
)
UNTOLD = {"unmask", "improve"}
"""Commands whose events do not say what they do to a resource."""


class BusyFight(RandomPlay):
    """The views are left to `RandomPlay`, which makes this many times quicker."""

    laws = None

    def __init__(self, game, seed):
        super().__init__(game, seed)
        for fighter in self.table.world.present:
            for name, most in RESOURCES[game.id].items():
                if name not in ("injury", "loss"):
                    self.send("edit_value", fighter=fighter.id, path=name, value=min(most - 3, 20))
        template = self.rng.choice(sorted(game.ready_made()))
        self.send("add_fighter", template=template, hidden=True)
        hidden = list(self.table.world.fighters)[-1]
        for _ in range(6):
            with contextlib.suppress(Refusal):
                self._nudge(hidden)
        self.laws = Laws(game)
        while self.state.status != "running":
            self.play_one()
        self.first_step = max(map(int, self.table.steps))

    def commit(self, change):
        if self.laws:
            self.laws.check(self.table, change)
        return Sitting.commit(self, change)

    def play_one(self):
        """Mostly as the bot would, so that fights last."""
        prompt = self.rng.choice(self.table.prompts.open)
        answer = random_answer(prompt, self.rng)
        if self.rng.random() < 0.6:
            answer = self.game.bot(self.table.world, self.table.stage, prompt, self._roll)
        # A Signature's event does not say how much it cost, so each costs the default of one.
        if answer.option != "signature":
            with contextlib.suppress(Refusal):
                return self.send("answer", prompt=prompt.id, **plain(answer))
        with contextlib.suppress(Refusal):
            return self.send("answer", prompt=prompt.id, option=answer.option)

    def meddle(self):
        ways = {
            self._nudge: 3, self._command: 6, self._take_back: 3, self._pin: 4, self._walk: 1,
            self._sit_out: 1, self._undo: 1,
        }  # fmt: skip
        with contextlib.suppress(Refusal):
            self.rng.choices(list(ways), list(ways.values()))[0]()

    def _nudge(self, id=None):
        id = id or self._anyone()
        fields = self.query("values", fighter=id)["fields"]
        resources = [each for each in fields if each["id"] in RESOURCES[self.game.id]]
        field = self.rng.choice(self.rng.choice([fields, resources]))
        if field["kind"] == "number":
            value = field["default"] + self.rng.choice([-1, 1, 2])
        elif field["kind"] == "choice":
            value = self.rng.choice(field["choices"])["value"]
        else:
            value = not field["default"]
        self.send("edit_value", fighter=id, path=field["id"], value=value)

    def _command(self):
        """Any of the game's own, with whatever fields can be made up."""
        commands = [each for each in self.game.commands if kind_of(each) not in UNTOLD]
        command = self.rng.choices(commands, [OFTEN.get(kind_of(each), 1) for each in commands])[0]
        fields = command.model_fields.items()
        wanted = {k: v.annotation for k, v in fields if v.is_required() or v.annotation is int}
        for _ in range(12):
            made_up = {name: self._value(name, annotation) for name, annotation in wanted.items()}
            with contextlib.suppress(Refusal):
                self.send(made_up.pop("kind"), **made_up)
                return

    def _value(self, name, annotation):
        rng = self.rng
        if name in FIGHTERS:
            return rng.choice([self._anyone(), rng.choice(list(self.table.fighters))])
        if get_origin(annotation) is Literal:
            return rng.choice(get_args(annotation))
        if name == "option":
            return rng.choice(RINGSIDE)
        return {int: rng.randint(1, 2), bool: rng.random() < 0.5, str: "Words"}.get(annotation)

    def _take_back(self):
        self.send("take_back")

    def _pin(self):
        if rolled := [(e.action, w) for e in self.events[-8:] for w in e.working if w.sides]:
            action, die = self.rng.choice(rolled)
            self.send("pin", action=action, key=die.key, value=self.rng.randint(1, die.sides))

    def _edit_then_rewind(self):
        """The hard case: a resource that the action has changed is edited, then its past is."""
        action = self.table.action
        for id, fields in action.start.fighters.items():
            for name in sorted(RESOURCES[self.game.id].keys() & (fields or {})):
                if id in self.table.fighters and self.rng.random() < 0.7:
                    value = getattr(self.table.fighters[id], name) + 1
                    self.send("edit_value", fighter=id, path=name, value=value)
                    return self._take_back() if action.declared else self._pin()
        return None

    def _walk(self):
        player = self.rng.choice(self.players)
        for fighter in self.table.world.present:
            token = self.table.stage.token(fighter)
            if token and fighter.id in self.table.actor(player).fighters:
                x, y = (each + self.rng.uniform(-2, 2) for each in (token.x, token.y))
                self.send("move_token", player, piece=token.id, x=x, y=y)

    def _sit_out(self):
        flag = self.rng.choice(["benched", "hidden"])
        self.send("set_fighters", fighters=[self._anyone()], **{flag: self.rng.random() < 0.4})

    def _undo(self):
        if any(s.number > self.first_step and not s.undone for s in self.table.steps.values()):
            self.send(self.rng.choice(["undo", "undo", "redo"]))

    def fight(self, answers):
        for _ in range(answers):
            with contextlib.suppress(Refusal):
                self._edit_then_rewind()
            while self.state.status == "running" and self.rng.random() < 0.6:
                self.meddle()
            if self.state.status != "running":
                return
            self.play_one()
