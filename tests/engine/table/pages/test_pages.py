import json

import pytest

from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR, Viewer, exported_documents, imported_table
from turnbuckle_engine.table.documents.page import TEXT_LIMIT
from turnbuckle_engine.table.pages.writing import NOTE_LIMIT, PAGE_LIMIT
from turnbuckle_engine.table.stage.pictures import pictures_for, pictures_in_use

CLUE = "Señor Tuerto's 勒索信 ![](picture:seal)"


@pytest.fixture
def case(yard):
    secret = "Forged ![](picture:proof)"
    scene = yard.table.showing.scene
    yard.send("write_page", id="clue", title="Ransom", text=CLUE, secret=secret, scene=scene)
    return yard


def knows(case, viewer, page, word):
    """Whether the page reaches them, which every way of asking must agree on."""
    listed = page in case.view(viewer)["pages"]
    assert case.query("find_pages", viewer, words=word)["pages"] == [page] * listed
    if listed:
        assert case.query("page", viewer, page=page)["id"] == page
    else:
        assert word not in json.dumps([case.view(viewer), case.feed(viewer)])
        with refused("unknown_page"):
            case.query("page", viewer, page=page)
    return listed


def edit(case, by, page, was, now):
    return case.send("edit_page", by, page=page, text={"was": was, "now": now})


def test_a_page_reaches_only_those_it_is_shown_to(case):
    others = case.holly, case.flake, SPECTATOR, Viewer("player")

    def readers():
        known = [each for each in others if knows(case, each, "clue", "Ransom")]
        assert known == [each for each in others if "seal" in pictures_for(case.table, each)]
        return known

    assert readers() == []
    case.send("share_page", page="clue", to=[case.holly.seat])
    assert readers() == [case.holly]
    case.send("share_page", page="clue", to="all")
    assert readers() == [case.holly, case.flake]
    assert knows(case, case.join("Late"), "clue", "Ransom")
    case.send("share_page", page="clue", to=[])
    assert list(case.view(case.holly)["pages"]) == ["party"]


def test_a_link_does_not_give_away_the_title_behind_its_words(case):
    text = "[[Ránsom|a letter]] and [[The mole|a friend]]\n\n|a|\n|-|\n|[[ransom\\|this]]|"
    case.send("write_page", id="tip", title="Tip", text=text)
    case.send("share_page", page="tip", to="all")
    sent = json.dumps(case.query("page", case.holly, page="tip"))
    assert "a letter and a friend" in sent
    assert "nsom" not in sent and "mole" not in sent
    assert case.query("find_pages", case.holly, words="mole")["pages"] == []
    assert case.query("page", page="tip")["text"] == text
    case.send("share_page", page="clue", to="all")
    read = case.query("page", case.holly, page="tip")["text"]
    assert read == text.replace("[[The mole|a friend]]", "a friend")


def test_it_opens_for_new_readers_or_again_for_all(case):
    def opened_for(**fields):
        return [event.only for event in case.send("share_page", page="clue", **fields).events]

    assert opened_for(to=[case.holly.seat]) == [(case.holly.seat,)]
    assert opened_for(to="all") == [(case.flake.seat,)]
    assert opened_for(to="all") == []
    assert opened_for(to="all", again=True) == [(case.holly.seat, case.flake.seat)]


def test_only_its_readers_learn_that_a_showing_was_undone(case):
    others = case.feed(case.flake), case.feed(SPECTATOR)
    case.send("share_page", page="clue", to=[case.holly.seat])
    case.send("undo")
    shown, undone = case.feed(case.holly)[-2:]
    assert (shown["kind"], undone["kind"]) == ("table.page_shown", "table.undone")
    assert shown["facts"]["everyone"] is False
    assert undone["facts"]["step"] == shown["step"]
    assert (case.feed(case.flake), case.feed(SPECTATOR)) == others


