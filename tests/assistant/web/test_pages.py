"""Both pages in a real browser, with the test as their host."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from assistant.dialogue.views.view import Action, Award, Card, Clock, Dictation, DrawingView, Side, TokenView
from assistant.web.ink import as_png
from assistant.web.reports import (
    ClueReceived,
    PadHandedIn,
    PhotoComing,
    PhotoSent,
    Pressed,
    SeatConnected,
    SeatDisconnected,
    TextSent,
)
from tests.assistant.web import scenes
from tests.assistant.web.host import (
    Host,
    button,
    choose_option,
    finger_draw,
    from_menu,
    press,
    read_qr_code,
    scene_is,
    stop_the_clock,
)

expect = pytest.importorskip("playwright.sync_api").expect

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_FETCHES = """{
  const real = fetch;
  window.fetches = 0;
  window.fetch = (...request) => (fetches++, real(...request));
}"""
PIXEL_IS = """([x, y, colour]) => {
  const pixel = document.querySelector("canvas")?.getContext("2d").getImageData(x, y, 1, 1).data;
  return colour.every((value, index) => value === pixel?.[index]);
}"""
BLACK, RED, WHITE = "000000", "e0201b", "ffffff"
ACROSS, DOWN = [(0.1, 0.25), (0.9, 0.25)], [(0.5, 0.5), (0.5, 0.9)]


def lines_in(host, sheet=scenes.SHEETS[0].name):
    ink = np.asarray(Image.open(io.BytesIO(as_png(host.pages.ink.marks(sheet)))).convert("L")) < 200
    return {name for name, (y, x) in {"across": (192, 384), "down": (540, 384)}.items() if ink[y, x]}


def shows(page, colour, x=384, y=192):
    """Waits until the page's drawing has this colour at a point of the line across."""
    page.wait_for_function(PIXEL_IS, arg=[x, y, list(bytes.fromhex(colour))])


def nothing_more_was_sent(host, page):
    """Messages keep their order, so a last one shows that no other is on its way."""
    page.keyboard.press("?")
    return host.next(Pressed | TextSent | PhotoSent) == Pressed(
        "Ana" if "Ana" in page.title() else None, "why", {}
    )


def test_buttons_keys_and_typing_all_reach_the_host(host, table):
    table.keyboard.press("Space")
    assert host.next(Pressed) == Pressed(None, "start_timer", {})
    from_menu(table, "Speech", "Slower")
    assert host.next(Pressed) == Pressed(None, "speech_rate", {"change": "slower"})
    for key in ("/", "Shift+P", "u", "Control+z"):
        table.keyboard.press(key)
    assert [host.next(Pressed).intent for _ in range(2)] == ["undo", "undo"]
    table.keyboard.type("Ben places plus on Cy\n")
    assert host.next(Pressed | TextSent) == TextSent(None, "Ben places plus on Cy")
    host.show(scenes.SCENES["guess"][0])
    table.get_by_label("It was").wait_for()
    table.keyboard.type("Sunny yarn\n")
    assert host.next(Pressed) == Pressed(None, "reveal_clue", {"word": "Sunny yarn"})
    table.keyboard.press("Escape")
    table.keyboard.press("2")
    assert host.next(Pressed).intent == "no"
    choose_option(table, "Single-key shortcuts", "off")
    table.keyboard.press("1")
    expect(table.get_by_label("It was")).to_have_value("1")


def test_leaving_takes_a_second_press(host, phone):
    press(phone, "Leave")
    press(phone, "Stay")
    assert nothing_more_was_sent(host, phone)
    press(phone, "Leave")
    press(phone, "Ana has to go")
    assert host.next(Pressed) == Pressed("Ana", "leave", {"player": "Ana"})


