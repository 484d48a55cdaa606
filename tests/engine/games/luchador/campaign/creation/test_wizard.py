import base64

import pytest

from tests.support.careers import MASK, Club, luchador, ratings
from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR

JAPANESE = {"kind": "language", "name": "Japanese"}


def rolled(*dice, style="aerialist", club=None):
    club = club or Club()
    club.load(*dice).send("begin_luchador", club.player, name="Fénix", style=style)
    return club


@pytest.fixture
def phoenix():
    club = rolled(10, 13, 8, 6, 11, 19)
    club.load(9).act("reroll_statistic", stat="determination")
    return club


def finish(club, **wish):
    club.act("finish_luchador", name="Rey Fénix", mask=MASK, wish=wish)


def test_six_checks_and_one_reroll_make_the_statistics(phoenix):
    """3.2, the worked example."""
    assert phoenix.mine.sheet.stats.model_dump() == ratings(9, 14, 14, 16, 11, 13)
    rolls = phoenix.ask("profile")["rolls"]
    assert [each["change"] for each in rolls] == [1, 0, 3, 5, 0, 2]
    assert [each["stat"] for each in rolls if each["saved"]] == ["agility"]


def test_levels_and_figured_statistics_follow_and_heat_and_fame_start_at_zero(phoenix):
    """3.2.1, the worked example."""
    profile = phoenix.ask("profile")
    figures = profile["figures"]
    assert [each["level"] for each in figures["stats"]] == [3, 4, 4, 5, 3, 4]
    names = ("initiative", "fatigue", "resilience", "vitality")
    assert [figures[name] for name in names] == [17, 8, 7, 35]
    assert [tuple(band.values()) for band in figures["wounds"][:2]] == [(0, 7), (8, 14)]
    assert (profile["heat"], profile["fame"]) == (0, 0)


def test_a_total_margin_of_eleven_gives_nineteen_skill_points(phoenix):
    """3.3, the worked example."""
    assert phoenix.mine.sheet.skill_points == 19


@pytest.mark.parametrize(
    ("die", "strength", "agility"),
    [(1, 24, 18), (11, 14, 8), (12, 14, 7), (14, 14, 7), (15, 13, 7), (16, 12, 6), (20, 12, 6)],
)
def test_the_safety_net_catches_a_die_up_to_the_class_base(die, strength, agility):
    """3.2."""
    stats = rolled(die, die, 11, 11, 11, 11, style="bruiser").mine.sheet.stats
    assert (stats.strength, stats.agility) == (strength, agility)


@pytest.mark.parametrize(
    ("dice", "points"),
    [((20, 20), 25), ((6, 20), 25), ((5, 20), 24), ((1, 7), 16), ((1, 6), 15), ((1, 1), 15)],
)
def test_bonus_skill_points_run_from_ten_to_none_and_failures_count_as_zero(dice, points):
    """3.3."""
    assert rolled(*dice, 20, 20, 20, 20).mine.sheet.skill_points == points


def test_the_reroll_keeps_the_better_die_and_there_is_only_one():
    """2.8, 3.2."""
    club = rolled(5, 11, 11, 11, 11, 11)
    club.load(18).act("reroll_statistic", stat="strength")
    assert club.mine.sheet.stats.strength == 14
    with refused("luchador_already_rerolled"):
        club.act("reroll_statistic", stat="agility")


def test_everyone_sees_the_dice_and_a_player_cannot_start_over():
    club = rolled(20, 19, 18, 17, 16, 15)
    assert [die["value"] for die in club.feed(SPECTATOR)[-1]["working"]] == [20, 19, 18, 17, 16, 15]
    with refused("luchador_unfinished"):
        club.load(*[1] * 6).send("begin_luchador", club.player, name="Otro", style="bruiser")
    with refused("gm_only"):
        club.send("undo", club.player)


def test_an_abandoned_luchador_stays_in_sight():
    club = rolled(*[20] * 6)
    club.act("assign", seat=None)
    assert [each["benched"] for each in club.view(SPECTATOR)["fighters"].values()] == [True]


