"""An order changes who answers, never what the rules do with the answer."""

import contextlib
import random
from typing import get_args

import pytest

from tests.support.squad_fights import SquadFight
from turnbuckle_engine.play import Refusal, plain
from turnbuckle_engine.play.orders import Task

ORDERS_OWN = (
    "table.ordered",
    "table.squad_ordered",
    "table.order_lapsed",
    "table.fled",
    "table.benched",
)


def by_hand(twin, player, prompt, before, change):
    """Do what the change did, as a player who has the same dice."""
    after = change.table
    step = after.steps[str(change.step)]
    twin.load(*(face for _, face in step.dice.values()))
    if step.cause:
        by = player if prompt.who in twin.squad else None
        twin.send("answer", by, prompt=twin.prompt.id, **plain(step.cause.answered[1]))
    elif after.fighters[prompt.who].benched:
        twin.send("set_fighters", fighters=[prompt.who], benched=True)
    else:
        token = after.stage.token(before.fighters[prompt.who])
        twin.send("move_token", player, piece=token.id, x=token.x, y=token.y)


def outcome(table):
    events = [(e.kind, e.facts, e.working) for e in table.events if e.kind not in ORDERS_OWN]
    return table.table.fighters, table.state, table.table.pieces, events


def play_both(game, template, seed, steps):
    ordered, twin = tables = [SquadFight(game, seed, 3, template) for _ in range(2)]
    player = [each.join("Understudy") for each in tables][1]
    for id in twin.squad:
        twin.send("assign", fighter=id, seat=player.seat)
    for each in tables:
        each.events.clear()
        each.begin()
    rng, obeyed = random.Random(seed), 0
    for _ in range(steps):
        if not ordered.running:
            break
        if not ordered.obeying or rng.random() < 0.3:
            task = rng.choice(get_args(Task))
            target = rng.choice(ordered.squad if task == "guard" else [None, *ordered.heroes])
            with contextlib.suppress(Refusal):
                ordered.order(task, target, rng.sample(ordered.squad, rng.randint(1, 2)))
        prompt, before = ordered.prompt, ordered.table
        obeyed += ordered.obeying
        by_hand(twin, player, prompt, before, ordered.step())
        assert outcome(ordered) == outcome(twin)
    return obeyed


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("game", "template"), [("luchador", "ganger_enforcer"), ("slayer", "archer")]
)
def test_a_fight_under_orders_is_one_that_a_player_could_have_played(game, template, seed):
    assert play_both(game, template, seed, 40) > 3
