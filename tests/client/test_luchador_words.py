import json
import re

import pytest

from tests.support.processes import ROOT
from turnbuckle_engine.games.luchador.opponents.bestiary import BLOCKS

TEXTS = {
    key: text
    for path in (ROOT / "client/src/games/luchador").rglob("*.en.json")
    for key, text in json.loads(path.read_bytes()).items()
}


def test_every_name_in_the_bestiary_can_be_translated_in_each_of_its_forms():
    names = {
        f"ready_made.{form}.{block.row.name}": block.row.name
        for id, block in BLOCKS.items()
        for form in (id, block.row.other_form or id)
    }
    assert {key: TEXTS.get(key) for key in names} == names


def test_every_condition_trait_and_modifier_explains_itself():
    kinds = tuple(f"luchador.{kind}." for kind in ("condition", "trait", "part", "working"))
    terms = {key for key in TEXTS if key.startswith(kinds) and not key.endswith(".help")}
    assert len(terms) > 100
    assert {key for key in terms if f"{key}.help" not in TEXTS} == set()


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_number_follows_a_name_that_may_itself_end_in_one(language):
    paths = (ROOT / "client/src/games/luchador").rglob(f"*.{language}.json")
    texts = "".join(path.read_text("utf-8") for path in paths)
    assert re.findall(r"\{(?:who|target|by)\} \{(?:loss|feet|injury|heat|count)\}", texts) == []


def test_every_villain_has_schemes_and_no_bystander():
    scheming = {id for id in BLOCKS if f"luchador.scheme.{id}.2" in TEXTS}
    assert scheming == {id for id, block in BLOCKS.items() if block.row.family != "bystanders"}
