import pytest

from tests.support.adventures import id_of, started
from turnbuckle_engine.table import SPECTATOR

FOES = {"match": (2, 3, 4), "street": (4, 6, 8), "lair": (2, 4, 5)}
KEPT_UNTIL = {
    "match": ("Zopilote Chico",),
    "street": ("Engrudo", "La Brocha"),
    "door": ("Neptuno",),
    "lair": ("Paper Devil", "Dummy", "Boiler"),
    "dawn": ("Chispa",),
}
NEVER_SENT = ("shoelace", "The referee", "Tía Zopilota", "Mojiganga", "flammable", "Forecast")


def show(table, key):
    table.send("show_scene", scene=id_of(table, f"scenes/{key}"))


@pytest.mark.parametrize("heroes", (2, 3, 4))
def test_each_fight_has_the_foes_that_its_forecast_was_measured_with(heroes):
    table = started("paper-devil", heroes=heroes)
    for scene, counts in FOES.items():
        show(table, scene)
        assert sum(each.npc for each in table.table.world.present) == counts[heroes - 2]


def test_a_tag_partner_does_not_wait_on_top_of_the_ladder():
    table = started("paper-devil", heroes=2)
    show(table, "match")
    [prompt] = table.table.prompts.open
    table.send("answer", prompt=prompt.id, option="tag_team")
    present = table.table.world.present
    assert sum(each.at_corner for each in present) == 2
    ids = {each.id for each in present}
    tokens = [each for each in table.table.pieces.values() if getattr(each, "fighter", "") in ids]
    assert {each.height for each in tokens} == {0}


def test_nobody_but_the_gm_is_sent_a_secret_before_its_scene():
    table = started("paper-devil", heroes=2)

    def sent():
        return str([(table.view(each), table.feed(each)) for each in (*table.players, SPECTATOR)])

    for scene, words in KEPT_UNTIL.items():
        assert [word for word in (*words, *NEVER_SENT) if word in sent()] == []
        show(table, scene)
        assert [word for word in words if word not in sent()] == []
