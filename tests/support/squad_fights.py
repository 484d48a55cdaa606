"""Two players against a squad, on a table without a server."""

from tests.support.sitting import Sitting
from turnbuckle_engine.games import installed_games

CASTS = {
    "luchador": (("colibri", "nudo"), "ganger_hardened", "start"),
    "slayer": (("sparrow", "ox"), "hatchet_men", "fight"),
}


class SquadFight(Sitting):
    def __init__(self, game, seed=0, count=8, template=None, **arrival):
        heroes, usual, self.opening = CASTS[game]
        game = installed_games()[game]
        super().__init__(game, *(game.ready_made()[id] for id in heroes), seed=seed)
        cast = self.table.world.fighters
        self.heroes = list(cast)
        self.players = [self.join(f"Player {f.rank}", plays=f.name) for f in cast.values()]
        side = game.ready_made()[usual].side
        self.send("add_fighter", template=template or usual, side=side, count=count, **arrival)
        self.squad = [id for id in self.table.world.fighters if id not in self.heroes]

    def begin(self):
        self.answer(self.opening)
        return self

    def order(self, task="attack", target=None, fighters=None):
        return self.send("order", fighters=fighters or self.squad, task=task, target=target)

    @property
    def running(self):
        return self.state.status == "running"

    @property
    def obeying(self):
        return self.table.on_autopilot(self.prompt.who)

    def step(self):
        """Let an order answer, or else have the bot answer for whoever is asked."""
        return self.wait(2) if self.obeying else self.send("auto", prompt=self.prompt.id)

    def play_until(self, done, most=400):
        for _ in range(most):
            if done() or not self.running:
                return
            self.step()
        raise AssertionError("it never came to that")
