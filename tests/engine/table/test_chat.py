import pytest

from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR, Refusal


def hears(sitting, viewer):
    return [each["facts"]["text"] for each in sitting.feed(viewer) if each["kind"] == "table.chat"]


def test_a_whisper_reaches_the_gm_and_its_sender_alone(yard):
    yard.send("chat", yard.holly, text="psst", to="gm")
    heard = [hears(yard, each) for each in (yard.gm, yard.holly, yard.flake, SPECTATOR)]
    assert heard == [["psst"], ["psst"], [], []]


def test_the_gm_whispers_to_a_player(yard):
    yard.send("chat", text="psst", to=yard.flake.seat)
    assert (hears(yard, yard.flake), hears(yard, yard.holly)) == (["psst"], [])


def test_a_whisper_between_players_is_theirs_alone(yard):
    co_gm = yard.join("Helper")
    yard.send("promote", seat=co_gm.seat, gm=True)
    yard.send("chat", yard.holly, text="/w Flake psst")
    others = (yard.gm, co_gm._replace(role="gm"), yard.join("Third"), SPECTATOR)
    assert [hears(yard, each) for each in (yard.holly, yard.flake)] == [["psst"]] * 2
    assert [hears(yard, each) for each in others] == [[]] * 4


def test_a_whisper_to_the_gms_seat_reaches_all_their_devices(yard):
    yard.send("chat", yard.holly, text="psst", to=yard.gm.seat)
    assert hears(yard, yard.join("New device", "gm")) == ["psst"]


def test_chat_writes_no_document(yard):
    assert yard.send("chat", text="hello").written == {}


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("/roll 2d6+1", [3, 4], 8),
        ("/ROLL 2D6 + 1 ", [3, 4], 8),
        ("/r d20", [17], 17),
        ("/roll2d6", [1, 1], 2),
        ("/roll 1d8 \N{MINUS SIGN} 1d4 - 2", [8, 3], 3),
        ("/roll d6 for luck", [2], 2),
        ("/r d%", [100], 100),
        ("/rd%+1", [42], 43),
        ("/r 4d6kh3", [2, 6, 1, 5], 13),
        ("/r 4d6 k3", [2, 2, 2, 5], 9),
        ("/r 4d6dl1", [2, 6, 1, 5], 13),
        ("/r 2d20kl+3", [17, 4], 7),
        ("/r 10-3d6dh2", [6, 2, 5], 8),
    ],
)
def test_rolls_as_people_type_them(yard, text, dice, total):
    yard.load(*dice).send("chat", yard.holly, text=text)
    (rolled,) = yard.told("table.roll")
    assert ([die["value"] for die in rolled["dice"]], rolled["total"]) == (dice, total)


@pytest.mark.parametrize(
    "formula",
    [
        "",
        "two",
        "2d",
        "2d6+",
        "2d6 + x",
        "2d6*2",
        "2d6 * 2",
        "2 d6",
        "d6 5",
        "d6 x2",
        "d6+1.5",
        "d6 - 1d4q",
        "3d6!",
    ],
)
def test_a_roll_that_is_not_understood_is_refused(yard, formula):
    with refused("bad_roll"):
        yard.send("chat", text=f"/roll {formula}")


@pytest.mark.parametrize("formula", ["101d6", "d1001", "d0"])
def test_a_roll_past_the_limits_is_refused(yard, formula):
    with refused("too_many_dice"):
        yard.send("chat", text=f"/roll {formula}")


@pytest.mark.parametrize("remark", [" to hit", ", to hit", " # to hit", "#to hit", " - to hit"])
def test_a_remark_may_follow_a_roll(yard, remark):
    yard.load(7).send("chat", text=f"/r 1d20-1{remark}")
    assert [(each["total"], each["text"]) for each in yard.told("table.roll")] == [(6, "to hit")]


