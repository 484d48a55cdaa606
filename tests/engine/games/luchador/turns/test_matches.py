"""Kinds of match, and what lasts from one to the next."""

import pytest

from tests.support.ring import Ring, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.table import Refusal


def test_partners_with_no_foes_can_only_fight_each_other():
    assert Ring(scorpion(), mercy(side="Red"), begin=False).offered == ["royale"]


def test_a_lone_fighter_is_told_what_a_match_needs_until_a_foe_arrives():
    ring = Ring(scorpion(), begin=False)
    assert ring.prompt.option("start").reason.code == "luchador.reason.two_sides"
    ring.send("add_fighter", template="citizen")
    assert ring.offered[0] == "start"


def test_in_singles_the_rest_stay_at_ringside():
    ring = Ring(scorpion(), mercy(), phoenix(), begin=False).does("singles", 1, 5)
    assert (ring["Phoenix"].sidelined, GAME.fallen(ring["Phoenix"])) == (True, False)
    ring.call("Mercy", "count_out")
    assert (ring.state.winner, ring["Phoenix"].fighting) == ("Red", True)


@pytest.mark.parametrize("benched", [False, True])
@pytest.mark.parametrize(
    "state", [{"out": "dead"}, {"out": "knocked_out", "loss": 35}, {"out": "pinned", "tired": 2}]
)
def test_a_match_changes_nothing_about_someone_who_sits_it_out(state, benched):
    ring = Ring(scorpion(), mercy(), phoenix(**state, prone=True, benched=benched), begin=False)
    before = ring["Phoenix"]
    ring.does("singles", 1, 5)
    assert ring["Phoenix"].out == before.out
    ring.send("end_fight", winner="Red")
    assert ring["Phoenix"] == before


def test_a_latecomer_gets_up_from_the_last_match_but_not_from_this_one():
    ring = Ring(scorpion(), mercy(), phoenix(out="pinned", benched=True), begin=False)
    ring.does("start", 1, 5).send("set_fighters", fighters=[ring["Phoenix"].id], benched=False)
    assert ring["Phoenix"].fighting
    ring.call("Phoenix", "count_out")
    for benched in (True, False):
        ring.send("set_fighters", fighters=[ring["Phoenix"].id], benched=benched)
    assert ring["Phoenix"].out == "counted_out"


def test_starting_unhurt_heals_those_who_watch_and_leaves_the_dead_alone():
    watchers = phoenix(loss=35, out="knocked_out"), eviscerator(out="dead")
    ring = Ring(scorpion(), mercy(), *watchers, begin=False).does("singles", 1, 5, fresh=True)
    assert (ring["Phoenix"].loss, ring["Phoenix"].out, ring["Eviscerator"].out) == (0, "no", "dead")


@pytest.mark.parametrize(("others", "out"), [((), "no"), ((phoenix(),), "dead")])
def test_starting_unhurt_raises_the_dead_only_if_there_is_no_match_without_them(others, out):
    ring = Ring(scorpion(), mercy(out="dead"), *others, begin=False)
    assert ring.does("start", 1, 5, fresh=True)["Mercy"].out == out


def test_the_gm_can_award_a_battle_royale_to_one_of_two_partners():
    ring = Ring(scorpion(), mercy(side="Red"), phoenix(), begin=False).does("royale", 1, 5, 9)
    ring.send("end_fight", fighter=ring["Mercy"].id)
    assert ring.told("luchador.ends")[-1]["who"]["name"] == "Mercy"


def test_only_those_in_the_fight_can_be_awarded_it():
    ring = Ring(scorpion(), mercy(), phoenix(), eviscerator(hidden=True), begin=False)
    ring.does("singles", 1, 5)
    for award in ({"winner": "Gold"}, {"winner": "Blue"}, {"fighter": ring["Phoenix"].id}):
        with pytest.raises(Refusal, match="winner_not_in_fight"):
            ring.send("end_fight", **award)


def test_singles_against_a_partner_is_refused():
    ring = Ring(scorpion(), mercy(), phoenix(side="Red"), begin=False)
    with pytest.raises(Refusal, match="luchador_no_contest"):
        ring.answer("singles", opponent=ring["Phoenix"])


def test_in_a_battle_royale_partners_are_foes():
    ring = Ring(scorpion(), mercy(side="Red"), phoenix(side="Red"), begin=False)
    assert len(ring.does("royale", 1, 5, 9).field("strike", "target").choices) == 2


