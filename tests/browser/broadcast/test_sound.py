"""What is due and when is tested in tests/client/table/sound.test.ts."""

from playwright.sync_api import expect

from tests.support.processes import ROOT

SONG = ROOT / "tests/server/uploads/music/tone.ogg"
THEME = SONG.with_suffix(".mp3")
LISTEN = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
  }
};
window.Audio = class extends Audio {
  constructor() {
    super();
    window.player = this;
  }
};
window.pitches = [];
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, time) {
  pitches.push(value);
  return setValueAtTime.call(this, value, time);
};"""
IN_STEP = """(since) => {
  const off = Math.abs((Date.now() / 1000 - since) % player.duration - player.currentTime);
  return !player.paused && Math.min(off, player.duration - off) < 1;
}"""
BELL = 740
OBS = """(css) => document.head.appendChild(document.createElement("style")).innerHTML = css"""


def listening(page):
    page.add_init_script(LISTEN)


def plays(person, seconds):
    person.page.wait_for_function(
        "(seconds) => window.player?.paused === false && Math.round(player.duration) === seconds",
        arg=seconds,
    )


def test_music_and_effects_reach_the_table_the_show_and_a_replay(direct, enter, watch, visit, save):
    director = direct("luchador")
    gm = enter(director.table, "gm", prepare=listening, sound=True)
    gm.open("Scene settings and notes").locator("[type=file]").set_input_files(SONG)
    plays(gm, 20)
    gm.close()
    gm.open(f"Manage {director.fighters[0]['name']}")
    gm.tab("Name and side")
    gm.dialog.locator("[type=file]").last.set_input_files(THEME)
    expect(gm.button("Remove the theme")).to_be_visible()
    gm.close()

    director.act("chat", text="Doors open")
    since = director.view["stage"]["music_since"]
    fan = watch(director.table, prepare=listening, sound=True, device="phone")
    fan.page.get_by_role("heading", level=1).tap()
    plays(fan, 20)
    fan.page.wait_for_function(IN_STEP, arg=since)
    # A context that has only just opened is resumed, not replaced.
    fan.page.wait_for_function("() => contexts.at(-1).currentTime > 0.5")
    fan.page.evaluate("contexts.at(-1).suspend()")
    fan.page.get_by_role("heading", level=1).tap()
    fan.page.wait_for_function("() => contexts.at(-2)?.state === 'closed'")
    fan.page.wait_for_function(IN_STEP, arg=since)

    gm.press("Mute")
    director.begin()
    plays(fan, 2)
    fan.page.wait_for_function("(bell) => pitches.includes(bell)", arg=BELL)
    assert gm.page.evaluate("[contexts.at(-1).state, player.paused, pitches]") == [
        "closed",
        True,
        [],
    ]
    for person in (gm, fan):
        person.page.close()

    list(director.play(12))
    director.ring_the_bell()
    saved = save(watch(director.table, "&replay=1"), "Download the replay")
    file = visit(saved.as_uri(), prepare=listening, sound=True, offline=True)
    file.press("Play")
    plays(file, 2)


def test_obs_can_restyle_the_overlay_but_runs_no_inline_script(direct, watch):
    overlay = watch(direct("slayer").table, "&overlay")
    overlay.page.evaluate(OBS, ".stream-overlay { padding: 77px }")
    expect(overlay.page.get_by_role("main")).to_have_css("padding-top", "77px")
    overlay.page.evaluate(
        "document.head.appendChild(document.createElement('script')).text = 'window.ran = true'"
    )
    assert overlay.page.evaluate("window.ran") is None
    overlay.errors[:] = [each for each in overlay.errors if "Content Security Policy" not in each]
