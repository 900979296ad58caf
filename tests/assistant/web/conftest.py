import os
import shutil

import pytest

from tests.assistant.web import scenes
from tests.assistant.web.host import PATIENCE_SECONDS, Host

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
BROWSER = os.environ.get("SKETCHHOST_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
# Each costs processes, or looks for other devices.
UNUSED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"),
    *("SpareRendererForSitePerProcess", "RenderDocument", "PaintHolding", "OptimizationHints", "Translate"),
    *("MediaRouter", "DialMediaRouteProvider", "HttpsUpgrades", "AutofillServerCommunication"),
)
TV = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def host():
    host = Host()
    host.show(scenes.versus())
    yield host
    host.pages.close()


def launch(playwright, *more_flags):
    features = f"--disable-features={','.join(UNUSED_FEATURES)}"
    flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server", features, *more_flags]
    return playwright.chromium.launch(executable_path=BROWSER, args=flags)


# Playwright's event loop stays on this thread for as long as it runs, so it must not outlive these tests.
@pytest.fixture(scope="module")
def playwright():
    if BROWSER is None:
        pytest.skip("No chromium on PATH, and SKETCHHOST_BROWSER isn't set.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as browser:
        yield browser


class Devices:
    """Each device has its own storage, as separate phones do. They are costly, so tests use them in turn."""

    def __init__(self, browser):
        self._browser = browser
        self._idle = []
        self._in_use = []
        self.faults = []

    def tv(self):
        return self._take(TV)

    def phone(self):
        return self._take(PHONE)

    def put_away(self, reusable):
        for kind, page in self._in_use:
            if reusable:
                page.evaluate("location.protocol === 'http:' && localStorage.clear()")
                page.goto("about:blank")
                page.set_viewport_size(kind["viewport"])
                self._idle.append((kind, page))
            else:
                page.context.close()
        self._in_use.clear()

    def _take(self, kind):
        device = next((device for device in self._idle if device[0] is kind), None)
        if device:
            self._idle.remove(device)
        self._in_use.append(device or (kind, self._open(kind)))
        return self._in_use[-1][1]

    def _open(self, kind):
        page = self._browser.new_page(reduced_motion="reduce", **kind)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        return page


@pytest.fixture(scope="module")
def cupboard(browser):
    return Devices(browser)


@pytest.fixture
def devices(cupboard, request):
    cupboard.faults.clear()
    yield cupboard
    cupboard.put_away(reusable="rigged" not in request.fixturenames)
    assert cupboard.faults == []


@pytest.fixture
def rigged():
    """For a test that fakes a device's clock or network, after which no other test can use it."""


@pytest.fixture
def table(devices, host):
    page = devices.tv()
    page.goto(host.pages.table_url())
    page.wait_for_selector("body.playing")
    return page


@pytest.fixture
def phone(devices, host):
    """Ana's, joined by a short code."""
    page = devices.phone()
    page.goto(host.origin)
    page.get_by_label("Six-digit code").fill(host.pages.join_code("Ana"))
    page.keyboard.press("Enter")
    page.wait_for_selector("body.playing")
    return page
