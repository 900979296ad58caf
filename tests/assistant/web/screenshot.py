"""Makes the README's picture from a real round: `python -m tests.assistant.web.screenshot [FILE]`."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from tests.assistant.web.conftest import Devices, launch
from tests.assistant.web.host import press
from tests.assistant.web.program import Program, hand_in, qr_link, take_seat

DRAWINGS = {"Ana": "owl", "Ben": "bicycle", "Cy": "lighthouse", "Dee": "snail"}
# Dee's minus is still to place, so her phone shows a choice.
BETS = {
    "Ana": ("Plus on Ben", "Minus on Dee"),
    "Ben": ("Plus on Ana", "Minus on Cy"),
    "Cy": ("Plus on Ben", "Minus on Dee"),
    "Dee": ("Plus on Ana",),
}
BEZEL_PX, GAP_PX, CORNER_PX = 14, 24, 18


def play(devices, home):
    with Program(
        home, "--mode", "versus", "--players", ",".join(DRAWINGS), "--lan", "--seed", "1"
    ) as program:
        table = program.open(devices.tv())
        link = qr_link(table)
        phones = {name: take_seat(devices.phone(), link, name) for name in DRAWINGS}
        press(table, "Start timer")
        for name, word in DRAWINGS.items():
            hand_in(phones[name], word, points=60)
        for name, bets in BETS.items():
            for bet in bets:
                press(phones[name], bet)
        expect(table.locator(".entry .token")).to_have_count(sum(map(len, BETS.values())))
        expect(table.locator(".entry .ink")).to_have_count(len(DRAWINGS))
        phones["Dee"].set_viewport_size({"width": 340, "height": 640})
        table.evaluate("document.activeElement.blur()")
        return [Image.open(io.BytesIO(page.screenshot())) for page in (table, phones["Dee"])]


def framed(screen):
    device = Image.new("RGBA", (screen.width + 2 * BEZEL_PX, screen.height + 2 * BEZEL_PX))
    outline = (0, 0, device.width - 1, device.height - 1)
    ImageDraw.Draw(device).rounded_rectangle(outline, CORNER_PX + BEZEL_PX, fill="#120b30")
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), CORNER_PX, fill=255)
    device.paste(screen, (BEZEL_PX, BEZEL_PX), glass)
    return device


def main(path="docs/table.png"):
    with sync_playwright() as playwright, TemporaryDirectory() as home:
        table, phone = map(framed, play(Devices(launch(playwright)), Path(home)))
    both = Image.new("RGBA", (table.width + GAP_PX + phone.width, table.height))
    both.paste(table)
    both.paste(phone, (table.width + GAP_PX, table.height - phone.height))
    both.quantize(256).save(path, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