def test_an_update_keeps_the_focus_and_half_typed_text(host, table):
    host.show(scenes.versus(actions=(scenes.YES, scenes.REVEAL)))
    table.get_by_label("It was").fill("gla")
    host.show(scenes.versus(actions=(scenes.NO, scenes.START, scenes.REVEAL)))
    button(table, "No").wait_for()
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
        phase="over",
        winner=name,
        awards=(Award(name, name, name),),
        seats=("Ana", name),
        sides=(Side(name, name, 1, name), Side("constructor", "red")),
        tokens=(TokenView(name, "plus", name),),
        notice=Card(name, (name,)),
        gallery=(drawing,),
        actions=(Action(name, "yes", group=name),),
    )
    host.pages.open_to_lan("127.0.0.1")
    host.hear(name)
    host.say(name)
    host.show(public, clue=Card(name, (name,)), whisper=name)
    for page in (table, phone):
        press(page, "Gallery")
        expect(page.locator(".tile bdi")).to_have_text(name)
        page.locator(".tile img").wait_for()
        from_menu(page, "Scores")
        expect(page.locator(".side .name").first).to_have_text(name)
        assert page.locator("#odd").count() == 0
        assert page.locator(".side .score").count() == 1
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        assert {address.startswith(host.origin) for address in fetched} == {True}


def test_one_qr_code_seats_each_phone_and_a_taken_seat_is_not_offered(host, table, devices):
    assert table.url == f"{host.origin}/table"
    host.show(scenes.versus(round=1))
    assert table.get_by_alt_text("QR code").count() == 0
    host.pages.open_to_lan("127.0.0.1")
    link = read_qr_code(table.get_by_alt_text("QR code to join").screenshot())
    ben = devices.phone()
    ben.goto(link)
    press(ben, "Ben")
    expect(ben.locator("h1")).to_have_text("Ben")
    assert host.next(SeatConnected) == SeatConnected("Ben", first=True)
    table.get_by_text("No phone yet: Ana, Cy").wait_for()
    table.goto(link)
    expect(table.locator(".seat bdi")).to_have_text(["Ana", "Cy"])
    table.get_by_label("add your name").fill("ben")
    table.keyboard.press("Enter")
    expect(table.get_by_role("alert")).to_contain_text("Ben already has a phone")
    # A code turns a TV into a table page.
    press(table, "I have a code")
    table.get_by_label("Six-digit code").fill("1")
    table.keyboard.press("Enter")
    expect(table.get_by_role("alert")).to_contain_text("That code is wrong")
    table.get_by_label("Six-digit code").fill(host.pages.join_code(None))
    expect(table.get_by_role("alert")).to_be_empty()
    table.keyboard.press("Enter")
    scene_is(table, "race")


def test_the_timer_runs_between_updates_and_stops_when_paused(host, table, rigged):
    table.clock.install()
    table.reload()
    host.show(scenes.drawing(clock=Clock(3000, 3000, running=True)))
    expect(table.get_by_role("timer")).to_contain_text(":")
    table.clock.fast_forward(3_000_000)
    expect(table.locator(".digits")).to_have_text("0")
    host.show(scenes.drawing(clock=Clock(12, 30, running=False)))
    table.get_by_text("Paused").wait_for()
    table.clock.fast_forward(3000)
    assert table.locator(".digits").text_content() == "12"


def test_the_region_behind_why_is_lit_where_it_lies_on_the_picture(host, table):
    host.show(scenes.SCENES["why"][0])
    lit, picture = (table.locator(part).bounding_box() for part in (".spotlight", ".picture .ink"))
    assert (lit["x"] - picture["x"]) / picture["width"] == pytest.approx(0.05, abs=0.01)
    assert (lit["y"] + lit["height"] - picture["y"]) / picture["height"] == pytest.approx(0.85, abs=0.01)


def test_captions_follow_the_voice_and_the_guess_waits_for_its_line(host, table, phone):
    host.show(scenes.SCENES["bets"][0])
    host.say("Tokens down!", "You all doubt this one.", "Is it a bicycle?", aloud=True, cue="scan")
    host.show(scenes.SCENES["guess"][0])
    for line in ("Tokens down!", "You all doubt this one."):
        for page in (table, phone):
            expect(page.locator("#captions")).to_have_text(line)
            expect(page.locator(".guess .word")).to_have_text("?")
            assert "bicycle" not in page.locator("main").text_content()
        host.finish_line()
    for page in (table, phone):
        expect(page.locator("#captions")).to_have_text("Is it a bicycle?")
        expect(page.locator(".guess .word")).to_have_text("bicycle")


