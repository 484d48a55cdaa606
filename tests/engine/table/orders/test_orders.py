from collections import Counter

import pytest

from tests.support.sitting import refused
from tests.support.squad_fights import CASTS, SquadFight
from turnbuckle_engine.table import SPECTATOR


def declarations(table, rounds=12):
    """The fighter and answer of the squad's next few moves."""
    made = []
    while table.running and len(made) < rounds:
        prompt, ours = table.prompt, table.obeying
        change = table.step()
        cause = change.table.steps[str(change.step)].cause
        if ours and cause and prompt.key.rpartition("/")[2].startswith("act"):
            made.append((prompt.who, cause.answered[1]))
    return made


@pytest.mark.parametrize("game", CASTS)
def test_a_squad_attacks_whom_it_was_told_to(game):
    table = SquadFight(game, count=3)
    table.send("order", fighters=table.squad, target=table.heroes[1])
    targets = {answer.text("target") for _, answer in declarations(table.begin(), 4)}
    assert targets - {""} == {table.heroes[1]}


@pytest.mark.parametrize("game", CASTS)
def test_those_who_spread_out_share_their_foes_evenly(game):
    table = SquadFight(game, count=4)
    table.order("spread")
    shares = {id: order.target for id, order in table.table.orders.items()}
    assert Counter(shares.values()) == dict.fromkeys(table.heroes, 2)
    made = declarations(table.begin(), 5)
    aims = [(who, answer.text("target")) for who, answer in made if answer.text("target")]
    assert aims
    assert set(aims) <= shares.items()


def test_one_grabs_and_holds_while_the_others_attack():
    table = SquadFight("luchador", count=3)
    table.order("hold", table.heroes[0])
    made = [answer.option for _, answer in declarations(table.begin(), 3)]
    assert next(each for each in made if each != "close_in") == "grab"


def test_shooters_back_away_by_the_rules_of_walking_and_fire():
    table = SquadFight("luchador", count=1)
    table.order("shoot", table.heroes[0])
    table.begin().play_until(lambda: table.obeying and table.prompt.declaration)
    me, hero = (table.table.fighters[id] for id in (*table.squad, table.heroes[0]))
    spot = table.table.stage.token(hero)
    table.send("move_token", piece=table.table.stage.token(me).id, x=spot.x + 3, y=spot.y)
    [(_, answer)] = declarations(table, 1)
    assert answer.option == "armed-0"
    assert table.table.stage.distance(me, hero) > 6


def test_a_guard_stays_by_whom_it_guards():
    table = SquadFight("luchador", count=2)
    guard, boss = (table.table.fighters[id] for id in table.squad)
    token = table.table.stage.token(boss)
    table.send("move_token", piece=token.id, x=token.x + 12, y=token.y + 12)
    table.order("guard", boss.id, [guard.id])
    table.begin()
    before = table.table.stage.distance(guard, boss)
    declarations(table, 1)
    assert table.table.stage.distance(guard, boss) < before - 5


@pytest.mark.parametrize("game", CASTS)
def test_those_who_flee_leave_the_fight_and_its_end_clears_their_orders(game):
    table = SquadFight(game, count=2)
    table.order("flee")
    table.begin().play_until(lambda: False)
    assert table.state.winner == table.table.fighters[table.heroes[0]].side
    assert any(each.kind.endswith((".fled", ".flee")) for each in table.events)
    assert table.view()["orders"] == {}


def test_an_order_lapses_with_its_target_and_comes_back_with_an_undo():
    table = SquadFight("luchador", count=2).begin()
    table.order("attack", table.heroes[0])
    table.send("set_fighters", fighters=table.heroes[:1], hidden=True)
    assert table.view()["orders"] == {}
    assert table.told("table.order_lapsed")[0]["count"] == 2
    table.send("undo")
    table.reload()
    assert set(table.view()["orders"]) == set(table.squad)


def test_the_gm_steps_in_for_one_and_hands_it_back():
    table = SquadFight("luchador", count=2).begin()
    table.order()
    table.play_until(lambda: table.obeying)
    prompt = table.prompt
    table.send("step_in", fighters=[prompt.who])
    assert not table.wait(60).written
    assert table.view()["control"]["autopilot"] == sorted(set(table.squad) - {prompt.who})
    table.send("step_in", fighters=[prompt.who], on=False)
    table.wait(0)
    assert table.prompt.id != prompt.id


def test_an_order_that_cannot_be_followed_is_refused_with_the_cause():
    table = SquadFight("slayer", count=2)
    for code, order in (
        ("cannot_obey", ("shoot",)),
        ("cannot_obey", ("attack", None, table.heroes)),
        ("wrong_side", ("attack", table.squad[0])),
        ("wrong_side", ("guard", table.heroes[0])),
        ("bad_field", ("guard",)),
        ("bad_field", ("flee", table.heroes[0])),
        ("unknown_fighter", ("attack", "nobody")),
    ):
        with refused(code):
            table.order(*order)
    with refused("gm_only"):
        table.send("order", table.players[0], fighters=table.squad)
    assert table.query("order_tasks", fighters=table.squad)["able"]["shoot"] == []


def test_nobody_but_the_gm_learns_of_an_order():
    table = SquadFight("luchador", count=2).begin()
    others = (*table.players, SPECTATOR)
    before = [(table.view(each), table.feed(each)) for each in others]
    table.order("hold", table.heroes[0])
    table.send("step_in", fighters=table.squad[:1])
    table.send("undo")
    assert [(table.view(each), table.feed(each)) for each in others] == before
    assert table.view()["orders"][table.squad[0]]["task"] == "hold"
