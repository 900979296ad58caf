"""How long a line takes from one page's pad to another page's screen, through the real program on loopback.

python -m benchmarks.ink [--points N]

A word of Classic is drawn on one table page, while its timer runs, and watched on another. It needs Chromium.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time

import numpy as np
from playwright.sync_api import sync_playwright

PLAY = (
    *("play", "--teams", "Owls=Ana,Ben;Foxes=Cy,Dee", "--port", "0"),
    *("--mic", "none", "--speaker", "none", "--camera", "none"),
)
# When each point first reaches a canvas of this page. The pad's own is painted as the pointer moves.
NOTE_POINTS = """{
  window.painted = {};
  const { lineTo } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.lineTo = function (x, y) {
    painted[[x, y]] ??= Date.now();
    lineTo.call(this, x, y);
  };
}"""
# A finger reports about this often.
POINT_SECONDS = 1 / 60


def delays_ms(url: str, points: int) -> list[float]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        artist, watcher = (browser.new_page(reduced_motion="reduce") for _ in range(2))
        for page in (artist, watcher):
            page.add_init_script(NOTE_POINTS)
            page.goto(url)
        for label in ("Start timer", "Draw here"):
            artist.get_by_role("button", name=label).click()
        artist.locator(".paper").hover()
        box = artist.locator(".paper").bounding_box()
        assert box
        artist.mouse.down()
        for turn in np.linspace(0.1, 1, points):
            x, y = 0.5 + 0.45 * turn * np.array([np.cos(30 * turn), np.sin(30 * turn)])
            artist.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            time.sleep(POINT_SECONDS)
        artist.mouse.up()
        time.sleep(1)
        drawn, seen = (page.evaluate("painted") for page in (artist, watcher))
    return [seen[point] - at for point, at in drawn.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=int, default=400)
    points = parser.parse_args().points
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, "-m", "assistant", *PLAY],
            env={**os.environ, "SKETCHHOST_HOME": home},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as host,
    ):
        try:
            url = next(note.split()[2] for note in host.stderr or () if note.startswith("Table page: "))
            delays = delays_ms(url, points)
        finally:
            host.terminate()
    median, most = np.percentile(delays, [50, 95])
    print(f"{len(delays)} points: median {median:.0f} ms, 95% within {most:.0f} ms, slowest {max(delays)} ms")


if __name__ == "__main__":
    main()
