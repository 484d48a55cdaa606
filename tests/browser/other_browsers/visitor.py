"""Someone at a browser that Selenium drives. Each step waits until the page is ready for it."""

import json
from contextlib import suppress

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)

from tests.support.processes import wait_until

FIND = """const [selector, name] = arguments;
const scope = [...document.querySelectorAll("body, dialog[open]")].pop();
const arriving = (one) => one && (arriving(one.parentElement) || one.getAnimations().some(
  (each) => each.playState === "running" && each.effect.getTiming().iterations < Infinity));
const found = [...scope.querySelectorAll(selector)].find((one) =>
  one.checkVisibility() && (one.ariaLabel ?? one.textContent).includes(name));
return found && !found.disabled && !arriving(found) ? found : null;"""
# The page finishes drawing between a real press and its click. Firefox's driver leaves it no time.
LISTEN = """window.pressed = false;
arguments[0].dispatchEvent(new PointerEvent("pointerdown"));
arguments[0].addEventListener("click", () => window.pressed = true, { once: true });"""
REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


class Visitor:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def noted(self, name):
        """One of the lists that watch.js keeps."""
        return json.loads(self.run("return sessionStorage[arguments[0]] ?? '[]'", name))

    def until(self, expression, *arguments):
        return wait_until(lambda: self.run(f"return {expression}", *arguments), expression)

    def find(self, selector, name=""):
        """In the topmost dialog, if one is open, and once it has stopped moving."""
        return wait_until(lambda: self.run(FIND, selector, name), f"{selector} {name}")

    def press(self, name, selector="button"):
        """Again if the page moved meanwhile, or took it for the second half of a double click."""

        def pressed():
            with suppress(*REDRAWN):
                control = self.find(selector, name)
                self.run(LISTEN, control)
                control.click()
                return self.run("return window.pressed")

        wait_until(pressed, f"a press on {selector} {name}")

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def upload(self, selector, path):
        self.until("document.querySelector(arguments[0])", selector).send_keys(str(path))
