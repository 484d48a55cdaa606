import base64

import pytest

from tests.support.ring import Ring, scorpion


def hurt():
    return Ring(scorpion(loss=12, injury=3, heat=2, drained={"conditioning": 1}), begin=False)


def dead():
    return Ring(scorpion(out="dead", prone=True), begin=False)


@pytest.mark.parametrize("harmed", [hurt, dead])
def test_a_character_file_keeps_lasting_harm(harmed):
    ring, other = harmed(), Ring(begin=False)
    text = ring.query("export_character", fighter=ring["Scorpion"].id)["text"]
    other.send("import_character", file=base64.b64encode(text.encode()).decode(), side="Red")
    assert other["Scorpion"].replace(id="", rank=0) == ring["Scorpion"].replace(id="", rank=0)


def test_a_duplicate_is_unhurt():
    ring = hurt()
    ring.send("duplicate_fighters", fighters=[ring["Scorpion"].id])
    twin = ring["Scorpion 2"]
    assert (twin.loss, twin.injury, twin.drained, twin.sheet) == (0, 0, {}, ring["Scorpion"].sheet)
