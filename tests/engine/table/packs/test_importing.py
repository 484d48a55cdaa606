import pytest

from tests.support.packs import CRYPT, bring, edited, edition
from tests.support.sitting import Sitting, refused
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.table import SPECTATOR
from turnbuckle_engine.table.documents.table import UNDOABLE

SECOND = edition(CRYPT, 2) | {
    "scenes/2.lair.yaml": "name: The deep lair\nready: cage\n",
    "scenes/1.door.yaml": CRYPT["scenes/1.door.yaml"].replace("Lupe", "Lupita"),
    "fighters/boss.yaml": "template: suit\nname: La Jefa\nscene: lair\nat: [{x: 9, y: 8}]\n",
    "fighters/stray.yaml": "template: suit\nname: Stray\nnote: Runs.\n",
    "fighters/late.yaml": "template: suit\nname: Latecomer\nscene: lair\n",
    "pages/plot.md": "A better plot.",
    "pages/clue.md": "A whole ticket.",
}


@pytest.fixture
def club():
    sitting = Sitting(GAME, demo=True, seed=1)
    sitting.ana = sitting.join("Ana")
    return sitting


def find(club, kind, name):
    things = getattr(club.table, kind).values()
    return next(each for each in things if name == (each.title if kind == "pages" else each.name))


def preparation(club):
    return {
        name: text for name, text in club.table.stored.items() if name.split("/")[0] in UNDOABLE
    }


def place_of(club, name):
    token = club.table.pieces[f"{club[name].scene}-{club[name].id}"]
    return token.x, token.y


def test_a_pack_arrives_unseen_in_mid_fight_and_one_undo_takes_it_back(club):
    while club.state.status != "running":
        club.send("auto", prompt=club.prompt.id)
    before, fighters = preparation(club), len(club.table.fighters)
    seen = [(club.view(each), club.feed(each)) for each in (club.ana, SPECTATOR)]
    assert set(bring(club, CRYPT).values()) == {"new"}
    assert len(club.table.fighters) == fighters + 4
    assert [(club.view(each), club.feed(each)) for each in (club.ana, SPECTATOR)] == seen
    club.send("undo")
    assert preparation(club) == before
    assert club.feed(club.ana) == seen[0][1]
    assert set(bring(club, CRYPT).values()) == {"new"}


def test_links_places_and_squads_lead_to_what_arrived(club):
    bring(club, CRYPT)
    door, lair = find(club, "scenes", "The door"), find(club, "scenes", "The lair")
    plot, clue = find(club, "pages", "The plot"), find(club, "pages", "clue")
    assert plot.text == f"Go [down](scene:{lair.id}), with [the clue](page:{clue.id})."
    assert (plot.scene, plot.secret, plot.readers) == (door.id, "Lupe lies.", ())
    assert (door.mapless, door.story.cast[0].fighter) == (True, club["El Jefe"].id)
    assert (lair.backdrop, find_pit(club).scene) == ("warehouse", lair.id)
    assert place_of(club, "El Jefe") == (20, 10)
    assert club["Goon"].squad == club["Goon 2"].squad != club["El Jefe"].squad
    club.send("show_scene", scene=lair.id)
    assert [club[name].visible for name in ("Goon", "Stray")] == [True, False]


def find_pit(club):
    return next(each for each in club.table.pieces.values() if getattr(each, "name", "") == "Pit")


def test_importing_again_changes_nothing(club):
    bring(club, CRYPT)
    before = dict(club.stored)
    assert set(bring(club, CRYPT).values()) == {"same"}
    assert club.stored == before


def test_a_newer_edition_updates_only_what_the_gm_left_alone(club):
    bring(club, CRYPT)
    lair, clue = find(club, "scenes", "The lair").id, find(club, "pages", "clue").id
    club.send("show_scene", scene=lair)
    club.send("share_page", page=clue, to="all")
    club.send("set_story", scene=find(club, "scenes", "The door").id, text="Mine.")
    club.send("edit_page", page=find(club, "pages", "The plot").id, title="My plot")
    club.send("remove_fighters", fighters=[club["Stray"].id])
    club.arrange(lambda play: setattr(play.fighters[club["El Jefe"].id], "loss", 2))
    club.reload()
    before, version = preparation(club), club.table.pages[clue].version
    assert bring(club, SECOND) == {
        **{"lair": "updated", "boss": "updated", "clue": "updated", "late": "new"},
        **{"door": "changed_here", "plot": "changed_here", "stray": "removed_here"},
        **{"thugs": "same", "thugs/2": "same"},
    }
    assert (club.table.scenes[lair].name, len(club.table.scenes)) == ("The deep lair", 3)
    assert (club["La Jefa"].loss, place_of(club, "La Jefa")) == (2, (9, 8))
    assert find(club, "scenes", "The door").story.cast[0].name == "Lupe"
    page = club.table.pages[clue]
    assert (page.text, page.readers, page.version != version) == ("A whole ticket.", "all", True)
    assert not club["Latecomer"].visible
    assert bring(club, CRYPT)["boss"] == "older"
    club.send("undo")
    club.reload()
    assert {name: club.table.stored[name] for name in before} == before
    assert (club["El Jefe"].loss, find_pit(club).scene) == (2, lair)
    assert bring(club, SECOND, restore=True)["stray"] == "new"
    assert club["Stray"].note == "Runs."


def test_an_update_leaves_a_moved_token_a_players_fighter_and_a_running_fight(club):
    bring(club, CRYPT)
    lair, boss = club["El Jefe"].scene, club["El Jefe"].id
    club.send("move_token", piece=f"{lair}-{boss}", x=22, y=12)
    club.send("assign", fighter=club["Stray"].id, seat=club.ana.seat)
    club.send("show_scene", scene=lair)
    while club.state.status != "running":
        club.send("auto", prompt=club.prompt.id)
    fates = bring(club, SECOND)
    assert [fates[key] for key in ("lair", "boss", "stray")] == ["in_fight"] * 2 + ["changed_here"]
    club.send("end_fight")
    assert bring(club, SECOND)["boss"] == "updated"
    assert place_of(club, "La Jefa") == (22, 12)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"fighters/boss.yaml": "template: nobody"}, "pack_no_template"),
        ({"fighters/boss.yaml": "name: Nobody"}, "pack_fighter_unclear"),
        ({"fighters/boss.yaml": "character: {name: Nobody}"}, "pack_invalid"),
        ({"fighters/boss.yaml": "template: suit\ncount: 200"}, "too_many_fighters"),
        ({f"scenes/s{n}.yaml": "grid: true" for n in range(38)}, "too_many_scenes"),
        ({f"pages/p{n}.md": "" for n in range(299)}, "too_many_pages"),
        (edited(CRYPT, "pack.yaml", "luchador", "slayer"), "pack_other_game"),
    ],
)
def test_a_pack_that_does_not_fit_changes_nothing(club, change, code):
    before = club.table.stored
    with refused(code):
        bring(club, CRYPT | change)
    assert club.table.stored == before
