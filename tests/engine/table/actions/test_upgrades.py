import pytest

from tests.support import toy
from tests.support.sitting import refused
from turnbuckle_engine.table import deadline


@pytest.fixture
def outdated(mid_attack, monkeypatch):
    """The new rules roll a die before the reaction."""
    old = toy.throw

    def throw(play, kid, foe):
        play.roll("wind", 4)
        old(play, kid, foe)

    monkeypatch.setattr(toy, "throw", throw)
    mid_attack.build = "newer"
    mid_attack.wait(0)
    return mid_attack


def test_an_action_that_replays_alike_goes_on_unnoticed(mid_attack):
    prompt = mid_attack.prompt
    mid_attack.build = "newer"
    assert mid_attack.wait(0).events == []
    assert mid_attack.prompt == prompt


def test_two_versions_at_one_table_each_check_it_once(mid_attack):
    mid_attack.build = "newer"
    assert deadline(mid_attack.table, "newer") == 0
    mid_attack.wait(0)
    assert deadline(mid_attack.table, "newer") is deadline(mid_attack.table, "test") is None


def test_an_action_that_differs_waits_for_the_gm(outdated):
    assert outdated.view(outdated.flake)["prompts"] == []
    assert [option.id for option in outdated.prompt.options] == ["continue", "restart", "close"]
    with refused("action_outdated"):
        outdated.send("add_fighter", template="kid")


@pytest.mark.parametrize(
    ("how", "key", "who"),
    [("continue", "throw/react", "Flake"), ("restart", "act", "Holly"), ("close", "act", "Flake")],
)
def test_the_gm_chooses_how_it_goes_on(outdated, how, key, who):
    outdated.load(1).answer(how)
    assert (outdated.prompt.key, outdated.prompt.who) == (key, outdated[who].id)
