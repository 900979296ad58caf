"""How long a steady board waits for its guess, with Chromium as the phone and the real program on loopback.

python -m benchmarks.holder_phone [--boards N]

The camera is a simulated video at 1280 by 720. The time runs from the first frame in which the board stands
still, as the page gets it, to the host's line. A real phone's sensor and Wi-Fi add to it.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from fixtures.holder_phone import DOT_PIXELS, PHONE, camera_flags, film_boards, go_past_the_warning

PLAY = (
    *("play", "--json", "--mode", "coop", "--players", "Ana,Ben", "--port", "0"),
    *("--mic", "none", "--speaker", "none", "--camera", "phone"),
)
# Long enough for the watcher to slow down, as it does at a quiet table.
EMPTY_SECONDS = 3
# Notes when each board comes to rest, by the video's dot.
NOTE_RESTS = f"""(video) => {{
  window.rests = [];
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", {{ willReadFrequently: true }});
  let wasSteady = true;
  const look = () => {{
    canvas.drawImage(video, 0, 0, {DOT_PIXELS}, {DOT_PIXELS}, 0, 0, 1, 1);
    const isSteady = canvas.getImageData(0, 0, 1, 1).data[0] > 200;
    if (isSteady && !wasSteady) rests.push(Date.now() / 1000);
    wasSteady = isSteady;
    video.requestVideoFrameCallback(look);
  }};
  look();
}}"""


def delays_ms(host, video, boards):
    def line_with(words="", **state):
        lines = map(json.loads, host.stdout)
        return next(line["say"] for line in lines if words in line["say"] and line.items() >= state.items())

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=camera_flags(video)
        )
        phone = browser.new_page(**PHONE)
        address, code = re.search(r"go to (\S+), .* code ([\d ]+)", line_with("spare phone")).groups()
        phone.goto(f"http://{address}")
        go_past_the_warning(phone)
        phone.get_by_label("Six-digit code").fill(code)
        phone.keyboard.press("Enter")
        line_with("I can see")
        phone.locator("video").evaluate(NOTE_RESTS)
        # The first board may be in the holder already, and finds the models cold.
        for board in range(boards + 1):
            print("start timer", "done", sep="\n", file=host.stdin, flush=True)
            line_with(phase="verdict")
            guessed_at = time.time()
            if board:
                yield 1000 * (guessed_at - max(at for at in phone.evaluate("rests") if at < guessed_at))
            print("yes", file=host.stdin, flush=True)
            if board < boards:
                line_with(phase="ready")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, choices=range(1, 10), default=9)
    boards = parser.parse_args().boards
    with tempfile.TemporaryDirectory() as home:
        film_boards(video := Path(home, "boards.y4m"), ("house", "snowman"), (1280, 720), EMPTY_SECONDS)
        Path(home, "settings.toml").write_text('lan_address = "127.0.0.1"')
        with subprocess.Popen(
            [sys.executable, "-m", "assistant", *PLAY],
            env={**os.environ, "SKETCHHOST_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        ) as host:
            try:
                delays = list(delays_ms(host, video, boards))
            finally:
                host.terminate()
    print(f"{boards} boards: median {np.median(delays):.0f} ms, slowest {max(delays):.0f} ms")


if __name__ == "__main__":
    main()
