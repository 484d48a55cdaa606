"""Whatever the rules can show has words in the client's catalogue."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from turnbuckle_engine.games import luchador
from turnbuckle_engine.games.luchador.actions.menu import HANDLERS
from turnbuckle_engine.games.luchador.conditions import EffectKind, Out
from turnbuckle_engine.games.luchador.opponents.bestiary import BLOCKS
from turnbuckle_engine.games.luchador.opponents.hazards import EXPOSURES, RELIEFS
from turnbuckle_engine.games.luchador.terms import TRAITS
from turnbuckle_engine.games.luchador.weapons import CHART

ENGINE = Path(luchador.__file__).parent
CLIENT = ENGINE.parents[3] / "client/src/games/luchador"
WORDS = {key for path in CLIENT.rglob("*.en.json") for key in json.loads(path.read_bytes())}
SOURCE = "".join(
    path.read_text("utf-8") for path in ENGINE.rglob("*.py") if path.parent.name != "campaign"
)
NAMES = {
    "option": [*HANDLERS.keys() - {"armed"}, *EXPOSURES, *RELIEFS],
    "condition": get_args(EffectKind),
    "value": [*luchador.GAME.editable, *luchador.GAME.settings],
    "value.out": get_args(Out),
    "about": BLOCKS,
    "trait": TRAITS,
    "weapon": CHART,
    "check": re.findall(r'[cC]heck\(\s*[\w.]+,\s*"(\w+)",\s*(?:"[a-z]|[a-zA-Z])', SOURCE),
    "field": re.findall(r'(?<!\.)\b(?:toggle|number|one_of)\(\s*"(\w+)"', SOURCE),
    "reason": re.findall(r'disabled\([^,()]+, "(\w+)"', SOURCE),
}


@pytest.mark.parametrize("prefix", NAMES)
def test_every_name_has_words(prefix):
    assert NAMES[prefix]
    assert {f"luchador.{prefix}.{name}" for name in NAMES[prefix]} - WORDS == set()


def test_every_event_is_worded_or_deliberately_left_to_the_working():
    unspoken = json.loads((CLIENT / "unspoken-events.json").read_bytes())
    worded = {key.split(".")[2] for key in WORDS if key.startswith("luchador.event.")}
    told = set(re.findall(r'tell\(\s*"luchador\.(\w+)"', SOURCE))
    assert told - worded == set(unspoken)
