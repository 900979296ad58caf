"""What goes wrong at a real table, through the real program and a real browser."""

import io
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image

from tests.assistant.web import scenes
from tests.assistant.web.host import (
    assert_fits,
    button,
    choose_option,
    finger_draw,
    from_menu,
    press,
    scene_is,
    stop_the_clock,
)
from tests.assistant.web.program import (
    VERSUS,
    Program,
    draw_word,
    hand_in,
    qr_link,
    send_file,
    take_seat,
    tell,
)

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.timeout(600)

# The number of dark pixels.
INK = """(canvas) => canvas.getContext("2d").getImageData(0, 0, 768, 768).data
  .filter((value, index) => index % 4 === 0 && value < 128).length"""
TEAMS = ("--mode", "classic", "--teams", "Owls=Ana,Ben;Foxes=Cy,Dee")


def blank_page():
    file = io.BytesIO()
    Image.new("RGB", (400, 400), "white").save(file, "PNG")
    return file.getvalue()


def test_a_round_on_phones_outlasts_bad_pictures_a_pause_a_latecomer_and_a_restart(devices, home):
    table, ana, other = devices.tv(), devices.phone(), devices.phone()
    with Program(home, *VERSUS, "--lan") as program:
        link = qr_link(program.open(table))
        take_seat(ana, link, "Ana")
        press(table, "Start timer")
        draw_word(ana, "house")
        assert table.get_by_text("Up now").count() == 0
        assert ana.get_by_role("button", name="done").count() == 0
        # The clue is on a card, so the host has no hint to give.
        from_menu(ana, "Ask")
        assert ana.get_by_role("button", name="hint").count() == 0
        press(ana, "Close")

        for content, words in ((b"not a picture", "picture"), (blank_page(), "blank")):
            send_file(ana, "Photograph my paper", content)
            expect(ana.get_by_role("alert")).to_contain_text(words)
            assert words not in table.locator("#captions").text_content()

        choose_option(ana, "Text size", "huge")
        for width, height in ((320, 568), (568, 320)):
            ana.set_viewport_size({"width": width, "height": height})
            for part in (ana.get_by_role("timer"), ana.get_by_role("application"), button(ana, "Hand in")):
                expect(part).to_be_in_viewport(ratio=1)

        press(table, "Pause")
        ana.get_by_text("Markers down").wait_for()
        before = ana.locator("canvas").evaluate(INK)
        ana.get_by_role("application").click(position={"x": 9, "y": 9}, force=True)
        assert ana.locator("canvas").evaluate(INK) == before
        press(table, "Resume")

        take_seat(other, link, "dee")
        expect(other.locator("#prompt")).to_have_text("You start next round")
        press(other, "Leave")
        press(other, "Dee has to go")
        take_seat(other, link, "Ben")
        scene_is(other, "pad")

        press(table, "We're done")
        table.get_by_alt_text("Drawing by Ana").wait_for()
        scene_is(other, "bets")
        expect(other.locator("#prompt")).to_have_text("Place your tokens")
        press(other, "Plus on Ana")
        table.locator(".token.plus", has_text="Ben").wait_for()
        press(other, "Undo")
        table.locator(".token.plus", has_text="Ben").wait_for(state="detached")
    with Program(home, "--resume") as program:
        program.open(table).get_by_alt_text("Drawing by Ana").wait_for()
        other.reload()
        other.get_by_alt_text("Drawing by Ana").wait_for()
        tell(
            table, *(f"{by} places both on {on}" for by, on in (("Ana", "Ben"), ("Ben", "Cy"), ("Cy", "Ana")))
        )
        expect(table.locator(".guess .word")).to_have_text("house")
        press(ana, "Yes")
        # Ben drew nothing in time. He may photograph his paper, but not draw now, and is soon skipped.
        button(other, "Photograph my paper").wait_for()
        assert other.get_by_role("application").count() == 0
        expect(table.locator("#prompt")).to_contain_text("Cy")
        expect(table.locator(".stamp")).to_contain_text("Doesn't count")


def test_phones_come_back_with_their_own_game_and_with_no_other(devices, home):
    table, old, new = devices.tv(), devices.phone(), devices.phone()
    with Program(home, *VERSUS, "--lan") as first:
        take_seat(old, qr_link(first.open(table)), "Ana")
        press(table, "Start timer")
        draw_word(old, "house")
        port = str(urlsplit(first.table_url).port)
        with Program(home, *VERSUS) as second:
            second.open(new)
        ink = old.locator("canvas").evaluate(INK)
        assert ink > 1000
    with Program(home, "--port", port) as offered:
        old.locator("#join").wait_for()
        press(offered.open(table), "Yes")
        scene_is(old, "pad")
        assert old.locator("canvas").evaluate(INK) == pytest.approx(ink, rel=0.1)
    old.get_by_text("Looking for the host").wait_for()
    with Program(home, "--resume"):
        old.get_by_text("Looking for the host").wait_for(state="detached")
        scene_is(old, "pad")
    with Program(home, *VERSUS, "--port", port, "--lan") as next_night:
        take_seat(new, qr_link(next_night.open(table)), "Ana")
        old.locator("#join").wait_for()


