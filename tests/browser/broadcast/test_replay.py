from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.saves.test_saves import SAVES
from tests.support.archives import import_

LANDS = {"luchador": "luchador.hits", "slayer": "slayer.hit"}
VERDICTS = {"luchador": "After the bell", "slayer": "How it went"}
COUNT_PATCHES = """
window.patches = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      patches += new TextDecoder().decode(data.slice(0, 12)).includes("patch");
    });
  }
};"""
STATE = """async (patches) => {
  do await new Promise(requestAnimationFrame); while (window.patches < patches);
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    tracker: all(".tracker", (each) => each.textContent),
    fighters: all(".fighter", (each) => each.textContent),
    meters: all("[role=meter]", (each) => each.ariaValueText),
    tokens: all(".map-token", (each) => `${each.dataset.piece} ${each.style.transform}`).sort(),
    calls: all(".feed .line", (each) => each.textContent).slice(-2),
  };
}"""


def story(person):
    person.tab("Recap")
    return person.page.get_by_role("region", name="Recap")


def scrub(person, position):
    person.page.get_by_role("slider").fill(str(position))
    return person.page.evaluate(STATE, 0)


@pytest.mark.parametrize("game", LANDS)
def test_a_replay_shows_what_was_shown_live(server, direct, watch, visit, save, game):
    gm = direct(game)
    fan = watch(gm.table, prepare=lambda page: page.add_init_script(COUNT_PATCHES))
    expect(fan.page.get_by_role("region", name="Coming up")).to_be_visible()
    joined, live = gm.seq, {}
    gm.begin()
    live[gm.seq] = fan.page.evaluate(STATE, gm.seq - joined)
    for seq in gm.play(14):
        live[seq] = fan.page.evaluate(STATE, seq - joined)
    gm.ring_the_bell()
    live[gm.seq] = fan.page.evaluate(STATE, gm.seq - joined)
    expect(fan.page.get_by_role("region", name=VERDICTS[game])).to_be_visible()

    path = f"/api/tables/{gm.table['id']}/replays/1"
    frames = server.request("GET", path, gm.table["keys"]["spectator"]).json()["frames"]
    replay = watch(gm.table, "&replay=1")
    shown = {frame["seq"]: scrub(replay, at) for at, frame in reversed(list(enumerate(frames)))}
    for seq, state in live.items():
        assert shown[max(each for each in shown if each <= seq)] == state
    assert len({str(state["tracker"]) for state in live.values()}) > 1

    saved, fetched = save(replay, "Download the replay").as_uri(), set()

    def listen(page):
        page.on("request", lambda request: fetched.add(request.url))

    file = visit(saved, offline=True, prepare=listen)
    assert scrub(file, len(frames) - 1) == live[gm.seq]
    file.page.get_by_label("Speed").select_option("8")
    file.press("Play")
    expect(file.page.get_by_role("slider")).not_to_have_value(str(len(frames) - 1))
    expect(file.page.get_by_role("slider")).to_have_value(str(len(frames) - 1))
    assert {url for url in fetched if not url.startswith("data:")} == {saved}


@pytest.mark.parametrize("game", LANDS)
def test_a_latecomer_gets_the_whole_story(direct, watch, game):
    gm = direct(game)
    early = watch(gm.table)
    gm.play_until(LANDS[game])
    # More than a snapshot holds, so the latecomer can only know the story by asking for it.
    for line in range(110):
        gm.act("chat", text=f"line {line}")
    expect(early.feed).to_contain_text("line 109")
    late = watch(gm.table, device="phone")
    expect(late.page.get_by_role("region", name="The story so far")).to_contain_text("Best move")
    expect(story(late)).to_have_text(story(early).text_content())
    graphs = [each.page.locator(".momentum svg").inner_html() for each in (early, late)]
    assert graphs[0] == graphs[1]


def test_a_battle_royales_result_is_the_same_in_the_next_scene_and_for_a_latecomer(direct, watch):
    gm = direct("luchador")
    gm.act("set_fighters", fighters=[f["id"] for f in gm.fighters], scene=gm.view["stage"]["shown"])
    early = watch(gm.table)
    gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="royale")
    list(gm.play(12))
    champion = gm.fighters[0]
    gm.act("end_fight", fighter=champion["id"])
    expect(story(early)).to_contain_text(f"Victory for {champion['name']}")
    card = story(early).text_content()
    gm.act("add_scene", id="next")
    gm.act("show_scene", scene="next")
    for line in range(110):
        gm.act("chat", text=f"line {line}")
    expect(early.page.locator(".fighter")).to_have_count(0)
    for viewer in (early, watch(gm.table, device="phone")):
        expect(story(viewer)).to_have_text(card)


def test_a_moment_can_be_found_and_shared_without_giving_away_a_seat(direct, enter, visit):
    director = direct("luchador")
    director.play_until("luchador.hits")
    director.ring_the_bell()
    gm = enter(director.table, "gm")
    expect(gm.open("After the bell")).to_contain_text("Move of the match")
    gm.page.goto(gm.dialog.get_by_role("link", name="Watch the replay").evaluate("(a) => a.href"))
    slider = gm.page.get_by_role("slider")
    expect(slider).to_have_value("0")
    gm.press("Step forward")
    expect(slider).to_have_value("1")
    gm.press("Step back")
    gm.press("Next highlight")
    expect(slider).not_to_have_value("0")

    slider.click(position={"x": 1, "y": 5})
    for button in ("Pause", "Play"):
        gm.page.keyboard.press("Space")
        expect(gm.button(button)).to_be_visible()
    gm.press("Next highlight")

    link = gm.open("Share or download").get_by_role("textbox").input_value()
    keys = director.table["keys"]
    assert [role for role in keys if keys[role] in link] == ["spectator"]
    expect(visit(link).page.get_by_role("slider")).to_have_value(slider.input_value())


def test_the_file_carries_uploaded_pictures(server, direct, watch, visit, save):
    gm, picture = direct("luchador"), BytesIO()
    Image.new("RGB", (64, 64), "red").save(picture, "PNG")
    path = f"/api/tables/{gm.table['id']}/fighters/{gm.fighters[0]['id']}/portrait"
    server.request("POST", path, gm.table["keys"]["gm"], content=picture.getvalue())
    gm.begin()
    saved = save(watch(gm.table, "&replay=1"), "Download the replay")
    portrait = visit(saved.as_uri(), offline=True).page.locator(".fighter img")
    expect(portrait).to_be_visible()
    assert portrait.evaluate("async (img) => (await img.decode(), img.naturalWidth)") > 0


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_replay_recorded_in_a_released_format_still_plays(server, watch, path):
    replay = watch(import_(server, path.read_bytes()).json(), "&replay=1")
    last = int(replay.page.get_by_role("slider").get_attribute("max"))
    states = [scrub(replay, position) for position in range(last + 1)]
    assert all(state["fighters"] and state["tokens"] for state in states)
    assert states[-1]["calls"]
    assert states[0]["fighters"] != states[-1]["fighters"]