def test_with_no_voice_every_word_of_a_long_answer_comes_into_view_in_turn(host, phone, rigged):
    lines = (scenes.READ_BACK, "Plus on a drawing that I'll get. Minus on one that I'll miss.", "Ready?")
    stop_the_clock(phone)
    host.say(*lines)
    captions, shown = phone.locator("#captions"), []
    expect(captions).to_contain_text("I have Ana")
    for _ in range(12):
        shown.append(captions.text_content())
        assert captions.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1
        phone.clock.fast_forward(5000)
    assert "".join(dict.fromkeys(shown)).split() == " ".join(lines).split()


def test_the_camera_is_asked_only_while_its_view_is_shown(host, table, rigged):
    table.add_init_script(COUNT_FETCHES)
    stop_the_clock(table)
    table.clock.run_for(1000)
    assert table.evaluate("fetches") == 0
    host.show(scenes.SCENES["scan"][0])
    scene_is(table, "scan")
    table.clock.run_for(1000)
    table.wait_for_selector(".camera")
    choose_option(table, "Camera view", "never")
    table.clock.resume()
    expect(table.locator(".camera")).to_be_hidden()
    frames = table.evaluate("fetches")
    table.clock.run_for(1000)
    assert table.evaluate("fetches") == frames > 0


def test_a_drawing_appears_on_the_table_as_it_is_made_and_survives_undo_clear_and_a_reload(
    host, phone, table
):
    host.show(scenes.coop(phase="drawing", sheets=scenes.SHEETS[:1]), **scenes.PAD)
    expect(phone.get_by_role("application")).to_be_focused()
    press(phone, "Hand in")
    expect(phone.get_by_role("alert")).to_have_text("Draw something first.")
    press(phone, "Red")
    finger_draw(phone, [ACROSS, DOWN])
    shows(table, RED)
    press(phone, "Eraser")
    finger_draw(phone, [ACROSS])
    shows(table, WHITE)
    for name in ("Clear", "Undo", "Undo"):
        press(phone, name)
    phone.keyboard.press("Control+z")
    shows(table, WHITE, y=540)
    shows(table, RED)
    phone.reload()
    shows(phone, RED)
    press(phone, "Hand in")
    assert host.next(PadHandedIn | Pressed) == PadHandedIn("Ana", scenes.SHEETS[0].name)
    assert lines_in(host) == {"across"}


def test_the_reveal_replays_the_strokes(host, phone, table, rigged):
    host.show(scenes.drawing(), **scenes.PAD)
    finger_draw(phone, [DOWN, ACROSS])
    press(phone, "Hand in")
    host.next(PadHandedIn)
    host.pages.ink.note_picture(scenes.SHEETS[0].name, scenes.GUESSED.picture)
    table.emulate_media(reduced_motion="no-preference")
    stop_the_clock(table)
    host.show(scenes.SCENES["guess"][0])
    table.get_by_role("img", name="Drawing by Ana").wait_for()
    table.clock.run_for(650)
    assert table.evaluate(PIXEL_IS, [384, 540, [0, 0, 0]])
    assert table.evaluate(PIXEL_IS, [384, 192, [255, 255, 255]])
    table.clock.run_for(1000)
    assert table.evaluate(PIXEL_IS, [384, 192, [0, 0, 0]])


def test_news_and_steps_do_not_move_the_pad_under_a_finger(host, phone):
    host.show(scenes.drawing(), dictation=Dictation(scenes.STEPS.steps[:1], 9), **scenes.PAD)
    before = phone.get_by_role("application").bounding_box()
    later = Dictation(scenes.STEPS.steps * 4, 9)
    host.show(scenes.drawing(), whisper=scenes.READ_BACK, dictation=later, **scenes.PAD)
    expect(phone.locator("#whisper")).to_be_in_viewport()
    expect(phone.locator("[aria-current=step]")).to_contain_text("8 of 9")
    expect(phone.locator("[aria-current=step]")).to_be_in_viewport(ratio=1)
    assert phone.get_by_role("application").bounding_box() == before


