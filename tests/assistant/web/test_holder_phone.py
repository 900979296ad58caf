"""The phone in the holder: the real program, and Chromium with a video file as its camera."""

import re

import pytest
from playwright.sync_api import expect

from fixtures.holder_phone import PHONE, camera_flags, film_boards, go_past_the_warning
from fixtures.rig import wait_until
from tests.assistant.web.conftest import TV, launch
from tests.assistant.web.host import PATIENCE_SECONDS, assert_fits, from_menu, press, read_qr_code, scene_is
from tests.assistant.web.program import PLAYERS, VERSUS, Program, tell

WORDS = ("house", "snowman", "ladder")


@pytest.fixture(scope="module")
def filming_browser(playwright, tmp_path_factory):
    film_boards(video := tmp_path_factory.mktemp("video") / "boards.y4m", WORDS, (640, 360), 1)
    with launch(playwright, *camera_flags(video)) as browser:
        yield browser
    video.unlink()


@pytest.fixture
def pages(filming_browser):
    """A table page and a phone."""
    opened, faults = [filming_browser.new_page(reduced_motion="reduce", **kind) for kind in (TV, PHONE)], []
    for page in opened:
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: faults.append(error.stack))
    yield opened
    for page in opened:
        page.context.close()
    assert faults == []


def hears(program, words, since=0):
    """Waits for a line, and returns it."""

    def line():
        return next((each["say"] for each in program.said[since:] if words in each["say"]), None)

    return wait_until(line, words, PATIENCE_SECONDS)


def phase_among(program, *phases):
    phase = program.said[-1]["phase"]
    return phase if phase in phases else None


def test_a_phone_scans_a_whole_round_drops_out_and_outlasts_the_host(pages, tmp_path):
    table, phone = pages
    with Program(tmp_path, *VERSUS) as program:
        tell(program.open(table), "use my phone as the camera")
        press(table, "Yes")
        scene_is(table, "camera-invitation")
        phone.goto(read_qr_code(table.get_by_alt_text("QR code for the camera").screenshot()))
        scene_is(phone, "warning")
        assert_fits(table, phone)
        go_past_the_warning(phone)
        hears(program, "I can see through the phone")
        scene_is(table, "race")
        expect(phone.locator("#advice")).to_contain_text("Stand it in the holder")
        assert_fits(phone)

        press(table, "Start timer")
        scene_is(table, "draw")
        tell(table, "everyone is done")
        scene_is(table, "bets")
        since = len(program.said)
        tell(table, "Ana places both on Ben", *(f"{by} places both on Ana" for by in PLAYERS[1:]))
        hears(program, "in the holder", since)
        # Nobody touches the phone: each board that goes in opens a verdict, and the last ends the round.
        while (
            wait_until(lambda: phase_among(program, "verdict", "ready"), "a guess", PATIENCE_SECONDS)
            != "ready"
        ):
            answered = len(program.said)
            tell(table, "yes")
            wait_until(lambda count=answered: len(program.said) > count, "an answer", PATIENCE_SECONDS)
        assert program.said[-1]["round"] == 2
        guesses = " ".join(line["say"] for line in program.said if line["phase"] == "verdict").lower()
        assert sum(word in guesses for word in WORDS) >= 2

        since = len(program.said)
        phone.context.set_offline(True)
        hears(program, "The phone in the holder has stopped", since)
        expect(phone.get_by_role("alert")).to_contain_text("Looking for the host")
        phone.context.set_offline(False)
        hears(program, "The camera is back", since)

    with Program(tmp_path, "--resume") as program:
        hears(program, "I can see through the phone")
        from_menu(program.open(table), "Game", "Use the webcam")
        hears(program, "I have no other camera")
        expect(phone.get_by_role("alert")).to_contain_text("Looking for the host")


def test_with_no_table_page_a_phone_joins_by_a_code_until_another_is_invited(pages, tmp_path):
    table, phone = pages
    with Program(tmp_path, *VERSUS, "--camera=phone", "--lan") as program:
        address, code = re.search(r"go to (\S+), .* code ([\d ]+)", hears(program, "spare phone")).groups()
        phone.goto(f"http://{address}")
        go_past_the_warning(phone)
        phone.get_by_label("Six-digit code").fill(code)
        assert_fits(phone)
        press(phone, "Join")
        hears(program, "I can see through the phone")

        tell(program.open(table), "use card codes")
        phone.get_by_text("The view is hidden").wait_for()

        from_menu(table, "Game", "Use a phone as the camera")
        press(table, "Yes")
        expect(phone.get_by_role("alert")).to_contain_text("isn't the camera now")
        assert phone.locator("video").count() == 0
        press(table, "Hide the code")
        scene_is(table, "race")
