import pytest

from tests.support.careers import Club, luchador
from tests.support.sitting import refused
from turnbuckle_engine.games.luchador.campaign.called_checks.tasks import FACTORS, TASKS

JAPANESE = {"kind": "language", "name": "Japanese"}


def call(club, task="plain", other=None, **summons):
    summons |= {"task": task, "fighters": [club.mine.id], "other": other and club[other].id}
    club.send("call_check", summons=summons)
    return club


def roll(club, *dice, option="roll", **fields):
    club.load(*dice).reply(option, **fields)
    return club


def test_an_open_check_waits_for_its_player_with_its_odds():
    """2.3, 2.4."""
    club = call(Club(luchador()), ability="wits")
    assert (club.asides[0].who, club.asides[0].options[0].rung) == (club.mine.id, 9)
    club.reload()
    assert roll(club, 9).last == "outcome.plain.success"
    assert not club.asides


@pytest.mark.parametrize(
    ("pace", "die", "margin"),
    [("active", 2, 7), ("free", 2, 7), ("hasty", 1, 3), ("hasty", 11, -6)],
)
def test_haste_adds_a_difficulty_halves_a_success_and_doubles_a_failure(pace, die, margin):
    """2.7."""
    club = roll(call(Club(luchador()), ability="wits", pace=pace), die)
    assert club.totals("margin") == [margin]


def test_a_secret_check_is_rolled_at_once_and_its_player_learns_nothing():
    club = Club(luchador(heat=3))
    view, feed = club.view(club.player), club.feed(club.player)
    call(club.load(20), "notice", secret=True)
    call(club, ability="promo", pace="hasty", secret=True)
    assert club.told("luchador.career.outcome.notice.disaster")
    assert (club.view(club.player), club.feed(club.player)) == (view, feed)


def test_a_check_against_someone_hidden_is_secret():
    club = Club(luchador(), luchador("Sombra", hidden=True))
    feed = club.feed(club.player)
    call(club.load(5, 5), "contest", "Sombra", ability="wits", other_ability="agility")
    assert (club.last, club.feed(club.player)) == ("outcome.contest.even", feed)


def test_a_test_of_strength_moves_the_loser_a_foot_for_each_net_point():
    """2.7.4, the worked example."""
    rest = (12,) * 5
    club = Club(luchador(stats=(13, *rest)), luchador("Bruno", stats=(15, *rest)))
    roll(roll(call(club, "strength_test", "Bruno"), 7), 8)
    assert (club.totals("chance"), club.totals("margin")) == ([8, 11], [1, 3])
    assert (club.last, club.events[-1].facts["feet"]) == ("outcome.strength_test.lost", 2)


@pytest.mark.parametrize(
    ("dice", "outcome", "net"),
    [((5, 5), "even", 0), ((9, 20), "even", 0), ((8, 20), "won", 0), ((20, 5), "lost", 3)],
)
def test_an_even_contest_changes_nothing_on_a_tie_or_two_failures(dice, outcome, net):
    """2.7.4."""
    club = call(Club(luchador(), luchador("Bruno")), "contest", "Bruno", ability="wits")
    roll(roll(club, dice[0]), dice[1])
    assert (club.last, club.totals("net")) == (f"outcome.contest.{outcome}", [net])


@pytest.mark.parametrize("ability", ["trick", "knowledge"])
def test_untrained_use_is_a_hasty_check_of_the_statistic_and_hopeless_if_hasty_anyway(ability):
    """5."""
    club = roll(call(Club(luchador()), ability=ability), 2)
    assert (club.totals("chance"), club.totals("margin")) == ([8], [3])
    assert call(club, ability=ability, pace="hasty").last == "outcome.plain.failure"


def test_a_class_reroll_is_offered_and_the_second_die_stands():
    """2.8, 3.1."""
    club = roll(call(Club(luchador(style="bruiser")), "heave"), 9)
    assert roll(club, 20, option="reroll").last == "outcome.heave.disaster"


@pytest.mark.parametrize(
    ("die", "option", "outcome"), [(9, "excel", "exceptional"), (20, "save_face", "failure")]
)
def test_heat_changes_the_degree_and_its_cap_is_for_each_check(die, option, outcome):
    """9.2, 9.2.3."""
    club = Club(luchador(heat=2))
    for _ in range(2):
        roll(call(club, ability="wits"), die).reply(option)
        assert club.last == f"outcome.plain.{outcome}"
    assert club.mine.heat == 0


def test_focus_is_offered_before_the_die_and_uses_up_the_cap():
    """9.2.4."""
    club = roll(call(Club(luchador(heat=5, fame=3)), ability="wits"), 12, option="focus")
    assert (club.last, club.mine.heat) == ("outcome.plain.success", 3)


def test_exerting_adds_a_conditioning_margin_to_strength():
    """4.1.1, 7.5."""
    club = roll(call(Club(luchador()), "heave", factors={"weight": 5}), 8, 11, exert=True)
    assert (club.totals("chance"), club.mine.tired) == ([12, 11], 1)