def test_the_host_is_told_while_a_photograph_is_chosen_and_gets_it_as_it_is(host, phone):
    photograph = scenes.picture(kind="JPEG")
    host.show(scenes.drawing(), **scenes.PAD)
    with phone.expect_file_chooser() as chooser:
        button(phone, "Photograph my paper").tap()
    assert chooser.value.element.get_attribute("capture") == "environment"
    assert host.next(PhotoComing) == PhotoComing("Ana", coming=True)
    chooser.value.set_files({"name": "paper.jpg", "mimeType": "image/jpeg", "buffer": photograph})
    assert host.next(PhotoSent) == PhotoSent("Ana", photograph)
    host.show(scenes.drawing(), picture="sun")
    phone.reload()
    expect(phone.get_by_alt_text("Drawing by Ana")).to_be_in_viewport()


def cut_off(host, phone, host_ends):
    """As in a real sleep, the host loses the connection, and to the page it still looks open."""
    phone.evaluate(SET_HIDDEN, True)
    host_ends[-1].on_close(lambda code, reason: None)
    host_ends[-1].close()
    # Playwright passes the closing on only while it is being called.
    while host.reports.empty() or not isinstance(host.reports.get(), SeatDisconnected):
        phone.evaluate("null")


def test_ink_drawn_while_cut_off_reaches_the_host_if_time_is_not_up(host, phone, rigged):
    host_ends = []
    phone.route_web_socket("**/live", lambda route: host_ends.append(route.connect_to_server()))
    phone.reload()
    host.show(scenes.drawing(), **scenes.PAD)
    scene_is(phone, "pad")
    while not host.reports.empty():
        host.reports.get()
    cut_off(host, phone, host_ends)
    finger_draw(phone, [ACROSS])
    host.show(scenes.drawing(), whisper="Ben is done.", **scenes.PAD)
    phone.evaluate(SET_HIDDEN, False)
    expect(phone.locator("#whisper")).to_have_text("Ben is done.")
    press(phone, "Hand in")
    while host.reports.empty() or not isinstance(host.reports.get(), PadHandedIn):
        phone.evaluate("null")
    assert lines_in(host) == {"across"}
    cut_off(host, phone, host_ends)
    host.show(scenes.bets(3), pad=scenes.SHEETS[0])
    finger_draw(phone, [DOWN])
    phone.evaluate(SET_HIDDEN, False)
    scene_is(phone, "bets")
    host.show(scenes.drawing(), **scenes.PAD)
    shows(phone, BLACK)
    shows(phone, WHITE, y=540)
    assert lines_in(host) == {"across"}


def test_a_pad_closes_by_its_own_clock(host, phone, rigged):
    stop_the_clock(phone)
    host.show(scenes.drawing(clock=scenes.RUNNING), **scenes.PAD)
    scene_is(phone, "pad")
    phone.clock.fast_forward(3_000_000)
    expect(phone.get_by_role("application")).to_have_attribute("aria-disabled", "true")


def test_a_clue_counts_as_received_only_on_a_page_that_is_awake(host, phone):
    phone.evaluate(SET_HIDDEN, True)
    host.show(scenes.versus(), clue=scenes.CLUE)
    phone.get_by_role("button", name="Hide clue").wait_for()
    button(phone, "Why?").tap()
    assert isinstance(host.next(ClueReceived | Pressed), Pressed)
    phone.evaluate(SET_HIDDEN, False)
    assert host.next(ClueReceived) == ClueReceived("Ana", scenes.CLUE)


def test_a_phone_finds_a_resumed_game_by_itself(devices, tmp_path):
    first, phone = Host(folder=tmp_path), devices.phone()
    with first.pages:
        first.pages.begin_game("game-0001")
        first.show(scenes.versus())
        phone.goto(first.origin)
        phone.get_by_label("Six-digit code").fill(first.pages.join_code("Cy"))
        phone.keyboard.press("Enter")
        expect(phone.locator("h1")).to_have_text("Cy")
    phone.get_by_text("Looking for the host").wait_for()
    press(phone, "Start timer")
    expect(phone.get_by_role("alert")).to_contain_text("can't be reached")
    second = Host(folder=tmp_path)
    with second.pages:
        second.pages.resume_game("game-0001")
        second.show(replace(scenes.versus(), prompt="Welcome back."))
        phone.get_by_text("Welcome back.").wait_for()
        assert phone.locator("#problem").text_content() == ""
        assert second.next(SeatConnected) == SeatConnected("Cy", first=False)
        second.pages.say_goodbye()
    phone.get_by_text("Thanks for playing").wait_for()
    expect(phone.locator("#connection")).to_be_empty()
