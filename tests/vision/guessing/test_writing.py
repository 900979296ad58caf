import cv2
import numpy as np
import pytest
from PIL import ImageFont

from assistant.dialogue.events import BoardShown
from models.sketch.vocabulary import Vocabulary
from tests.assistant.dialogue.tabletop import at_scanning, sighting
from training.simulated.handwriting import captioned, written
from training.sketch.drawings import ink_strokes
from vision.camera.watcher import Watcher
from vision.guessing import taught
from vision.guessing.scanner import Candidates
from vision.results import Certainty, Remark, Scanned, Want
from vision.simulated.scenes import photograph

# Pillow's own, which the probe was not fitted on.
FONT = ImageFont.load_default(80)


def board(sketch, word, place, seed=0):
    random = np.random.default_rng(seed)
    return captioned(ink_strokes(sketch, 500), written(word, FONT, random), place, random)


def printed(picture, text, x, y, scale):
    return cv2.putText(picture, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, scale, (0, 0, 0), 3, cv2.LINE_AA)


@pytest.mark.parametrize(("seed", "word"), [(0, "house"), (1, "cat"), (2, "ice cream")])
def test_a_word_alone_gets_no_idea_even_from_a_short_list(with_siglip, sketches, seed, word):
    picture = board(sketches["sun"], word, "alone", seed)
    recognition = with_siglip.scan(photograph(picture, plain=True) if seed == 1 else picture)
    assert Remark.WRITING in recognition.remarks and len(recognition.guesses) == 5
    short_list = Candidates(Vocabulary((word, "sun")), has_siglip=True)
    assert short_list.guesses(recognition.outputs)[0].certainty is Certainty.NO_IDEA


@pytest.mark.parametrize("place", ["below", "beside", "over"])
def test_a_captioned_drawing_is_guessed_from_the_drawing(with_siglip, sketches, place):
    recognition = with_siglip.scan(board(sketches["house"], "giraffe", place))
    assert (recognition.guesses[0].word, recognition.remarks) == ("house", (Remark.WRITING,))


def test_a_light_set_up_notices_most_words_alone(scanner, sketches):
    words = ("house", "giraffe", "ice cream", "table", "rabbit", "flower", "train", "pizza")
    scans = [scanner.scan(board(sketches["sun"], word, "alone", seed)) for seed, word in enumerate(words)]
    noticed = [scan.guesses[0].certainty for scan in scans if Remark.WRITING in scan.remarks]
    assert len(noticed) >= 6 and set(noticed) == {Certainty.NO_IDEA}


def test_a_light_set_up_guesses_from_the_drawing_above_a_caption(scanner, sketches):
    assert scanner.scan(board(sketches["sun"], "giraffe", "below")).guesses[0].word == "sun"


def test_a_light_set_up_calls_no_plain_drawing_writing(scanner, sketches, on_white):
    assert [word for word in sketches if Remark.WRITING in scanner.scan(on_white(word)).remarks] == []


def test_a_word_in_a_box_does_not_name_the_box(with_siglip, on_white):
    recognition = with_siglip.scan(printed(on_white("square"), "TOASTER", 85, 215, 1.8))
    assert recognition.guesses[0].word == "square" and Remark.WRITING in recognition.remarks


def test_a_stop_sign_a_clock_and_a_signature_are_not_called_writing(with_siglip, on_white):
    sign, clock = np.full((2, 400, 400, 3), 255, np.uint8)
    angles = (np.arange(8) + 0.5) * np.pi / 4
    corners = (np.stack([np.cos(angles), np.sin(angles)], axis=1) * 120 + (200, 135)).astype(np.int32)
    cv2.polylines(printed(sign, "STOP", 120, 155, 2), [corners], True, (0, 0, 0), 4)
    cv2.line(sign, (200, 246), (200, 385), (0, 0, 0), 4)
    cv2.circle(clock, (200, 200), 170, (0, 0, 0), 4)
    cv2.polylines(clock, [np.array([(200, 100), (200, 200), (270, 230)])], False, (0, 0, 0), 4)
    for hour in range(1, 13):
        x, y = (np.array([np.sin(hour * np.pi / 6), -np.cos(hour * np.pi / 6)]) * 138 + (185, 212)).astype(
            int
        )
        printed(clock, str(hour), x, y, 1)
    signed = printed(on_white("house", margin=0.2), "Emma", 280, 380, 1.1)
    for word, picture in {"stop sign": sign, "clock": clock, "house": signed}.items():
        recognition = with_siglip.scan(picture)
        assert (recognition.guesses[0].word, recognition.remarks) == (word, ())


def test_the_camera_s_early_guess_keeps_its_remark(with_siglip, sketches):
    frame, watcher = photograph(board(sketches["sun"], "house", "alone"), plain=True), Watcher(with_siglip)
    watcher.want(Want.BOARD)
    reports = [report for tick in range(8) for report in watcher.feed(frame, tick / 10)]
    assert [each.recognition.remarks for each in reports if isinstance(each, Scanned)] == [(Remark.WRITING,)]


def test_a_taught_word_is_not_won_by_writing_it(with_siglip, sketches, on_white):
    examples = {"Biscuit": taught.fingerprints(with_siglip.scan(on_white("sun")).outputs, taught.fitted())}
    outputs = with_siglip.scan(board(sketches["sun"], "biscuit", "alone")).outputs
    first = Candidates(Vocabulary(), True, examples).guesses(outputs)[0]
    assert first.certainty is Certainty.NO_IDEA


def test_the_host_says_so_and_then_guesses():
    said = at_scanning().handle(BoardShown(sighting("sun"), remarks=(Remark.WRITING,)))
    assert said.startswith("Is that writing?") and "sun" in said


def test_a_player_who_asks_how_their_board_looks_is_told_of_it():
    table = at_scanning()
    table.command("check_drawing")
    assert "a word on it" in table.handle(BoardShown(sighting(), remarks=(Remark.WRITING,)))
