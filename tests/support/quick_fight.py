"""Fights with no table around them: each question is answered as it is asked, so nothing reruns."""

from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

from tests.support.sitting import Sitting
from turnbuckle_engine.play import Play, Prompt, Stage
from turnbuckle_engine.play.journal.journal import Journal
from turnbuckle_engine.play.play import Gone, RunInputs
from turnbuckle_engine.table.actions.rerun import starting_world


class QuickFight:
    """It starts from a sitting's table. `players` maps a side to what stands in for the bot."""

    def __init__(self, sitting, seed, players=None):
        table = sitting.table
        self.game, self.world = table.game, starting_world(table).copy()
        self.stage = Stage(table.stage.scene, table.pieces.copy())
        self.players, self.random, self.events = players or {}, Random(seed), []

    def roll(self, sides):
        return self.random.randint(1, sides)

    def bot(self, prompt):
        return self.game.bot(self.world, self.stage, prompt, self.roll)

    def answer(self, prompt):
        side = prompt.who and self.world.fighters[prompt.who].side
        return self.players.get(side, QuickFight.bot)(self, prompt)

    def play(self):
        """The winning side."""
        ids = (f"quick{number}" for number in count())
        inputs = RunInputs(self.game, self.stage, lambda _, n: self.roll(n), lambda: next(ids))
        while self.world.state.status != "over":
            play = _Unpausing(self.world, Journal(), inputs)
            play.fight = self
            with suppress(Gone):
                self.game.advance(play)
            self.events += play.events
        return self.world.state.winner


def demo_wins(game, fights):
    demo = Sitting(game, demo=True, seed=0)
    return Counter(QuickFight(demo, seed).play() for seed in range(fights))


class _Unpausing(Play):
    def _answer(self, key, question, declaration, always):
        outcome = super()._answer(key, question, declaration, always)
        if isinstance(outcome, Prompt):
            return outcome.complete(self.fight.answer(outcome))
        return outcome
