"""The campaign's commands, at random, beside a fight and a meddling GM."""

import contextlib
import json

import pytest

from tests.support.careers import MASK, ratings
from tests.support.processes import ROOT
from tests.support.random_play import RandomPlay
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.games.luchador.campaign.called_checks.tasks import FACTORS, TASKS
from turnbuckle_engine.table import Refusal


def business(sitting):
    rng = sitting.rng
    one, other = (rng.choice([*sitting.table.fighters, "nobody"]) for _ in range(2))
    name, own = f"Name {rng.random()}", {"fighter": one}
    summons = {
        "task": rng.choice(sorted(TASKS)),
        "fighters": [one],
        "other": other,
        "ability": rng.choice(["strength", "promo", "craft"]),
        "pace": rng.choice(["active", "hasty"]),
    }
    return rng.choice(
        [
            *[("call_check", {"summons": summons})] * 6,
            ("begin_luchador", {"name": name, "style": "gimmico"}),
            ("finish_luchador", own | {"name": name, "mask": MASK}),
            ("submit_paper", {"name": name, "paper": {"style": "technico", "stats": ratings()}}),
            ("generate_luchadors", {"rank": "known", "side": "Rudos", "hidden": True}),
            ("design_signature", own | {"move": {"name": name, "attack": "slam"}}),
            ("take_alias", own | {"name": name, "mask": MASK, "lasting": rng.random() < 0.5}),
            ("reveal_alias", own),
            ("unmask", own),
            ("pass_time", {"spell": {"hours": 30}}),
            ("end_fight", {"winner": None}),
            ("end_night", {}),
            ("withdraw_checks", {}),
        ]
    )


def play_out(seed):
    sitting = RandomPlay(GAME, seed)
    for _ in range(50):
        kind, fields = business(sitting)
        for sender in (sitting.rng.choice(sitting.players), sitting.gm):
            with contextlib.suppress(Refusal):
                sitting.send(kind, sender, **fields)
                break
        if sitting.rng.random() < 0.3:
            sitting.meddle()
        sitting.reload()
        if any(option.enabled for option in sitting.prompt.options):
            sitting.play_one()
    return sitting


@pytest.mark.parametrize("seed", range(2))
def test_side_business_never_sticks_or_leaks(seed):
    sitting = play_out(seed)
    for _ in range(200):
        if not (waiting := [each for each in sitting.table.prompts.open if each.aside]):
            break
        sitting.send("auto", prompt=waiting[0].id)
    assert not waiting
    assert any(".outcome." in event.kind for event in sitting.events)


def test_every_task_has_words_for_its_ladders_and_outcomes():
    files = (ROOT / "client/src/games/luchador").glob("**/text/*.en.json")
    known = {key.removeprefix("luchador.") for f in files for key in json.loads(f.read_bytes())}
    needed = set()
    for id, task in TASKS.items():
        degrees = ("disaster", "failure", "success", "exceptional")
        outcomes = ("won", "lost", "even") if task.other == "rival" else degrees
        needed |= {f"task.{id}", f"campaign.task.{id}"}
        needed |= {f"career.outcome.{id}.{outcome}" for outcome in outcomes}
    for id, factor in FACTORS.items():
        rungs = (f"campaign.factor.{id.removeprefix('rival_')}.{n}" for n in factor.levels)
        needed |= {f"part.{id}", *rungs}
    assert needed - known == set()
