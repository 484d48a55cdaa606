import re

import pytest

from tests.support.adventures import files_of, started
from tests.support.packs import parsed, unzipped
from turnbuckle_engine.table import SPECTATOR
from turnbuckle_engine.table.packs.items import sparse
from turnbuckle_engine.table.packs.links import IN_TEXT, named_in
from turnbuckle_server.packs.adventures import shipped

each_adventure = pytest.mark.parametrize("id", shipped())


def structure(id, language):
    """All but the words. Parsing refuses a link that leads nowhere."""
    pack, pictures = parsed(files_of(id, language), None)
    assert named_in(pack, "pictures") | {"cover"} == pictures.keys()
    pages = {
        key: (page.scene, sorted(IN_TEXT.findall(whole)), re.findall(r"(\d+) ?%", whole))
        for key, page in pack.pages.items()
        for whole in [page.text + page.secret]
    }
    return pack.heading.id, list(pack.scenes), pages, numbers(sparse(pack.replace(pages={})))


def numbers(value):
    if isinstance(value, dict):
        return [numbers(each) for each in value.values()]
    if isinstance(value, list):
        return [numbers(each) for each in value]
    return None if isinstance(value, str) else value


@each_adventure
def test_both_languages_have_the_same_structure_links_and_forecasts(id):
    assert structure(id, "en") == structure(id, "es")
    english, spanish = files_of(id, "en"), files_of(id, "es")
    assert [path for path in english if "pages/" in path and english[path] == spanish[path]] == []


@each_adventure
def test_every_scene_has_notes_and_a_larger_party_meets_more_foes(id):
    def foes(heroes):
        table = started(id, "es", heroes)
        assert table.view(SPECTATOR).get("pages", {}) == {}
        assert {page.scene for page in table.table.pages.values()} >= table.table.scenes.keys()
        for scene in list(table.table.scenes):
            table.send("show_scene", scene=scene)
        assert len(table.table.control.offered) >= 4
        return sum(not each.benched for each in table.table.fighters.values() if each.scene)

    assert foes(2) < foes(4)


def test_a_table_starts_from_an_adventure_and_a_refusal_leaves_none(server):
    def create(**fields):
        return server.request("POST", "/api/tables", server.host_key, json=fields)

    def tables():
        return server.request("GET", "/api/tables", server.host_key).json()

    listed = server.request("GET", "/api/server?language=es").json()["adventures"]
    [bell] = [each for each in listed if each["id"] == "bell-tongue"]
    before, wanted = tables(), {"game": bell["game"], "adventure": bell["id"]}
    for change, code in (
        ({"adventure": "nothing"}, "no_such_adventure"),
        ({"game": "luchador"}, "adventure_other_game"),
        ({"demo": True}, "adventure_or_demo"),
    ):
        assert create(**wanted | change).json()["code"] == code
    assert tables() == before

    table = create(**wanted, language="es").json()
    assert table["name"] == bell["title"] == "La lengua de la campana"
    base, keys = f"/api/tables/{table['id']}", table["keys"]
    assert server.request("GET", f"{base}/pictures", keys["gm"]).json()["used"] > 0
    path = f"{base}/adventures/{bell['id']}?language=fr"
    assert server.request("GET", path, keys["player"]).status_code == 403
    assert unzipped(server.request("GET", path, keys["gm"]).content) == files_of(bell["id"])
