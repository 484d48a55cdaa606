"""Slayer of Dragon with loaded dice: fighters to order, and a conflict to steer."""

import itertools
import json
import re
from pathlib import Path

import pytest

from tests.support.sitting import Sitting
from turnbuckle_engine.games.slayer import GAME
from turnbuckle_engine.games.slayer.characters.moves import MOVES
from turnbuckle_engine.games.slayer.characters.sheet import TECHNIQUES, Character, Sheet
from turnbuckle_engine.games.slayer.warrior import cast_as
from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.record import to_json

MISS, HIT, CRITICAL = (1, 2), (3, 4), (5, 6)
"""Dice that give each result when Skill equals defence."""
KEEP, WAIT = (2, 2), (1, 4)
"""Initiative dice."""
ADVANCED = tuple(move.id for move in MOVES.values() if move.advanced)
ROOT = Path(__file__).parents[2]
WORDS = {
    key
    for folder in ("client/src", "engine")
    for path in (ROOT / folder).glob("**/text/*.en.json")
    for key in json.loads(path.read_bytes())
}


def codes(events, prompts):
    """Every catalogue key that a client would look up for these."""
    sent = to_json((events, prompts)).decode()
    yield from re.findall(r'"(?:code|group)":"([^"]+)"', sent)
    for event in (each for each in events if each.kind.startswith("slayer.")):
        yield event.kind.replace("slayer.", "slayer.event.")
        for working in event.working:
            yield f"slayer.working.{working.key.split('/')[-1].split('#')[0]}"
            yield from (f"slayer.part.{name}" for name in working.parts or ())


def sheet(**values):
    techniques = dict.fromkeys(TECHNIQUES, 3) | {
        t: values.pop(t) for t in TECHNIQUES if t in values
    }
    plain = {"power": 2, "quickness": 3, "chi": 3, "learned": ADVANCED}
    return Sheet(**plain | values, techniques=techniques)


def hero(name="Chen", side="Heroes", npc=False, members=1, **values):
    """Power 2, Quickness 3, Chi 3 and every technique at 3, unless told otherwise."""
    now = {
        key: values.pop(key)
        for key in list(values)
        if key not in {*Sheet.model_fields, *TECHNIQUES}
    }
    character = Character(name=name, npc=npc, members=members, sheet=sheet(**values))
    return cast_as(character, side).replace(**now)


def villain(name="Gao", **values):
    return hero(name, "Villains", npc=True, **values)


def mooks(members=5, name="Thugs", **values):
    return villain(name, members=members, **{"star_power": 0} | values)


def minions(members=5, name="Guards", **values):
    return mooks(members, name, star_power=1, **values)


def refused(code):
    assert f"refusal.slayer.{code}" in WORDS
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == f"slayer.{code}")


class Dojo(Sitting):
    """Dice that were not loaded come up 1 then 2: a miss, or a wait of one tick."""

    def __init__(self, *fighters, **options):
        self._spare = itertools.cycle((1, 2))
        super().__init__(GAME, *fighters, **options)

    def _roll(self, sides):
        return super()._roll(sides) if self.dice or self._random else next(self._spare)

    def commit(self, change):
        assert set(codes(change.events, change.table.prompts.open)) - WORDS == set()
        return super().commit(change)

    def do(self, option, *dice, **fields):
        """Answer the first prompt, with pairs of dice for what follows."""
        self.load(*itertools.chain(*dice))
        self.answer(option, **fields)
        return self

    def aside(self, option, by=None, **fields):
        prompt = next(each for each in self.table.prompts.open if each.aside)
        self.send("answer", by, prompt=prompt.id, option=option, fields=fields)
        return self

    def turn(self, *names):
        """Bring these fighters to the next tick, well ahead of the rest."""
        if self.prompt.offers("decline"):
            self.do("decline")

        def business(play):
            for each in play.present:
                each.due = play.state.round + (1 if each.name in names else 9)
            play.state.opening = False
            play.interrupt()

        self.arrange(business)
        return self

    def set(self, name, **values):
        id = self[name].id
        self.arrange(lambda play: [setattr(play.fighters[id], *each) for each in values.items()])
        return self

    def rule(self, name, value):
        self.send("edit_value", path=f"rules.{name}", value=value)
        return self

    def place(self, name, x, y, by=None):
        self.send("move_token", by, piece=self.token(name).id, x=x, y=y)
        return self

    def command(self, kind, name, by=None, **fields):
        fields = {key: getattr(value, "id", value) for key, value in fields.items()}
        self.send(kind, by, fighter=self[name].id, **fields)
        return self

    def total(self, key):
        return self._latest(key).value

    def parts(self, key):
        return self._latest(key).parts

    def _latest(self, key):
        """The latest total of this name in the feed's working."""
        working = [each for event in self.events for each in event.working]
        return [each for each in working if each.key.split("#")[0].endswith(f"/{key}")][-1]

    def why_not(self, option):
        return self.prompt.option(option).reason.code.removeprefix("slayer.why.")

    @property
    def asked(self):
        """Who is asked, and about what."""
        who = self.table.fighters.get(self.prompt.who)
        return who and who.name, self.prompt.topic.code.removeprefix("slayer.ask.")


def conflict(*fighters):
    """A conflict whose initiator is the first fighter."""
    dojo = Dojo(*fighters or (hero(), villain()))
    return dojo.do("fight")
