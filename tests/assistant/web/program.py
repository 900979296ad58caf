"""The real program, with no devices but its pages and, on request, the rig's speaker."""

import json
import os
import subprocess
import sys
import threading

from assistant.coop.recipes import draw, recipes
from tests.assistant.web.host import button, finger_draw, from_menu, press, read_qr_code

PLAYERS = ("Ana", "Ben", "Cy")
VERSUS = ("--mode", "versus", "--players", ",".join(PLAYERS))
# A loaded machine must not run a test out of drawing time.
TIMERS = "".join(f"{timer}_seconds = 300\n" for timer in ("draw", "coop", "classic"))
SETTINGS = f'lan_address = "127.0.0.1"\nlight = true\n{TIMERS}'


class Program:
    def __init__(self, home, *arguments, settings="", rig=None):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(SETTINGS + settings, encoding="utf-8")
        devices = ["--mic=none", "--camera=none", *([] if rig else ["--speaker=none"])]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "assistant", "play", "--json", "--port", "0", *devices, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, **(rig.environment if rig else {}), "SKETCHHOST_HOME": str(home)},
        )
        self.said = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self._process.stdout:
            self.said.append(json.loads(line))

    def __enter__(self):
        notes = []
        for note in self._process.stderr:
            if note.startswith("Table page: "):
                self.table_url = note.split()[2]
                return self
            notes.append(note)
        raise AssertionError(f"The program didn't serve its pages: {''.join(notes)}")

    def __exit__(self, *exception):
        self._process.terminate()
        self._process.wait()
        self._reader.join()
        with self._process:
            notes = self._process.stderr.read()
        print(*(line["say"] for line in self.said), notes, sep="\n")
        assert "Traceback" not in notes

    def open(self, table):
        # An address that differs only after its # would not load the page afresh.
        table.goto("about:blank")
        table.goto(self.table_url)
        table.wait_for_selector("body.playing")
        return table


def qr_link(table):
    from_menu(table, "QR code")
    link = read_qr_code(table.get_by_alt_text("QR code to join").screenshot())
    press(table, "Close")
    return link


def take_seat(phone, link, name):
    phone.goto(link)
    phone.locator("#join").wait_for()
    if button(phone, name).count():
        button(phone, name).dblclick()
    else:
        phone.get_by_label("your name").fill(name)
        button(phone, "Join").dblclick()
    phone.wait_for_selector("body.playing")
    return phone


def strokes_of(word, points=10):
    """Each touch event is a round trip to the browser, so the strokes are thinned."""
    strokes = draw(recipes()[word], seed=1)
    return [[*each[:: max(1, len(each) // points)].tolist(), each[-1].tolist()] for each in strokes]


def draw_word(phone, word, points=10):
    finger_draw(phone, strokes_of(word, points))


def hand_in(phone, word, points=10):
    draw_word(phone, word, points)
    press(phone, "Hand in")
    phone.locator(".pad").wait_for(state="detached")


def send_file(page, chooser_button, content):
    with page.expect_file_chooser() as chooser:
        press(page, chooser_button)
    chooser.value.set_files({"name": "paper.png", "mimeType": "image/png", "buffer": content})


def tell(table, *lines):
    for line in lines:
        table.keyboard.type(f"{line}\n")
