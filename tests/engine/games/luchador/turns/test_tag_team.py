"""The tag-team match, our own ruling."""

import contextlib
import math
from itertools import cycle, islice

import pytest

from tests.support.ring import Ring, eviscerator, mercy, phoenix, scorpion
from tests.support.side_business import BusyFight
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table.forecast.simulation import simulate


def tag_match(*more, mapped=True, **state):
    """Phoenix and Scorpion, who is up, against Eviscerator and Mercy."""
    teams = phoenix("Red"), scorpion("Red", **state), eviscerator("Blue"), mercy("Blue")
    ring = Ring(*teams, *more, mapped=mapped, begin=False, reactions="never")
    return ring.does(
        "tag_team", *(1, 10, 15)[: 2 + len(more)], **{"starter-0": ring["Scorpion"].id}
    )


def legal(ring):
    return [each.name for each in ring.table.world.present if each.fighting]


def place(ring, name):
    return ring.token(name).x, ring.token(name).y


def test_those_who_cannot_answer_the_bell_are_no_part_of_the_match_or_its_result():
    fallen = [scorpion("Green", loss=40), mercy("Green", injury=30)]
    ring = Ring(phoenix("Red"), eviscerator("Blue"), *fallen, begin=False)
    assert "tag_team" not in ring.offered
    ring.does("start", 1, 10).send("end_fight", winner="Red")
    assert [each.name for each in ring.table.state.result.entrants] == ["Phoenix", "Eviscerator"]


def test_partners_wait_outside_opposite_corners_and_a_tag_changes_places():
    ring = tag_match().set("Scorpion", tired=3)
    inside, outside = place(ring, "Scorpion"), place(ring, "Phoenix")
    assert (inside, outside, place(ring, "Mercy")) == ((11.83, 28.17), (6.17, 33.83), (33.83, 6.17))
    ring.place("Scorpion", 20, 20).does(f"tag-{ring['Phoenix'].id}")
    assert (place(ring, "Phoenix"), place(ring, "Scorpion")) == (inside, outside)
    assert (ring.turn_of, ring.targets("intimidate")) == ("Eviscerator", ["Phoenix"])
    assert ring.does("rest", 1, 10)["Scorpion"].tired == 3
    assert ring.does("rest").does("rest", 1, 10)["Scorpion"].tired == 0
    for _ in range(4):
        ring.send("undo")
    assert (legal(ring), place(ring, "Phoenix")) == (["Scorpion", "Eviscerator"], outside)


def test_a_tag_needs_the_corner_in_reach_and_a_fighter_who_is_up_and_free():
    ring = tag_match().place("Scorpion", 29, 12)
    tag, corner = (f"{id}-{ring['Phoenix'].id}" for id in ("tag", "corner"))
    assert (tag in ring.offered, corner in ring.offered) == (False, True)
    assert math.dist(place(ring.does(corner), "Scorpion"), (29, 12)) == pytest.approx(19, abs=0.1)
    assert tag in tag_match(mapped=False).offered
    assert tag not in tag_match().set("Scorpion", prone=True).offered
    assert tag not in tag_match().grips("Eviscerator", "Scorpion", 3).offered


def test_a_waiting_player_cannot_walk_off():
    ring = tag_match()
    player = ring.join("Ana", plays="Phoenix")
    with pytest.raises(Refusal, match="luchador_at_corner"):
        ring.send("move_token", player, piece=ring.token("Phoenix").id, x=20, y=20)


def test_the_first_fall_wins_for_the_whole_team():
    ring = tag_match().set("Eviscerator", prone=True).grips("Scorpion", "Eviscerator", 9, count=2)
    ring.does("keep_grip").does("wait")
    result = ring.state.result
    assert (result.kind, result.winners) == ("tag", (ring["Phoenix"].id, ring["Scorpion"].id))
    assert [each.fell for each in result.entrants] == [False, False, True, False]
    assert not any(each.at_corner or each.prone for each in (ring["Phoenix"], ring["Mercy"]))


