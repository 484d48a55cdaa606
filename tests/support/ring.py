"""Small Luchador fights with loaded dice, and the fighters of the book's examples."""

from unittest.mock import patch

from tests.support.sitting import Sitting
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.games.luchador.conditions import Grip
from turnbuckle_engine.games.luchador.fighter import Combatant
from turnbuckle_engine.games.luchador.opponents.bestiary import BLOCKS
from turnbuckle_engine.games.luchador.rules import initiative
from turnbuckle_engine.games.luchador.rules.grips import seize
from turnbuckle_engine.games.luchador.sheet import Sheet, Stats
from turnbuckle_engine.games.luchador.terms import ATTACKS, STATS


def luchador(name, side, style, stats, skills=None, sheet=None, **state):
    stats = Stats(**dict(zip(STATS, stats, strict=True)))
    known = {**dict.fromkeys(ATTACKS, 0), **(skills or {})}
    written = Sheet(style=style, stats=stats, skills=known, **(sheet or {}))
    return Combatant(name=name, side=side, sheet=written, **state)


def scorpion(side="Red", **more):
    skills = {"strike": 1, "throw": 1, "tackle": 1, "grab": 3, "hold": 3, "slam": 1, "drop": 2}
    return luchador("Scorpion", side, "technico", (13, 14, 14, 10, 13, 14), skills, **more)


def eviscerator(side="Blue", **more):
    skills = {"strike": 2, "armed": 1, "grab": 2, "slam": 2, "drop": 1, "intimidate": 1}
    return luchador("Eviscerator", side, "bruiser", (15, 9, 14, 13, 10, 11), skills, **more)


def phoenix(side="Gold", **more):
    skills = {"strike": 1, "tackle": 2, "promo": 2, "intimidate": 2}
    return luchador("Phoenix", side, "aerialist", (9, 14, 14, 16, 11, 13), skills, **more)


def mercy(side="White", **more):
    skills = {"strike": 1, "armed": 1, "grab": 1, "promo": 0, "intimidate": 2, "trick": 0, "beg": 0}
    return luchador("Mercy", side, "gimmico", (11, 13, 15, 18, 14, 13), skills, **more)


def block(id, name=None, sheet=None, **state):
    fighter = BLOCKS[id].fighter()
    changes = {"name": name or id, "sheet": fighter.sheet.replace(**(sheet or {})), **state}
    return fighter.replace(**changes)


class Ring(Sitting):
    """A fight in its first turn. They act in the order given, turn after turn.

    A timekeeper acts last in every turn, so that no test rolls initiative by accident."""

    def __init__(self, *fighters, mapped=False, begin=True, **rules):
        last = [block("referee", "Timekeeper", side=fighters[0].side)] if begin else []
        super().__init__(GAME, *fighters, *last)
        if not mapped:
            self.send("set_scene", scene=self.table.stage.scene.id, mapless=True)
        for name, value in rules.items():
            self.send("edit_value", path=f"rules.{name}", value=value)
        if begin:
            self.arrange(self._begin)

    @staticmethod
    def _begin(play):
        state = play.state
        state.status, state.round, state.fights = "running", 1, 1
        state.entrants = tuple(play.fighters)
        Ring._in_order(play)
        play.interrupt()

    @staticmethod
    def _in_order(play):
        play.state.ordered = True
        for place, who in enumerate(play.present):
            who.initiative = -4 if who.name == "Timekeeper" else 30 - 10 * place

    def does(self, option, *dice, **fields):
        """Answer with these dice loaded, all of which must be rolled."""
        self.load(*dice).answer(option, **fields)
        assert not self.dice, f"{self.dice} were never rolled"
        return self

    def next_turn(self, *dice):
        """Everyone who is left waits. The dice are for the turn's end and the next one's start."""
        while self.turn_of != "Timekeeper":
            self.answer(
                "wait"
                if "wait" in self.offered
                else "keep_grip"
                if "keep_grip" in self.offered
                else "rest"
            )
        with patch.object(initiative, "roll", self._in_order):
            return self.does("rest", *dice)

    def set(self, name, /, **values):
        def business(play):
            for field, value in values.items():
                setattr(play.fighters[self[name].id], field, value)

        self.arrange(business)
        return self

    def grips(self, holder, victim, margin, **more):
        grip = Grip(victim=self[victim].id, margin=margin, **more)

        def business(play):
            seize(play, play.fighters[self[holder].id], play.fighters[self[victim].id], grip)

        self.arrange(business)
        return self

    def call(self, name, option, /, **fields):
        self.send("ringside", fighter=self[name].id, option=option, fields=fields)
        return self

    def place(self, name, x, y):
        self.send("move_token", piece=self.token(name).id, x=x, y=y)
        return self

    def worked(self, ending):
        """Every total or die whose key ends so, oldest first."""
        keyed = (each for event in self.events for each in event.working)
        return [w.value for w in keyed if f"/{w.key.partition('#')[0]}".endswith(f"/{ending}")]

    def last(self, ending):
        return self.worked(ending)[-1]

    @property
    def turn_of(self):
        return self.table.fighters[self.prompt.who].name

    @property
    def offered(self):
        return [each.id for each in self.prompt.options if each.enabled]

    def targets(self, option):
        return [
            self.table.fighters[each.value].name for each in self.field(option, "target").choices
        ]

    def field(self, option, id):
        return next((each for each in self.prompt.option(option).fields if each.id == id), None)