@pytest.mark.parametrize(
    ("task", "factors", "chance"),
    [
        ("sway", {"request": 4, "delivery": 2}, 10),
        ("con", {"request": 1}, 10),
        ("impostor", {}, 14),
        ("notice", {"concealment": 5}, 6),
        ("build", {"complexity": 3, "tools": 2, "weather": 5}, 6),
        ("stunt", {"obstacles": 3, "murk": 2}, 6),
    ],
)
def test_the_ladders_of_difficulty_add_up(task, factors, chance):
    """4.1.5, 5.3, 5.3.3, 5.4.2, 5.4.4, 8.1."""
    extras = [{"kind": kind, "name": "Cars"} for kind in ("craft", "pilot")]
    me = luchador(skills={"promo": 0, "trick": 0}, extras=extras)
    club = Club(me, luchador("Bruno", stats=(12, 12, 12, 12, 15, 12), fame=7))
    assert call(club, task, "Bruno", factors=factors).asides[0].options[0].rung == chance


def test_intimidation_is_resisted_by_determination_but_only_if_it_works():
    """5.3.2."""
    club = Club(luchador(skills={"intimidate": 0}), luchador("Bruno", npc=True))
    roll(call(club, "cow", "Bruno"), 8, 5)
    assert (club.totals("chance"), club.last) == ([14, 8], "outcome.cow.success")
    assert roll(call(club, "cow", "Bruno"), 15).last == "outcome.cow.failure"


@pytest.mark.parametrize(
    ("wits", "kind"), [(9, "called"), (10, "speaks.gets_by"), (16, "speaks.native")]
)
def test_calm_talk_needs_no_check_from_a_rating_of_fifteen(wits, kind):
    """5.4.1."""
    club = Club(luchador(stats=(12, 12, 12, 12, wits, 12), extras=[JAPANESE]))
    assert call(club, "converse", subject="japanese", factors={"stress": 0}).last == kind
    assert call(club, "converse").last == "called"


def test_a_chasers_disaster_loses_the_quarry():
    """5.4.4."""
    driver = {"extras": [{"kind": "pilot", "name": "Cars"}]}
    club = Club(luchador(**driver), luchador("Bruno", npc=True, **driver))
    roll(call(club, "chase", "Bruno", factors={"obstacles": 3, "rival_handicap": 2}), 18, 20)
    assert (club.totals("chance"), club.last) == ([13, 11], "outcome.chase.disaster")


def test_the_undead_cannot_drown():
    """7.3.1, 15."""
    assert call(Club(luchador(traits=["undead"])), "stay_afloat").last == "breathless"


@pytest.mark.parametrize("how", [{"kind": "withdraw_checks"}, {"kind": "remove_fighters"}])
def test_a_call_lapses_when_withdrawn_or_when_someone_in_it_leaves(how):
    club = call(Club(luchador(), luchador("Bruno")), "con", "Bruno")
    fields = {"fighters": [club["Bruno"].id]} if how["kind"] == "remove_fighters" else {}
    club.send(how["kind"], **fields)
    assert (club.asides, club.state.campaign.calls) == ([], ())


def test_an_opposed_check_needs_someone_else():
    with refused("luchador_needs_other"):
        call(Club(luchador()), "strength_test")
    with refused("luchador_own_rival"):
        call(Club(luchador()), "strength_test", "Alba")


@pytest.mark.parametrize("task", TASKS)
def test_every_task_can_be_played_out_by_the_bot_beside_a_fight(task):
    club = Club(luchador(style="bruiser", heat=9, fame=12), luchador("Bruno"), seed=task)
    club.ring_the_bell()
    paused = club.prompt.id
    call(club, task, "Bruno", ability="strength")
    while club.asides:
        club.send("auto", prompt=club.asides[0].id)
    assert club.last.startswith(f"outcome.{task}.")
    assert club.prompt.id == paused
    assert all(FACTORS[id].default in FACTORS[id].levels for id in TASKS[task].factors)


def test_a_fights_fatigue_does_not_burden_checks_after_it():
    """4.3.2."""
    club = Club(luchador(), luchador("Bruno"), seed=1)
    club.ring_the_bell()
    club.set(tired=8)
    club.send("end_fight", winner=None)
    assert call(club, ability="wits").asides[0].options[0].rung == 9


def test_a_disastrous_climb_is_a_fall_from_the_tokens_height():
    club = Club(luchador(stats=(12,) * 6))
    token = club.table.stage.token(club.mine)
    club.send("move_token", piece=token.id, x=token.x, y=token.y, height=15)
    roll(call(club, "scale", modifier=5), 20)
    assert (club.mine.loss, club.table.stage.height(club.mine), club.mine.prone) == (
        9 - 4,
        0,
        False,
    )


def test_a_secret_climb_tells_players_nothing_even_of_the_fall():
    club = Club(luchador(stats=(3,) * 6), seed=1)
    before = club.feed(club.player)
    call(club.load(20), "scale", modifier=5, secret=True)
    assert club.mine.loss > 0
    assert club.feed(club.player) == before


def test_a_call_names_its_task_beside_what_is_rolled():
    named = call(Club(luchador()), "notice").asides[0].topic.params["check"].params
    assert [each.code for each in named.values()] == ["luchador.task.notice", "luchador.check.wits"]


def test_a_re_roll_in_an_opposed_check_shows_the_odds_of_any_better_margin():
    club = Club(luchador(style="aerialist"), luchador("Bruno"))
    roll(call(club, "contest", "Bruno", ability="agility", other_ability="agility"), 5)
    assert club.asides[0].option("reroll").rung == 4
