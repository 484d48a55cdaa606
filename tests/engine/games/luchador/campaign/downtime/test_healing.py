import pytest

from tests.support.careers import Club, luchador


def patient(**fields):
    """Conditioning level 4, and 35 vitality."""
    return Club(luchador(stats=(9, 14, 14, 16, 11, 13), **fields))


@pytest.mark.parametrize(
    ("care", "loss"), [("strenuous", 30), ("rest", 18), ("bed_rest", 6), ("medical", 6)]
)
def test_vitality_returns_by_the_hour_and_twice_as_fast_in_bed(care, loss):
    """7.1."""
    club = patient(loss=30)
    club.send("pass_time", spell={"hours": 3, "care": care})
    assert club.mine.loss == loss


def test_injury_is_a_ceiling_on_vitality():
    """6.2.2, the example in the text."""
    club = patient(loss=30, injury=4)
    club.send("pass_time", spell={"hours": 23})
    assert club.mine.vitality - club.mine.loss == 31


@pytest.mark.parametrize(("care", "injury"), [("strenuous", 8), ("bed_rest", 8), ("medical", 2)])
def test_injury_heals_one_a_day_or_the_conditioning_level_in_medical_care(care, injury):
    """7.1."""
    club = patient(loss=10, injury=10)
    club.send("pass_time", spell={"days": 2, "care": care})
    assert (club.mine.injury, club.mine.loss) == (injury, 10 if care == "strenuous" else injury)


def test_medical_care_heals_at_least_one():
    """7.1."""
    club = Club(luchador(stats=(12, 12, 2, 12, 12, 12), injury=2))
    club.send("pass_time", spell={"days": 1, "care": "medical"})
    assert club.mine.injury == 1


@pytest.mark.parametrize(("last", "injury"), [("medical", 6), ("rest", 9)])
def test_hours_add_up_to_days_and_only_a_whole_day_of_care_counts(last, injury):
    """7.1."""
    club = patient(loss=10, injury=10)
    for care in ("medical", "medical", last):
        club.send("pass_time", spell={"hours": 8, "care": care})
    assert club.mine.injury == injury


def test_each_fighter_can_have_their_own_care_and_the_preview_agrees():
    club = Club(luchador(loss=30, injury=14), luchador("Bruno", loss=30, injury=14))
    spell = {"days": 1, "patients": [{"fighter": club.mine.id, "care": "medical"}]}
    preview = club.query("preview_time", spell=spell)["patients"]
    assert [(p["injury"][1], p["debilitated"]) for p in preview] == [(10, False), (13, True)]
    club.send("pass_time", spell=spell)
    assert (club.mine.injury, club["Bruno"].injury) == (10, 13)


def test_drained_statistics_return_at_the_rate_of_injury():
    """15."""
    club = patient(drained={"conditioning": 5, "determination": 2})
    club.send("pass_time", spell={"days": 2})
    assert club.mine.drained == {"conditioning": 3}


def test_an_infection_is_checked_hourly_until_an_exceptional_success():
    """15."""
    club = patient(infection=12, injury=2, loss=2)
    club.load(13, 12, 20, 7).send("pass_time", spell={"hours": 8})
    assert (club.mine.injury, club.mine.infection) == (4, None)


def test_an_infection_kills_when_injury_reaches_conditioning():
    """15."""
    club = patient(infection=12, injury=12)
    club.load(13, 13).send("pass_time", spell={"days": 30})
    assert (club.mine.out, club.mine.injury) == ("dead", 14)


def test_time_does_not_mend_the_undead():
    """14.3."""
    club = patient(traits=["undead"], injury=5)
    club.send("pass_time", spell={"days": 365})
    assert club.mine.injury == 5


@pytest.mark.parametrize(("days", "out"), [(1, "debilitated"), (2, "no")])
def test_a_patient_is_back_on_their_feet_once_injury_is_down_to_conditioning(days, out):
    """7.1."""
    club = patient(loss=30, injury=16, out="debilitated", prone=True)
    club.send("pass_time", spell={"days": days})
    assert (club.mine.out, club.mine.prone) == (out, out != "no")


def test_the_foes_of_other_scenes_rest_unlisted_and_outside_the_partys_care():
    club = patient(loss=30, npc=True, offstage=True)
    spell = {"hours": 3, "care": "medical"}
    assert not club.query("preview_time", spell=spell)["patients"]
    club.send("pass_time", spell=spell)
    assert club.mine.loss == 18
    assert "luchador.career.healed" not in [event.kind for event in club.events]
