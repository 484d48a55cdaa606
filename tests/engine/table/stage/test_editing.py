import pytest

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.stage.stage import BODY
from turnbuckle_engine.table import SPECTATOR, signal_audience

DAIS = {"id": "dais", "scene": "yard", "kind": "platform", "x": 20, "y": 20, "height": 10}
FENCE = {"id": "fence", "scene": "yard", "kind": "wall", "points": [(25, 0), (25, 40)]}


def test_a_token_follows_the_floor_under_it(sitting):
    heights = []
    for kind, fields in [
        ("add_pieces", {"pieces": [DAIS]}),
        ("set_pieces", {"pieces": ["dais"], "height": -15}),
        ("set_pieces", {"pieces": ["dais"], "hidden": True}),
        ("undo", {}),
        ("move_pieces", {"pieces": ["dais"], "dx": 9, "dy": 0}),
    ]:
        sitting.send(kind, **fields)
        heights.append(sitting.token("Holly").height)
    assert heights == [10, -15, 0, -15, 0]


def test_a_height_that_the_gm_sets_is_told_and_outlasts_other_edits(sitting):
    sitting.send("move_token", piece=sitting.token("Holly").id, x=20, y=20, height=25)
    sitting.send("add_pieces", pieces=[DAIS])
    assert sitting.token("Holly").height == 25
    assert sitting.feed(SPECTATOR)[-1]["facts"]["feet"] == 25


def test_a_mixed_selection_is_hidden_in_one_step(sitting):
    sitting.send("add_pieces", pieces=[FENCE])
    before, chosen = sitting.view(SPECTATOR), ["fence", sitting.token("Flake").id]
    sitting.send("set_pieces", pieces=chosen, hidden=True)
    view = sitting.view(SPECTATOR)
    assert before["stage"]["pieces"].keys() - view["stage"]["pieces"].keys() == set(chosen)
    assert sitting["Flake"].id not in view["fighters"]
    sitting.send("undo")
    assert sitting.view(SPECTATOR) == before


def test_duplicating_tokens_makes_new_fighters_in_the_same_formation(sitting):
    sitting.send("add_pieces", pieces=[DAIS])
    sitting.send("duplicate_pieces", pieces=["dais", sitting.token("Holly").id], dx=0, dy=10)
    copy = sitting.token("Holly 2")
    assert (copy.x, copy.y, copy.height) == (20, 30, 10)


def test_a_copy_made_in_a_private_scene_waits_there(sitting):
    sitting.send("add_scene", id="lair")
    before = sitting.view(SPECTATOR), sitting.feed(SPECTATOR)
    sitting.send("duplicate_pieces", pieces=[f"lair-{sitting['Flake'].id}"])
    assert (sitting.view(SPECTATOR), sitting.feed(SPECTATOR)) == before
    sitting.send("show_scene", scene="lair")
    assert len(sitting.view(SPECTATOR)["fighters"]) == 5


def test_an_edit_in_private_never_takes_a_fighter_out_of_the_shown_scene(sitting):
    sitting.send("add_scene", id="lair")
    before, flake = sitting.view(SPECTATOR), [f"lair-{sitting['Flake'].id}"]
    with pytest.raises(Refusal, match="fighter_is_on_stage"):
        sitting.send("set_pieces", pieces=flake, hidden=True)
    sitting.send("remove_pieces", pieces=flake)
    assert sitting.view(SPECTATOR) == before
    sitting.send("show_scene", scene="lair")
    assert sitting["Flake"].offstage


def test_removing_a_token_removes_its_fighter(sitting):
    sitting.send("add_pieces", pieces=[DAIS])
    sitting.send("remove_pieces", pieces=["dais", sitting.token("Flake").id])
    assert len(sitting.table.fighters) == len(sitting.view(SPECTATOR)["stage"]["pieces"]) == 3


def test_a_newcomer_does_not_step_round_a_hidden_token(sitting):
    template = next(iter(sitting.game.ready_made()))
    for hidden in (True, False):
        sitting.send("add_fighter", template=template, side="North", hidden=hidden)
    lurker, newcomer = sitting.table.stage.tokens()[-2:]
    assert (lurker.x, lurker.y) == (newcomer.x, newcomer.y)


@pytest.mark.parametrize(("gap", "revealed_gap"), [(0, BODY), (8, 8)])
def test_a_token_revealed_under_someone_steps_aside(sitting, gap, revealed_gap):
    lurker, hero = sitting.token("Flake"), sitting.token("Holly")
    sitting.send("set_pieces", pieces=[lurker.id], hidden=True)
    sitting.send("move_token", piece=lurker.id, x=5, y=5 + gap)
    sitting.send("move_token", piece=hero.id, x=5, y=5)
    sitting.send("set_pieces", pieces=[lurker.id], hidden=False)
    assert sitting.table.stage.distance(sitting["Flake"], sitting["Holly"]) == revealed_gap


def scribbles(count):
    line = {"scene": "yard", "kind": "mark", "points": [(0, 0)] * 2000}
    return [{**line, "id": f"mark{number}"} for number in range(count)]


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("add_pieces", {"pieces": [FENCE]}, "id_taken"),
        ("add_pieces", {"pieces": [{**DAIS, "id": "yard-someone"}]}, "id_taken"),
        ("add_pieces", {"pieces": [{**DAIS, "scene": "nowhere"}]}, "unknown_scene"),
        ("add_pieces", {"pieces": [DAIS, {**DAIS, "scene": "other"}]}, "several_scenes"),
        ("add_pieces", {"pieces": scribbles(30)}, "too_many_points"),
        ("add_scene", {"walls": [[(0, 0), (1, 1)]] * 5000}, "too_many_pieces"),
        ("move_pieces", {"pieces": ["fence"], "dx": 9999, "dy": 0}, "invalid"),
        ("set_pieces", {"pieces": ["fence"], "look": "chair"}, "invalid"),
        ("remove_pieces", {"pieces": ["fence", "gone"]}, "unknown_piece"),
    ],
)
def test_a_bad_edit_is_refused(sitting, kind, fields, code):
    sitting.send("add_pieces", pieces=[FENCE])
    with pytest.raises(Refusal, match=code):
        sitting.send(kind, **fields)


def test_a_player_moves_only_their_own_token_and_not_through_walls(sitting):
    ana, own = sitting.join("Ana", plays="Holly"), sitting.token("Holly").id
    sitting.send("add_pieces", pieces=[FENCE])
    with pytest.raises(Refusal, match="not_your_fighter"):
        sitting.send("move_token", ana, piece=sitting.token("Flake").id, x=1, y=1)
    with pytest.raises(Refusal, match="wall_in_the_way"):
        sitting.send("move_token", ana, piece=own, x=30, y=20)
    sitting.send("move_token", ana, piece=own, x=5, y=20, height=50)
    assert (sitting.token("Holly").x, sitting.token("Holly").height) == (5, 0)


def test_a_drag_is_relayed_only_to_those_who_see_the_piece(sitting):
    ana = sitting.join("Ana", plays="Holly")
    sitting.send("add_pieces", pieces=[FENCE, {**DAIS, "hidden": True}])
    drags = [(sitting.gm, "fence"), (sitting.gm, "dais"), (ana, "fence"), (SPECTATOR, "fence")]
    audiences = [signal_audience(sitting.table, who, piece=piece) for who, piece in drags]
    assert audiences == ["all", "gm", None, None]
