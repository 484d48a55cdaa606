"""The dice are the server's own, so the tests expect only the lessons that every fight teaches."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import whose_move

# A learner can be beaten without ever getting to attack, so "move" and "odds" are not here.
TABLE_LESSONS = {"welcome", "working", "meters"}
ATTACKS = ":has(.odds):is([data-option=strike], [data-option*=punch], [data-option*=kick])"


def coach_of(person):
    return person.page.get_by_role("complementary", name="Coach")


def read_lessons(person):
    """Press "Got it" until the coach has nothing more to say."""
    coach = coach_of(person)
    while coach.get_attribute("data-lesson") not in ("idle", "farewell"):
        expect(coach.get_by_role("status")).not_to_be_empty()
        # The bot may move meanwhile and bring another lesson, so note which one is dismissed.
        yield coach.evaluate("it => [it.dataset.lesson, it.querySelector('.primary').click()][0]")


@pytest.mark.parametrize(
    ("title", "device", "tools", "ideas"),
    [
        ("Luchador", "phone", "GM tools", {"risk", "heat"}),
        ("Slayer of Dragon", "desktop", "Overlord's tools", {"ticks", "energy", "void"}),
    ],
)
def test_the_home_page_starts_a_coached_fight_against_the_bot(
    server, visit, title, device, tools, ideas
):
    learner = visit(f"{server.url}/#host={server.host_key}", device)
    page, coach = learner.page, coach_of(learner)
    page.get_by_role("article", name=title).get_by_role("button", name="Learn to play").click()
    page.get_by_label("Your name").fill("Inés")
    learner.press("Begin the lesson")
    expect(coach.get_by_role("status")).to_contain_text("You are")
    assert learner.violations() == []
    expect(learner.open_people()).to_contain_text("Inés")
    learner.close()
    expect(page.get_by_role("banner").get_by_role("link")).to_be_visible()

    taught = set()
    while whose_move(learner) and "odds" not in taught and not page.locator(".result").count():
        taught.update(read_lessons(learner))
        if "move" in taught and (attack := learner.moves.and_(page.locator(ATTACKS))).count():
            attack.first.click()
            expect(coach).to_contain_text("Read the odds")
            taught.add("odds")
            # Playing on dismisses a lesson too.
            learner.go()
            expect(coach).not_to_contain_text("Read the odds")
        else:
            learner.play_for_me()
    if not page.locator(".result").count():
        learner.open(tools)
        learner.press("Win for Rookies")
    expect(page.locator(".result")).to_be_visible()
    page.keyboard.press("Escape")
    taught.update(read_lessons(learner))
    assert taught >= TABLE_LESSONS | ideas
    learner.press("Finish")
    expect(coach).to_have_count(0)


def test_a_new_player_is_offered_the_coach_once_and_can_skip_it(server, enter, visit):
    table = server.create_table("luchador")
    gm, ana = enter(table, "gm"), enter(table, "player", fighter="Colibrí")
    expect(coach_of(gm)).to_have_count(0)
    ana.open_people()
    back = visit(ana.open("My personal link").get_by_role("textbox").input_value())
    expect(back.card("Colibrí")).to_contain_text("You")
    expect(coach_of(back)).to_have_count(0)
    ana.page.reload()
    ana.press("Coach me")
    expect(coach_of(ana)).to_contain_text("You are Colibrí de Neón")
    ana.press("Got it")
    ana.page.reload()
    expect(coach_of(ana)).to_contain_text("Fight on!")
    ana.press("Skip")
    expect(ana.dock).to_be_focused()
    ana.page.reload()
    expect(ana.dock).to_be_visible()
    expect(coach_of(ana)).to_have_count(0)


def test_the_offer_of_a_coach_lapses_for_a_player_who_plays_on(server, enter):
    table = server.create_table("luchador")
    gm, ana = enter(table, "gm"), enter(table, "player", fighter="Colibrí")
    gm.play("start")
    expect(ana.button("Coach me")).to_be_visible()
    while ana.button("Coach me").count():
        expect(gm.page.locator(".result")).to_have_count(0)
        whose_move(ana, gm).play_for_me()
    expect(coach_of(ana)).to_have_count(0)
