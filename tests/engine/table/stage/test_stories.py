import json

import pytest

from tests.support.sitting import Sitting, as_sent, refused
from turnbuckle_engine.games import luchador, slayer
from turnbuckle_engine.play.stage.story import CAST_LIMIT
from turnbuckle_engine.table import SPECTATOR
from turnbuckle_engine.table.stage.pictures import pictures_for


def write_story(sitting):
    """Rosa waits in the cantina, and a spy has yet to come in."""
    story = {"painting": "cantina", "text": "The music stops.", "picture": "bar"}
    sitting.send("add_scene", id="bar", story=story)
    sitting.send("add_to_cast", scene="bar", id="rosa", name="Rosa", face=7, portrait="smile")
    sitting.send("add_to_cast", scene="bar", id="spy", name="Spy", portrait="sneer", hidden=True)


def cast_seen(sitting):
    return [
        each["name"] for each in sitting.view(SPECTATOR)["stage"]["scenes"]["bar"]["story"]["cast"]
    ]


def block(sitting, member="spy"):
    return {"member": member, "template": list(sitting.game.ready_made())[-1], "side": "Spies"}


def public(sitting):
    return json.dumps(as_sent([sitting.view(SPECTATOR), sitting.feed(SPECTATOR)]))


def test_the_audience_learns_only_of_the_shown_story_and_of_those_who_have_come_in(sitting):
    before = public(sitting)
    write_story(sitting)
    assert (public(sitting), pictures_for(sitting.table, SPECTATOR)) == (before, set())
    sitting.send("show_scene", scene="bar")
    assert (cast_seen(sitting), len(sitting.table.fighters)) == (["Rosa"], 4)
    assert pictures_for(sitting.table, SPECTATOR) == {"bar", "smile"}
    sitting.send("set_cast_member", scene="bar", member="spy", name="Spy Two")
    assert "Spy" not in public(sitting)
    sitting.send("set_cast_member", scene="bar", member="spy", hidden=False, portrait=None)
    sitting.send("remove_from_cast", scene="bar", member="rosa")
    sitting.send("set_story", scene="bar", picture=None)
    assert (cast_seen(sitting), pictures_for(sitting.table, SPECTATOR)) == (["Spy Two"], set())
    told = [(each["kind"], each["facts"]["name"]) for each in sitting.feed(SPECTATOR)[-2:]]
    assert told == [("table.cast_enters", "Spy Two"), ("table.cast_leaves", "Rosa")]


@pytest.mark.parametrize("ready", [None, "warehouse"])
@pytest.mark.parametrize("game", [luchador.GAME, slayer.GAME], ids=lambda game: game.id)
def test_one_step_turns_a_story_into_a_fight_and_one_undo_turns_it_back(game, ready):
    sitting = Sitting(game, demo=True, seed=1)
    write_story(sitting)
    sitting.send("show_scene", scene="bar")
    before = sitting.view(SPECTATOR)
    sitting.send("fight_in_story", scene="bar", blocks=[block(sitting)], ready=ready, begin=True)
    sitting.reload()
    spy = sitting["Spy"]
    assert (sitting.state.status, sitting.table.stage.scene.mapless) == ("running", not ready)
    assert (spy.side, spy.scene, spy.portrait, spy.present) == ("Spies", "bar", "sneer", True)
    assert f"bar-{spy.id}" in sitting.table.pieces
    assert cast_seen(sitting) == ["Rosa"]
    with refused("fight_goes_on"):
        sitting.send("resume_story", scene="bar")
    sitting.send("undo")
    after = sitting.view(SPECTATOR)
    assert all(after[part] == before[part] for part in ("stage", "fighters", "fight"))


def test_a_ready_stage_changes_only_the_map_of_a_story(sitting):
    write_story(sitting)
    sitting.send("set_scene", scene="bar", name="Bar", note="It is a trap.", music="bolero")
    sitting.send("fight_in_story", scene="bar", ready="ring")
    scene = sitting.table.scenes["bar"]
    assert (scene.backdrop, scene.mapless) == ("ring", False)
    assert (scene.name, scene.note, scene.music) == ("Bar", "It is a trap.", "bolero")


