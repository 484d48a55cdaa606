"""One reaction for a whole turn, and the buttons that warn of overspending."""

import random

from tests.support.random_play import random_answer
from tests.support.ring import Ring, block, phoenix, scorpion
from tests.support.sitting import Sitting
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.play import plain

MISS, HIT, DODGED = 20, 10, 1


def mobbed(hero):
    ring = Ring(*(block("ganger_hardened", name) for name in "ABC"), hero)
    return ring.set("Timekeeper", side=hero.side).does("strike")


def most_fatigue(ring):
    choices = ring.field("same", "reaction").choices
    return {each.value: sum((each.cost or {}).values()) for each in choices}


def test_one_answer_meets_every_attack_of_the_turn_and_no_later_one():
    ring = mobbed(phoenix(heat=3))
    assert most_fatigue(ring) == {"dodge": 3, "block": 3, "counter": 3, "brace": 6, "take": 0}
    ring.does("same", MISS, reaction="dodge").does("strike", HIT, 20, DODGED).reload()
    assert ring.does("strike", MISS).turn_of == "Phoenix"
    assert [each["how"] for each in ring.told("luchador.reacts")] == ["dodge"] * 3
    assert (ring["Phoenix"].tired, ring["Phoenix"].loss) == (3, 0)
    assert "dodge" in ring.next_turn().does("strike").offered


def test_it_asks_again_before_it_would_cost_vitality():
    ring = mobbed(scorpion(tired=7))
    assert most_fatigue(ring) == {"dodge": 1, "block": 1, "counter": 1, "take": 0}
    ring.does("same", MISS, reaction="block").does("strike")
    assert ring.prompt.option("block").caveat().params == {"count": 2}
    assert most_fatigue(ring) == {"take": 0}
    assert ring.does("same", MISS).does("strike", MISS)["Scorpion"].loss == 0


def test_a_repeated_counter_is_a_strike():
    ring = mobbed(scorpion()).does("same", MISS, 17, reaction="counter").does("strike", MISS, 17)
    assert ring.worked("counter/strike/die") == [17, 17]


def test_a_reaction_that_is_no_use_gives_way_to_the_nearest():
    ring = mobbed(scorpion()).does("same", MISS, reaction="block").does("grab", MISS)
    assert [each["how"] for each in ring.told("luchador.reacts")] == ["block", "dodge"]


def test_it_is_not_offered_against_the_last_attacker():
    assert "same" not in mobbed(scorpion()).does("take", MISS).does("rest").does("strike").offered


def test_a_standing_answer_spends_no_vitality():
    ring = Ring(phoenix(), scorpion(tired=8))
    ring.send("set_habit", subject="react", value="dodge")
    assert ring.does("strike", MISS)["Scorpion"].loss == 0


def test_a_warning_follows_the_fields_and_the_vitality_that_is_left():
    def warning(option, given=None, **state):
        label = Ring(scorpion(**state), phoenix()).prompt.option(option).caveat(given)
        return label and (label.code.rpartition(".")[2], label.params["count"])

    assert warning("strike", tired=7) is None
    assert warning("strike", {"run": 1}, tired=7) == ("possible", 2)
    assert warning("tackle", {"chain": False}, tired=7) is None
    assert warning("strike", tired=8) == ("certain", 2)
    assert warning("strike", tired=8, loss=38) == ("collapse", 2)
    assert warning("rest", tired=8) is None


def test_nobody_loses_more_vitality_to_fatigue_than_their_buttons_said():
    overspent = 0
    for seed in range(6):
        rng, ring = random.Random(seed), Sitting(GAME, demo=True, seed=seed)
        ring.answer("start")
        ring.arrange(
            lambda play: [setattr(each, "tired", each.fatigue - 1) for each in play.present]
        )
        warned = dict.fromkeys(ring.table.fighters, 0)
        while ring.state.round < 6 and ring.state.status == "running":
            prompt, answer = ring.prompt, random_answer(ring.prompt, rng)
            if answer.flag("slowly") or answer.option == "tackle":
                continue
            if caveat := prompt.option(answer.option).caveat(answer.fields):
                warned[prompt.who] += caveat.params["count"]
            change = ring.send("answer", prompt=prompt.id, **plain(answer))
            for event in (each for each in change.events if each.kind == "luchador.overspends"):
                warned[event.facts["who"]["id"]] -= event.facts["loss"]
                overspent += 1
            assert min(warned.values()) >= 0
    assert overspent > 10