def test_two_falls_of_three_gives_back_a_band_of_vitality_between_falls():
    ring = Ring(scorpion(), mercy(loss=20), begin=False).does("falls", 1, 5)
    ring.load(1, 5).call("Mercy", "count_out")
    assert (ring.state.falls, ring["Mercy"].loss, ring["Mercy"].fighting) == (("Red",), 12, True)
    assert ring.call("Mercy", "count_out").state.winner == "Red"
    assert ring.events[-1].facts["who"] is None


@pytest.mark.parametrize(("challenger", "fame_left"), [(3, 5), (2, 6)])
def test_refusing_a_mask_match_costs_fame_unless_the_challenger_is_a_nobody(challenger, fame_left):
    ring = Ring(scorpion(sheet={"fame": challenger}), phoenix(sheet={"fame": 6}), begin=False)
    ring.does("masks").does("challenge").does("refuse")
    assert (ring["Phoenix"].fame, ring.state.status) == (fame_left, "idle")


def test_the_loser_of_a_mask_match_is_unmasked():
    ring = (
        Ring(scorpion(), phoenix(sheet={"fame": 6}), begin=False)
        .does("masks")
        .does("challenge")
        .does("accept", 1, 5)
    )
    ring.load(9).call("Phoenix", "count_out")
    assert (ring["Phoenix"].masked, ring["Phoenix"].fame, ring["Scorpion"].masked) == (
        False,
        2,
        True,
    )


def test_only_a_players_luchador_is_asked_to_stake_its_mask_and_may_decline_freely():
    ring = Ring(scorpion(sheet={"fame": 3}), phoenix(), begin=False).does("masks")
    assert (ring.turn_of, ring.offered) == ("Scorpion", ["challenge", "decline"])
    assert (ring.does("decline").state.status, ring["Scorpion"].fame) == ("idle", 3)
    assert Ring(scorpion(npc=True), phoenix(), begin=False).does("masks").turn_of == "Phoenix"


@pytest.mark.parametrize(
    ("side", "winner", "unmasked"),
    [("Gold", "Red", ["Phoenix"]), ("Gold", "Gold", ["Scorpion"]), ("White", "White", [])],
)
def test_only_the_loser_of_the_two_is_unmasked_whoever_runs_in(side, winner, unmasked):
    ring = Ring(scorpion(npc=True), phoenix(), eviscerator(side), begin=False)
    ring.does("masks").does("accept", 1, 5).call("Eviscerator", "send_in")
    assert ring["Eviscerator"].fighting
    ring.load(9).send("end_fight", winner=winner)
    assert [who.name for who in ring.table.fighters.values() if not who.masked] == unmasked


def test_no_timer_stakes_an_absent_players_mask():
    ring = Ring(scorpion(), phoenix(), begin=False)
    for name in ("Scorpion", "Phoenix"):
        ring.join(name, plays=name)
    ring.send("set_clocks", timer=30, pace=1)
    for option in ("masks", "challenge"):
        assert ring.does(option).wait(30).written == {}


def test_wounds_carry_over_unless_too_few_could_fight():
    hurt = Ring(scorpion(loss=9), eviscerator(), begin=False).does("start", 1, 5)
    beaten = Ring(scorpion(loss=40), eviscerator(), begin=False).does("start", 1, 5)
    assert (hurt["Scorpion"].loss, beaten["Scorpion"].loss) == (9, 0)


def test_the_time_limit_is_a_draw():
    ring = Ring(scorpion(), mercy(), time_limit=2).next_turn().next_turn()
    assert (ring.state.status, ring.state.winner, ring.state.round) == ("over", None, 2)


def test_only_the_gm_decides_that_an_injury_is_fatal():
    ring = Ring(scorpion(), mercy(), phoenix())
    ring.send("edit_value", fighter=ring["Mercy"].id, path="injury", value=16)
    assert ring["Mercy"].out == "debilitated"
    assert ring.call("Mercy", "kill")["Mercy"].out == "dead"


def test_a_fighter_who_leaves_in_mid_hold_takes_the_grab_with_them():
    ring = Ring(scorpion(), mercy(), phoenix()).grips("Scorpion", "Mercy", 3).does("hold")
    ring.send("remove_fighters", fighters=[ring["Mercy"].id])
    assert (ring["Scorpion"].grip, ring.turn_of) == (None, "Phoenix")


def test_the_chance_of_winning_names_the_rank_of_the_opposition():
    ranks = [GAME.verdict(chance).code.rpartition(".")[2] for chance in (1, 0.9, 0.7, 0.5, 0.1)]
    assert ranks == ["squash", "warm_up", "mid_card", "main_event", "gauntlet"]
