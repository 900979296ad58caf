"""The table and the phones together, through the live loop: the ink, the scenes, and random pressing."""

import re
from collections import defaultdict
from random import Random

import pytest

from assistant.app.live import Keyed
from assistant.dialogue.shared import pads
from assistant.dialogue.state.preferences import Route
from assistant.game.boards import Result
from assistant.game.classic.track import standard_track
from assistant.web.ink import as_png, visible
from assistant.web.reports import PhotoSent, WordsSent
from fixtures.party import TABLE, Party
from fixtures.recipes import marks
from tests.assistant.web import scenes

TRIO, PAIR, FOUR = ("Ana", "Ben", "Cy"), ("Ana", "Ben"), ("Ana", "Ben", "Cy", "Dee")
TEAMS = {"Owls": FOUR[:2], "Foxes": FOUR[2:]}
# Drawn from their recipes, these are the network's first guess every time.
STEADY = dict.fromkeys(("house", "sun", "ladder", "envelope", "snowman"), "")
BETS = ("Ana places both on Ben", "Ben places both on Cy", "Cy places both on Ana")


@pytest.fixture
def party(tmp_path):
    made = []

    def start(*arguments, **options):
        made.append(Party(tmp_path, *arguments, **options))
        return made[-1]

    yield start
    for each in made:
        each.close()


def clue(game, seat):
    return game.state(seat)["seat"]["clue"]["lines"][0]


def miss(game, name):
    """A word that the AI will guess, and that isn't this player's clue."""
    return next(word for word in STEADY if word != game.talk.game.clue_drawn_by(name))


def scenes_over(game, seconds, page=TABLE):
    """How long each scene stayed, in order."""
    seen = []
    for _ in range(seconds * 2):
        state = game.state(page)
        drawing = state["game"]["drawing"] if game.scene(page) == "reveal" else None
        name = game.scene(page) + (f" {drawing['by']} {drawing['got']}" if drawing else "")
        seen += [] if seen and seen[-1][0] == name else [[name, 0]]
        seen[-1][1] += 0.5
        game.wait(0.5)
    return dict(seen)


def test_at_time_up_the_host_takes_the_ink_that_it_has_and_no_more(party):
    game = party("versus", TRIO)
    game.press("Ana", "Start timer")
    sheet, in_time = game.pad("Ana")["name"], game.draw("Ana", "house")
    assert not any(
        each["type"] == "ink" and each["marks"] for page in (TABLE, "Ben") for each in game.updates(page)
    )
    game.wait(32)
    game.draw("Ana", "sun", sheet)
    assert (game.scene(), game.pages.ink.marks(sheet)) == ("bets", in_time)
    assert game.talk.game.handed_in["Ana"].guesses[0][0] == "house"
    game.type(*BETS)
    game.wait(2)
    assert game.state("Ben")["replay"] == sheet
    game.wait(30)
    assert (game.scene(), [board.by for board in game.talk.game.gallery]) == ("result", ["Ana"])


def test_ink_outlasts_a_leaver_undo_and_a_restart_that_lets_the_phones_back(party):
    game = party("versus", TRIO)
    game.press("Ana", "Start timer")
    drawn = game.draw("Ana")
    game.press(TABLE, "Cy has to go")
    assert game.ink_on("Ana") == drawn
    game.type("undo")
    game.type("we're done", "undo")
    assert game.ink_on("Ana") == drawn
    game.type("undo", "start timer")
    game.restart()
    assert (game.ink_on("Ana"), game.talk.question, game.talk.connections.open_to_phones) == (
        drawn,
        None,
        True,
    )


def test_after_a_restart_only_a_player_with_no_phone_is_sent_to_the_qr_code(party, capsys):
    game = party("versus", TRIO, phones=["Ana"])
    game.audience.join({"code": game.pages.join_code("Ana")}, "", "")
    capsys.readouterr()
    game.restart()
    said = capsys.readouterr().out
    assert "Ben, scan" in said and "Ana, scan" not in said


def test_after_an_undo_of_a_co_op_verdict_the_drawing_can_be_sent_again(party):
    game = party("coop", PAIR, words=STEADY)
    game.press("Ana", "Start timer")
    drawn = game.draw("Ben", clue(game, "Ana"))
    assert [each["marks"] for page in (TABLE, "Ana") for each in game.updates(page)[:-1]] == [drawn] * 2
    for _ in range(2):
        assert game.ink_on("Ben") == drawn
        game.hand_in("Ben")
        game.wait(8)
        assert game.talk.game.cards == (True,)
        game.type("undo")


