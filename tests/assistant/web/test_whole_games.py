"""Whole games through the real program and a real browser."""

import json
import re

import pypdfium2
import pytest

from fixtures import rig as rigs
from tests.assistant.web import scenes
from tests.assistant.web.host import assert_fits, button, from_menu, press, scene_is
from tests.assistant.web.program import PLAYERS, VERSUS, Program, hand_in, qr_link, send_file, take_seat, tell

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.timeout(600)

# Drawn from their recipes, these are the network's first guess every time.
STEADY_WORDS = ("house", "sun", "ladder", "envelope", "snowman")
LONG_NAMES = (
    *("Maximiliana", "Bartholomew", "Christopher", "Wilhelmina"),
    *("Anastasia-Rose", "Konstantinos", "Grandma Josephine", "Muhammad"),
)
# With Ben's drawing missed, Ana and Ben move one, and Cy four.
BETS = (("Ana", "Ben", "Cy"), ("Ben", "Ana", "Cy"), ("Cy", "Ana", "Ben"))
# Guesses pass at the host's pace, so the page notes each as it shows it.
WATCH_GUESSES = """() => {
  window.guesses = new Set();
  const text = (part) => document.querySelector(`#drawing ${part}`)?.textContent;
  const note = () => guesses.add(`${text(".name")} ${text(".word")}`);
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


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
                press_shortcut(table, f"{token.title()} on {on}, for {by}")
                table.locator(f".token.{token}, [data-scene=scan]").filter(has_text=by).first.wait_for()
        tab_to(table, "Draw here")
        for name, verdict in (("Ana", "Yes"), ("Ben", "No"), ("Cy", "Yes")):
            expect(table.get_by_role("application")).to_be_focused()
            for arrow in ("Right", "Down", "Left", "Up"):
                for _ in range(6):
                    table.keyboard.press(f"Shift+Arrow{arrow}")
            tab_to(table, "Hand in")
            table.get_by_role("img", name=f"Drawing by {name}").wait_for()
            press_shortcut(table, verdict)
        expect(table.locator("#winner")).to_contain_text("Cy")
        assert button(table, "Play again").count() == 0
        expect(table.locator(".tile")).to_have_count(3)
        button(table, "Play again").wait_for()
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
    nobodys = next(word for word in STEADY_WORDS if word not in clues.values())
    for name, phone in phones.items():
        hand_in(phone, nobodys if name == "Ben" else clues[name])
    expect(table.locator(".entry .ink")).to_have_count(3)
    assert_fits(table, *phones.values())
    # All bet at once, so nobody waits for a turn.
    for token, place in (("Plus", 1), ("Minus", 2)):
        for bet in reversed(BETS):
            phone = phones[bet[0]]
            expect(phone.locator(".entry .ink")).to_have_count(2)
            press(phone, f"{token} on {bet[place]}")
    return clues


@pytest.mark.skipif(not rigs.is_available(), reason=rigs.NEEDS)
def test_a_short_game_from_phones_with_a_speaking_host_keeps_each_clue_to_its_seat(devices, home, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("\n".join(STEADY_WORDS))
    options = ("--mode", "versus", "--seed", "1", "--deck", deck, "--no-challenges")
    settings = 'voice = "system"\nrate_wpm = 400\nmusic = false'
    with rigs.Rig() as rig, Program(home, *options, settings=settings, rig=rig) as program:
        room = rig.record("room")
        table, phones = devices.tv(), {name: devices.phone() for name in PLAYERS}
        traffic = {name: listen_in(page) for name, page in {"table": table, **phones}.items()}
        program.open(table).evaluate(WATCH_GUESSES)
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
        button(phones["Ben"], "Start timer").wait_for()
        assert_fits(table, *phones.values())
        play_a_round(table, phones)
        for page, words in ((table, "Cy wins"), (phones["Cy"], "You win"), (phones["Ana"], "You came 2nd")):
            expect(page.locator("#winner")).to_contain_text(words)
        button(table, "Play again").wait_for()
        assert_fits(table, *phones.values())
        awards = table.locator(".awards li").all_inner_texts()
        assert phones["Ben"].locator(".awards li").all_inner_texts() == awards[1:2]
        guesses = table.evaluate("[...guesses]")
        with phones["Ana"].expect_download() as download:
            press(phones["Ana"], "Download")
        with pypdfium2.PdfDocument(download.value.path()) as document:
            keepsake = document[0].get_textpage().get_text_range()
        assert room.loud_seconds() > 5
        assert "Cy" not in table.locator("#announcer").text_content()
    assert program.said[-1]["scores"] == {"Ana": 2, "Ben": 2, "Cy": 8}
    # Both bet against Cy's drawing. The page keeps its guess back while the host says so.
    assert guesses.index("Cy ?") < guesses.index(f"Cy {clues['Cy']}")
    assert len(awards) == len(PLAYERS)
    for title, name, why in (filter(None, award.splitlines()) for award in awards):
        assert f"{title}: {name}. {why}" in [line["say"] for line in program.said]
        assert title in keepsake
    for name, clue in clues.items():
        assert f"{name}'s {clue}" in keepsake
        for page, messages in traffic.items():
            assert bool(holds(before_the_guess(messages, name), clue)) == (page == name), (name, page)


def test_eight_long_names_fit_every_scene_of_a_game(devices, home):
    table, phone = devices.tv(), devices.phone()
    names, last = LONG_NAMES, LONG_NAMES[-1]

    def see(table_scene, phone_scene):
        scene_is(table, table_scene)
        scene_is(phone, phone_scene)
        assert_fits(table, phone)

    with Program(home, "--mode", "versus", "--spaces", "4", "--no-challenges", "--lan") as program:
        link = qr_link(program.open(table))
        tell(table, ", ".join(names))
        phone.goto(link)
        expect(phone.locator(".seat")).to_have_count(8)
        assert_fits(phone)
        press(phone, last)
        see("lobby", "lobby")
        press(table, "Yes")
        tell(table, "use the cards")
        see("race", "race")
        press(table, "Start timer")
        hand_in(phone, "sun")
        see("draw", "handed-in")
        press(table, "We're done")
        see("bets", "bets")
        press(phone, f"Plus on {names[1]}")
        for page in (table, phone):
            from_menu(page, "Move a token")
            assert_fits(page)
            press(page, "Close")
        # Everyone else bets on the last drawing, and against it.
        tell(
            table, *(f"{by} places both on {last}" for by in names[:-1]), f"{last} places both on {names[0]}"
        )
        for name, word in zip(names, scenes.WORDS, strict=True):
            if name != last:
                expect(table.locator("#prompt")).to_contain_text(name)
                send_file(table, "Choose a picture", scenes.picture(word))
            expect(table.locator("#drawing .name")).to_have_text(name)
            see("reveal", "reveal")
            press(table, "Yes")
        see("result", "result")
        tell(table, "we'll keep score", f"{names[0]} won")
        see("podium", "podium")
        expect(table.locator(".awards .name")).to_have_text(names)
        see("gallery", "gallery")
