"""Whole Luchador matches."""

from playwright.sync_api import expect

from tests.browser.person import whose_move

MOST_PROMPTS = 600
COUNT_STEPS = """() => {
    window.steps = () => Number(sessionStorage.steps ?? 0);
    for (const type of ["click", "input"]) {
        addEventListener(type, () => sessionStorage.steps = steps() + 1, true);
    }
}"""


def offers(person, option):
    return person.moves.and_(person.prompt.locator(f'[data-option="{option}"]')).count() > 0


def is_over(person):
    return person.page.locator(".result").count() > 0


def prompts_until_the_bell(gm, *players):
    """Yields whoever must answer, once everyone has caught up with the last answer."""
    for _ in range(MOST_PROMPTS):
        person = whose_move(gm, *players)
        if is_over(person):
            return
        yield person
    raise AssertionError("the match never ended")


def strike_with_heat(person):
    person.choose("strike")
    person.press("More options")
    for affordable in person.prompt.get_by_label("Focus: +3").all():
        affordable.check()
        expect(person.prompt.locator(".composer-head")).to_contain_text("2 heat")
    person.go()


def react_across_a_restart(server, defender):
    prompt = defender.prompt.get_attribute("data-prompt")
    server.kill()
    expect(defender.page.get_by_role("alert")).to_contain_text("Reconnecting")
    defender.choose("dodge")
    expect(defender.page.get_by_role("alert")).to_contain_text("Your move is kept")
    expect(defender.prompt).to_have_attribute("data-prompt", prompt)
    assert defender.violations() == []
    server.start()
    expect(defender.page.locator(f'[data-prompt="{prompt}"]')).to_have_count(0)


def test_a_match_is_clicked_to_its_end_through_a_restart(server, enter):
    table = server.create_table("luchador")
    gm = enter(table, "gm")
    ana = enter(table, "player", name="Ana", fighter="Colibrí")
    beto = enter(table, "player", name="Beto", fighter="Molcajete", device="phone")
    fan = enter(table, "spectator")
    gm.play("start")
    assert whose_move(gm, ana, beto).violations() == []

    burnt = reacted = False
    for person in prompts_until_the_bell(gm, ana, beto):
        # Heat is burnt only if the strike is rolled, which a reaction can prevent.
        burnt = burnt or ana.feed.get_by_text("heat, eyes narrowing").count() > 0
        if not burnt and offers(person, "strike"):
            strike_with_heat(person)
        elif not reacted and offers(person, "dodge") and offers(person, "take"):
            react_across_a_restart(server, person)
            reacted = True
        else:
            person.play_for_me()
    assert burnt
    assert reacted

    final_call = "[data-kind='luchador.ends']"
    result = gm.page.locator(final_call).text_content()
    for person in (ana, beto):
        expect(person.page.locator(".result")).to_be_visible()
    expect(fan.feed.locator(final_call)).to_have_text(result)
    expect(fan.moves).to_have_count(0)


def test_a_player_rolls_within_ten_steps_of_the_hosts_link(server, visit):
    def count_steps(page):
        page.add_init_script(f"({COUNT_STEPS})()")

    host_link = f"{server.url}/#host={server.host_key}"
    gm = visit(host_link, prepare=count_steps, permissions=["clipboard-read"])
    gm.page.get_by_role("article", name="Luchador").get_by_text("Play the demo").click()
    gm.press("Copy: Players' link")
    ana = visit(gm.page.evaluate("navigator.clipboard.readText()"), prepare=count_steps)
    ana.take_seat("Ana")
    ana.pick("Colibrí")
    gm.press("Bot plays the unclaimed")
    gm.play("start")
    expect(ana.prompt).to_be_visible()
    ana.play()
    rolls = ana.feed.locator(".line:has(.die)").filter(has_text="Colibrí")
    expect(rolls.first).to_be_visible()
    assert sum(person.page.evaluate("steps()") for person in (gm, ana)) <= 10


def against_the_bot(server, enter, **options):
    table = server.create_table("luchador")
    gm = enter(table, "gm")
    gm.open("GM tools")
    gm.tab("Bot and timers")
    gm.dialog.get_by_label("A blur").click()
    gm.dialog.get_by_label("Bot plays the unclaimed").click()
    gm.close()
    return gm, enter(table, "player", fighter=None, **options)


def my_prompts(player):
    """Yields each prompt, and waits for it to be answered."""
    for _ in range(MOST_PROMPTS):
        expect(player.prompt.or_(player.page.locator(".result")).first).to_be_visible()
        if is_over(player):
            return
        yield (prompt := player.current_prompt())
        expect(prompt).to_have_count(0)
    raise AssertionError("the match never ended")


def test_a_whole_fight_by_keyboard_alone(server, enter):
    gm, ana = against_the_bot(server, enter)
    keyboard = ana.page.keyboard
    expect(ana.page.locator(".tile").first).to_be_visible()
    while not ana.page.locator(".tile:focus").count():
        keyboard.press("Tab")
    keyboard.press("Enter")
    gm.play("start")
    gm.page.close()
    answered = 0
    for prompt in my_prompts(ana):
        keyboard.press("1")
        if prompt.locator(".composer").count():
            expect(ana.button("Go!")).to_be_focused()
            keyboard.press("Enter")
        answered += 1
    assert answered > 0
    expect(ana.dock).to_be_focused()


def test_a_whole_fight_by_touch_alone(server, enter):
    gm, ana = against_the_bot(server, enter, device="phone")
    ana.touch(ana.page.locator(".tile").first)
    gm.play("start")
    gm.page.close()
    answered = 0
    for prompt in my_prompts(ana):
        ana.touch(ana.moves.first)
        if prompt.locator(".composer").count():
            ana.touch(ana.button("Go!"))
        answered += 1
    assert answered > 0
    assert ana.violations() == []
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 390