def test_the_secret_part_stays_with_the_gm(case):
    case.send("share_page", page="clue", to="all")
    before = case.view(case.holly), case.query("page", case.holly, page="clue")
    assert before[1]["text"] == CLUE
    assert "Forged" not in json.dumps(before)
    assert "Tuerto" not in json.dumps(case.view())
    assert case.query("find_pages", case.holly, words="forged")["pages"] == []
    assert case.query("find_pages", words="forged SENOR 勒索")["pages"] == ["clue"]
    assert pictures_for(case.table, case.holly) == {"seal"}
    case.send("edit_page", page="clue", secret={"was": "", "now": "More"}, scene=None)
    assert (case.view(case.holly), case.query("page", case.holly, page="clue")) == before


def test_a_players_note_is_theirs_alone_until_they_show_it(case):
    own = f"{case.holly.seat}-1"
    case.send("write_page", case.holly, id="n", title="Doubts", text=f"![](picture:{own})")
    seated = case.holly, case.flake, case.gm
    assert [knows(case, each, "n", "Doubts") for each in seated] == [True, False, False]
    assert "Doubts" not in json.dumps(case.query("preview", seat=case.holly.seat))
    assert own in pictures_in_use(case.table) - pictures_for(case.table, case.gm)
    case.send("share_page", case.holly, page="n", to=[case.flake.seat])
    assert [knows(case, each, "n", "Doubts") for each in seated] == [True, True, False]


@pytest.mark.parametrize(
    ("code", "kind", "fields"),
    [
        ("not_your_page", "edit_page", {"page": "clue", "text": {"was": "", "now": "x"}}),
        ("not_your_page", "share_page", {"page": "clue", "to": "all"}),
        ("not_your_page", "remove_page", {"page": "clue"}),
        ("not_your_page", "remove_page", {"page": "party"}),
        ("not_your_page", "edit_page", {"page": "party", "title": "Mine"}),
        ("id_taken", "write_page", {"id": "clue", "title": "a", "text": ""}),
        ("id_taken", "write_page", {"id": "party", "title": "a", "text": ""}),
        ("only_on_gm_pages", "write_page", {"title": "a", "text": "", "secret": "b"}),
        ("unknown_picture", "write_page", {"title": "a", "text": "![](picture:proof)"}),
    ],
)
def test_what_a_reader_may_not_do(case, code, kind, fields):
    case.send("share_page", page="clue", to=[case.holly.seat])
    with refused(code):
        case.send(kind, case.holly, **fields)


def test_undo_takes_back_the_gms_pages_and_never_a_note(case):
    edit(case, case.gm, "clue", CLUE, "Burnt")
    case.send("remove_page", page="clue")
    case.send("write_page", case.holly, id="n", title="Mine", text="Kept")
    edit(case, case.gm, "party", "", "Ours")
    notes = case.table.notes
    case.send("undo")
    assert case.table.pages["clue"].text == "Burnt"
    case.send("undo")
    assert case.table.pages["clue"].text == CLUE
    case.send("undo")
    assert (case.table.pages, case.table.notes) == ({}, notes)
    edit(case, case.holly, "n", "Kept", "Kept too")
    case.send("redo")
    assert case.table.pages["clue"].text == CLUE


def test_two_edits_of_the_partys_page_both_stand(case):
    edit(case, case.holly, "party", "", "Barber")
    edit(case, case.flake, "party", "", "Docks")
    page = case.query("page", case.holly, page="party")
    assert (page["text"], page["earlier"]) == ("Barber\nDocks", "Barber")
    with refused("page_too_long"):
        edit(case, case.flake, "party", "", "x" * TEXT_LIMIT)


def test_pages_are_limited_for_each_writer(case):
    for by, room in ((case.gm, PAGE_LIMIT - 1), (case.holly, NOTE_LIMIT), (case.flake, NOTE_LIMIT)):
        for _ in range(room):
            case.send("write_page", by, title="a", text="")
        with refused("too_many_pages"):
            case.send("write_page", by, title="a", text="")


def test_pages_and_notes_survive_a_reload_and_an_export(case):
    case.send("share_page", page="clue", to=[case.holly.seat])
    edit(case, case.flake, "party", "", "Ours")
    kept = case.table.pages, case.table.notes
    case.reload()
    games = {case.game.id: case.game}
    copy = imported_table(exported_documents(case.table), games, "copy", case.context).table
    assert (copy.pages, copy.notes) == kept
