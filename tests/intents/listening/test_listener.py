"""Synthetic voices through the real detector and the real Whisper."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import soundfile

from fixtures import voices
from fixtures.hearing_cases import Share, answers, expecting, orders, wake_words
from fixtures.hearing_outcomes import hear, outcomes
from fixtures.hearing_scenes import staged
from intents.engines import open_engine
from intents.engines.whisper.hypotheses import with_possessives
from intents.expectation import Choice, Expectation
from intents.heard import Verdict
from intents.listening.listener import Listener, hear_recording
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences
from models.errors import Problem

PLAYER, OTHER, HOST = "flite:rms", "flite:awb", "espeak:en-us:50:175"
TABLE = Expectation(
    players=tuple(Choice(name, name) for name in ("Ana", "Ben", "Cy", "Siobhán", "Xiuying", "José")),
)
CHATTER = "we walked along the river all afternoon and talked about the garden and what we might plant there"


@pytest.fixture(scope="module")
def engine():
    return open_engine("whisper", threads=1)


@pytest.fixture
def listener(engine):
    listener = Listener(engine, Sentences.builtin())
    listener.expect(TABLE)
    return listener


def sound(*parts, voice=PLAYER):
    """Text is spoken, with no silence around it, and a number is that many seconds of silence."""
    pieces = []
    for part in parts:
        if isinstance(part, str):
            speech = voices.speak(part, voice)
            loud = np.flatnonzero(np.abs(speech) > 0.01)
            pieces.append(speech[loud[0] : loud[-1]])
        else:
            pieces.append(np.zeros(round(part * SAMPLE_RATE_HZ), np.float32))
    return np.concatenate(pieces)


def moves(heard):
    accepted = (command for one in heard if one.verdict is Verdict.ACCEPT for command in one.commands)
    return [" ".join([command.intent, *command.slots.values()]) for command in accepted]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("Start timer.", ["start_timer"]),
        ("Place plus token on Anna and minus on Sigh.", ["place_token plus Ana", "place_token minus Cy"]),
        ("Plus on Anna, sorry, on Ben.", ["place_token plus Ben"]),
        ("Minus on Ho-zay.", ["place_token minus José"]),
        ("Don't start the timer yet.", []),
        ("Who started the timer?", []),
        ("Ben is not done.", []),
        ("Stop kicking me.", []),
    ],
)
def test_commands_are_heard_and_near_misses_are_not(listener, said, expected):
    assert moves(listener.feed(sound(0.3, said, 1.5))) == expected


@pytest.mark.parametrize(("said", "name"), [("Shivawn", "Siobhán"), ("Shyo Ying", "Xiuying")])
def test_names_that_begin_alike_are_told_apart_or_asked_about(listener, said, name):
    bet, right = sound(0.3, f"Minus on {said}.", 1.5, voice=OTHER), [f"place_token minus {name}"]
    assert moves(listener.feed(sound(0.3, f"Minus on {said}.", 1.5))) in ([], right)
    listener.expect(expecting("tokens", ("José", "Siobhán", "Xiuying")))
    assert [command.slots["on"] for one in listener.feed(bet) for command in one.commands] == [name]


@pytest.mark.parametrize(
    ("phase", "said", "expected"),
    [
        ("ready", ["Three, two, one, go!"], "start_timer"),
        ("verdict", ["Not even close."], "no"),
        ("tokens", ["No way it gets Grace's."], "place_token minus Grace"),
        ("tokens", ["No way it gets Priya's."], "place_token minus Priya"),
        ("tokens", ["I think the AI will get", 0.9, "Tom's."], "place_token plus Tom"),
    ],
)
def test_a_players_own_words_are_neither_bent_nor_cut_short(listener, phase, said, expected):
    listener.expect(expecting(phase, ("Priya", "Tom", "Grace")))
    assert moves(listener.feed(sound(0.3, *said, 1.5))) == [expected]


def test_a_name_that_was_written_as_other_words_is_offered_as_its_owner():
    grammar = grammar_for(Sentences.builtin(), expecting("tokens", ("Priya", "Tom", "Grace")))
    assert "It gets Grace's." in with_possessives("It gets gracious.", grammar)
    assert "It gets Tom's drawing." in with_possessives("It gets Tom is drawing.", grammar)
    assert list(with_possessives("Hand me the napkins.", grammar)) == []


@pytest.mark.parametrize("written", ["signs", "sides", "size"])
def test_an_owner_is_offered_although_another_name_is_spelt_as_near(written):
    grammar = grammar_for(Sentences.builtin(), expecting("tokens", ("Ana", "Ben", "Cy")))
    assert "You'll get Cy's." in with_possessives(f"You'll get {written}.", grammar)


def test_a_complete_command_ends_soon_and_an_unfinished_one_waits(listener):
    assert moves(listener.feed(sound(0.3, "Who is winning?", 0.6))) == ["score"]
    assert listener.feed(sound("Place plus token.", 0.9)) == []
    assert moves(listener.feed(sound("On Ben.", 0.9))) == ["place_token plus Ben"]


def test_the_host_waits_after_a_players_first_bet_and_not_after_the_last(listener):
    listener.expect(expecting("tokens"))
    assert listener.feed(sound(0.3, "Plus on Ben.", 0.3)) == []
    heard = listener.feed(sound("And minus on Anna.", 0.3))
    assert moves(heard) == ["place_token plus Ben", "place_token minus Ana"]


@pytest.mark.parametrize(("pause_seconds", "utterances"), [(0.2, 2), (1.5, 1)])
def test_a_longer_pause_keeps_a_slow_speakers_sentence_whole(listener, pause_seconds, utterances):
    listener.expect(replace(TABLE, pause_seconds=pause_seconds))
    heard = listener.feed(sound(0.3, "Place plus token.", 1.9, "On Ben.", 2.5))
    assert len(heard) == utterances
    assert ("place_token plus Ben" in moves(heard)) == (utterances == 1)


def test_the_size_of_the_blocks_makes_no_difference(engine):
    samples, results = sound(1, "What's the score?", 1), []
    for size in (97, len(samples)):
        listener = Listener(engine, Sentences.builtin())
        listener.expect(expecting("ready"))
        results.append(
            [one for at in range(0, len(samples), size) for one in listener.feed(samples[at : at + size])]
        )
    assert results[0] == results[1]
    assert (results[0][0].start, results[0][0].end) == pytest.approx(
        (1, len(samples) / SAMPLE_RATE_HZ - 1), abs=0.25
    )


def test_the_start_and_the_end_of_a_voice_are_told_at_once(engine):
    told, samples = [], sound(1, "Score.", 1)
    listener = Listener(engine, Sentences.builtin(), lambda began: told.append((began, listener.seconds)))
    for at in range(0, len(samples), 320):
        listener.feed(samples[at : at + 320])
    end = len(samples) / SAMPLE_RATE_HZ - 1
    assert told == [(True, pytest.approx(1.1, abs=0.1)), (False, pytest.approx(end + 0.2, abs=0.15))]


def test_the_wake_word_alone_wakes_the_next_utterance_only(listener):
    listener.expect(replace(TABLE, crowded=True))
    heard = listener.feed(sound("Picasso.", 1.5, "Score.", 1.5, "Score.", 1.5, voice=OTHER))
    assert moves(heard) == ["wake", "score"]
    assert [one.woken for one in heard] == [True, True, False]


def test_a_crowd_needs_the_wake_word_for_one_word_and_done_is_confirmed(listener):
    listener.expect(expecting("drawing", mode="coop"))
    heard = listener.feed(sound("Stop.", 1.5, "Finished.", 1.5, "We're done.", 1.5))
    assert [one.verdict for one in heard] == [Verdict.IGNORE, Verdict.ASK, Verdict.ACCEPT]


def test_a_command_after_the_wake_word_is_found_in_continuous_talk(listener):
    talk = sound(CHATTER, voice=OTHER)
    heard = listener.feed(np.concatenate([talk, sound("Picasso, start the timer."), talk, sound(1)]))
    assert moves(heard) == ["start_timer"]


def test_a_command_over_quieter_talk_is_heard_before_the_talk_ends(listener):
    talk, command = sound(CHATTER, voice=OTHER) / 5, sound(1.5, "Minus on Ben.")
    talk[: len(command)] += command
    assert moves(listener.feed(talk)) == ["place_token minus Ben"]


def test_talk_that_never_stops_is_transcribed_in_pieces(listener):
    listener.expect(replace(TABLE, crowded=True, transcribe=True))
    heard = listener.feed(np.tile(sound(CHATTER), 3))
    assert heard and not moves(heard)
    assert "along the river" in heard[0].text
    assert len(heard[0].word_scores) == len(heard[0].text.split())


def test_a_secret_is_caught_among_other_guesses(listener):
    listener.expect(replace(TABLE, crowded=True, secrets=("rabbit",)))
    assert moves(listener.feed(sound("Is it a dog, a rabbit, a horse?", 1.5, "A robot!", 1.5))) == [
        "guess rabbit"
    ]


@pytest.mark.parametrize("line", ["Plus on Ben.", "Say start timer when you're ready.", "Stop."])
def test_the_host_does_not_obey_its_own_echo(listener, line):
    listener.host_says(line)
    heard = listener.feed(sound(0.1, line, voice=HOST))
    listener.host_stopped()
    assert not any(one.commands for one in heard + listener.feed(sound(1.5)))


def test_an_answer_straight_after_the_hosts_question_is_heard(listener):
    listener.host_says("Is it a bicycle? Yes or no?")
    listener.feed(sound("Is it a bicycle? Yes or no?", voice=HOST))
    listener.host_stopped()
    assert moves(listener.feed(sound(0.35, "No.", 1.5))) == ["no"]


def test_a_player_may_repeat_the_hosts_words_as_soon_as_its_line_ends(listener):
    line = "When you're ready, say start timer."
    listener.host_says(line)
    heard = listener.feed(sound(line, voice=HOST) / 5)
    listener.host_stopped()
    assert moves(heard + listener.feed(sound(0.25, "Start timer.", 1.5))) == ["start_timer"]


def test_stop_cuts_in_while_the_host_is_still_talking(listener):
    listener.host_says(CHATTER)
    echo, stop = sound(CHATTER, voice=HOST) / 5, sound(1.5, "Stop!")
    echo[: len(stop)] += stop
    assert moves(listener.feed(echo[: len(stop) + SAMPLE_RATE_HZ // 2])) == ["stop"]


def test_noise_and_broken_samples_are_no_command(listener):
    noise = np.random.default_rng(0).normal(0, 0.3, 20 * SAMPLE_RATE_HZ).astype(np.float32)
    noise[::1000] = np.nan
    assert not any(one.commands for one in listener.feed(noise))
    assert moves(listener.feed(sound(1, "Start timer.", 1))) == ["start_timer"]


def test_a_recording_gives_a_woken_command_without_its_wake_word(engine, tmp_path):
    soundfile.write(tmp_path / "call.wav", sound("Picasso.", 1.5, "Start timer."), SAMPLE_RATE_HZ)
    assert moves(hear_recording(tmp_path / "call.wav", engine, Sentences.builtin(), TABLE)) == ["start_timer"]
    with pytest.raises(Problem):
        list(hear_recording(tmp_path / "absent.wav", engine, Sentences.builtin(), TABLE))


def test_real_people_are_understood(engine, shared_data):
    noisy, quiet = (Share(tuning=True, most=10, scenes=(scene,)) for scene in ("12 dB", "quiet"))
    found = [outcomes(case, hear(case, engine)) for case in (*orders(noisy), *islice(wake_words(quiet), 10))]
    assert found.count(["right"]) >= 18


def test_real_peoples_answers_are_heard_while_four_others_talk(engine, shared_data):
    clips = (case for case in answers(Share(tuning=True, most=4, scenes=("table",))) if case.wanted)
    found = [outcomes(case, hear(case, engine)) for case in clips]
    assert found.count(["right"]) >= 10
    assert ["wrong"] not in found


@pytest.mark.parametrize(
    ("name", "seed"),
    [("5d8141e7.flac", ""), ("724a662c.flac", ""), ("9cc01282.flac", "b")],
    ids=["a complete sentence goes on", "half a sentence goes on", "it is too long to end before a cut"],
)
def test_an_order_is_whole_although_its_ending_sinks_into_other_talk(engine, shared_data, name, seed):
    case = next(each for each in orders(Share(True, None, ("quiet",))) if each.name == name)
    case = replace(case, samples=staged(case.samples, "table", name + seed, tuning=True))
    assert outcomes(case, hear(case, engine)) == ["right"]


def test_a_command_is_told_of_before_the_silence_that_makes_it_final(engine):
    hunches = []
    listener = Listener(engine, Sentences.builtin(), on_hunch=hunches.append)
    listener.expect(TABLE)
    assert listener.feed(sound(0.5, "Place plus token on Ben.", 0.3)) == []
    assert moves(hunches) == moves(listener.feed(sound(1.5))) == ["place_token plus Ben"]
