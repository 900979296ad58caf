"""Whole games through the real program and a real browser."""

import json
import re

import pytest

from assistant.recipes import draw, recipes
from tests.web.host import finger_draw
from tests.web.program import Program, scan_in

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.timeout(600)

PLAYERS = ("Ana", "Ben", "Cy")
# Drawn from their recipes, these are the network's first guess every time.
STEADY_WORDS = ("house", "sun", "ladder", "envelope", "snowman")


def press_shortcut(page, label):
    """Presses the keys that are printed on a button."""
    button = page.get_by_role("button", name=label, exact=True)
    for key in button.locator("kbd").text_content().split():
        page.keyboard.press(key.replace("⇧", "Shift+"))


def tab_to(page, label):
    page.get_by_role("button", name=label).wait_for()
    for _ in range(10):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == label:
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab doesn't reach {label}.")


def asks(page, words):
    expect(page.locator("#prompt")).to_contain_text(words)


def test_a_game_by_keyboard_alone(devices, home):
    with Program(home, "--mode", "versus", "--players", ",".join(PLAYERS), "--spaces", "4") as program:
        table = devices.tv()
        table.goto(program.table_url)
        press_shortcut(table, "Start timer")
        press_shortcut(table, "We're done")
        for by, plus, minus in (("Ana", "Ben", "Cy"), ("Ben", "Ana", "Cy"), ("Cy", "Ana", "Ben")):
            expect(table.locator(".side.awaited .name")).to_have_text(by)
            for token, on in (("plus", plus), ("minus", minus)):
                press_shortcut(table, f"{token.title()} on {on}")
                table.locator(f".token.{token}", has_text=by).wait_for()
        tab_to(table, "Draw here")
        for name, verdict in (("Ana", "Yes"), ("Ben", "No"), ("Cy", "Yes")):
            expect(table.locator(".side.awaited .name")).to_have_text(name)
            expect(table.get_by_role("application")).to_be_focused()
            for arrow in ("Right", "Down", "Left", "Up"):
                for _ in range(6):
                    table.keyboard.press(f"Shift+Arrow{arrow}")
            tab_to(table, "Hand in")
            table.get_by_alt_text(f"Drawing by {name}").wait_for()
            press_shortcut(table, verdict)
        expect(table.locator("#winner")).to_contain_text("Cy")
        expect(table.locator(".gallery img[src]")).to_have_count(3)
    assert (program.said[-1]["winner"], program.said[-1]["scores"]) == ("Cy", {"Ana": 1, "Ben": 1, "Cy": 4})


def listen_in(page):
    """Keeps all that the host sends to a page's socket."""
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame)))
    )
    return frames


def has_come_up(message, name):
    """Whether this player's board has been reached. Boards go in seating order."""
    game = message.get("game", {})
    drawing = game.get("drawing") or {}
    later = PLAYERS[PLAYERS.index(name) :]
    return bool(game.get("gallery") or (drawing.get("by") in later and drawing["guesses"]))


def said_from_the_guess_on(said, name):
    phases = [line["phase"] for line in said]
    guesses = [n for n in range(1, len(said)) if phases[n] == "verdict" != phases[n - 1]]
    return [line["say"] for line in said[guesses[PLAYERS.index(name)] :]]


def holds(data, clue):
    return re.search(rf"\b{clue}\b", json.dumps(data), re.IGNORECASE)


def test_a_game_from_phones_alone_keeps_each_clue_to_its_seat(devices, home, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("\n".join(STEADY_WORDS))
    options = ("--players", ",".join(PLAYERS), "--spaces", "4", "--clues", "phone", "--lan", "--deck", deck)
    with Program(home, "--mode", "versus", "--seed", "1", *options, settings="draw_seconds = 300") as program:
        table, phones = devices.tv(), {name: devices.phone() for name in PLAYERS}
        traffic = {name: listen_in(page) for name, page in {"table": table, **phones}.items()}
        table.goto(program.table_url)
        for name, phone in phones.items():
            scan_in(phone, table, name)
        clues = {name: phone.locator("#clue p").first.text_content() for name, phone in phones.items()}
        asks(phones["Ben"], "timer")
        phones["Ben"].get_by_role("button", name="Start timer").tap()
        for name, phone in phones.items():
            # Ben draws something else, so the AI misses his.
            word = "square" if name == "Ben" else clues[name]
            box = [[(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8), (0.2, 0.2)]]
            finger_draw(phone, box if word == "square" else map(thinned, draw(recipes()[word], seed=1)))
            phone.get_by_role("button", name="Hand in").tap()
        for by, plus, minus in (("Cy", "Ana", "Ben"), ("Ana", "Ben", "Cy"), ("Ben", "Ana", "Cy")):
            for token, on in (("plus", plus), ("minus", minus)):
                phones[by].get_by_role("button", name=f"{token.title()} on {on}").tap()
                expect(phones[by].locator("#my-tokens")).to_contain_text(f"{token} on {on}")
        for page in (table, *phones.values()):
            expect(page.locator("#winner")).to_contain_text("Cy")
    assert program.said[-1]["scores"] == {"Ana": 1, "Ben": 1, "Cy": 4}
    for name, clue in clues.items():
        assert holds([message for message in traffic[name] if not has_come_up(message, name)], clue)
        for other in traffic.keys() - {name}:
            early = [view_in(message) for message in traffic[other] if not has_come_up(message, name)]
            assert not holds(early, clue), other
            # A caption can arrive just ahead of its view, so it is placed by the transcript.
            captions = {line["text"] for message in traffic[other] for line in message.get("captions", ())}
            telling = {text for text in captions if holds(text, clue)}
            assert telling
            assert telling <= set(said_from_the_guess_on(program.said, name)), other


def thinned(stroke):
    """Each touch event is a round trip to the browser."""
    return [*stroke[:: max(1, len(stroke) // 10)].tolist(), stroke[-1].tolist()]


def view_in(message):
    """Leaves out the guesses too: the AI may by chance guess one player's clue for another's drawing."""
    game = message.get("game", {})
    drawing = {**(game.get("drawing") or {}), "guesses": []}
    return {**message, "captions": [], "game": {**game, "drawing": drawing}}