def test_a_skip_or_an_undone_start_replays_nothing(party):
    game = party("coop", PAIR, words=STEADY)
    game.press("Ana", "Start timer")
    game.hand_in("Ben", "sun")
    game.wait(8)
    game.type("start timer", "undo")
    assert list(scenes_over(game, 2)) == ["cards"]
    game.type("start timer", "we're done", "skip this board")
    assert (list(scenes_over(game, 2)), game.state()["game"]["drawing"]) == (["cards"], None)


@pytest.mark.parametrize("page", ["Ana", TABLE])
def test_practice_guesses_a_drawing_that_was_finished_on_the_buzzer(party, page):
    game = party("practice", ["Ana"], phones=[page] if page else [], words=STEADY)
    game.press(page, "Start timer")
    game.wait(30.5)
    assert game.talk.timer.seconds_left == 0.5
    game.draw(page, game.talk.game.word)
    game.wait(0.5)
    assert (game.talk.game.score, game.scene()) == (1, "reveal")


def test_a_photograph_that_was_being_chosen_at_time_up_counts_and_not_the_pad(party):
    game = party("coop", PAIR)
    game.press("Ana", "Start timer")
    game.draw("Ben", "sun")
    game.send("Ben", type="photo", coming=True)
    game.type("we're done")
    game.wait(10)
    game.report(PhotoSent("Ben", scenes.picture("house")))
    assert game.state()["game"]["drawing"]["guesses"][0][0] == "house"


def test_the_ending_has_its_order_and_its_time_and_gives_nothing_away(party):
    game = party("versus", TRIO, extras={"spaces": 2}, words=STEADY)
    game.press("Ana", "Start timer")
    for seat in TRIO:
        game.hand_in(seat, clue(game, seat) if seat == "Cy" else miss(game, seat))
    game.type(*BETS)
    for _ in range(60):
        game.wait(0 if game.talk.game.winner else 0.5)
    stayed = defaultdict(float)
    while (scene := game.scene()) != "finale" and sum(stayed.values()) < 30:
        assert [game.awaited(page) for page in (TABLE, *TRIO)] == [[]] * 4
        told = any(caption["cue"] == "win" for caption in game.state()["captions"])
        assert (told, game.scene("Ana")) == (scene in ("podium", "gallery"), scene)
        stayed[scene] += 0.5
        game.wait(0.5)
    assert list(stayed.items()) == [("reveal", 2.5), ("result", 4), ("podium", 5), ("gallery", 4)]
    assert game.awaited("Ana") == ["Play again"]


def test_each_verdict_on_the_tables_own_pad_is_shown(party):
    game = party("versus", TRIO, phones=(), route=Route.SCREEN, words=STEADY)
    for _ in TRIO:
        game.press(TABLE, "Show my clue")
        game.wait(2)
        game.press(TABLE, "Got it")
    game.type("start timer", "we're done", *BETS)
    for name in TRIO:
        game.hand_in(TABLE, miss(game, name))
        seen = scenes_over(game, 5)
        assert (seen[f"reveal {name} None"], seen[f"reveal {name} False"]) == (2.5, 2.5)


def test_in_classic_the_drawing_and_wrong_guesses_are_seen_and_the_answer_stays(party):
    game = party("classic", FOUR, teams=TEAMS)
    game.type("Owls go first")
    word = clue(game, "Ana")
    game.press("Ana", "Start timer")
    drawn = game.draw("Ana")
    game.press("Ben", "Guess", "zorkmid")
    for page in (TABLE, "Ben", "Cy"):
        ink, state = game.updates(page)
        assert (ink["marks"], state["game"]["messages"][0]["text"]) == (drawn, "zorkmid")
    game.press("Ben", "Guess", word)
    ink, state = game.updates("Ben")
    assert (ink["marks"], state["game"]["answer"]["word"], state["seat"]["clue"]) == (drawn, word, None)
    assert scenes_over(game, 5, "Ben") == {"answer": 4, "board": 1}
    game.restart()
    game.type("stop now and tell us who won")
    (kept,) = game.state()["game"]["gallery"]
    assert (kept["by"], kept["clue"], kept["got"], list(kept["guesses"])) == ("Ana", word, True, [])
    assert list(game.home.rglob(f"{kept['picture']}*"))


