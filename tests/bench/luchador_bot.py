"""How Luchador's bot does against its own twin played by a simple plan, and how the demo goes.

Run: PYTHONPATH=engine:. python tests/bench/luchador_bot.py [fights]
"""

import sys
from functools import cache

from tests.support.quick_fight import QuickFight, demo_wins
from tests.support.sitting import Sitting
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.play import Answer


def plan(*wanted):
    """It takes the first of these actions that it can, and has the bot decide all else."""

    def player(fight, prompt):
        option = next(filter(prompt.offers, wanted), None) if prompt.declaration else None
        return Answer(option=option) if option else fight.bot(prompt)

    return player


PLANS = {
    "always strike": plan("stand", "strike"),
    "grab and hold": plan("stand", "hold", "grab"),
}


@cache
def _twins(index, bot_first):
    sides = ("Bot", "Plan") if bot_first else ("Plan", "Bot")
    return Sitting(GAME, *(GAME.demo()[index].replace(side=side) for side in sides))


def mirror_fights(player, fights):
    """Each of the demo's four luchadors in turn, from either corner."""
    return [
        QuickFight(_twins(seed % 4, seed % 8 < 4), seed, {"Plan": player}) for seed in range(fights)
    ]


def wins(player, fights):
    return sum(each.play() == "Bot" for each in mirror_fights(player, fights))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 400
    for name, player in PLANS.items():
        print(f"Against {name}, the bot won {wins(player, count)} of {count}.")
    print(f"The demo: {dict(demo_wins(GAME, count))}")