def test_the_budget_prices_a_draft_without_spending_anything(phoenix):
    """5, the worked example's first draft."""
    budget = phoenix.ask(
        "budget", wish={"skills": {"tackle": 3, "promo": 2, "intimidate": 2, "strike": 1}}
    )
    found = {each["skill"]: each["rating"] for each in budget["figures"]["skills"]}
    assert [found[name] for name in ("tackle", "promo", "intimidate", "beg")] == [20, 20, 20, None]
    assert (budget["points_left"], budget["problem"]) == (0, None)
    assert not any(step["affordable"] for step in budget["skills"])
    assert phoenix.mine.sheet.skill_points == 19


def test_skill_points_buy_proficiency_and_expertise(phoenix):
    """5, the worked example's final choice."""
    skills = {"tackle": 2, "promo": 2, "intimidate": 2, "strike": 1}
    finish(phoenix, skills=skills, extras=[JAPANESE])
    made = phoenix["Rey Fénix"]
    assert (made.skill("tackle"), made.skill(made.sheet.extras[0])) == (19, 15)
    assert (made.sheet.skill_points, made.sheet.mask.model_dump(), made.benched) == (0, MASK, False)
    with refused("luchador_already_made"):
        phoenix.act("reroll_statistic", stat="wits")


@pytest.mark.parametrize(
    ("expertise", "price"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15), (6, 21)]
)
def test_each_level_of_expertise_costs_its_own_number(expertise, price):
    """5."""
    club = Club(luchador(stats=(12, 12, 12, 12, 12, 18), skill_points=25))
    assert club.ask("budget", wish={"skills": {"grab": expertise}})["points_left"] == 25 - price


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"skills": {"strike": 5}}, "luchador_expertise_capped"),
        ({"extras": [JAPANESE | {"expertise": 5}]}, "luchador_expertise_capped"),
        ({"skills": {"strike": 4, "grab": 4}}, "luchador_over_budget"),
        ({"stats": {"agility": 15}}, "luchador_over_budget"),
    ],
)
def test_a_wish_beyond_the_rules_is_refused_as_the_budget_warned(phoenix, wish, code):
    """3.3, 5."""
    assert phoenix.ask("budget", wish=wish)["problem"]["code"] == f"refusal.{code}"
    with refused(code):
        finish(phoenix, **wish)


def test_unspent_skill_points_are_kept_for_skills(phoenix):
    """3.3."""
    finish(phoenix)
    phoenix.act("train", wish={"skills": {"beg": 0}})
    assert (phoenix.mine.sheet.skill_points, phoenix.mine.sheet.experience_spent) == (16, 0)


def test_a_character_file_brings_the_whole_career_to_another_table(phoenix):
    finish(phoenix, skills={"promo": 2}, extras=[JAPANESE])
    phoenix.act("take_alias", name="La Incógnita", mask=MASK, lasting=True)
    phoenix.act("design_signature", move={"name": "Caída", "attack": "drop"})
    text = phoenix.ask("export_character")["text"].replace('"fame": 0', '"fame": 4')
    edited = base64.b64encode(text.replace("\n", "\r\n").encode("utf-8-sig")).decode()
    club = Club()
    club.send("import_character", file=edited, side="Técnicos")
    copy = club["Rey Fénix"]
    assert (copy.career, copy.sheet.extras) == (phoenix.mine.career, phoenix.mine.sheet.extras)
    assert (copy.skill("promo"), copy.sheet.fame, copy.sheet.alias.fame) == (20, 4, 4)


def test_one_finished_during_a_fight_waits_for_the_gm():
    club = rolled(*[11] * 6, club=Club(luchador(), luchador("Bruno"), seed=1))
    club.ring_the_bell()
    finish(club)
    assert club.mine.benched
    club.reply("send_in")
    assert club.mine.present
    assert not club.asides


def test_a_new_luchador_never_joins_the_rudos():
    rudo = luchador("Rudo").replace(side="Los Rudos")
    club = Club()
    club.arrange(lambda play: play.add(rudo))
    assert rolled(*[11] * 6, club=club).mine.side == "Las Estrellas"