def test_a_fight_prepared_in_private_begins_nothing_and_can_hide_its_fighters(sitting):
    write_story(sitting)
    before = public(sitting)
    sitting.send("fight_in_story", scene="bar", blocks=[block(sitting)], ready="ring", begin=True)
    assert public(sitting) == before
    sitting.send("set_fighters", fighters=[sitting["Spy"].id], hidden=True)
    sitting.send("show_scene", scene="bar")
    assert "Spy" not in public(sitting)


def test_the_story_goes_on_after_a_fight_and_nobody_gets_two_stat_blocks(sitting):
    write_story(sitting)
    sitting.send("show_scene", scene="bar")
    sitting.send("fight_in_story", scene="bar", blocks=[block(sitting)] * 2)
    with refused("already_a_fight"):
        sitting.send("fight_in_story", scene="bar")
    sitting.send("resume_story", scene="bar")
    assert (cast_seen(sitting), len(sitting.table.fighters)) == (["Rosa", "Spy"], 5)
    with refused("has_stat_block"):
        sitting.send("fight_in_story", scene="bar", blocks=[block(sitting)])
    sitting.send("duplicate_scene", scene="bar", id="copy")
    sitting.send("fight_in_story", scene="copy", blocks=[block(sitting)])
    assert len(sitting.table.fighters) == 6


def test_those_of_the_cast_who_share_a_stat_block_and_a_side_are_a_squad(sitting):
    write_story(sitting)
    sitting.send("add_to_cast", scene="bar", id="ally", name="Ally")
    blocks = [block(sitting), block(sitting, "rosa"), {**block(sitting, "ally"), "side": "Us"}]
    sitting.send("fight_in_story", scene="bar", blocks=blocks)
    assert sitting["Spy"].squad == sitting["Rosa"].squad != sitting["Ally"].squad


def test_a_cast_has_a_limit_and_belongs_to_a_story(sitting):
    write_story(sitting)
    with refused("not_a_story"):
        sitting.send("add_to_cast", scene="yard", name="Lost")
    with refused("id_taken"):
        sitting.send("add_to_cast", scene="bar", id="rosa", name="Twin")
    with refused("unknown_cast_member"):
        sitting.send("fight_in_story", scene="bar", blocks=[block(sitting, "nobody")])
    for _ in range(CAST_LIMIT - 2):
        sitting.send("add_to_cast", scene="bar", name="Extra")
    with refused("cast_is_full"):
        sitting.send("add_to_cast", scene="bar", name="Extra")


def test_only_the_gm_speaks_as_the_cast_and_only_as_those_who_have_come_in(sitting):
    write_story(sitting)
    sitting.send("show_scene", scene="bar")
    sitting.send("chat", text="/as rosa I saw nothing.")
    assert sitting.feed(SPECTATOR)[-1]["facts"]["speaker"] == {"id": "rosa", "name": "Rosa"}
    for by, speaker in ((None, "spy"), (sitting.join("Ana"), "rosa")):
        with refused("unknown_speaker"):
            sitting.send("chat", by=by, text="It was me.", speaker=speaker)


def test_a_text_enters_the_history_when_the_players_get_to_see_it(sitting):
    write_story(sitting)
    sitting.send("set_story", scene="bar", text="A glass breaks.")
    sitting.send("show_scene", scene="bar")
    sitting.send("undo")
    sitting.send("redo")
    sitting.send("set_story", scene="bar", name="El Gallo")
    sitting.send("set_story", scene="bar", text="Nobody moves.")
    assert sitting.told("table.read_aloud") == [
        {"text": "A glass breaks."},
        {"text": "Nobody moves."},
    ]


def test_a_story_shown_in_mid_fight_waits_until_the_result_has_been_seen():
    sitting = Sitting(luchador.GAME, demo=True, seed=1)
    write_story(sitting)
    sitting.send("auto", prompt=sitting.view()["prompts"][0]["id"])
    assert sitting.state.status == "running"
    sitting.send("show_scene", scene="bar")
    sitting.send("end_fight")
    assert sitting.table.scenes["bar"].story.fighting
    assert sitting.told("table.read_aloud") == []
    sitting.send("resume_story", scene="bar")
    assert sitting.told("table.read_aloud") == [{"text": "The music stops."}]
