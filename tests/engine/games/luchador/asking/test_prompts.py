"""How often people are asked, and the standing answers that ask less."""

import random
from collections import Counter

import pytest

from tests.support.random_play import random_answer
from tests.support.ring import Ring, eviscerator, mercy, phoenix, scorpion
from tests.support.sitting import Sitting
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.play import plain


@pytest.mark.parametrize("attack", ["strike", "throw", "grab"])
def test_an_ordinary_attack_asks_its_attacker_and_its_target_twice_at_most(attack):
    rng, most = random.Random(attack), Counter()
    for seed in range(60):
        cast = [each.replace(side=each.name) for each in rng.sample(GAME.demo(), 2)]
        ring = Sitting(GAME, *cast, seed=seed)
        while not ring.prompt.declaration:
            ring.send("auto", prompt=ring.prompt.id)
        attacker, action = ring.prompt.who, ring.table.action.number
        asked = Counter(["attacker"])
        ring.answer(attack)
        while ring.table.action.number == action and not ring.prompt.declaration:
            asked["attacker" if ring.prompt.who == attacker else "target"] += 1
            ring.send("answer", prompt=ring.prompt.id, **plain(random_answer(ring.prompt, rng)))
        most |= asked
    assert most == {"attacker": 2, "target": 2}


def test_past_the_one_question_a_free_reroll_of_a_failure_is_taken_unasked():
    ring = (
        Ring(scorpion(), eviscerator(sheet={"fame": 6}, heat=3)).does("throw").does("dodge", 14, 20)
    )
    assert ring.does("keep", 20, 1).worked("resist_throw/again/die") == [1]


def test_a_house_rule_asks_after_every_die():
    star = eviscerator(sheet={"fame": 6}, heat=3)
    ring = Ring(scorpion(), star, every_roll=True).does("throw").does("dodge", 14, 20)
    assert "reroll" in ring.does("keep").does("roll", 20).offered


def with_habits(ring, **habits):
    for subject, value in habits.items():
        ring.send("set_habit", subject=subject, value=value)
    return ring


def test_always_dodging_and_rerolling_failures_needs_no_prompt():
    ring = with_habits(Ring(eviscerator(), phoenix()), react="dodge", reroll="failures")
    assert ring.does("strike", 12, 20, 1).last("net") == -5


def test_never_being_asked_about_heat_still_offers_a_free_reroll():
    ring = with_habits(Ring(scorpion(heat=3), mercy()), heat="never", react="never")
    assert ring.does("strike", 14).turn_of == "Mercy"
    assert "reroll" in ring.next_turn().does("grab", 20).offered


def test_always_getting_up():
    assert not with_habits(Ring(scorpion(prone=True), mercy()), stand="always")["Scorpion"].prone


def test_the_odds_shown_are_the_chance_that_is_rolled():
    ring = Ring(eviscerator(loss=10, tired=7), scorpion(prone=True))
    shown = ring.prompt.option("strike").rung + ring.field("strike", "target").choices[0].rung
    dodge = ring.does("strike").prompt.option("dodge").rung
    ring.does("dodge", 12, 20)
    assert (ring.last("strike/chance"), ring.last("dodge/chance")) == (shown, dodge)


def test_a_reroll_of_a_success_shows_the_odds_of_an_exceptional_one():
    ring = Ring(scorpion(), mercy(), reactions="never").does("grab", 15)
    assert ring.prompt.option("reroll").rung == 20 - 4 - 5


def test_a_question_about_a_die_says_what_it_shows():
    ring = Ring(scorpion(heat=3), eviscerator(), reactions="never")
    ring.load(13).answer("strike")
    assert ring.prompt.option("keep").detail.params == {"die": 13}
