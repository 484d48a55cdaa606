"""How often people are asked in fights of two against a squad of eight that has orders."""

from collections import Counter
from statistics import median

from tests.support.squad_fights import SquadFight

FIGHTS = 50


def prompts_answered(seed):
    """The GM's in the whole fight, and the most of any player's in its first round.

    The GM's include the one that begins the fight, and one for their order. The players react
    "the same for the rest of this turn" when they can, and otherwise as the bot would.
    """
    table, asked = SquadFight("luchador", seed), Counter()
    table.order("spread")
    table.begin()
    asked["gm"] = 2
    while table.running:
        who = table.prompt.who
        if not table.obeying and (who not in table.heroes or table.state.round == 1):
            asked[who if who in table.heroes else "gm"] += 1
        if who in table.heroes and table.prompt.offers("same"):
            table.answer("same")
        else:
            table.step()
    return asked["gm"], max(asked[each] for each in table.heroes)


async def orders(rig):
    gm, player = zip(*map(prompts_answered, range(FIGHTS)), strict=True)
    yield "orders: the GM's prompts in a fight", median(gm), 10, f"at most {max(gm)}"
    yield "orders: a player's in the first round", median(player), 4, f"at most {max(player)}"
