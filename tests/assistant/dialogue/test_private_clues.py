from random import Random

import pytest

from assistant.app.host import Typed
from assistant.decks import card_code, cards
from assistant.dialogue import events
from assistant.dialogue.effects import Say
from assistant.dialogue.state.preferences import Route
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop

WORDS = """giraffe octopus penguin cactus lobster kangaroo trombone camel crocodile dolphin elephant flamingo
hedgehog monkey mosquito panda parrot rabbit raccoon rhinoceros scorpion shark squirrel tiger whale zebra
banana pineapple strawberry broccoli carrot violin guitar saxophone tractor submarine helicopter windmill"""
# None of the host's own lines holds these, so any sight of one is a leak.
SECRETS = dict.fromkeys(WORDS.split(), "")


def receive(table):
    for name in table.view.seats:
        if clue := table.seat(name).clue:
            table.handle(events.ClueSeen(name, clue))


def test_on_the_screen_each_clue_shows_only_after_the_warning_and_until_got_it():
    table = Tabletop(route=Route.SCREEN)
    assert table.view.shown_clue.lines == (table.game.round.clues["Ana"],)
    assert "No clue yet" in table.type("start timer")
    warning = [e for e in table.host.handle(Typed("got it")) if isinstance(e, Say)][-1]
    assert table.view.shown_clue is None
    table.handle(events.LineEnded(warning.line_id))
    assert table.view.shown_clue.heading == "Ben's clue"
    table.type("got it", "got it", "start timer")
    assert (table.view.phase, table.view.shown_clue) == ("drawing", None)


def test_a_failed_private_route_waits_and_never_falls_back():
    table = Tabletop(player_routes={"Ana": Route.HEADPHONES}, words=SECRETS)
    clue = table.game.round.clues["Ana"]
    assert "won't say it aloud" in table.opening
    table.type("start timer", "what's my clue", "spell that", "repeat")
    assert table.view.phase == "ready"
    table.handle(events.DeviceChanged("headphones", None))
    assert table.headphones == [f"Ana's clue: {clue}."]
    table.type("spell that")
    assert table.headphones[-1].replace(", ", "") == f"{clue.upper()}."
    assert clue not in " ".join(table.room)


def test_shared_headphones_wait_for_each_wearer():
    table = Tabletop(route=Route.HEADPHONES, devices=["headphones"])
    assert table.headphones == []
    assert "Ben, put the headphones on" in table.type("what's my clue")
    assert [text.partition("'")[0] for text in table.headphones] == ["Ana"]


def test_a_clue_that_went_to_a_phone_is_never_moved_to_the_screen():
    table = Tabletop(route=Route.PHONE, phones=PLAYERS)
    first = table.game.round.clues["Ana"]
    table.type("Ana uses the screen")
    assert table.view.shown_clue.lines != (first,)
    receive(table)
    assert "already out" in table.type("got it", "start timer", "Ben uses the screen")


def test_a_cards_code_is_read_out_privately_in_the_chosen_colour():
    card = cards()[7]
    table = Tabletop(player_routes={"Ben": Route.CODES}, devices=["headphones"])
    table.type("use the blue clues")
    table.handle(events.CodeShown("https://example.org/not-a-card"))
    table.handle(events.CodeShown(card_code(card)))
    assert table.headphones == [f"Ben's clue: {card.blue}."]


def test_the_host_judges_dealt_clues_and_asks_about_cards():
    table = Tabletop("free", player_routes={"Ana": Route.PHONE}, phones=["Ana"])
    receive(table)
    table.type("done", "both on Ben", "both on Cy", "both on Ana")
    table.show(table.game.round.clues["Ana"])
    assert table.view.phase == "scanning"
    table.type("scan again", "yes")
    assert table.type("who's left") == "Still to go, Ana, Ben and Cy."
    table.show("zigzag")
    table.show()
    assert table.view.phase == "verdict"


@pytest.mark.parametrize(
    "text",
    [
        "Ana places plus on Cy", "skip Ana", "move Ben forward three", "Ana has to go", "undo",
        "Ana uses the screen", "what's Ana's clue", "Picasso new game", "code for Ana",
    ],
)  # fmt: skip
def test_no_seat_acts_for_another(text):
    table = Tabletop("free", route=Route.PHONE, phones=PLAYERS)
    receive(table)
    table.type("done")
    before = table.game, table.talk.options
    table.type(text, seat="Ben")
    assert (table.game, table.talk.options) == before
    assert table.view.shown_clue is None


@pytest.mark.parametrize("mode", ["versus", "coop"])
@pytest.mark.parametrize("seed", range(8))
def test_no_private_clue_shows_anywhere_else_before_its_reveal(mode, seed):
    chance, names = Random(seed), PLAYERS[: 2 if mode == "coop" else 3]
    routes = {name: chance.choice([Route.PHONE, Route.HEADPHONES]) for name in names}
    table = Tabletop(
        mode, names, seed=seed, player_routes=routes, words=SECRETS, phones=names, devices=["headphones"],
        accessible=seed % 2 == 1,
    )  # fmt: skip
    checked = 0
    for _ in range(80):
        if table.view.winner:
            break
        receive(table)
        seat = chance.choice([None, None, *names])
        offered = (table.seat(seat) if seat else table.view).actions
        asking = [action for action in offered if action.group == "Ask"]
        moves = [action for action in offered if not action.group and not action.asks]
        if table.view.wants_board and chance.random() < 0.7:
            table.show("zigzag")
        else:
            table.press(chance.choice(moves if moves and chance.random() < 0.7 else asking), seat)
        revealed = {board.clue for board in (*table.game.gallery, *table.game.boards.values())}
        for name, clue in table.game.secret_clues.items():
            if clue not in revealed:
                others = [table.seat(other) for other in names if other != name]
                assert clue not in f"{table.room} {table.view} {others}".lower()
                checked += 1
    assert checked > 20