def test_a_word_is_taught_on_the_tables_pad_in_the_lobby(party):
    game = party(None, (), route=Route.CARDS)
    game.press(TABLE, "Learn a word", "Biscuit")
    for count, word in enumerate(("owl", "cat", "pig")):
        assert (game.scene(), len(game.state()["game"]["lesson"]["drawings"])) == ("lesson", count)
        assert game.ink_on(TABLE) == []
        game.hand_in(TABLE, word)
    game.type("done")
    assert (game.scene(), game.talk.vocabulary.taught) == ("lobby", ("Biscuit",))


def test_the_lobby_takes_names_with_commas_and_a_list_of_words(party):
    game, answers = party(None, (), route=Route.CARDS), []
    game.press(TABLE, "Add a player", "Mum, Dad, Mia")
    assert game.talk.players == ("Mum", "Dad", "Mia")
    game.report(WordsSent(b"%PDF-1.4", "week 3.pdf", answers.append))
    game.report(
        WordsSent("\ufeffWord\r\ncat\r\nsun\r\n".encode("utf-16-le"), "../week 3.txt", answers.append)
    )
    assert answers[0].startswith("week 3.pdf is a PDF")
    assert (answers[1], game.state()["game"]["lobby"]["words"]) == ("", "../week 3.txt, 2 words")


# The host never says these of its own accord, and the drawings below look like none of them.
SECRETS = (
    *("zebra", "giraffe", "kangaroo", "octopus", "penguin", "raccoon", "rhinoceros", "scorpion", "squirrel"),
    *("hedgehog", "lobster", "flamingo", "crocodile", "dolphin", "camel", "elephant", "mermaid", "mosquito"),
    *("panda", "parrot", "saxophone", "trombone", "clarinet", "asparagus", "broccoli", "pineapple"),
    *("watermelon", "helicopter", "submarine", "ambulance", "bulldozer", "tractor", "windmill"),
)
GAMES = {
    "versus": {"players": TRIO, "extras": {"spaces": 3}},
    "free": {"players": TRIO, "extras": {"spaces": 3}},
    "coop": {"players": PAIR},
    "dictation": {"players": TRIO},
    "practice": {"players": ["Ana"]},
    "classic": {"players": FOUR, "teams": TEAMS, "extras": {"track": standard_track(12)}},
}
# Each of these ends the evening, or needs a device that this table lacks.
NOT_PRESSED = ("quit", "new_game", "choose_mode", "choose_route", "join_code", "save_keepsake", "forget_word")
STEPS = 100


