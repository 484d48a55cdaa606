"""A move's option lists the chance of every roll that it takes (6.5)."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.weapons import CHART

SPLASH = {"name": "Splash", "attack": "tackle", "risk": 2, "risk_from": "height"}
SHOWY = {"name": "Showy", "attack": "slam", "flourishes": ["posing", "athletic", "athletic"]}


def shown(option, chosen):
    """As a client adds them up: the earlier rolls in order, and then the last."""
    rolls, last, first = dict(option.rolls or {}), option.rung, 0
    for field in option.fields:
        value = chosen.get(field.id, field.default)
        if field.choices:
            choice = next(each for each in field.choices if each.value == value)
            brought, last, first = choice.rolls or {}, last + choice.rung, first + choice.first_rung
        else:
            moved = field.rung * value
            brought = {name: n + moved for name, n in (field.rolls or {}).items() if value}
            last += moved
        for name, rung in brought.items():
            rolls[name] = rolls.get(name, 0) + rung
    rungs = [rolls[name] for name in sorted(rolls)]
    return [rungs[0] + first, *rungs[1:], last]


def rolled(ring, option, chosen):
    """The chances of the mover's own checks, when every die is a 1."""
    mover, before = ring.prompt.who, len(ring.events)
    ring.load(*[1] * 20).answer(option, **chosen)
    return [
        event.working[0].value
        for event in ring.events[before:]
        if event.kind == "luchador.check" and event.facts["who"]["id"] == mover
    ]


def star(make, signature):
    return make(sheet={"signatures": [signature], "fame": 12})


@pytest.mark.parametrize("mapped", [False, True])
@pytest.mark.parametrize(
    ("mover", "option", "chosen", "count"),
    [
        (phoenix(), "dive", {}, 3),
        (phoenix(), "dive", {"run": 2}, 4),
        (phoenix(), "tackle", {"run": 2}, 2),
        (phoenix(), "strike", {"run": 1}, 2),
        (scorpion(), "bulldog", {}, 3),
        (phoenix(heat=2, sheet={"fame": 3}), "dive", {"heat": "focus_step"}, 3),
        (star(phoenix, SPLASH | {"prone_target": True}), "signature-0", {}, 3),
        (star(scorpion, SHOWY), "signature-0", {"fall": True}, 7),
        (block("citizen", held=CHART["knife"]), "armed-0", {}, 2),
    ],
)
def test_the_chances_shown_are_the_chances_rolled(mover, option, chosen, count, mapped):
    foe = mercy(prone=True, sheet={"fame": 6})
    ring = Ring(mover, foe, mapped=mapped, reactions="never")
    rungs = shown(ring.prompt.option(option), chosen)
    assert len(rungs) == count
    assert rolled(ring, option, chosen)[:count] == rungs


def test_the_rest_of_a_held_over_move_shows_the_rolls_that_are_left():
    ring = Ring(phoenix(), mercy(), reactions="never").does("dive", 1, run=1, chain=False)
    rungs = shown(ring.next_turn().prompt.option("continue"), {})
    assert (rungs, rolled(ring, "continue", {})[:3]) == ([13, 13, 13], [13, 13, 13])


def test_a_climb_of_two_storeys_counts_its_likely_second_check():
    ring = Ring(phoenix(), mercy())
    ring.send("edit_value", path="venue.perch", value=10)
    # 35% at once, or else 25% and then 60%.
    assert shown(ring.prompt.option("dive"), {})[0] == 10


def test_the_rolls_against_a_secret_sheet_are_not_sent():
    ring = Ring(scorpion(), eviscerator(secret=True))
    options = ring.view(ring.join("Ana", plays="Scorpion"))["prompts"][0]["options"]
    bulldog = next(each for each in options if each["id"] == "bulldog")
    assert bulldog["fields"][0]["choices"] == [{"value": ring["Eviscerator"].id, "blind": True}]


@pytest.mark.parametrize("prone_target", [True, False])
def test_a_prone_foe_gives_a_leaping_signature_one_of_its_levels_of_risk(prone_target):
    """6.4.2."""
    king = star(phoenix, SPLASH | {"prone_target": prone_target})
    ring = Ring(king, mercy(), mapped=True, reactions="never")
    reason = ring.prompt.option("signature-0").reason.code
    assert reason.endswith("needs_prone" if prone_target else "too_low")
    assert ring.set("Mercy", prone=True).field("signature-0", "pounce") is None
    rolled(ring, "signature-0", {})
    assert ring.told("luchador.risks")[0]["risk"] == 2


def test_a_signature_that_needs_more_height_says_so():
    ring = Ring(star(phoenix, SPLASH | {"risk": 3, "prone_target": True}), mercy(prone=True))
    assert ring.prompt.option("signature-0").reason.code == "luchador.reason.too_low"
