"""The feed words every event with the catalogues of a first load. A missing text fails a test."""

import contextlib
from itertools import product

import pytest
from msgspec import convert
from playwright.sync_api import expect

from tests.browser.table.test_connection import Relay
from tests.support.random_play import RandomPlay
from tests.support.sitting import Sitting
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.games.luchador.campaign.called_checks.tasks import TASKS
from turnbuckle_engine.play import Field
from turnbuckle_engine.table import Refusal


def every_edit(game):
    table = Sitting(game, demo=True, seed=1)
    for fighter in (None, *list(table.table.fighters)[:: len(table.table.fighters) - 1]):
        for field in convert(table.query("values", fighter=fighter)["fields"], list[Field]):
            for value in [choice.value for choice in field.choices] or [field.default]:
                with contextlib.suppress(Refusal):
                    table.send("edit_value", fighter=fighter, path=field.id, value=value)
    return table.feed(table.gm)


def a_career(game):
    table = Sitting(game, demo=True, seed=1)
    one, other, *_ = table.table.fighters
    table.send("begin_luchador", name="Nuevo", style="technico")
    table.send("generate_luchadors", rank="novice", side="New")
    for task, _ in product(TASKS, range(8)):
        summons = {"task": task, "fighters": [one], "other": other, "ability": "wits"}
        with contextlib.suppress(Refusal):
            table.send("call_check", summons={**summons, "secret": True})
    table.send("end_night")
    return table.feed(table.gm)


class UncheckedPlay(RandomPlay):
    commit = Sitting.commit


def random_events(game, seed):
    table = UncheckedPlay(game, seed)
    for _ in range(150):
        stuck = not all(any(o.enabled for o in each.options) for each in table.table.prompts.open)
        table.meddle() if stuck or table.rng.random() < 0.3 else table.play_one()
    return table.feed(table.gm)


def in_one_card(events):
    """Nothing is struck, and nothing scrolls out of the feed."""
    return [
        {"kind": each["kind"], "facts": each["facts"], "action": -1, "index": index}
        for index, each in enumerate(events)
    ]


@pytest.mark.parametrize("id", installed_games())
def test_every_event_is_worded_without_a_lazy_catalogue(server, enter, id):
    game = installed_games()[id]
    events = every_edit(game) + [each for seed in range(6) for each in random_events(game, seed)]
    events += a_career(game) if id == "luchador" else []
    relay = Relay()

    def prepare(page):
        relay(page)
        page.route("**/*.lazy.*.json", lambda route: route.fulfill(json={"game": {}}))

    gm = enter(server.create_table(id), "gm", prepare=prepare)
    for start in range(0, len(events), 500):
        mark = {"kind": "table.chat", "facts": {"name": "GM", "text": f"read to {start}."}}
        batch = in_one_card([*events[start : start + 500], mark])
        relay.say(type="patch", seq=1000 + start, at=0, ops=[], events=batch)
        expect(gm.feed).to_contain_text(f"read to {start}.")
    assert gm.errors == []