def test_a_count_out_loses_the_match_only_for_a_legal_fighter():
    ring = tag_match().call("Phoenix", "count_out")
    assert not any(each.startswith("tag") for each in ring.offered)
    assert ring.call("Eviscerator", "count_out").state.winner == "Red"


def test_a_partner_steps_in_for_one_who_leaves_and_whoever_arrives_waits():
    ring = tag_match()
    ring.send("set_fighters", fighters=[ring["Eviscerator"].id], benched=True)
    assert ring.targets("intimidate") == ["Mercy"]
    ring.send("set_fighters", fighters=[ring["Eviscerator"].id], benched=False)
    ring.send("add_fighter", template="dog", side="Red")
    assert legal(ring) == ["Scorpion", "Mercy"]
    assert math.dist(place(ring, "Dog"), place(ring, "Phoenix")) < 5
    assert place(ring, "Eviscerator") == (33.83, 6.17)


def test_a_third_side_stays_beaten_when_its_fallen_fighter_is_removed():
    ring = tag_match(mercy("Green").replace(name="Third")).call("Eviscerator", "count_out")
    ring.send("remove_fighters", fighters=[ring["Eviscerator"].id])
    assert legal(ring) == ["Scorpion", "Third"]


def test_an_order_against_a_waiting_partner_falls_on_the_legal_one():
    ring = tag_match(mapped=False).load(*[20] * 9)
    ring.send("order", fighters=[ring["Scorpion"].id], target=ring["Mercy"].id)
    ring.wait(60)
    attack = next(each for each in ring.events if each.kind == "luchador.attacks")
    assert attack.facts["target"]["id"] == ring["Eviscerator"].id


def test_the_bot_tags_out_when_it_is_worn_and_not_when_it_is_fresh():
    worn, fresh = tag_match(loss=25), tag_match()
    for ring in (worn, fresh):
        ring.load(*islice(cycle([20, 19]), 9)).send("auto", prompt=ring.prompt.id)
    assert (legal(worn)[0], legal(fresh)[0]) == ("Phoenix", "Scorpion")


def test_a_forecast_plays_the_match_to_one_fall():
    outcome = simulate(tag_match().table, "seed")
    assert outcome.finished
    assert len(outcome.fallen) == 1


class BusyTagMatch(BusyFight):
    """The law: one legal fighter a side, and nobody else is asked, aimed at or attacked."""

    def play_one(self):
        if self.state.status == "running":
            return super().play_one()
        return self.answer("tag_team")

    def commit(self, change):
        table = change.table
        if table.state.status == "running":
            waiting = {each.id for each in table.fighters.values() if each.at_corner}
            able = [each for each in table.world.present if each.out == "no"]
            sides = [each.side for each in table.world.present if not each.at_corner]
            assert len(sides) == len(set(sides))
            assert {each.side for each in able} <= set(sides)
            for prompt in (each for each in table.prompts.open if not each.aside):
                fields = (f for option in prompt.options for f in option.fields)
                aimed = {c.value for f in fields if f.kind == "fighter" for c in f.choices}
                assert waiting.isdisjoint({prompt.who, *aimed})
            waited = {
                each.id
                for each in self.table.world.present
                if each.at_corner and each.id in waiting
            }
            for event in change.events:
                if event.kind == "luchador.attacks":
                    assert waited.isdisjoint(event.facts[role]["id"] for role in ("who", "target"))
        return super().commit(change)


@pytest.mark.parametrize("seed", range(2))
def test_only_legal_fighters_act_or_are_attacked_and_the_match_ends(seed):
    busy = BusyTagMatch(GAME, seed)
    busy.fight(answers=25)
    with contextlib.suppress(Refusal):
        busy.send("edit_value", path="rules.time_limit", value=busy.state.round + 4)
    for _ in range(300):
        if busy.state.status == "running":
            busy.play_one()
    assert (busy.state.status, busy.state.result.kind) == ("over", "tag")
    assert not any(each.at_corner for each in busy.table.fighters.values())
