"""Whom a line is said as, how it is written, and whom it mentions."""

import json

import pytest

from tests.support.sitting import Sitting, refused
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.table import SPECTATOR


def said(sitting, by, text, **fields):
    """The line as a spectator gets it."""
    sitting.send("chat", by, text=text, **fields)
    return sitting.feed(SPECTATOR)[-1]["facts"]


def voice(sitting, name):
    return {"id": sitting[name].id, "name": name}


@pytest.mark.parametrize(
    ("command", "style"), [("/me", "emote"), ("/em", "emote"), ("/EMOTE", "emote"), ("/ic", None)]
)
def test_a_player_acts_and_speaks_as_their_fighter(yard, command, style):
    line = said(yard, yard.holly, f"{command} bows")
    assert (line["speaker"], line.get("style")) == (voice(yard, "Holly"), style)
    assert line["text"] == "bows"


def test_out_of_character_sets_the_chosen_speaker_aside(yard):
    holly = voice(yard, "Holly")
    assert said(yard, yard.holly, "Hello", speaker=holly["id"])["speaker"] == holly
    assert said(yard.load(1), yard.holly, "/r d1", speaker=holly["id"])["speaker"] == holly
    line = said(yard, yard.holly, "/ooc Pizza", speaker=holly["id"])
    assert (line.get("speaker"), line["style"]) == (None, "ooc")


@pytest.mark.parametrize(
    ("text", "name", "style"),
    [
        ('/as "Old Wu" Come in', "Old Wu", None),
        ("/as [Old Wu]: Come in", "Old Wu", None),
        ("/as Wu Come in", "Wu", None),
        ("/emas «Old Wu» Come in", "Old Wu", "emote"),
        ("/desc Come in", None, "desc"),
    ],
)
def test_the_gms_voices(yard, text, name, style):
    line = said(yard, yard.gm, text)
    assert (line.get("speaker"), line.get("style")) == (name and {"name": name}, style)
    assert line["text"] == "Come in"
    with refused("gm_command"):
        yard.send("chat", yard.holly, text=text)


def test_the_gm_speaks_as_a_fighter_by_name_and_a_player_only_as_their_own(yard):
    assert said(yard, yard.gm, "/as flake Hello")["speaker"] == voice(yard, "Flake")
    with refused("unknown_speaker"):
        yard.send("chat", yard.holly, text="Hello", speaker=yard["Flake"].id)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("/me", "empty_line"),
        ("/desc", "empty_line"),
        ("/as", "bad_speaker"),
        ("/as Wu", "bad_speaker"),
        ('/as "" hi', "bad_speaker"),
        (f'/as "{"x" * 61}" hi', "bad_speaker"),
        ("/ooc /w gm secret", "two_commands"),
        ("/ic hi", "no_character"),
        ("a\n" * 41, "too_many_lines"),
    ],
)
def test_a_line_that_cannot_be_said_is_refused(yard, text, code):
    with refused(code):
        yard.send("chat", text=text)


def test_no_voice_gives_away_a_hidden_fighter(yard):
    holly = yard["Holly"].id
    yard.send("set_fighters", fighters=[holly], hidden=True)
    assert said(yard, yard.gm, "/as holly Boo")["speaker"] == {"name": "holly"}
    assert "speaker" not in said(yard, yard.holly, "/me waits")
    assert "mentions" not in said(yard, yard.flake, "@Holly?")
    for viewer in (yard.gm, yard.holly):
        with refused("unknown_speaker"):
            yard.send("chat", viewer, text="Boo", speaker=holly)


def test_no_voice_gives_away_who_wears_a_false_mask():
    ring = Sitting(installed_games()["luchador"], demo=True, seed=1)
    id, fighter = next(iter(ring.table.fighters.items()))
    player = ring.join("Ana", plays=fighter.name)
    ring.send("take_alias", fighter=id, name="La Sombra", mask=fighter.sheet.mask.model_dump())
    lines = [
        said(ring, player, "/me bows"),
        said(ring, player, "Hola", speaker=id),
        said(ring, ring.gm, "/as La Sombra Hola"),
    ]
    assert [each["speaker"] for each in lines] == [{"id": id, "name": "La Sombra"}] * 3
    assert fighter.name not in json.dumps(lines, ensure_ascii=False)
    assert said(ring, ring.gm, f"/as {fighter.name} Hola")["speaker"] == {"name": fighter.name}
    assert "mentions" not in said(ring, ring.gm, f"@{fighter.name}")


def test_only_a_formatted_line_has_a_tree(yard):
    assert "tree" not in said(yard, yard.gm, "2 * 3, <b>a_b</b> [x](javascript:go)")
    tree = said(yard, yard.gm, "**a** *b*\nhttps://example.com")["tree"]
    assert [each["tag"] for each in tree if each != " "] == ["strong", "em", "br", "a"]


def test_a_line_lists_whom_it_mentions(yard):
    ana, longer, li = (yard.join(name).seat for name in ("Ana", "Ana María", "李"))
    for text, expected in {
        "@ana, @GM and @Flake!": [ana, "gm", yard.flake.seat],
        "@Ana maria look": [longer],
        "你好@李你好": [li],
        "@Anabel, me@ana.example, Ana": None,
    }.items():
        assert said(yard, yard.holly, text).get("mentions") == expected
    yard.send("chat", yard.holly, text="/gm @Ana is lying")
    assert "mentions" not in yard.told("table.chat")[-1]