@pytest.mark.parametrize(
    "remark",
    [
        " 2nd try",
        " 3 arrows",
        " *quietly*",
        " dodge",
        " kick",
        "[fire]",
        "侦查\N{FULLWIDTH COMMA}快",
    ],
)
def test_any_remark_is_kept_as_it_was_typed(yard, remark):
    yard.load(7).send("chat", text=f"/r d20{remark}")
    (rolled,) = yard.told("table.roll")
    assert (rolled["total"], rolled["text"]) == (7, remark.strip())


def test_a_roll_marks_the_dice_that_it_drops(yard):
    yard.load(2, 6, 1, 5).send("chat", text="/r 4d6kh2")
    (rolled,) = yard.told("table.roll")
    assert [die["value"] for die in rolled["dice"] if die.get("dropped")] == [2, 1]


@pytest.mark.parametrize(
    "text", ["/rolls eyes", "/wisper gm hi", "/ w gm hi", "/", "/gm /x", "/r2d2x", "/wgm hi"]
)
def test_a_line_that_starts_with_a_slash_is_never_posted_as_typed(yard, text):
    with pytest.raises(Refusal, check=lambda no: no.code in ("unknown_command", "bad_roll")):
        yard.send("chat", yard.holly, text=text)


def test_two_slashes_post_one(yard):
    yard.send("chat", text="//rolls eyes")
    assert hears(yard, SPECTATOR) == ["/rolls eyes"]


@pytest.mark.parametrize(
    "command", ["/w gm", "/W GM:", "/whisper [gm]", "/gm", "\N{FULLWIDTH SOLIDUS}w gm"]
)
def test_a_whisper_to_the_gm_by_command(yard, command):
    yard.send("chat", yard.holly, text=f"{command} gm, psst")
    heard = [hears(yard, each) for each in (yard.gm, yard.holly, yard.flake, SPECTATOR)]
    assert heard == [["gm, psst"], ["gm, psst"], [], []]


@pytest.mark.parametrize("command", ["/gmroll", "/gmr", "/gr", "/w gm /roll"])
def test_a_roll_for_the_gm(yard, command):
    yard.load(12).send("chat", yard.holly, text=f"{command} 1d20")
    viewers = (yard.gm, yard.holly, yard.flake, SPECTATOR)
    seen = [yard.feed(each)[-1]["facts"].get("total") for each in viewers]
    assert seen == [12, 12, None, None]


@pytest.mark.parametrize(
    "name", ['"South player"', "“south PLAYER”", "[South player]", "South player", "flake"]
)
def test_the_gm_whispers_to_a_seat_or_its_fighter_by_name(yard, name):
    yard.send("chat", text=f"/w {name} psst", to=yard.holly.seat)
    assert (hears(yard, yard.flake), hears(yard, yard.holly)) == (["psst"], [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("/w Nobody psst", "unknown_hearer"),
        ("/w North player psst", "unclear_hearer"),
        ("/w", "empty_whisper"),
        ("/w gm", "empty_whisper"),
        ("/reply psst", "nobody_to_reply_to"),
    ],
)
def test_a_whisper_in_doubt_is_not_sent(yard, text, code):
    with refused(code):
        yard.send("chat", yard.join("North"), text=text)


def test_a_whisper_stays_with_those_who_could_hear_it_and_the_tables_own_gm(yard):
    for text, promoted in (("before", True), ("during", False), ("after", True)):
        yard.send("chat", yard.holly, text=text, to="gm")
        yard.send("promote", seat=yard.flake.seat, gm=promoted)
    assert hears(yard, yard.flake._replace(role="gm")) == ["during"]
    assert hears(yard, yard.join("New device", "gm")) == ["before", "during", "after"]


def test_only_a_gm_is_told_who_heard_a_whisper(yard):
    yard.send("chat", text="psst", to=yard.flake.seat)
    assert yard.feed(yard.gm)[-1]["audience"] == [yard.gm.seat, yard.flake.seat]
    assert "audience" not in yard.feed(yard.flake)[-1]
