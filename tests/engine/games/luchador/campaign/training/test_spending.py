import pytest

from tests.support.careers import Club, luchador
from tests.support.sitting import refused
from turnbuckle_engine.play import plain


def aerialist(**fields):
    stats = (6, 14, 14, 16, 11, 13)
    return Club(luchador(style="aerialist", stats=stats, **fields), luchador("Bruno"), seed=1)


@pytest.mark.parametrize(
    ("stats", "price"),
    [({"agility": 15}, 2), ({"presence": 17}, 12), ({"presence": 18}, 26), ({"strength": 10}, 10)],
)
def test_a_statistic_point_costs_twice_its_height_above_the_base_and_at_least_two(stats, price):
    """12.2.1, the worked example."""
    club = aerialist(experience=30)
    club.act("train", wish={"stats": stats})
    sheet = club.mine.sheet
    assert (sheet.experience, sheet.experience_spent) == (30 - price, price)
    assert stats.items() <= sheet.stats.model_dump().items()


def test_a_statistic_stops_ten_above_the_base():
    """12.2.1."""
    club = aerialist(experience=999)
    club.act("train", wish={"stats": {"presence": 21}})
    with refused("luchador_stat_capped"):
        club.act("train", wish={"stats": {"presence": 22}})


def test_raising_a_statistic_raises_what_follows_from_it_and_keeps_losses():
    """5, 12.2.1."""
    club = aerialist(experience=30, loss=5, skills={"strike": 2})
    club.act("train", wish={"stats": {"agility": 16, "conditioning": 15}})
    assert (club.mine.skill("strike"), club.mine.vitality, club.mine.loss) == (20, 35, 5)


def test_experience_buys_skills_as_skill_points_do_and_the_points_go_first():
    """12.2.2."""
    club = aerialist(experience=10, skill_points=2, skills={"strike": 1})
    club.act("train", wish={"skills": {"strike": 3, "trick": 0}})
    assert (club.mine.sheet.skill_points, club.mine.sheet.experience) == (0, 4)


def test_determination_bought_at_the_same_time_lifts_the_cap_on_expertise():
    """5."""
    club = aerialist(experience=99)
    club.act("train", wish={"stats": {"determination": 15}, "skills": {"grab": 5}})
    assert club.mine.expertise("grab") == 5


def test_a_temporary_loss_of_determination_removes_no_expertise():
    """5."""
    club = aerialist(experience=9, skills={"grab": 4}, drained={"determination": 9})
    club.act("train", wish={"skills": {"strike": 2}})
    assert (club.mine.expertise("grab"), club.mine.expertise("strike")) == (4, 2)


@pytest.mark.parametrize("wish", [{"stats": {"wits": 10}}, {"skills": {"grab": 0, "hold": 1}}])
def test_nothing_is_sold_back(wish):
    with refused("luchador_no_refunds"):
        aerialist(experience=9, skills={"grab": 2}).act("train", wish=wish)


@pytest.mark.parametrize("opening", ["end_night", "allow_training"])
def test_experience_is_spent_between_game_nights(opening):
    """12.2."""
    club, wish = aerialist(experience=9), {"skills": {"grab": 1}}
    club.ring_the_bell()
    with refused("luchador_mid_fight"):
        club.act("train", wish=wish)
    club.send("end_fight", winner=None)
    with refused("luchador_mid_night"):
        club.act("train", wish=wish)
    club.send(opening)
    club.act("train", wish=wish)
    assert club.mine.expertise("grab") == 1


def test_a_player_trains_only_their_own_and_reads_no_secret_sheet():
    club = Club(luchador(), luchador("Bruno", secret=True, experience=9))
    for asking, kind, more in ((club.send, "train", {"wish": {}}), (club.query, "profile", {})):
        with refused("not_your_fighter"):
            asking(kind, club.player, fighter=club["Bruno"].id, **more)


def test_the_feed_names_what_was_trained():
    club = aerialist(experience=30)
    french = {"kind": "language", "name": "French", "expertise": 0}
    club.act("train", wish={"stats": {"agility": 15}, "skills": {"promo": 0}, "extras": [french]})
    assert plain(club.events[-1].facts["gains"]) == [
        {"code": "luchador.check.agility"},
        {"code": "luchador.check.promo"},
        "French",
    ]