def test_changing_a_drawing_in_a_tie_break_gives_up_its_finishing_time(devices, home):
    table = devices.tv()
    with Program(home, *VERSUS, "--lan") as program:
        link = qr_link(program.open(table))
        ana, ben = (take_seat(devices.phone(), link, name) for name in ("Ana", "Ben"))
        from_menu(table, "Game", "We'll keep score")
        from_menu(table, "Result", "Ana and Ben tied")
        expect(table.locator("#round")).to_have_text("Tie-break")
        press(table, "Start timer")
        finger_draw(ana, [[(0.2, 0.2), (0.8, 0.8)]])
        press(ana, "Hand in")
        ana.locator("#handed-in").wait_for()
        for name in ("Change my drawing", "Clear"):
            press(ana, name)
        expect(ana.locator("#screen")).not_to_contain_text(re.compile(r"(Handed|is) in"))
        hand_in(ben, "sun")
        hand_in(ana, "sun")
        expect(table.locator("#drawing .name")).to_have_text("Ben")


def test_typing_is_text_and_a_clue_waits_behind_a_result(devices, home):
    table = devices.tv()
    with Program(home, "--mode", "coop", "--clues", "screen") as program:
        program.open(table).get_by_label("Names, with commas").wait_for()
        tell(table, "Ruby, Hugo")
        expect(table.locator(".party .name")).to_have_text(["Ruby", "Hugo"])
        press(table, "Yes")
        for name in ("Show my clue", "Got it", "Start timer", "We're done"):
            press(table, name)
        # Pressed sooner, it would open the pad for the drawing phase that is ending.
        button(table, "Choose a picture").wait_for()
        press(table, "Draw here")
        table.get_by_role("application").drag_to(
            table.get_by_role("application"), target_position={"x": 30, "y": 30}
        )
        press(table, "Hand in")
        scene_is(table, "cards")
        expect(table.locator(".stamp")).to_contain_text("Missed")
        assert table.locator("#shown-clue").count() == 0
        press(table, "Show my clue")
        table.locator("#shown-clue").wait_for()


def test_at_a_verdict_typing_gives_the_clue_and_a_double_click_undoes_once(devices, home):
    table = devices.tv()
    with Program(home, "--mode", "coop", "--players", "Ana,Ben") as program:
        program.open(table)
        for name in ("Start timer", "We're done"):
            press(table, name)
        send_file(table, "Choose a picture", scenes.picture("house"))
        table.get_by_label("It was").wait_for()
        tell(table, "yacht")
        expect(table.locator(".answer")).to_contain_text("It was")
        table.keyboard.press("Shift")
        button(table, "Undo").dblclick()
        table.get_by_label("It was").wait_for()
        tell(table, "y")
        expect(table.locator(".stamp")).to_contain_text("Got it")
        for _ in range(2):
            tell(table, "show us the drawings")
            expect(table.locator(".tile")).to_contain_text("house")
            press(table, "Back")
    assert program.said[-1]["scores"]["faceup"] == 1


def test_in_classic_two_quick_spaces_are_one_and_the_next_word_waits_to_be_asked_for(devices, home, rigged):
    table = devices.tv()
    with Program(home, *TEAMS, "--clues", "screen", "--seed", "1") as program:
        stop_the_clock(program.open(table))
        press(table, "Show my clue")
        press(table, "Got it")
        expect(table.locator(".die")).to_have_count(2)
        expect(table.locator("#category")).to_have_attribute("data-colour", "yellow")
        button(table, "Start timer").wait_for()
        table.keyboard.press("Space")
        claim = table.get_by_role("button", name=re.compile("s got it"))
        claim.wait_for()
        table.clock.run_for(150)
        table.keyboard.press("Space")
        press(table, "Pause")
        button(table, "Resume").wait_for()
        assert program.said[-1]["round"] == 1
        press(table, "Resume")
        claim.click()
        expect(table.locator("#answer")).to_contain_text("Yes! It was")
        expect(table.locator(".die")).to_have_count(1)
        assert_fits(table)
        assert table.locator("#shown-clue").count() == 0
        press(table, "Show my clue")
        table.locator("#shown-clue").wait_for()
