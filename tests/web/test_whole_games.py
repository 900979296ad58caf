"""Whole games through the real program and a real browser."""

import json
import re

import pytest

from fixtures import rig as rigs
from tests.web.host import button, press, scene_is
from tests.web.program import PLAYERS, VERSUS, Program, hand_in, qr_link, take_seat

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.timeout(600)

# Drawn from their recipes, these are the network's first guess every time.
STEADY_WORDS = ("house", "sun", "ladder", "envelope", "snowman")
# With Ben's drawing missed, Ana and Ben move one, and Cy four.
BETS = (("Ana", "Ben", "Cy"), ("Ben", "Ana", "Cy"), ("Cy", "Ana", "Ben"))


def press_shortcut(page, label):
    """Presses the keys that are printed on a button."""
    for key in ("Shift", *button(page, label).locator("kbd").text_content().split()):
        page.keyboard.press(key)


def tab_to(page, label):
    button(page, label).wait_for()
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == label:
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab doesn't reach {label}.")


def test_a_game_by_keyboard_alone_with_every_line_given_to_a_screen_reader(devices, home):
    with Program(home, *VERSUS, "--spaces", "4") as program:
        table = program.open(devices.tv())
        press_shortcut(table, "Start timer")
        press_shortcut(table, "We're done")
        for by, plus, minus in BETS:
            expect(table.locator(".entry[data-awaited] .name")).to_have_text(by)
            for token, on in (("plus", plus), ("minus", minus)):
                press_shortcut(table, f"{token.title()} on {on}")
                table.locator(f".token.{token}, [data-scene=scan]").filter(has_text=by).first.wait_for()
        tab_to(table, "Draw here")
        for name, verdict in (("Ana", "Yes"), ("Ben", "No"), ("Cy", "Yes")):
            expect(table.get_by_role("application")).to_be_focused()
            for arrow in ("Right", "Down", "Left", "Up"):
                for _ in range(6):
                    table.keyboard.press(f"Shift+Arrow{arrow}")
            tab_to(table, "Hand in")
            table.get_by_alt_text(f"Drawing by {name}").wait_for()
            press_shortcut(table, verdict)
        expect(table.locator("#winner")).to_contain_text("Cy")
        expect(table.locator(".strip img")).to_have_count(3)
        announced = table.locator("#announcer p").all_text_contents()
    assert (program.said[-1]["winner"], program.said[-1]["scores"]) == ("Cy", {"Ana": 1, "Ben": 1, "Cy": 4})
    last_burst = [line["say"] for line in program.said if line["winner"]]
    assert len(last_burst) > 4
    assert announced[-len(last_burst) :] == last_burst


def listen_in(page):
    """Keeps all that the host sends to a page's socket."""
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame)))
    )
    return frames


def before_the_guess(messages, name):
    """All that a page was sent until this player's board came up. Boards go in seating order."""
    later = PLAYERS[PLAYERS.index(name) :]
    for message in messages:
        game = message.get("game", {})
        drawing = game.get("drawing") or {}
        if game.get("result") or (drawing.get("by") in later and drawing["guesses"]):
            return
        # The AI may by chance list one player's clue among its guesses for another's drawing.
        yield {**message, "game": {**game, "drawing": {**drawing, "guesses": []}}}


def holds(messages, clue):
    return re.search(rf"\b{clue}\b", json.dumps(list(messages)), re.IGNORECASE)


def play_a_round(table, phones):
    clues = {name: phone.locator("#clue p").first.text_content() for name, phone in phones.items()}
    press(phones["Ben"], "Start timer")
    for name, phone in phones.items():
        hand_in(phone, "umbrella" if name == "Ben" else clues[name])
    expect(table.locator(".entry .ink")).to_have_count(3)
    # All bet at once, so nobody waits for a turn.
    for token, place in (("Plus", 1), ("Minus", 2)):
        for bet in reversed(BETS):
            phone = phones[bet[0]]
            expect(phone.locator(".entry .ink")).to_have_count(2)
            press(phone, f"{token} on {bet[place]}")
    expect(table.locator(".guess .word")).to_have_text(clues["Ana"])
    return clues


@pytest.mark.skipif(not rigs.is_available(), reason=rigs.NEEDS)
def test_a_short_game_from_phones_with_a_speaking_host_keeps_each_clue_to_its_seat(devices, home, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("\n".join(STEADY_WORDS))
    options = ("--mode", "versus", "--seed", "1", "--deck", deck, "--no-challenges")
    settings = 'voice = "system"\nrate_wpm = 400\ndetail = "brief"\nmusic = false'
    with rigs.Rig() as rig, Program(home, *options, settings=settings, rig=rig) as program:
        room = rig.record("room")
        table, phones = devices.tv(), {name: devices.phone() for name in PLAYERS}
        traffic = {name: listen_in(page) for name, page in {"table": table, **phones}.items()}
        program.open(table)
        for name in ("Play with phones", "Yes"):
            press(table, name)
        link = qr_link(table)
        for name, phone in phones.items():
            take_seat(phone, link, name)
        press(table, "A short game")
        table.get_by_text("8 spaces", exact=True).wait_for()
        press(table, "Yes")
        clues = play_a_round(table, phones)
        expect(phones["Cy"].locator("#own-result")).to_contain_text("You +4, because")
        expect(phones["Ben"].locator("#own-result li")).to_have_text(["Plus on Ana"])
        scene_is(table, "result")
        play_a_round(table, phones)
        for page, words in ((table, "Cy wins"), (phones["Cy"], "You win"), (phones["Ana"], "You came 2nd")):
            expect(page.locator("#winner")).to_contain_text(words)
        expect(table.locator(".awards li")).not_to_have_count(0)
        with phones["Ana"].expect_download() as download:
            press(phones["Ana"], "Download")
        assert download.value.path().read_bytes().startswith(b"%PDF")
        assert room.loud_seconds() > 5
        assert "Cy" not in table.locator("#announcer").text_content()
    assert program.said[-1]["scores"] == {"Ana": 2, "Ben": 2, "Cy": 8}
    for name, clue in clues.items():
        for page, messages in traffic.items():
            assert bool(holds(before_the_guess(messages, name), clue)) == (page == name), (name, page)
