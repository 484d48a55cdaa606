"""The client falls back to English by whole catalogues, so a missing key would show as itself."""

import ast
import json
import re
from functools import cache

from tests.support.processes import ROOT

FOLDERS = [ROOT / name for name in ("client/src", "engine", "server")]


def find(pattern):
    return sorted(path for folder in FOLDERS for path in folder.rglob(pattern))


def texts(language):
    """Each entry, by its file's name without the language, and its key."""
    return {
        (str(path.relative_to(ROOT)).removesuffix(f".{language}.json"), key): entry
        for path in find(f"text/*.{language}.json")
        for key, entry in json.loads(path.read_bytes()).items()
    }


def sentences(entry):
    if isinstance(entry, str):
        return [entry]
    forms = entry.values() if isinstance(entry, dict) else entry
    return [sentence for form in forms for sentence in sentences(form)]


def shape(entry):
    """Its placeholders, whether it has a plural, and whether any wording is blank."""
    placeholders = set(re.findall(r"\{(\w+)\}", " ".join(sentences(entry))))
    return placeholders, isinstance(entry, dict) and "other" in entry, "" in sentences(entry)


def test_spanish_and_english_have_the_same_keys_in_the_same_files():
    english, spanish = texts("en"), texts("es")
    assert sorted(english.keys() - spanish.keys()) == [], "these need Spanish"
    assert sorted(spanish.keys() - english.keys()) == [], "these have no English"


def test_spanish_has_the_placeholders_and_plurals_of_its_english():
    english, spanish = texts("en"), texts("es")
    both = english.keys() & spanish.keys()
    assert len(both) > 1000
    assert [place for place in both if shape(english[place]) != shape(spanish[place])] == []


@cache
def calls():
    trees = (ast.parse(path.read_bytes()) for path in find("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def literals(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def lacking_text(prefix, names):
    return {f"{prefix}.{name}" for name in names} - {key for _, key in texts("en")}


def test_every_refusal_in_the_source_has_a_text():
    refusing = ("Refusal", "invalid", "refusing_invalid")
    made = [call for call in calls() if getattr(call.func, "id", None) in refusing]
    codes = literals(argument for call in made for argument in call.args)
    assert {"gm_only", "slayer.no_void", "bad_universal_vtt"} <= codes
    assert lacking_text("refusal", codes) == set()


def test_every_section_that_is_cited_by_its_title_has_a_text():
    keywords = (keyword for call in calls() for keyword in call.keywords)
    cited = literals(keyword.value for keyword in keywords if keyword.arg == "section")
    titles = {section for section in cited if not section[0].isdigit()}
    assert "The Stamina Track" in titles
    assert lacking_text("ready_made.section", titles) == set()
