"""With motion on. The queue's own rules are tested in tests/client/table/motion."""

from playwright.sync_api import expect

from tests.support.processes import wait_until

MOVING = {"reduced_motion": "no-preference"}
WATCH = """
window.seen = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  seen.add(this.dataset.shape ?? this.classList[0]);
  return animate.apply(this, given);
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.socket = this;
  }
};"""
SEEN = "(names) => names.every((name) => seen.has(name))"
DRAWN = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return JSON.stringify([
    all(".tracker, .fighter, .feed .line", (each) => each.textContent),
    all(".map-token", (each) => `${each.classList} ${each.style.transform}`),
    all(".motion-mark", () => "a mark"),
  ]);
}"""


def moving(open_page, *where, **options):
    """Opens a page that notes what it animates, and waits until its motions have come."""

    def prepare(page):
        page.add_init_script(WATCH)

    person = open_page(*where, prepare=prepare, **MOVING, **options)
    person.page.wait_for_function("() => performance.getEntriesByName('motion ready').length")
    return person


def play_until_seen(gm, person, *names):
    for _ in gm.play(60):
        if person.page.evaluate(SEEN, names):
            return
    person.page.wait_for_function(SEEN, arg=names)


def test_the_picture_ends_as_the_true_view_after_undo_and_reconnection(direct, watch):
    gm = direct("luchador")
    gm.begin()
    fan, unmoved = moving(watch, gm.table), watch(gm.table)

    def agree(line):
        gm.act("chat", text=line)
        expect(unmoved.feed).to_contain_text(line)
        fan.page.wait_for_function(
            f"(true_) => ({DRAWN})() === true_", arg=unmoved.page.evaluate(DRAWN)
        )

    play_until_seen(gm, fan, "map-body")
    gm.play_until("luchador.hurt")
    gm.act("undo")
    agree("Undone")
    gm.play_until("luchador.hurt")
    fan.page.evaluate("socket.close()")
    gm.auto()
    agree("Back again")
    assert not unmoved.page.evaluate(
        "performance.getEntriesByType('resource').some(({ name }) => name.includes('motion'))"
    )


def test_the_overlay_and_a_downloaded_replay_move_too(direct, watch, visit, save):
    gm = direct("slayer")
    gm.begin()
    overlay = moving(watch, gm.table, "&overlay")
    play_until_seen(gm, overlay, "portrait")
    gm.play_until("slayer.hit")
    saved = save(watch(gm.table, "&replay=1"), "Download the replay")
    file = moving(visit, saved.as_uri(), offline=True)
    slider = file.page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) - 1))
    file.press("Play")
    file.page.wait_for_function(SEEN, arg=["map-body", "motion-die"])


def test_the_dock_keeps_a_roll_secret_until_it_lands_or_someone_skips_ahead(direct, enter):
    director = direct("luchador")
    director.begin()
    gm = moving(enter, director.table, "gm")
    cover = gm.button("Rolling… Skip ahead")
    # The page's timers stop, so that the die stays in the air.
    gm.page.clock.install(time=0)
    gm.page.clock.pause_at(3600)

    def roll():
        """Until whoever rolled is asked something more. Returns that prompt."""
        while True:
            director.play_until("luchador.check")
            check = next(e for e in reversed(director.events) if e["kind"] == "luchador.check")
            if (asked := director.view["prompts"][0])["who"] == check["facts"]["who"]["id"]:
                break
        prompt = gm.page.locator(f'[data-prompt="{asked["id"]}"]')
        # Without its timers the page draws only on input.
        wait_until(lambda: gm.dock.dispatch_event("input") or prompt.count(), "the prompt")
        expect(cover).to_be_visible()
        expect(prompt.get_by_role("button").first).to_be_attached()
        return prompt

    roll()
    gm.page.clock.run_for(3300)
    expect(cover).to_have_count(0)
    for skip in (cover.click, lambda: gm.page.keyboard.press("1")):
        prompt = roll()
        skip()
        expect(cover).to_have_count(0)
        expect(prompt).to_have_attribute("aria-busy", "false")
        expect(prompt.locator(".move").first).to_be_visible()
