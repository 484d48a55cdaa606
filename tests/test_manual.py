"""The manual's claims that a test can hold it to."""

import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.support.processes import PATIENCE, ROOT
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.play import Refusal
from turnbuckle_server.cli import main
from turnbuckle_server.refusals import describe
from turnbuckle_server.settings import Settings

PROTOCOL = (ROOT / "docs/protocol.md").read_text()
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_example_bot_finishes_a_fight(server):
    table = server.create_table()
    bot = re.search(r"```python\n(.+?)```", PROTOCOL, re.S)[1]
    command = [sys.executable, "-c", bot, server.socket_url(table["id"]), table["keys"]["gm"]]
    said = subprocess.check_output(command, text=True, timeout=PATIENCE)
    assert said in ("The winner: North\n", "The winner: South\n")


@pytest.mark.parametrize("game", installed_games())
def test_every_kind_that_a_table_takes_is_listed_and_no_other(game):
    schema = json.loads(CliRunner().invoke(main, ["schema", game]).output)
    rows = re.findall(
        rf"^\| (?:any table|{game.title()}) \| (\w+) \| (\w+) \| (.+)", PROTOCOL, re.M
    )
    listed = {
        (what, kind, who == "GM") for what, who, kinds in rows for kind in re.findall(r"\w+", kinds)
    }
    assert listed == {
        (what, kind, each["gm_only"]) for what in schema for kind, each in schema[what].items()
    }


def test_every_setting_is_described():
    hosting = (ROOT / "docs/hosting.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in hosting] == []


def test_the_example_refusal_is_a_real_one():
    example = json.loads(re.search(r"```json\n(.+?)```", PROTOCOL, re.S)[1])
    assert describe(Refusal(example["code"], **example["params"])) == example


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@each_page
def test_every_link_leads_somewhere(page):
    def leads(path, anchor):
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?![a-z]+:)([^)#]*)#?([^)]*)\)", page.read_text())
    assert [link for link in links if not leads(*link)] == []


@each_page
def test_every_path_from_the_root_exists(page):
    folders = "client|deploy|docs|engine|scripts|server|tests"
    paths = re.findall(rf"[` ]((?:{folders})/[\w./-]*)[`\s]", page.read_text())
    assert [path for path in paths if not (ROOT / path.rstrip(".")).exists()] == []


def test_every_command_line_uses_flags_that_exist():
    manual = "".join(page.read_text() for page in PAGES)
    lines = re.findall(r"(?:`|^)turnbuckle (\w+)([^`\n]*)", manual, re.M)
    assert {command for command, _ in lines} == main.commands.keys()
    for command, rest in lines:
        flags = {flag for param in main.commands[command].params for flag in param.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= flags
