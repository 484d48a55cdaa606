"""The bot. tests/bench/luchador_bot.py measures it over many more fights."""

import random

from tests.bench.luchador_bot import PLANS, wins
from tests.support.quick_fight import QuickFight
from tests.support.random_play import random_answer
from tests.support.ring import Ring, block, phoenix, scorpion
from tests.support.sitting import Sitting
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.games.luchador.bot.temperaments import temperament
from turnbuckle_engine.play import plain
from turnbuckle_engine.table import Refusal


def decision(ring):
    return GAME.bot(ring.table.world, ring.table.stage, ring.prompt, lambda _: 1)


def choice(ring):
    return decision(ring).option


def mirror_fight(seed):
    """Whether the bot beats its own twin."""
    rng, model = random.Random(seed), GAME.demo()[seed % 4]
    sides = rng.sample(["Bot", "Dice"], 2)
    ring = Sitting(GAME, *(model.replace(side=side) for side in sides), seed=seed)
    while ring.state.status != "over":
        prompt = ring.prompt
        if prompt.who is None or ring.table.fighters[prompt.who].side == "Bot":
            ring.send("auto", prompt=prompt.id)
            continue
        answer = random_answer(prompt, rng)
        try:
            ring.send("answer", prompt=prompt.id, **plain(answer))
        except Refusal:
            ring.answer(answer.option)
    return ring.state.winner == "Bot"


def test_the_bot_beats_random_play_in_three_mirror_fights_of_four():
    assert sum(map(mirror_fight, range(24))) >= 18


def test_the_bot_grapples_takes_risks_and_burns_heat():
    unseen = {"grabs", "lift", "risks", "climbs", "burns", "pins"}
    demo = Sitting(GAME, demo=True, seed=0)
    fights = (QuickFight(demo, seed) for seed in range(30))
    while unseen and (fight := next(fights, None)):
        fight.play()
        unseen -= {event.kind.removeprefix("luchador.") for event in fight.events}
    assert not unseen


def test_the_bot_does_not_splash_someone_who_can_stand_up_in_time():
    ring = Ring(phoenix(), scorpion())
    ring.set("Scorpion", prone=True)
    assert ring.prompt.offers("pounce")
    for whim in range(1, 12):
        answer = GAME.bot(ring.table.world, ring.table.stage, ring.prompt, lambda _, n=whim: n)
        assert answer.option != "pounce"
        assert not answer.flag("pounce")


def test_the_bot_rests_rather_than_spend_its_last_vitality_on_an_attack():
    assert choice(Ring(scorpion(tired=8, loss=38), phoenix(loss=30))) == "rest"
    assert choice(Ring(scorpion(tired=8), phoenix(loss=30))) != "rest"


def test_the_bot_beats_the_simple_plans_more_often_than_not():
    assert sum(wins(player, 16) for player in PLANS.values()) >= 18


def test_the_bot_rests_once_its_fatigue_is_gone_and_does_not_spoil_the_rest_by_reacting():
    ring = Ring(scorpion(tired=8), phoenix())
    assert choice(ring) == "rest"
    assert choice(ring.does("rest").does("strike")) == "take"
    assert choice(Ring(phoenix(), scorpion()).does("strike")) != "take"


def test_a_temperament_follows_from_the_stat_block():
    suited = {
        "femme_fatale": "showman", "ganger_enforcer": "brute", "zombie_shambling": "brute",
        "mercenary": "technician", "suit_evil": "coward", "ganger_impressionable": "coward",
    }  # fmt: skip
    assert {id: temperament(block(id)) for id in suited} == suited


def test_the_gm_sees_and_changes_a_temperament_and_the_bot_follows_it():
    ring = Ring(phoenix(), scorpion())
    id, player = ring["Phoenix"].id, ring.join("Ana")
    assert ring.view()["fighters"][id]["details"]["temperament"] == "showman"
    assert ring.view(player)["fighters"][id]["details"]["temperament"] is None
    assert decision(ring).number("run")
    ring.send("edit_value", fighter=id, path="temperament", value="coward")
    assert not decision(ring).number("run")
    assert choice(ring.set("Phoenix", loss=20)) == "beg"
    assert GAME.fresh(ring["Phoenix"]).temperament == "coward"


def test_it_stops_trying_to_terrify_once_that_cannot_work():
    ring = Ring(block("zombie_voodoo", "Zombie"), scorpion())
    assert choice(ring) == "terrify"
    assert choice(ring.set("Zombie", tries={"intimidate": 10})) != "terrify"
