import re
import time
import uuid

import msgpack
from playwright.sync_api import expect

WHISPER = "El ÁRBITRO lies <b>about</b> 师父"
TOP_OF = "card => Math.round(card.getBoundingClientRect().top)"


def chatter(director, lines):
    for hundred in range(0, lines, 100):
        for number in range(hundred, hundred + 100):
            intent = {"kind": "chat", "text": f"line {number}."}
            frame = {"type": "intent", "id": uuid.uuid4().hex, "intent": intent}
            director.socket.send(msgpack.packb(frame))
        for _ in range(100):
            while (frame := director.read())["type"] not in ("ack", "reject"):
                pass
            assert frame["type"] == "ack", frame


def record_into(received):
    def prepare(page):
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f))
        )

    return prepare


def search(person, words):
    person.page.get_by_role("textbox", name="Search the history").fill(words)


def downloaded(person, button):
    with person.page.expect_download() as download:
        button.click()
    return download.value.path().read_text()


def test_an_investigation_is_found_again_after_a_fight_and_a_restart(server, direct, enter):
    gm, received = direct("luchador"), []
    ana = enter(gm.table, "player", name="Ana")
    bo = enter(gm.table, "player", name="Bo", device="phone", prepare=record_into(received))
    gm.act("write_page", id="clue", title="Ransom note", text="Bring the **jade** mask.")
    seats = {seat["name"]: id for id, seat in gm.view["seats"].items()}
    gm.act("share_page", page="clue", to=[seats["Ana"]])
    expect(ana.dialog).to_contain_text("Bring the jade mask.")
    ana.close()
    gm.act("chat", text=WHISPER, to=seats["Ana"])
    expect(ana.feed).to_contain_text(WHISPER)

    gm.act("chat", text="You hear steps.", to=seats["Bo"])
    expect(bo.page.get_by_role("tab", name="1 unread line for you")).to_be_visible()
    expect(bo.page).to_have_title(re.compile(r"^\(1\) "))
    bo.tab("Feed")
    expect(bo.page.locator(".unread")).to_have_count(0)

    links = {person: person.page.url for person in (ana, bo)}
    for person in links:
        person.page.goto("about:blank")
    gm.begin()
    list(gm.play(6))
    gm.ring_the_bell()
    gm.act("chat", text="Meet me at dawn.", to=seats["Bo"])
    gm.act("sum_up", text="The mask is still missing.")
    chatter(gm, 5000)
    server.kill()
    server.start()
    for person, link in links.items():
        person.page.clock.set_system_time(time.time() + 7 * 24 * 3600)
        person.page.goto(link)

    card = ana.page.get_by_role("region", name="Previously")
    expect(card).to_contain_text("The mask is still missing.")
    expect(card).to_contain_text(gm.fighters[0]["name"])
    ana.open_with(card.get_by_role("button", name="Ransom note"))
    expect(ana.dialog).to_contain_text("Bring the jade mask.")
    ana.close()
    ana.press("Search the history")
    search(ana, "arbitro")
    expect(ana.feed.locator(".entry")).to_contain_text([WHISPER])
    assert ana.violations() == []
    ana.press("Close Previously")
    ana.feed.get_by_role("button", name="Show in the feed").click()
    expect(ana.feed.get_by_text("Ransom note")).to_be_in_viewport()

    ana.press("Jump to the newest")
    expect(ana.feed.get_by_text("line 4999.")).to_be_in_viewport()
    for _ in range(6):
        earliest = ana.feed.locator(".entry").first.element_handle()
        top = earliest.evaluate(
            f"card => (card.closest('.feed').scrollTop = -1e6, ({TOP_OF})(card))"
        )
        expect(ana.feed.locator(".entry").first).not_to_have_text(earliest.text_content())
        assert abs(earliest.evaluate(TOP_OF) - top) <= 1
    assert ana.feed.locator(".entry").count() <= 400

    log = downloaded(ana, ana.button("Download all"))
    assert r"ÁRBITRO lies \<b\>about" in log
    assert log.count("line ") == 5000
    assert "steps" not in log

    expect(bo.page.get_by_role("region", name="Previously")).to_contain_text("still missing")
    assert "Ransom" not in bo.page.content()
    bo.press("Close Previously")
    bo.tab("Feed")
    bo.press("1 earlier line for you")
    expect(bo.feed.get_by_text("Meet me at dawn.")).to_be_in_viewport()
    bo.press("Search the history")
    bo.page.get_by_label("Show", exact=True).select_option("Whispers")
    expect(bo.feed.locator(".entry")).to_have_count(2)
    bo.page.context.set_offline(True)
    expect(bo.page.get_by_text("Reconnecting")).to_be_visible()
    search(bo, "师父")
    bo.page.context.set_offline(False)
    expect(bo.feed).to_contain_text("Nothing that you have heard matches.")
    bo.press("Back to the feed")
    log = downloaded(bo, bo.button("Download this night"))
    assert "You hear steps." in log
    everything = b"".join(received) + log.encode()
    assert not any(secret.encode() in everything for secret in ("Ransom", "jade", "ÁRBITRO"))
