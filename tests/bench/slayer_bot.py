"""How often Slayer's bot beats random legal play and repeated Wrestle, and how the demo goes.

Run: PYTHONPATH=engine:. python tests/bench/slayer_bot.py [fights per sheet]
"""

import random
import sys

from tests.support.quick_fight import QuickFight, demo_wins
from tests.support.random_play import random_answer
from tests.support.sitting import Sitting
from turnbuckle_engine.games.slayer import GAME
from turnbuckle_engine.play import Answer, plain

GIVING_UP = {"flee", "yield", "fail"}
"""Random play is spared these, which would hand the bot its wins."""


def bot_wins(fighter, seed):
    sides = [fighter.replace(side=side, name=side) for side in ("Bot", "Random")]
    table, rng = Sitting(GAME, *sides, seed=seed), random.Random(seed)
    table.answer("fight", initiator=table[("Bot", "Random")[seed % 2]])
    while table.state.status == "running":
        prompt = rng.choice(table.table.prompts.open)
        if prompt.who == table["Random"].id:
            options = tuple(each for each in prompt.options if each.id not in GIVING_UP)
            answer = random_answer(prompt.replace(options=options), rng)
            table.send("answer", prompt=prompt.id, **plain(answer))
        else:
            table.send("auto", prompt=prompt.id)
    return table.state.winner == "Bot"


def _wrestler(fight, prompt):
    return Answer(option="wrestle") if prompt.offers("wrestle") else fight.bot(prompt)


def wins_against_wrestle(hero, fights):
    """The bot plays this ready-made against an Iron Ox who does nothing but Wrestle."""
    ready = GAME.ready_made()
    sides = ready[hero].replace(side="Bot", name="Bot"), ready["ox"].replace(side="Ox", name="Ox")
    openings = [Sitting(GAME, *sides, seed=0) for _ in sides]
    for table, first in zip(openings, ("Bot", "Ox"), strict=True):
        table.answer("fight", initiator=table[first])
    duels = (QuickFight(openings[seed % 2], seed, {"Ox": _wrestler}) for seed in range(fights))
    return sum(each.play() == "Bot" for each in duels)


def win_rates(fights):
    return {
        each.name: sum(bot_wins(each, seed) for seed in range(fights)) / fights
        for each in GAME.ready_made().values()
    }


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    for name, rate in win_rates(count).items():
        print(f"{name:20} {rate:.0%}")
    for hero in ("ox", "heron", "sparrow"):
        print(f"As {hero}, against Wrestle alone: {wins_against_wrestle(hero, count)} of {count}")
    print(f"The demo: {dict(demo_wins(GAME, 2 * count))}")
