import json

from tests.support.processes import ROOT
from turnbuckle_engine.games.slayer.data import CAST

TEXTS = {
    key: text
    for path in (ROOT / "client/src/games/slayer").rglob("*.en.json")
    for key, text in json.loads(path.read_bytes()).items()
}


def ready_made():
    """Each text, after the origin that it is translated under."""
    for origin, keys in (
        ("side", ("heroes", "villains")),
        ("demo", ("place", "stakes")),
    ):
        yield from ((origin, CAST[key]) for key in keys)
    yield from (("npc", name) for name in (*CAST["horde"], *CAST["named"]))
    for character in CAST["characters"].values():
        name, sheet = character["name"], character["sheet"]
        yield from (("label", move) for move in sheet.get("renamed", {}).values())
        if character.get("npc"):
            yield "npc", name
        else:
            yield "hero", name
            yield from ((name, text) for text in (*sheet["traits"], sheet["signature"]))


def named(*kinds):
    parts = (key.split(".") for key in TEXTS)
    return [(part[1], part[2]) for part in parts if len(part) == 3 and part[1] in kinds]


def test_all_ready_made_text_can_be_translated():
    names = {key: text for key, text in TEXTS.items() if key.startswith("ready_made.")}
    # test_translations.py checks the sections' titles.
    names = {key: text for key, text in names.items() if not key.startswith("ready_made.section.")}
    assert names == {f"ready_made.{origin}.{text}": text for origin, text in ready_made()}


def test_every_modifier_effect_phase_and_rating_explains_itself():
    helps = {f"slayer.{kind}.{name}.help" for kind, name in named("part", "working", "effect")}
    terms = {f"term.slayer.{name}" for _, name in named("phase", "rating")}
    assert helps and terms
    assert (helps | terms) - TEXTS.keys() == set()
