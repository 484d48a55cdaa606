import json
import re

import pytest

from tests.support.adventures import started
from tests.support.processes import ROOT
from turnbuckle_engine.games.slayer.characters.building import (
    actor_faults,
    role_faults,
    technique_points_left,
)


@pytest.mark.parametrize("language", ["en", "es"])
def test_its_heroes_are_legal_and_its_notes_name_buttons_that_exist(language):
    table = started("bell-tongue", language, heroes=0).table
    traits = []
    for hero in (table.fighters[id] for id in table.control.offered):
        assert [*actor_faults(hero.sheet), *role_faults(hero.sheet, traits)] == []
        assert hero.insight == technique_points_left(hero.sheet)
        traits += hero.sheet.traits
    catalogues = (ROOT / "client/src").rglob(f"text/*.{language}.json")
    words = {str(word) for each in catalogues for word in json.loads(each.read_bytes()).values()}
    notes = "".join(page.text for page in table.pages.values())
    assert set(re.findall(r"\*\*(.+?)\*\*", notes)) - words == set()
