import pytest

from tests.support.dojo import (
    CRITICAL,
    Dojo,
    conflict,
    hero,
    refused,
    sheet,
    villain,
)
from turnbuckle_engine.games.slayer.characters.designing import basic_moves, designed
from turnbuckle_engine.games.slayer.characters.moves import MOVES
from turnbuckle_engine.games.slayer.characters.sheet import Art, Design


def design(technique, *effects):
    return {"id": "move-1", "name": "New", "technique": technique, "level": 2, "effects": effects}


@pytest.mark.parametrize(
    ("printed", "recipe"),
    [
        ("double_strike", ("punch", "double")),
        ("triple_kick", ("kick", "triple", "harder")),
        ("jab", ("punch", "easier")),
        ("axe_kick", ("kick", "hardest")),
        ("sweep_kick", ("kick", "throw")),
        ("choke", ("wrestle", "hold", "hardest")),
        ("fire_burst", ("gun_fu", "chi")),
    ],
)
def test_the_design_table_gives_the_printed_moves(printed, recipe):
    move = designed(Design(**design(*recipe)), sheet())
    assert move.model_dump(exclude={"id", "level"}) == MOVES[printed].model_dump(
        exclude={"id", "level"}
    )


def test_a_new_technique_has_a_base_move_and_three_variants():
    moves = basic_moves(Art(id="art-1", name="Fan", edge="skill"))
    assert [(move.skill, move.power) for move in moves] == [(1, 0), (2, -1), (0, 1), (-1, 2)]


def test_a_technique_based_on_chi_strikes_with_chi():
    tao = Art(id="art-1", name="Tao", basis="chi", level=3)
    assert conflict(hero(chi=4, arts=(tao,)), villain()).do("art-1-base", CRITICAL)[
        "Gao"
    ].blows == (4,)


def test_a_designed_move_can_be_used_at_once():
    fight = (
        conflict().command("invent", "Chen", design=design("kick", "ranged")).do("move-1", CRITICAL)
    )
    assert (fight["Gao"].blows, fight["Chen"].energy) == ((2,), 2)


def test_an_invented_technique_starts_at_level_zero():
    table = Dojo(hero()).command(
        "invent", "Chen", design={"id": "art-1", "name": "Tao", "level": 5}
    )
    assert table["Chen"].sheet.levels["art-1"] == 0


@pytest.mark.parametrize(
    ("recipe", "code"),
    [(("kick", "double", "triple"), "rival_effects"), (("block",), "no_base_move")],
)
def test_an_impossible_design_is_refused(recipe, code):
    with refused(code):
        Dojo(hero()).command("invent", "Chen", design=design(*recipe))


def test_a_discarded_technique_takes_its_moves_off_the_sheet():
    own = {
        "arts": (Art(id="art-1", name="Fan", level=3),),
        "designs": (Design(**design("art-1")),),
        "combos": (("punch", "move-1", "art-1-base", "kick"),),
        "renamed": {"art-1-base": "Flutter"},
    }
    table = Dojo(hero(**own)).command("discard_design", "Chen", design="art-1")
    assert table["Chen"].sheet == sheet(combos=(("punch", "kick"),))


def test_a_design_is_not_discarded_in_a_conflict():
    fight = conflict().command("invent", "Chen", design=design("kick"))
    with refused("in_conflict"):
        fight.command("discard_design", "Chen", design="move-1")


def test_a_sheet_says_when_it_has_no_room_for_another_technique():
    full = sheet(arts=[Art(id=f"art-{n}", name="Fan") for n in range(4)])
    table = Dojo(hero(arts=full.arts))
    study = table.query("study_sheet", sheet=full.model_dump())
    assert (study["room_for_arts"], study["room_for_designs"]) == (False, True)
    with refused("too_many_designs"):
        table.command("invent", "Chen", design={"id": "art-9", "name": "Tao"})