def texts_in(value):
    if isinstance(value, dict):
        # The AI may by chance list one player's clue among its guesses at another's drawing.
        return [text for key, each in value.items() if key != "guesses" for text in texts_in(each)]
    if isinstance(value, list | tuple):
        return [text for each in value for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


class Evening:
    """Every page presses what it is offered, at random, and the three promises are checked after each."""

    def __init__(self, game, chance):
        self.game, self.chance = game, chance
        self.drawn = defaultdict(list)
        self.asked_for_clue = False
        self.scenes, self.told, self.words_since = set(), set(), {}

    @property
    def pages(self):
        return [TABLE, *(seat for seat in self.game.phones if seat in self.game.talk.seats)]

    def subject(self, page):
        """What this pad's drawing is of, by what the game shows and not by the sheet's name."""
        talk, by = self.game.talk, self.game.pad(page)["by"]
        word = getattr(talk.game, "word", None) or getattr(talk.game, "clue_drawn_by", lambda name: None)(by)
        lasts = word and talk.mode.drawing_now(talk) and not talk.notes.lesson
        past = len(getattr(talk.game, "gallery", ()))
        return (
            (self.game.pages.ink.book, self.game.state()["game"]["round"], past, by, word) if lasts else None
        )

    def act(self):
        game, page, roll = self.game, self.chance.choice(self.pages), self.chance.random()
        offered = [each for each in game.state(page)["actions"] if each["intent"] not in NOT_PRESSED]
        awaited = [each for each in offered if not each["group"]]
        if roll < 0.02:
            game.restart()
            self.words_since = {}
        elif roll < 0.06 and page:
            game.reload(page)
        elif roll < 0.09 and page is TABLE:
            self.press(page, [each for each in offered if each["intent"] == "undo"])
        elif roll < 0.19:
            self.press(page, offered)
        elif game.pad(page) and roll < 0.5:
            self.drawn[self.subject(page)] += game.draw(page, self.chance.choice(["house", "ladder"]))
            game.settle()
        elif game.pad(page) and roll < 0.7 and game.talk.mode.name != "classic":
            game.hand_in(page)
        elif awaited and roll < 0.92:
            self.press(page, awaited)
        else:
            game.wait(self.chance.choice([1, 3]))

    def press(self, page, actions):
        if not actions:
            return
        action, before = self.chance.choice(actions), self.game.talk
        self.asked_for_clue |= action["intent"] == "my_clue"
        self.game.press(page, action["label"], "8" if action["asks"] == "seconds" else "Eve")
        if page and action["intent"] not in ("undo", "correct_verdict", "play_again"):
            assert not before.match.since(self.game.talk.match), f"{page} took a move back: {action}"

    def check(self):
        self.scenes.add(self.game.scene())
        self.no_ink_is_lost()
        self.no_secret_is_shown_unasked()
        self.there_is_a_way_on()

    def no_ink_is_lost(self):
        game = self.game
        for page in filter(game.pad, self.pages):
            if subject := self.subject(page):
                ink = game.ink_on(page)
                assert all(mark in ink for mark in self.drawn[subject]), subject
                assert all(mark in self.drawn[subject] + self.drawn[None] for mark in visible(ink)), subject
        assert not any(pads.is_on_its_way(game.talk, name) for name in pads.due(game.talk))

    def no_secret_is_shown_unasked(self):
        game, talk = self.game, self.game.talk
        shown = game.state()["game"]["shown_clue"]
        assert self.asked_for_clue or not shown
        self.asked_for_clue = bool(shown or talk.dealing.asked)
        # An undo can't take back what a verdict has told the room.
        self.told |= {board.clue for board in getattr(talk.game, "boards", {}).values()}
        if talk.phase not in ("ready", "drawing", "tokens"):
            return
        earlier = {board.clue for board in getattr(talk.game, "gallery", ())} | talk.notes.spoilt_words
        words = {
            word for word in SECRETS for each in talk.secrets.values() if word in " ".join(each.card.lines)
        }
        newest = game.state()["captions"][-1]["number"] if game.state()["captions"] else 0
        self.words_since = {word: self.words_since.get(word, newest) for word in words - earlier - self.told}
        for page in self.pages:
            *ink, state = game.updates(page)
            own = talk.secrets[page].card.lines if page in talk.secrets else shown["lines"] if shown else ()
            for word, dealt_at in self.words_since.items():
                captions = [each for each in state["captions"] if each["number"] > dealt_at]
                seen = " ".join(texts_in({**state, "captions": captions}))
                assert word in " ".join(own) or not re.search(rf"\b{word}\b", seen), (page, seen)
            if talk.mode.name in ("versus", "free") and talk.phase == "drawing":
                assert all(each["sheet"].endswith(f".{page}") for each in ink)

    def there_is_a_way_on(self):
        def is_open():
            state = self.game.state()
            running = state["clock"] and state["clock"]["running"]
            return running or state["game"]["wants_board"] or any(map(self.game.awaited, self.pages))

        # An interlude or a verdict passes by itself. At most they are a round's, and the ending.
        for _ in range(45):
            if is_open():
                return
            self.game.wait(1)
        pytest.fail(f"Nothing to press in {self.game.scene()}: {self.game.state()['game']['prompt']}")


@pytest.mark.parametrize("route", [Route.PHONE, Route.SCREEN])
@pytest.mark.parametrize("name", GAMES)
def test_random_pressing_loses_no_ink_shows_no_secret_and_always_leaves_a_way_on(party, name, route, seed=1):
    options = {"route": route, "words": dict.fromkeys(SECRETS, ""), "seed": seed, **GAMES[name]}
    # With clues on the screen, the last player has no phone.
    phones = options["players"][: -1 if route is Route.SCREEN else None]
    game = party(name.replace("dictation", "coop"), phones=phones, **options)
    evening = Evening(game, Random(f"{name} {route} {seed}"))
    for _ in range(STEPS):
        evening.act()
        evening.check()
    assert any(evening.drawn.values()) and len(evening.scenes) > 2


def test_a_line_typed_straight_after_a_picture_waits_for_its_guess(party, tmp_path):
    game = party("free", TRIO, phones=(), route=Route.CARDS)
    game.type("done", *BETS)
    (tmp_path / "house.png").write_bytes(as_png(marks("house")))
    for text in (f"/show {tmp_path / 'house.png'}", "yes"):
        game._inbox.put(Keyed(text))
    game.settle()
    assert game.talk.game.round.boards["Ana"].result is Result.GOT
