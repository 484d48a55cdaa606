import re

import pytest

from tests.support.careers import MASK, Club, luchador
from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR
from turnbuckle_engine.table.stage.music import music_for


def unmask(club, *dice):
    club.load(*dice).send("unmask", fighter=club.mine.id)
    return club


@pytest.mark.parametrize(("fame", "die", "kept"), [(9, 1, 3), (9, 8, 0), (9, 20, 0), (2, 1, 2)])
def test_unmasking_leaves_the_halved_margin_as_fame_and_never_adds_any(fame, die, kept):
    """8.2."""
    club = unmask(Club(luchador(fame=fame)), die)
    assert (club.mine.fame, club.mine.masked) == (kept, False)


def test_a_gimmico_may_reroll_the_unmasking():
    """3.1, 8.2."""
    club = unmask(Club(luchador(style="gimmico", fame=9)), 20)
    with refused("luchador_being_unmasked"):
        club.act("take_alias", name="Otra", mask=MASK)
    club.load(2).reply("reroll", club.player)
    assert (club.mine.fame, club.mine.masked) == (3, False)


def test_withdrawing_the_checks_does_not_save_a_mask():
    """8.2."""
    club = unmask(Club(luchador(style="gimmico", fame=9)), 20)
    club.send("withdraw_checks")
    assert (club.mine.fame, club.mine.masked) == (0, False)


def test_signatures_lapse_with_the_fame_and_return_with_it():
    """8.2."""
    plain = {"name": "Chop", "attack": "strike", "bought": True}
    moves = [plain | {"name": "Showy", "flourishes": ["posing"]}, plain, plain | {"name": "Third"}]
    club = unmask(Club(luchador(fame=3, signatures=moves)), 8)

    def standings():
        return [line["standing"] for line in club.ask("profile")["figures"]["signatures"]]

    assert standings() == ["lapsed", "bought", "lapsed"]
    club.set(heat=5)
    club.send("end_night")
    assert standings() == ["bought"] * 3


def test_a_temporary_mask_has_no_fame_and_its_heat_waits_for_the_reveal():
    """8.1."""
    club = Club(luchador(fame=3, heat=4))
    club.act("take_alias", name="Nadie", mask=MASK)
    assert club.mine.fame_level == 0
    club.set(heat=5)
    club.send("end_night")
    club.act("wear_alias", worn=False)
    club.send("end_night")
    assert (club.mine.fame, club.mine.heat, club.mine.career.other_heat) == (4, 0, 5)
    club.act("reveal_alias")
    club.send("end_night")
    assert (club.mine.fame, club.mine.heat, club.mine.sheet.alias) == (5, 0, None)


def test_a_lasting_mask_has_a_fame_of_its_own():
    """8.1."""
    club = Club(luchador(fame=7))
    club.act("take_alias", name="Otra", mask=MASK, lasting=True)
    club.set(heat=6)
    club.send("end_night")
    assert club.mine.fame == 3
    club.act("wear_alias", worn=False)
    assert club.mine.fame == 7


@pytest.mark.parametrize("lasting", [False, True])
def test_losing_a_false_mask_spares_the_true_fame(lasting):
    """8.1, 8.2."""
    alias = {"name": "Otra", "mask": MASK, "lasting": lasting, "fame": 5 * lasting, "worn": True}
    club = unmask(Club(luchador(fame=7, alias=alias)), 20)
    left = club.mine.sheet.alias
    assert (club.mine.fame, club.mine.masked) == (7, True)
    assert (left and left.fame) == (0 if lasting else None)
    [told] = club.told("luchador.career.alias_lost")
    assert (told["alias"], told["who"]["name"]) == ("Otra", "Alba")
    assert not club.told("luchador.career.mask_lost")


def test_heat_buys_fame_only_for_the_identity_that_earned_it():
    """8.1."""
    club = Club(luchador(heat=12))
    club.act("take_alias", name="Otra", mask=MASK, lasting=True)
    club.act("wear_alias", worn=True)
    club.send("end_night")
    assert (club.mine.fame, club.mine.heat) == (0, 0)
    club.act("wear_alias", worn=False)
    assert (club.mine.fame, club.mine.heat) == (4, 2)


def test_nothing_sent_to_others_gives_a_false_mask_away_until_the_reveal():
    """8.1."""
    true = {"quote": "Alba rises", "mask": MASK | {"base": "#a1ba00"}, "portrait": "albaface"}
    club = Club(luchador(heat=3, **true), luchador("Bruno").replace(side="Them"), seed=1)
    club.set(side="Us", theme="albasong")
    other, id = club.join("Other", plays="Bruno"), club.mine.id
    club.events.clear()
    club.act("take_alias", name="Nadie", mask=MASK)
    club.act("restyle", name="Alba II", mask=true["mask"])
    club.ring_the_bell()
    sent = []
    while club.state.status == "running":
        club.send("auto", prompt=club.prompt.id)
        sent += [club.view(other), club.view(SPECTATOR)]
    club.send("end_night")
    sent += [club.feed(other), club.query("profile", other, fighter=id)]
    sent.append(music_for(club.table, other))
    assert "Nadie" in str(club.feed(other))
    assert not re.search("alba|a1ba00", str(sent), re.IGNORECASE)
    assert club.view(club.player)["fighters"][id]["details"]["true_name"] == "Alba II"
    club.act("reveal_alias")
    assert club.view(other)["fighters"][id]["name"] == "Alba II"
    assert (
        music_for(club.table, other) == {club.view(other)["fighters"][id]["theme"]} == {"albasong"}
    )


def test_a_false_mask_that_is_put_away_is_not_on_the_sheet_that_others_read():
    club = Club(luchador(alias={"name": "Otra", "mask": MASK}))
    assert "Otra" not in str(club.query("profile", club.join("Other"), fighter=club.mine.id))


def test_someone_who_was_unmasked_can_wear_and_lose_a_false_mask():
    """8.1, 8.2."""
    club = Club(luchador(unmasked=True))
    club.act("take_alias", name="Nadie", mask=MASK)
    assert club.mine.masked
    assert not unmask(club, 20).mine.masked


def test_a_new_design_keeps_the_fame_and_only_the_gm_gives_a_lost_mask_back():
    """8.1."""
    club = Club(luchador(fame=4, unmasked=True))
    club.act("restyle", name="Alba II", mask=MASK)
    assert (club.mine.name, club.mine.fame, club.mine.masked) == ("Alba II", 4, False)
    club.send("restore_mask", fighter=club.mine.id)
    assert club.mine.masked
