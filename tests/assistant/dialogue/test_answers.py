"""Questions about the game, its rules and the host."""

import re
from random import Random

import pytest

from assistant.dialogue import events
from assistant.dialogue.answers.entries import LOOK_UPS, entries
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.effects import Say
from assistant.dialogue.lines import FOLDER
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.step import step
from assistant.game.boards import Sighting
from assistant.storage.journal_format import replay
from intents.expectation import DEFAULT_WAKE_WORD
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import TOKENS, Tabletop, journal_of

NAMES = ("Ana", "Ben", "Cy", "Dee")
# A secret may by chance be one of these words.
LINES = (FOLDER / "answers.yaml").read_text("utf-8")
BETS = ("Ana places plus on Ben", "Ana places minus on Cy", *TOKENS[2:])


def two_rounds():
    """Ana ends on 2, Ben on 3 and Cy on 5, with round 3 about to start."""
    table = Tabletop()
    for boards in (
        [("cat", "yes"), ("dog", "no, it was a horse"), ("tree", "yes")],
        [("fish", "yes"), ("car", "no"), ("moon", "no, it was a banana")],
    ):
        table.type("start timer")
        table.wait(60)
        table.type(*BETS)
        for guess, verdict in boards:
            table.show(guess)
            table.type(verdict)
    return table


@pytest.fixture(scope="module")
def played():
    return two_rounds().talk


def answer_to(talk, **slots):
    heard = Heard(Verdict.ACCEPT, (Command("ask", slots),))
    after, effects = step(talk, events.Said(heard, events.Source.KEYBOARD))
    assert after.game == talk.game
    return " ".join(effect.text for effect in effects if isinstance(effect, Say))


@pytest.mark.parametrize(
    ("slots", "fact"),
    [
        ({"about": "drawing", "player": "Ben", "round": "1"}, "Ben drew a horse. I guessed a dog"),
        ({"about": "drawing", "player": "Ben", "round": "-2"}, "Round 1: Ben"),
        ({"about": "drawing", "player": "Ben"}, "Round 2: Nobody told me Ben's clue. I guessed a car"),
        ({"about": "drawing", "word": "cats"}, "Round 1: Ana drew a cat"),
        ({"about": "drawing", "word": "moon"}, "Cy drew a banana"),
        ({"about": "drawing", "word": "igloo"}, "haven't been told"),
        ({"about": "drawing", "round": "this"}, "secret"),
        ({"about": "drawing", "round": "9"}, "no such round"),
        ({"about": "drawing", "round": "-3"}, "no such round"),
        ({"about": "all_drawings", "player": "Cy"}, "Cy's tree and Cy's banana"),
        ({"about": "drawings_missed", "round": "1"}, "missed: Ben's horse."),
        ({"about": "host_score"}, "3 of 6"),
        ({"about": "artists"}, "Ana, 2 of 2, Cy, 1 of 2 and Ben, 0 of 2"),
        ({"about": "bets", "player": "Cy", "round": "1"}, "had Ana's minus and Ben's minus"),
        ({"about": "bettors", "player": "Cy"}, "4 of 4"),
        ({"about": "moves", "player": "Ben", "round": "last"}, "Round 2: Ben earned 2, and went to 3"),
        ({"about": "biggest_move"}, "4 spaces, by Cy in round 1"),
        ({"about": "ranking"}, "Second: Ana and Ben, on 3, which is 3 behind"),
        ({"about": "ranking", "round": "1"}, "First: Cy, on 4"),
        ({"about": "to_go", "player": "Cy"}, "12 for Cy"),
        ({"about": "to_go"}, "about 4 rounds more. Call it 4 minutes"),
        ({"about": "time_played"}, "about 2 minutes. We've finished 2 rounds"),
        ({"about": "knows_word", "word": "bikes"}, "Yes, I can recognise a bicycle"),
        ({"about": "knows_word", "word": "quark"}, "No"),
        ({"about": "counts_for", "word": "bike", "other_word": "bicycle"}, "Yes"),
        ({"about": "counts_for", "word": "cat", "other_word": "dog"}, "No"),
        ({"about": "bet_history", "player": "Ana"}, "Round 2: Ana put plus on Ben and minus on Cy"),
        (
            {"about": "points_from", "player": "Cy"},
            "2 from minus tokens and 1 as the bonus",
        ),
        ({"about": "round_scores"}, "Round 1: I got 2 of 3. Round 2: I got 1 of 3."),
        ({"about": "leaders"}, "After round 1, Cy led. That hasn't changed"),
        ({"about": "own_token", "also": "host_score"}, "own drawing. I've got 3 of 6"),
        ({"about": "own_token", "also": "drawing", "round": "9"}, "own drawing."),
        ({"about": "winning"}, "on space 18"),
        ({"about": "round_length"}, "30 seconds"),
        ({}, "I don't know that one"),
    ],
)
def test_the_answer_holds_the_fact(played, slots, fact):
    assert fact in answer_to(played, **slots)


def test_co_op_counts_the_cards_that_are_needed():
    table = Tabletop("coop", NAMES[:2])
    table.type("start timer", "we're done")
    table.show()
    table.type("yes")
    assert "You have 1, so that's 5 more. 9 rounds of the 10" in answer_to(table.talk, about="to_go")
    assert "Ben drew a house. Ana gave the clues." in answer_to(table.talk, about="drawing")


