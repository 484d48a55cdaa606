"""Someone at a browser, and the things that people do at a table."""

import math
import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.processes import ROOT, wait_until

DEVICES = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "tablet": {"viewport": {"width": 768, "height": 1024}, "has_touch": True},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}
# Chromium logs refused requests and dropped sockets itself; the page's answer to them is tested.
# It also says when plain HTTP makes it ignore a header.
NETWORK_NOISE = re.compile(
    r"Failed to load resource|WebSocket connection to|The Cross-Origin-Opener-Policy header"
)
AXE = ROOT / "client/node_modules/axe-core/axe.min.js"
# A theme changes nothing but colours.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
CUT_OFF = """all => all.filter((one) => one.scrollWidth > one.clientWidth + 1)
    .map((one) => `cut off at the side: ${one.textContent.slice(0, 60)}`)"""


class Person:
    def __init__(self, context):
        self.page = page = context.new_page()
        self.errors = []
        self._tapped = (0, 0)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._logged)
        self.dock = page.get_by_role("region", name="Actions")
        self.feed = page.locator(".feed")
        self.dialog = page.get_by_role("dialog").last
        self.prompt = page.locator(".prompt:not(.aside)")
        self.moves = self.prompt.locator(".move[aria-disabled=false]")

    def _logged(self, message):
        if message.type == "error" and not NETWORK_NOISE.match(message.text):
            self.errors.append(message.text)

    def button(self, name):
        """In the topmost dialog, if one is open."""
        scope = self.page.locator("body, dialog[open]").last
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.reach(name).click()

    def touch(self, control):
        """Well away from the last tap: two quick ones in one place are a single press."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x, y = max(
            ((x, y) for x in (9, box["width"] - 9) for y in (9, box["height"] - 9)),
            key=lambda at: math.dist((box["x"] + at[0], box["y"] + at[1]), self._tapped),
        )
        control.tap(position={"x": x, "y": y})
        self._tapped = (box["x"] + x, box["y"] + y)

    def reach(self, name):
        """The button, after opening the header's menu if at this size it is in there."""
        menu = self.page.locator(
            "body:not(:has(dialog[open])) .bar-menu[popover]:not(:popover-open)"
        )
        if menu.get_by_role("button", name=name, exact=True, include_hidden=True).count():
            self.page.locator(".bar > [popovertarget]").click()
        return self.button(name)

    def open(self, name):
        """Press a button that opens a dialog, and wait for the dialog."""
        return self.open_with(self.reach(name))

    def open_with(self, button):
        self.page.locator("dialog").evaluate_all("all => all.forEach(one => one.dataset.old = '')")
        button.click()
        expect(self.page.locator("dialog[open]:not([data-old])")).to_be_visible()
        return self.dialog

    def open_people(self):
        return self.open(re.compile("^People"))

    def close(self):
        self.press("Close")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).last.click()

    def take_seat(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Take my seat")

    def pick(self, fighter):
        tiles = self.page.locator(".picker .tile")
        by_place = isinstance(fighter, int)
        (tiles.nth(fighter) if by_place else tiles.filter(has_text=fighter)).click()
        expect(self.dock).to_be_visible()

    def card(self, name):
        heading = self.page.get_by_role("heading", name=name)
        return self.page.locator(".fighter").filter(has=heading)

    def chat(self, text):
        box = self.page.get_by_role("textbox", name="Chat")
        box.fill(text)
        box.press("Control+Enter")

    def choose(self, option=None):
        """Click the move with this option id, under whichever tab it is; by default, the first."""
        expect(self.prompt).to_be_visible()
        move = self.prompt.locator(f'[data-option="{option}"]') if option else self.moves.first
        for group in self.prompt.get_by_role("tab").all():
            if not move.count():
                group.click()
        move.click()

    def play(self, option=None, fields=()):
        """Answer the prompt and wait. Each of `fields` is a label to tick, or (label, text)."""
        answered = self.current_prompt()
        self.choose(option)
        if answered.locator(".composer").count():
            for field in fields:
                if isinstance(field, str):
                    answered.get_by_label(field).check()
                else:
                    answered.get_by_label(field[0], exact=True).fill(field[1])
            self.press("Go!")
        expect(answered).to_have_count(0)

    def go(self):
        """Play the move that is being composed."""
        answered = self.current_prompt()
        self.press("Go!")
        expect(answered).to_have_count(0)

    def play_for_me(self):
        answered = self.current_prompt()
        self.press("Play it for me")
        expect(answered).to_have_count(0)

    def current_prompt(self):
        return self.page.locator(f'[data-prompt="{self.prompt.get_attribute("data-prompt")}"]')

    def print(self):
        """The pages that the browser would print now."""
        return PdfReader(BytesIO(self.page.pdf(format="Letter"))).pages

    def violations(self):
        """What axe-core finds on the screen now, in both themes."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = []
        for scheme, rules in (("light", {}), ("dark", COLOUR_RULES)):
            self.page.emulate_media(color_scheme=scheme)
            results = self.page.evaluate(
                "options => axe.run(options)", {"resultTypes": ["violations"], **rules}
            )
            found += [
                f"{scheme} {violation['id']}: {node['html'][:120]} {node['failureSummary']}"
                for violation in results["violations"]
                for node in violation["nodes"]
            ]
        return found

    def dialog_faults(self):
        """Violations, and whatever does not fit, under each tab of the topmost dialog."""
        # Its contents may be waiting for the server's answer, and then it has nothing to read.
        expect(self.dialog.locator(".dialog-body")).not_to_be_empty()
        found = []
        for tab in [None, *self.dialog.get_by_role("tab").all()[1:]]:
            if tab:
                tab.click()
                expect(self.dialog.get_by_role("tabpanel")).not_to_be_empty()
            found += self.violations()
            found += self.dialog.locator(".dialog-body, [role=tablist]").evaluate_all(CUT_OFF)
        return found


def whose_move(*people):
    """Wait until one of them has a prompt, and return that person."""
    return wait_until(lambda: next((p for p in people if p.prompt.count()), None), "a prompt")
