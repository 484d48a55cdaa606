"""The game-neutral table is tested on the toy game, with its words but none of its client code."""

import json

import pytest

from tests.support.processes import ROOT

WORDS = json.loads((ROOT / "tests/support/toy_client/text/toy.en.json").read_text())


def teach_toy_words(page):
    def extend(route):
        route.fulfill(json=route.fetch().json() | {"game": WORDS})

    page.route("**/core.en-*.json", extend)


@pytest.fixture
def toy(server):
    """Holly and Sleet face Flake and Frost. Holly throws first."""
    return server.create_table("toy")


@pytest.fixture
def visit(visit):
    def open_page(url, prepare=lambda page: None, **options):
        return visit(url, prepare=lambda page: (teach_toy_words(page), prepare(page)), **options)

    return open_page
