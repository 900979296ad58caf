"""The pages with a test in the place of the game's loop."""

import json
import queue
import re
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlsplit

from assistant.dialogue.effects import Say
from assistant.dialogue.views.interludes import Interlude
from assistant.dialogue.views.scenes import for_seat, for_table
from assistant.web.pages import Pages
from assistant.web.reports import PhotoSent
from tests.assistant.web import scenes

PATIENCE_SECONDS = 90
SMALL_TEXT = """() => [...document.querySelectorAll("main *")]
  .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
  .filter((node) => node.checkVisibility() && !node.closest(".spoken"))
  .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 13.99)
  .map((node) => node.outerHTML.slice(0, 80))"""
# How far the page would scroll, or its scene reaches into what stands above or below.
SPILL = """() => {
  const main = document.querySelector("main"), stage = document.querySelector("#stage");
  if (!stage) return main.scrollHeight - main.clientHeight;
  const { top, bottom } = stage.getBoundingClientRect();
  const parts = [...stage.querySelectorAll(":not(.confetti *, .spoken, .spoken *)")]
    .filter((node) => node.checkVisibility()).map((node) => node.getBoundingClientRect());
  const tilt = 8;
  const reach = parts.map((part) => Math.max(top - part.top, part.bottom - bottom) - tilt);
  return Math.max(main.scrollHeight - main.clientHeight, ...reach);
}"""

# Buttons in which a word is split over two lines, or whose text spills out of them.
BROKEN_BUTTONS = """() => [...document.querySelectorAll("button")].filter((button) => {
  const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT), box = button.getBoundingClientRect();
  while (button.checkVisibility() && texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".spoken, .name, .listed")) continue;
    for (const { index, 0: word } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [part, more] = range.getClientRects();
      if (more || part?.bottom > box.bottom + 1 || part?.right > box.right + 1) return true;
    }
  }
}).map((button) => `broken: ${button.textContent}`)"""


class Host:
    def __init__(self, port=0, **options):
        self.reports = queue.SimpleQueue()
        self.pictures_asked = []
        self.frames_asked = 0
        # What the next pictures are refused with. After those, each is taken.
        self.refusals = []
        self._line_ids, self._unfinished = count(1), []
        self.pages = Pages(self._take, port=port, picture=self._picture, camera=self._frame, **options)
        url = urlsplit(self.pages.table_url())
        self.port, self.table_key = url.port, url.fragment
        self.origin = f"http://{url.netloc}"

    def _take(self, report):
        if isinstance(report, PhotoSent):
            report.answer(self.refusals.pop(0) if self.refusals else "")
        self.reports.put(report)

    def _picture(self, name):
        self.pictures_asked.append(name)
        return scenes.picture(name)

    def _frame(self):
        self.frames_asked += 1
        return scenes.picture(kind="JPEG")

    def show(self, public, **seat_changes):
        """Each page gets the scene that the host would choose, unless the view is of an interlude."""
        seats = scenes.seats(public, **seat_changes)
        if public.held:
            self._views = public, [Interlude(public.scene).on_phone(seat) for seat in seats]
        else:
            self._views = for_table(public), [for_seat(seat, public) for seat in seats]
        self._publish()

    def say(self, *texts, aloud=False, cue=None):
        """One burst, with the cue on its last line. Lines said aloud last until `finish_line`."""
        for text in texts:
            line = Say(next(self._line_ids), text, text, cue if text == texts[-1] else None)
            self._unfinished += [line.line_id] * aloud
            self.pages.said(line, aloud=aloud)
        self._publish()

    def hear(self, text):
        self.pages.heard(text)
        self._publish()

    def finish_line(self):
        del self._unfinished[0]
        self._publish()

    def _publish(self):
        self.pages.publish(*self._views, self._unfinished)

    def next(self, kind):
        """The next report of a kind; those of other kinds before it are passed over."""
        while not isinstance(report := self.reports.get(timeout=PATIENCE_SECONDS), kind):
            pass
        return report

    def request(self, path, body=None, key="", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        headers = {"Origin": self.origin, "Authorization": f"Bearer {key}"} | {
            name.replace("_", "-"): value for name, value in headers.items()
        }
        try:
            sent = {name: value for name, value in headers.items() if value is not None}
            connection.request("GET" if body is None else "POST", path, body, sent)
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def join(self, key="", **way):
        return self.request("/join", json.dumps(way), key)

    def seat_key(self, seat):
        return json.loads(self.join(code=self.pages.join_code(seat)).body)["key"]


def read_qr_code(png):
    import cv2
    import numpy as np

    image = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE)
    for detector in (cv2.QRCodeDetectorAruco(), cv2.QRCodeDetector()):
        link = detector.detectAndDecode(cv2.resize(image, None, fx=2, fy=2))[0]
        if re.match("http://", link):
            return link
    raise AssertionError("The QR code on the page can't be read.")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """A deliberate press. Without some other key between, a quick second press on one spot is dropped."""
    page.keyboard.press("Shift")
    button(page, name).click()


def from_menu(page, tab, name=None):
    for each in filter(None, ("Menu", tab, name)):
        press(page, each)


def choose_option(page, label, choice):
    from_menu(page, "This screen")
    page.get_by_label(label).select_option(choice)
    press(page, "Close")


def scene_is(page, name):
    page.wait_for_selector(f"body[data-scene={name}]")


def stop_the_clock(page):
    """From here on the page's time passes only when the test says, however slow the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.reload()
    page.wait_for_selector("body.playing")


def faults_of_fit(page):
    """Every scene is one screenful, with no text under 14 px, and no word broken in a button."""
    small, broken, spill = page.evaluate(f"[({SMALL_TEXT})(), ({BROKEN_BUTTONS})(), ({SPILL})()]")
    return small + broken + [f"{spill} px too tall"] * (spill > 0)


def assert_fits(*pages):
    faults = [
        (page.title(), page.locator("body").get_attribute("data-scene"), faults_of_fit(page))
        for page in pages
    ]
    assert not any(each[-1] for each in faults), faults


def mouse_draw(page, strokes, pad=0):
    """Points are fractions of the pad's side."""
    box = page.locator(".paper").nth(pad).bounding_box()
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if index == 0:
                page.mouse.down()
        page.mouse.up()


def finger_draw(page, strokes):
    """Real touch events on the pad. Points are fractions of its side."""
    canvas = page.locator(".paper[aria-disabled=false]").first
    canvas.wait_for()
    screen = page.context.new_cdp_session(page)
    box = canvas.bounding_box()
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            kind = "touchMove" if index else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()