def test_classic_tells_a_word_once_it_is_over():
    table = Tabletop("classic", NAMES, route=Route.SCREEN)
    word, team = table.game.word.word, table.game.turn
    table.type("got it", "start timer", f"{team.name} got it")
    assert f"{word}, drawn by {team.picturist}. {team.name} got it" in answer_to(table.talk, about="drawing")
    assert f"{team.name} rolled {table.game.turn.position}" in answer_to(table.talk, about="moves")


@pytest.mark.parametrize("saved", [Tabletop, two_rounds])
def test_a_resumed_game_does_not_claim_to_know_its_whole_length(saved):
    table, before = Tabletop(None, ()), saved()
    before.type("start timer")
    assert "took this game up" not in answer_to(before.talk, about="time_played")
    table.handle(events.Resumed(replay(journal_of(before)).match))
    assert "since we took this game up again" in answer_to(table.talk, about="time_played")


def test_a_joke_is_not_told_twice_running():
    table = Tabletop()
    assert len({table.command("ask", about="joke") for _ in range(3)}) == 3


def test_every_entry_has_one_kind_of_answer():
    for name, entry in entries().items():
        assert [name in LOOK_UPS, "say" in entry, entry.get("means") in INTENTS].count(True) == 1, name
        assert entry.keys() <= {"ask", "say", "means", *MODES}, name
    assert LOOK_UPS.keys() <= entries().keys()


@pytest.mark.parametrize(
    ("mode", "count"), [(None, 0), ("free", 3), ("coop", 2), ("practice", 1), ("classic", 4)]
)
def test_every_written_answer_can_be_said(mode, count):
    talk = Tabletop(mode, NAMES[:count]).talk
    for name, entry in entries().items():
        if "means" not in entry:
            said = answer_to(talk, about=name)
            assert said
            assert DEFAULT_WAKE_WORD not in said


def holds(text, word):
    return re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE)


def secrets_of(table):
    """The dealt words and the scanned guesses that the room hasn't heard."""
    game = table.game
    dealt = [line for secret in table.talk.secrets.values() for line in secret.card.lines]
    seen = [*(board.sighting for board in getattr(game, "boards", {}).values() if not board.result)]
    sealed = [
        each.guesses[0][0] for each in (*seen, *getattr(game, "handed_in", {}).values()) if each.guesses
    ]
    return [word for word in (*dealt, *sealed) if not holds(" ".join(table.room[-60:]), word)]


def play_on(table, chance, number):
    waiting = [action for action in table.view.actions if not action.group and not action.asks]
    roll = chance.random()
    if roll < 0.06:
        intent = chance.choice(
            ["undo", "skip", "call_foul", "sit_out", "last_round", "set_helper", "finish_now"]
        )
        slots = dict(zip(("player", "other"), chance.sample(NAMES[:3], 2), strict=True))
        table.command(intent, **slots)
    elif table.talk.phase in ("showing", "scanning"):
        table.handle(
            events.BoardShown(
                Sighting(((f"zog{chr(97 + number % 26) * (1 + number // 26)}", 0.9),), "picture", "a blob")
            )
        )
    elif waiting and roll < 0.85:
        table.press(chance.choice(waiting))
    else:
        table.handle(events.Elapsed(70))


@pytest.mark.parametrize(("mode", "count"), [("versus", 3), ("coop", 2), ("coop", 3), ("classic", 4)])
@pytest.mark.parametrize("seed", range(2))
def test_no_answer_gives_a_secret_away(mode, count, seed):
    chance, checked = Random(f"{mode}{seed}"), 0
    table = Tabletop(mode, NAMES[:count], seed=seed, route=Route.SCREEN, accessible=bool(seed))
    for number in range(120):
        play_on(table, chance, number)
        # Asking would close the host's own question, and the game would go on to its next reveal.
        if table.talk.question:
            continue
        mystery = [table.game.clue] if getattr(table.game, "host_gives", False) and table.game.clue else []
        secrets = [*secrets_of(table), *mystery] if table.talk.phase != "setup" else []
        for about in chance.sample(sorted(LOOK_UPS), 3):
            named = {"player": chance.choice(NAMES), "round": chance.choice(["this", "last", "1", "2", "-2"])}
            slots = dict(chance.sample(sorted(named.items()), chance.randrange(3)), about=about)
            said = answer_to(table.talk, **slots)
            assert said
            assert not [word for word in secrets if holds(said, word) and not holds(LINES, word)]
            checked += len(secrets)
        # Naming a secret gets the answer that any other word gets.
        for word in secrets[:1]:
            right, wrong = (answer_to(table.talk, about="drawing", word=each) for each in (word, "quark"))
            assert right.replace(f"“{word}”", "“quark”") == wrong
    assert checked > 50
    assert replay(journal_of(table)).match.game == table.game


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("Picasso, what did Ben draw in round one?", "a horse"),
        ("Picasso, who came second?", "Second: Ana and Ben"),
        ("Picasso, who bet against Cy in the first round?", "Ana's minus and Ben's minus"),
        ("Picasso, how many do we need?", "18"),
        ("Picasso, how long is there to go?", "4 rounds more"),
        ("Picasso, does boat count for sailboat?", "Yes"),
        ("Picasso, what's a token?", "Put your plus"),
        ("Picasso, can you speak Spanish?", "only English"),
        ("Picasso, do you know what the weather will be tomorrow?", "only know about this game"),
    ],
)
def test_a_spoken_question_reaches_its_answer(played, question, fact):
    table = Tabletop()
    table.host.talk = played
    assert fact in table.speak(question)


def test_a_plain_request_for_the_score_keeps_its_intent(played):
    table = Tabletop()
    table.host.talk = played
    assert "The finish is 18" in table.type("go on then, who's in the lead now")
