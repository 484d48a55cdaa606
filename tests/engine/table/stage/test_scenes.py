from typing import get_args

import pytest

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SPECTATOR
from turnbuckle_engine.table.stage.ready import ReadyName
from turnbuckle_engine.table.stage.upkeep import SCENE_LIMIT


def villain(sitting, scene):
    sitting.send("add_fighter", template=next(iter(sitting.game.ready_made())), scene=scene)
    return list(sitting.table.world.fighters)[-1]


@pytest.mark.parametrize("ready", get_args(ReadyName))
def test_a_ready_stage_starts_the_sides_within_reach_and_has_a_height_to_leap_from(sitting, ready):
    sitting.send("add_scene", id="next", ready=ready)
    sitting.send("show_scene", scene="next")
    stage = sitting.table.stage
    assert [token.height for token in stage.tokens()] == [0] * 4
    assert not stage.walled_off(sitting["Holly"], sitting["Flake"])
    assert stage.perches_within(sitting["Holly"], 30)


def test_preparing_a_scene_changes_nothing_for_the_audience(sitting):
    before = sitting.view(SPECTATOR), sitting.feed(SPECTATOR)
    sitting.send("add_scene", id="lair", ready="temple")
    sitting.send("set_scene", scene="lair", name="Lair", mapless=True)
    sitting.send("move_token", piece=f"lair-{sitting['Holly'].id}", x=1, y=1, height=30)
    villain(sitting, "lair")
    sitting.send("duplicate_scene", scene="lair")
    sitting.send("remove_scene", scene="lair")
    sitting.send("undo")
    assert (sitting.view(SPECTATOR), sitting.feed(SPECTATOR)) == before


def test_the_feed_names_a_shown_scene_only_if_it_has_a_name(sitting):
    assert sitting.feed(SPECTATOR)[-1]["kind"] == "table.moved_on"
    sitting.send("add_scene", id="lair", name="Lair")
    sitting.send("show_scene", scene="lair")
    assert sitting.feed(SPECTATOR)[-1]["facts"] == {"scene": "Lair"}


def test_the_party_follows_and_a_scenes_own_fighters_stay(sitting):
    sitting.send("add_scene", id="lair")
    waiting, left_behind, latecomer = (villain(sitting, at) for at in ("lair", "yard", None))
    sitting.send("show_scene", scene="lair")
    view = sitting.view(SPECTATOR)
    on_map = {piece["fighter"] for piece in view["stage"]["pieces"].values()}
    assert on_map == view["fighters"].keys() >= {waiting, latecomer, sitting["Holly"].id}
    assert left_behind not in on_map


def test_showing_a_scene_in_mid_attack_lets_go_of_a_target_left_behind(sitting):
    sitting.send("set_fighters", fighters=[sitting["Flake"].id], scene="yard")
    sitting.send("add_scene", id="lair")
    sitting.answer("start")
    sitting.answer("throw", target=sitting["Flake"])
    sitting.send("show_scene", scene="lair")
    assert sitting.prompt.who == sitting["Sleet"].id


def test_the_shown_scene_cannot_be_removed(sitting):
    with pytest.raises(Refusal, match="scene_is_shown"):
        sitting.send("remove_scene", scene="yard")


def test_a_removed_scene_takes_its_pieces_and_fighters_until_it_is_undone(sitting):
    empty = sitting.view()
    sitting.send("add_scene", id="lair", ready="cage")
    villain(sitting, "lair")
    full = sitting.view()
    sitting.send("remove_scene", scene="lair")
    assert all(sitting.view()[part] == empty[part] for part in ("stage", "fighters"))
    sitting.send("undo")
    assert all(sitting.view()[part] == full[part] for part in ("stage", "fighters"))


def test_a_players_fighter_outlives_its_scene(sitting):
    sitting.join("Ana", plays="Holly")
    sitting.send("add_scene", id="lair")
    sitting.send("set_fighters", fighters=[sitting["Holly"].id], scene="lair")
    sitting.send("remove_scene", scene="lair")
    assert sitting["Holly"].present
    assert sitting.token("Holly").scene == "yard"


def test_what_stands_on_a_picture_stretches_with_it(sitting):
    sitting.send("add_scene", id="map", picture="p", width=60, walls=[[(6, 0), (6, 10)]])
    sitting.send("set_scene", scene="map", width=120, depth=80)
    pieces = sitting.table.pieces
    walls = [each for each in pieces.values() if each.scene == "map" and each.kind == "wall"]
    assert [wall.points for wall in walls] == [((12, 0), (12, 20))]
    assert pieces[f"map-{sitting['Holly'].id}"].x == 40


def test_a_shrinking_floor_keeps_its_tokens(sitting):
    sitting.send("set_scene", scene="yard", width=25)
    assert sitting.token("Flake").x == 25


def test_scenes_have_a_limit_and_ids_of_their_own(sitting):
    with pytest.raises(Refusal, match="id_taken"):
        sitting.send("add_scene", id="yard")
    while len(sitting.table.scenes) < SCENE_LIMIT:
        sitting.send("add_scene")
    with pytest.raises(Refusal, match="too_many_scenes"):
        sitting.send("add_scene")


def test_a_copy_is_numbered_whether_or_not_the_scene_has_a_name(sitting):
    sitting.send("add_scene", id="lair", name="Lair")
    sitting.send("add_scene", id="roof", ready="rooftop")
    for original, copy in (("lair", "a"), ("a", "b"), ("roof", "c"), ("roof", "d")):
        sitting.send("duplicate_scene", scene=original, id=copy)
    scenes = sitting.table.scenes
    assert [scenes[id].name for id in "ab"] == ["Lair 2", "Lair 3"]
    assert [scenes[id].number for id in ("roof", "c", "d")] == [1, 2, 3]
