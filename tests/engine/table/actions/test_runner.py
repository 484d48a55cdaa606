"""Edits and side business during a pause."""

from tests.support.sitting import refused


def test_an_edit_in_mid_attack_counts_from_that_pause_on(mid_attack):
    mid_attack.send("edit_value", fighter=mid_attack["Flake"].id, path="warmth", value=9)
    mid_attack.reload()
    mid_attack.load(1).answer("stand")
    assert mid_attack["Flake"].warmth == 8


def test_side_business_keeps_the_prompt_open_and_rolls_once(mid_attack):
    id = mid_attack.prompt.id
    mid_attack.load(2).send("cocoa", mid_attack.flake, fighter=mid_attack["Flake"].id)
    assert mid_attack.prompt.id == id
    mid_attack.load(6).answer("stand")
    assert mid_attack["Flake"].warmth == 5
    assert len(mid_attack.told("cocoa")) == 1


def test_a_command_is_for_ones_own_fighter(yard):
    with refused("not_your_fighter"):
        yard.send("cocoa", yard.flake, fighter=yard["Holly"].id)


def test_removing_the_target_drops_the_attack(mid_attack):
    mid_attack.send("remove_fighters", fighters=[mid_attack["Flake"].id])
    assert mid_attack.prompt.who == mid_attack["Sleet"].id
    assert not mid_attack.told("hits") + mid_attack.told("misses")


def test_removing_a_bystander_keeps_the_attack(mid_attack):
    id = mid_attack.prompt.id
    mid_attack.send("remove_fighters", fighters=[mid_attack["Frost"].id])
    assert mid_attack.prompt.id == id
    mid_attack.load(1).answer("stand")
    assert [each.name for each in mid_attack.table.world.present] == ["Holly", "Flake", "Sleet"]


def test_a_newcomer_can_be_targeted_by_the_open_prompt(yard):
    yard.send("add_fighter", template="kid", side="South", count=2)
    yard.answer("throw", target=yard["Snowman 2"])
    assert yard.prompt.who == yard["Snowman 2"].id
    assert yard.token("Snowman") != yard.token("Snowman 2")


def test_the_gm_ends_a_fight_in_mid_attack(mid_attack):
    mid_attack.send("end_fight", winner="South")
    fight = mid_attack.view()["fight"]
    assert fight.pop("result")["stopped"]
    assert fight == {
        "billing": None,
        "status": "over",
        "number": 1,
        "round": 1,
        "winner": "South",
        "free_for_all": False,
    }
    assert mid_attack.prompt.key == "start"
