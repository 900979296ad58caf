"""Both pages in a real browser, with the test as their host."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from assistant.dialogue.view import Action, Card, Clock, DrawingView, Side, TokenView
from assistant.web.reports import ClueReceived, HandedIn, Pressed, SeatConnected, SeatDisconnected, Typed
from tests.web import scenes
from tests.web.host import Host, finger_draw, read_qr_code

expect = pytest.importorskip("playwright.sync_api").expect

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
ACROSS, DOWN = [(0.1, 0.25), (0.9, 0.25)], [(0.5, 0.5), (0.5, 0.9)]


def lines_in(report):
    ink = np.asarray(Image.open(io.BytesIO(report.picture)).convert("L")) < 128
    return {name for name, (y, x) in {"across": (192, 384), "down": (540, 384)}.items() if ink[y, x]}


def test_buttons_keys_and_typing_all_reach_the_host(host, table):
    table.keyboard.press("Space")
    assert host.next(Pressed) == Pressed(None, "start_timer", {})
    table.get_by_role("button", name="Slower").click()
    assert host.next(Pressed) == Pressed(None, "speech_rate", {"change": "slower"})
    host.show(scenes.SCENES["verdict"][0])
    table.get_by_label("It was").wait_for()
    table.keyboard.press("1")
    table.keyboard.type("yarn\n")
    assert host.next(Pressed) == Pressed(None, "reveal_clue", {"word": "yarn"})
    table.keyboard.press("Escape")
    table.keyboard.press("Shift+P")
    table.keyboard.press("u")
    assert host.next(Pressed).intent == "undo"
    table.get_by_label("Single-key shortcuts").select_option("off")
    table.locator("#awaited").press("y")
    table.get_by_label("Type to the host").fill("Ben places plus on Cy")
    table.keyboard.press("Enter")
    assert host.next(Pressed | Typed) == Typed(None, "Ben places plus on Cy")


def test_an_update_keeps_the_focus_and_half_typed_text(host, table):
    host.show(scenes.versus(actions=(scenes.YES, scenes.REVEAL)))
    table.get_by_label("It was").fill("gla")
    host.show(scenes.versus(actions=(scenes.NO, scenes.START, scenes.REVEAL)))
    table.get_by_role("button", name="No").wait_for()
    expect(table.get_by_label("It was")).to_be_focused()
    expect(table.get_by_label("It was")).to_have_value("gla")
    host.show(scenes.versus())
    expect(table.locator("#awaited")).to_be_focused()


def test_names_stay_text_and_nothing_comes_from_outside(host, table, phone):
    name = '<b id=odd>"Bo\'s"</b>'
    drawing = DrawingView(name, name, 1, ((name, 1.0),), name, name, False)
    public = scenes.versus(
        title=name,
        prompt=name,
        winner=name,
        seats=("Ana", name),
        sides=(Side(name, name, 1, name), Side("constructor", "red")),
        tokens=(TokenView(name, "plus", name),),
        notice=Card(name, (name,)),
        gallery=(drawing,),
        actions=(Action(name, "yes", group=name),),
    )
    host.pages.open_to_lan("127.0.0.1")
    host.pages.caption(name, name)
    host.show(public, clue=Card(name, (name,)), whisper=name)
    for page in (table, phone):
        page.locator(".gallery img[src]").wait_for()
        expect(page.locator(".side .name").first).to_have_text(name)
        assert page.locator("#odd").count() == 0
        assert page.locator(".score").count() == 1
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        assert {address.startswith(host.origin) for address in fetched} == {True}


def test_a_qr_code_seats_one_phone_and_then_no_other(host, table, devices):
    assert table.url == f"{host.origin}/table"
    assert table.get_by_alt_text("QR code").count() == 0
    host.pages.open_to_lan("127.0.0.1")
    link = read_qr_code(table.get_by_alt_text("QR code for Ben").screenshot())
    ben = devices.phone()
    ben.goto(link)
    expect(ben.locator("h1")).to_have_text("Ben")
    assert host.next(SeatConnected) == SeatConnected("Ben", first=True)
    expect(table.get_by_alt_text("QR code for Ben")).to_have_count(0)
    table.goto(link)
    expect(table.get_by_role("alert")).to_contain_text("has been used")
    # The same form turns a TV into a table page.
    table.get_by_label("Six-digit code").fill(host.pages.join_code(None))
    table.keyboard.press("Enter")
    table.get_by_alt_text("QR code for Cy").wait_for()


def test_the_timer_runs_between_updates_and_stops_when_paused(host, table, rigged):
    table.clock.install()
    table.reload()
    host.show(scenes.versus(clock=Clock(3000, 3000, running=True)))
    expect(table.get_by_role("timer")).to_contain_text(":")
    table.clock.fast_forward(3_000_000)
    expect(table.locator(".digits")).to_have_text("0")
    host.show(scenes.versus(clock=Clock(12, 30, running=False)))
    table.get_by_text("Paused").wait_for()
    table.clock.fast_forward(3000)
    assert table.locator(".digits").text_content() == "12"


def test_the_camera_is_asked_only_while_its_view_is_shown(host, table):
    table.wait_for_timeout(500)
    assert host.frames_asked == 0
    host.show(scenes.versus(wants_board=True))
    table.wait_for_selector("#camera[src]")
    table.get_by_label("Camera view").select_option("never")
    expect(table.locator("#camera")).to_be_hidden()
    frames = host.frames_asked
    table.wait_for_timeout(500)
    assert host.frames_asked == frames


def test_a_finger_drawing_survives_undo_clear_and_a_reload(host, phone):
    host.show(scenes.versus(), clue=scenes.CLUE, may_hand_in=True)
    finger_draw(phone, [ACROSS, DOWN])
    for name in ("Clear", "Undo line", "Undo line"):
        phone.get_by_role("button", name=name).tap()
    phone.reload()
    phone.get_by_role("button", name="Hand in").tap()
    report = host.next(HandedIn)
    assert (report.seat, report.drawn, lines_in(report)) == ("Ana", True, {"across"})
    host.show(scenes.versus(round=4, title="Round 4"), may_hand_in=True)
    phone.get_by_text("Round 4").wait_for()
    phone.get_by_role("button", name="Hand in").tap()
    expect(phone.get_by_role("alert")).to_have_text("Draw something first.")


def test_news_does_not_move_the_pad_under_a_finger(host, phone):
    host.show(scenes.versus(), may_hand_in=True)
    top = phone.get_by_role("application").bounding_box()["y"]
    host.show(scenes.versus(), may_hand_in=True, whisper="Ten seconds more for you.")
    phone.locator("#whisper").wait_for()
    assert phone.get_by_role("application").bounding_box()["y"] == pytest.approx(top, abs=1)


def test_in_practice_a_pause_in_drawing_asks_for_a_guess(host, phone):
    host.show(scenes.versus(mode="practice"), may_hand_in=True)
    finger_draw(phone, [ACROSS])
    assert lines_in(host.next(HandedIn)) == {"across"}


def test_a_hint_comes_into_view_from_the_button_that_asked_for_it(host, phone):
    phone.get_by_label("Colours").scroll_into_view_if_needed()
    host.show(scenes.versus(), whisper="Start with a circle.")
    expect(phone.locator("#whisper")).to_be_in_viewport()


def test_a_photograph_is_handed_in_as_it_is_and_the_pad_does_not_replace_it(host, phone):
    host.show(scenes.versus(clock=Clock(20, 30, running=False)), may_hand_in=True)
    finger_draw(phone, [ACROSS])
    with phone.expect_file_chooser() as chooser:
        phone.get_by_role("button", name="Photograph my paper").tap()
    chooser.value.set_files({"name": "paper.jpg", "mimeType": "image/jpeg", "buffer": scenes.picture("JPEG")})
    phone.get_by_text("Sent.").wait_for()
    assert host.next(HandedIn) == HandedIn("Ana", scenes.picture("JPEG"), drawn=False)
    host.show(scenes.versus(prompt="Markers down!"), may_hand_in=True)
    phone.get_by_text("Markers down!").wait_for()
    phone.wait_for_timeout(300)
    phone.get_by_role("button", name="Score").tap()
    assert isinstance(host.next(HandedIn | Pressed), Pressed)


def test_a_phone_that_sleeps_catches_up_and_hands_in_what_was_drawn(host, phone, rigged):
    host_ends = []
    phone.route_web_socket("**/live", lambda route: host_ends.append(route.connect_to_server()))
    phone.reload()
    host.show(scenes.versus(clock=Clock(20, 30, running=False)), may_hand_in=True)
    finger_draw(phone, [ACROSS, DOWN])
    while not host.reports.empty():
        host.reports.get()
    # As in a real sleep, the host loses the connection, and to the page it still looks open.
    phone.evaluate(SET_HIDDEN, True)
    host_ends[-1].on_close(lambda code, reason: None)
    host_ends[-1].close()
    phone.wait_for_timeout(100)
    host.next(SeatDisconnected)
    host.show(scenes.versus(prompt="Markers down!"), may_hand_in=True, whisper="Your tokens, Ana.")
    host.pages.caption(None, "Ben is done.")
    phone.evaluate(SET_HIDDEN, False)
    expect(phone.locator("#whisper")).to_have_text("Your tokens, Ana.")
    expect(phone.locator("#captions")).to_contain_text("Ben is done.")
    assert host.next(SeatConnected) == SeatConnected("Ana", first=False)
    phone.get_by_text("Sent.").wait_for()
    assert lines_in(host.next(HandedIn)) == {"across", "down"}


def test_a_clue_counts_as_received_only_on_a_page_that_is_awake(host, phone):
    phone.evaluate(SET_HIDDEN, True)
    host.show(scenes.versus(), clue=scenes.CLUE)
    phone.get_by_role("button", name="Hide clue").wait_for()
    phone.get_by_role("button", name="Score").tap()
    assert isinstance(host.next(ClueReceived | Pressed), Pressed)
    phone.evaluate(SET_HIDDEN, False)
    assert host.next(ClueReceived) == ClueReceived("Ana", scenes.CLUE)


def test_a_phone_finds_a_resumed_game_by_itself(devices, tmp_path):
    first, phone = Host(folder=tmp_path), devices.phone()
    with first.pages:
        first.show(scenes.versus())
        phone.goto(first.origin)
        phone.get_by_label("Six-digit code").fill(first.pages.join_code("Cy"))
        phone.keyboard.press("Enter")
        expect(phone.locator("h1")).to_have_text("Cy")
    phone.get_by_text("Looking for the host").wait_for()
    second = Host(folder=tmp_path, resume=True)
    with second.pages:
        second.show(replace(scenes.versus(), prompt="Welcome back."))
        phone.get_by_text("Welcome back.").wait_for()
        assert second.next(SeatConnected) == SeatConnected("Cy", first=False)
