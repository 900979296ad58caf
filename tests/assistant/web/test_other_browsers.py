"""A round in Firefox and in WebKit, each as both the table and a phone.

They need the `browsers` extra, and Debian's firefox-esr, or webkit2gtk-driver under xvfb-run.
"""

import base64
import os
import shutil
import time
from contextlib import closing

import pytest
from PIL import Image

from tests.assistant.web.host import PATIENCE_SECONDS
from tests.assistant.web.program import Program, strokes_of

pytestmark = pytest.mark.timeout(600)

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT_DRIVER = shutil.which("WebKitWebDriver")
ALL_TEXT = "return document.body.innerText"
CANVAS_BOX = """const box = document.querySelector("canvas")?.getBoundingClientRect();
return box && [box.left, box.top, box.width]"""


class Firefox:
    def __init__(self, log):
        if not FIREFOX:
            pytest.skip("Firefox isn't on PATH.")
        marionette = pytest.importorskip("marionette_driver.marionette", reason="Needs the browsers extra.")
        # It deletes whatever is at the log's path, so that must be a file of this test's own.
        self.driver = marionette.Marionette(bin=FIREFOX, headless=True, gecko_log=str(log))
        self.driver.start_session()
        self._actions = marionette.Actions(self.driver)

    def open(self, url, width, height):
        window = self.driver.open(type="window", focus=True)["handle"]
        self.look_at(window)
        self.driver.set_window_rect(width=width, height=height)
        self.driver.navigate(url)
        return window

    def look_at(self, window):
        self.driver.switch_to_window(window)

    def stroke(self, points):
        finger = self._actions.sequence("pointer", "finger", {"pointerType": "touch"})
        finger.pointer_move(*points[0]).pointer_down()
        for point in points[1:]:
            finger.pointer_move(*point)
        finger.pointer_up().perform()

    def screenshot(self):
        return base64.b64decode(self.driver.screenshot(full=False))

    def close(self):
        self.driver.quit(in_app=False)


class WebKit:
    def __init__(self, log):
        if not (WEBKIT_DRIVER and os.environ.get("DISPLAY")):
            pytest.skip("Needs WebKitWebDriver on PATH, and a display.")
        self._selenium = pytest.importorskip("selenium.webdriver", reason="Needs the browsers extra.")
        self.driver = self._selenium.WebKitGTK(
            service=self._selenium.WebKitGTKService(WEBKIT_DRIVER, log_output=str(log))
        )

    def open(self, url, width, height):
        self.driver.switch_to.new_window("window")
        self.driver.set_window_size(width, height)
        self.driver.get(url)
        return self.driver.current_window_handle

    def look_at(self, window):
        self.driver.switch_to.window(window)

    def stroke(self, points):
        actions = self._selenium.ActionChains(self.driver, duration=0)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def close(self):
        self.driver.quit()


def until(browser, script):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := browser.driver.execute_script(script)):
        assert time.monotonic() < deadline, (script, browser.driver.execute_script(ALL_TEXT))
        time.sleep(0.2)
    return found


def text_of(browser, selector):
    return until(browser, f"return document.querySelector('{selector}')?.textContent")


def press(browser, label):
    buttons = "[...document.querySelectorAll('button')]"
    until(browser, f"return {buttons}.find((each) => each.textContent.endsWith('{label}'))").click()


def shows_ink(browser, screenshot):
    """On the screen itself, since a canvas can hold ink and not show it."""
    time.sleep(2)
    left, top, side = until(browser, CANVAS_BOX)
    screenshot.write_bytes(browser.screenshot())
    upper_middle = [
        round(at) for at in (left + side * 0.1, top + side * 0.1, left + side * 0.9, top + side * 0.6)
    ]
    with Image.open(screenshot) as picture:
        darkest, lightest = picture.convert("L").crop(upper_middle).getextrema()
    return darkest < 60 and lightest > 240


def join(browser, code):
    until(browser, "return document.querySelector('input.code')").send_keys(code)
    press(browser, "Join")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_round_of_co_op_is_drawn_on_a_phone_watched_on_the_table_and_guessed(kind, home, tmp_path):
    with (
        closing(kind(tmp_path / "browser.log")) as browser,
        Program(home, "--mode", "coop", "--players", "Ana,Ben", "--lan") as game,
    ):
        table = browser.open(game.table_url, 1280, 820)
        for label in ("Menu", "Players", "Code for Ben"):
            press(browser, label)
        code = until(browser, "return document.body.textContent.match(/code is ([\\d ]+)/)?.[1]")
        phone = browser.open(game.table_url.partition("table#")[0], 500, 820)
        join(browser, code)
        press(browser, "Start timer")
        until(browser, "return document.querySelector('.paper')")
        left, top, side = until(browser, CANVAS_BOX)
        for stroke in strokes_of("house", points=30):
            browser.stroke([(round(left + x * side), round(top + y * side)) for x, y in stroke])
        assert shows_ink(browser, tmp_path / "pad.png")
        browser.look_at(table)
        assert shows_ink(browser, tmp_path / "watching.png")
        browser.look_at(phone)
        press(browser, "Hand in")
        assert text_of(browser, ".guess .word") == "house"
        press(browser, "Yes")
        browser.look_at(table)
        assert text_of(browser, ".tally h2") == "1 got · 0 missed"
        assert shows_ink(browser, tmp_path / "cards.png")
