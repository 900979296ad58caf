"""Reading by meaning, with the shipped classifier."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.commands.expecting import expectation_for
from assistant.dialogue.commands.intent_table import INTENTS
from fixtures.phrases import REPORTING, read_phrases
from intents.classifier import model
from intents.english.numbers import quantities
from intents.heard import Command, Verdict
from intents.templates.library import Sentences
from intents.text.words import plain_words
from intents.understanding import overhear, understand
from models.errors import Problem
from training.classifier.samples import HELD_OUT_TURNS, Dataset
from training.classifier.templates import Examples, example_lines, examples_digest

# These come from a button, a secret or the wake word alone.
WORDLESS = {"guess", "wake", "take_back"}


def acted_on(text, phase, players=("Ana", "Ben", "Cy"), mode="versus", read=overhear):
    heard = read(text, expectation_for(mode, phase, players), Sentences.builtin())
    commands = heard.commands if heard.verdict is Verdict.ACCEPT else ()
    return [(command.intent, dict(command.slots)) for command in commands]


def bet(token, on, **more):
    return "place_token", {"token": token, "on": on, **more}


def test_the_shipped_classifier_was_trained_on_the_examples_as_they_stand():
    assert model.Classifier().examples_digest == examples_digest(), "see docs/understanding.md#training"


def test_the_classifier_knows_every_intent_and_no_other():
    known = {option.intent for sense in model.Classifier().senses for option in sense}
    assert known - {"talk"} == set(INTENTS) - WORDLESS


def test_every_example_can_be_said_and_training_can_make_its_samples(tmp_path):
    examples = Examples(Sentences.builtin())
    assert all(examples.draw(line, Random(0)).text.strip() for line in examples.lines)
    examples.lines = examples.lines[::60]
    (tmp_path / "clinc-train.jsonl").write_text(
        '{"text": "yes sir", "label": "yes"}\n{"text": "book a flight", "label": "book_flight"}\n'
    )
    (tmp_path / "table-talk-train.txt").write_text("The sea was calm that day.\n" * (HELD_OUT_TURNS + 5))
    samples = [sample for _, sample in Dataset(examples, seed=0).sampler(tmp_path, []).draw(400)]
    assert len(samples) > 300
    assert all(len(sample.roles) == len(sample.words) for sample in samples if sample.roles)
    assert any(sample.second_at for sample in samples)


def test_no_reported_line_is_also_an_example():
    def words(text):
        return plain_words(
            re.sub(r"\{(player|name)[^}]*\}|\b(Ana|Ben|Priya|Mateo)\b|<who>", "somebody", text)
        )

    examples = {words(line) for _, line in example_lines()}
    assert [phrase.text for phrase in read_phrases(REPORTING) if words(phrase.text) in examples] == []


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("I'm sure the computer will recognise Cy's", [bet("plus", "Cy")]),
        ("I'm sure the computer won't recognise Cy's", [bet("minus", "Cy")]),
        ("there's no way it misses Cy's", [bet("plus", "Cy")]),
        ("Ben reckons it'll miss Cy's", [bet("minus", "Cy", by="Ben")]),
        ("it'll get Ben's but not Cy's", [bet("plus", "Ben"), bet("minus", "Cy")]),
        ("plus and minus on Ben", [bet("plus", "Ben"), bet("minus", "Ben")]),
        ("I think it will get Zachary's", []),
    ],
)
def test_a_bet_takes_its_token_from_the_sense_and_its_names_from_the_table(text, bets):
    assert acted_on(text, "tokens") == bets


def test_a_name_that_is_also_a_word_is_told_from_the_word():
    players = ("Will", "Rose", "Picasso", "Nobody")
    assert acted_on("I think it will get Rose's", "tokens", players) == [bet("plus", "Rose")]
    assert acted_on("it won't get Will's", "tokens", players) == [bet("minus", "Will")]
    assert acted_on("no silly it's a rose", "verdict", players) == [("reveal_clue", {"word": "rose"})]
    assert acted_on("plus on Nobody", "tokens", players) == [bet("plus", "Nobody")]
    assert acted_on("Picasso, plus on Picasso", "tokens", players) == [bet("plus", "Picasso")]
    assert acted_on("Picasso got it", "drawing", players, "classic") == [
        ("team_got_it", {"player": "Picasso"})
    ]
    assert acted_on("no one got it", "drawing", players, "classic") == [("nobody_got_it", {})]
    unsure = understand("Nobody got it", expectation_for("classic", "drawing", players), Sentences.builtin())
    assert (unsure.verdict, unsure.commands) == (Verdict.ASK, (Command("team_got_it", {"player": "Nobody"}),))


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("17 seconds", 17), ("a minute and a half", 90), ("two and a half minutes", 150), ("1:30", 90),
     ("1.5 minutes", 90), ("half a minute", 30), ("a minute and a quarter", 75),
     ("a hundred and five seconds", 105), ("an hour", 3600)],
)  # fmt: skip
def test_any_length_of_time_is_read(text, seconds):
    said = f"Picasso, put the timer at {text}"
    assert acted_on(said, "ready") == [("set_seconds", {"seconds": str(seconds)})]


@given(st.integers(0, 999_999))
def test_any_number_is_read(number):
    assert [found.number for found in quantities(plain_words(str(number)))] == [number]


def test_without_the_encoder_the_listed_sentences_still_work(monkeypatch, capsys):
    def offline():
        raise Problem("Can't download the sentence encoder.")

    monkeypatch.setattr("models.encoder.model.prepare", offline)
    model.open_classifier.cache_clear()
    try:
        assert acted_on("start the timer", "ready") == [("start_timer", {})]
        assert acted_on("three two one go", "ready") == []
        assert acted_on("no it was a gondola lift", "verdict") == [("reveal_clue", {"word": "gondola lift"})]
    finally:
        model.open_classifier.cache_clear()
    assert capsys.readouterr().err.count("only the listed sentences") == 1


@given(st.lists(st.integers(0, 9), min_size=2, max_size=5), st.sampled_from(["ready", "verdict"]))
def test_numbers_read_out_are_talk_unless_they_count_down(digits, phase):
    heard = overhear(f"{', '.join(map(str, digits))}.", expectation_for("versus", phase), Sentences.builtin())
    assert not heard.commands or digits == list(range(len(digits), 0, -1))


def test_a_countdown_starts_the_timer_and_other_numbers_do_not():
    assert [acted_on(text, "ready") for text in ("3, 2, 1.", "8, 2, 1.")] == [[("start_timer", {})], []]


@pytest.mark.parametrize(
    ("phase", "text", "commands"),
    [
        ("drawing", "gimme like ten more seconds", [("add_time", {"seconds": "10"})]),
        ("drawing", "increase timer by 30 seconds", [("add_time", {"seconds": "30"})]),
        ("drawing", "take ten seconds off the timer", [("remove_time", {"seconds": "10"})]),
        ("drawing", "cancel the thirty second timer", [("pause_timer", {})]),
        ("ready", "turn the volume to the loudest setting", [("change_volume", {"volume": "most"})]),
        ("ready", "Ben has to go first", [("go_first", {"player": "Ben"})]),
        ("ready", "Cy's only six so go easy on him", [("set_easy", {"switch": "on", "player": "Cy"})]),
        ("tokens", "tell me what Ben's looks like I can't make it out", [("describe", {"player": "Ben"})]),
        ("setup", "it's just me and my husband", [("count_players", {"count": "2"})]),
        (
            "setup",
            "hi I'm blind and I'm setting this up on my own",
            [("set_accessible", {"switch": "on"}), ("count_players", {"count": "1"})],
        ),
        (
            "ready",
            "could you speak up a bit and then tell us who's ahead",
            [("change_volume", {"volume": "more"}), ("score", {})],
        ),
    ],
)
def test_a_request_is_not_bent_into_another_and_loses_no_name_or_number(phase, text, commands):
    assert acted_on(text, phase, read=understand) == commands


def test_a_roll_and_its_square_in_one_line_are_both_done():
    assert acted_on("we rolled a six, it's a purple one", "ready", mode="classic") == [
        ("rolled", {"pips": "6"}),
        ("landed", {"square": "catch_all"}),
    ]


@pytest.mark.parametrize(
    ("phase", "text"),
    [("drawing", "Unhunh"), ("tokens", "See?"), ("tokens", "sorry"), ("tokens", "yellow"), ("tokens", "Ben"),
     ("ready", "Ben has to go to the toilet"), ("ready", "Ready?"), ("verdict", "oh no")],
)  # fmt: skip
def test_talk_stays_talk(phase, text):
    assert acted_on(text, phase) == []
