"""Teaching, turning and asking why, through what the game's loop holds."""

import json

import cv2
import numpy as np
import pytest

from assistant.app.scans import Scans
from assistant.dialogue import events
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk
from assistant.storage.taught import TaughtWords
from models.errors import Problem
from vision.pictures import load_picture, png
from vision.simulated.faces import Pen, draw
from vision.simulated.scenes import Scene

TALK = new_talk(Draft(), Preferences(), Memory(), seed=0)


def kite_on_wheels(seed):
    """Nothing that any list has a word for, a little different each time."""
    random = np.random.default_rng(seed)
    turn = np.linspace(0, 2 * np.pi, 20)
    strokes = [
        np.array([(50, 0), (75, 30), (50, 70), (25, 30), (50, 0), (50, 70)]),
        np.array([(0, 20), (10, 70), (90, 70), (100, 20)]),
        *(np.stack([x + 9 * np.cos(turn), 80 + 9 * np.sin(turn)], 1) for x in (20, 50, 80)),
    ]
    stretch = random.uniform(0.85, 1.15, 2)
    strokes = [
        (each + random.normal(0, 1.5 if len(each) < 9 else 0.3, each.shape)) * stretch for each in strokes
    ]
    return draw(np.full((400, 400, 3), 255, np.uint8), strokes, Pen(width_pixels=4), (0.5, 0.5, 0.8, 0.8))


class Table:
    def __init__(self, home, has_siglip=False, words=None):
        self.pictures = {}
        self.scans = Scans(words, self.pictures.__setitem__, self.pictures.get, TaughtWords(home), has_siglip)

    def show(self, picture):
        return self.scans.shown(self.scans.scan(png(picture)), TALK, events.Source.KEYBOARD).sighting

    def guess(self, picture):
        return self.show(picture).guesses[0][0]

    def teach(self, word):
        return self.scans.guesser.teach(word, [self.show(kite_on_wheels(seed)).picture for seed in range(4)])


def test_a_taught_word_is_guessed_takes_no_other_drawing_and_is_kept_until_it_is_forgotten(
    home, on_white, sketches
):
    table = Table(home)
    assert table.teach("our  kitemobile") == "our kitemobile"
    assert table.guess(kite_on_wheels(9)) == "our kitemobile"
    assert [table.guess(on_white(word)) for word in sketches] == list(sketches)

    later = Table(home)
    assert later.scans.guesser.taught == ("our kitemobile",)
    assert later.scans.guesser.vocabulary.known("Our kitemobiles") == "our kitemobile"
    assert later.guess(kite_on_wheels(9)) == "our kitemobile"
    assert (later.scans.guesser.forget("cat"), later.scans.guesser.forget("OUR KITEMOBILE")) == (
        None,
        "our kitemobile",
    )
    assert later.guess(kite_on_wheels(9)) != "our kitemobile"
    assert [path.name for path in (home / "taught").iterdir()] == ["words.json"]
    assert json.loads((home / "taught" / "words.json").read_text()) == {"format": 1, "words": []}


def test_only_an_unknown_clue_is_remembered(home, on_white):
    table = Table(home)
    table.scans.guesser.remember_clue("homes", table.show(on_white("house")).picture)
    table.scans.guesser.remember_clue("kitemobile", table.show(kite_on_wheels(0)).picture)
    later = Table(home)
    assert (later.scans.guesser.taught, later.scans.guesser.remembered) == ((), ("kitemobile",))
    assert later.guess(kite_on_wheels(1)) == "kitemobile"


@pytest.mark.parametrize(("content", "cause"), [("{", "damaged"), ('{"format": 2, "words": 0}', "newer")])
def test_a_list_of_taught_words_that_cannot_be_read_is_named_and_never_written_over(home, content, cause):
    table = Table(home)
    (home / "taught").mkdir(parents=True)
    (home / "taught" / "words.json").write_text(content)
    with pytest.raises(Problem, match=cause):
        table.teach("kitemobile")
    assert ((home / "taught" / "words.json").read_text(), table.scans.guesser.taught) == (content, ())


def test_a_word_cannot_be_taught_with_no_drawing(home):
    with pytest.raises(Problem, match="a drawing"):
        Table(home).scans.guesser.teach("kitemobile", ["gone"])


def test_a_drawing_that_was_upside_down_is_scanned_again(home, on_white):
    table = Table(home)
    seen = table.show(np.rot90(on_white("house"), 2))
    # The scan has turned it upright already, but a player has the last word.
    on_its_head = table.scans.turned(seen.picture, 2, TALK).sighting
    assert seen.guesses[0][0] == "house" != on_its_head.guesses[0][0]
    assert table.scans.turned(on_its_head.picture, 2, TALK).sighting.guesses[0][0] == "house"
    assert isinstance(table.scans.turned("gone", 2, TALK), events.Notice)


def test_the_part_that_counts_most_in_a_door_is_its_knob(home, on_white):
    table = Table(home)
    seen = table.show(on_white("door"))
    why = table.scans.explain(seen.picture, "door")
    left, top, right, bottom = why.region
    assert left < 0.62 < right and top < 0.53 < bottom and right - left < 0.25
    assert why.reason == "the circle on the right"


def test_the_stored_picture_keeps_its_colours_and_nothing_of_the_room(home, sketches):
    scene = Scene(0, plain=True)
    face = draw(scene.face(None), sketches["house"], Pen(), (0.5, 0.55, 0.6, 0.6))
    cv2.floodFill(face, None, (440, 300), (40, 40, 220), (20,) * 3, (20,) * 3)
    table = Table(home)
    seen = table.show(scene.frame(face))
    stored = load_picture(table.pictures[seen.picture]).astype(int)
    assert (stored[..., 2] - stored[..., 0] > 120).mean() > 0.02
    assert stored[:30].min() == stored[:, :30].min() == 255
    assert "red" in seen.description


def test_a_remembered_clue_can_be_taken_back(home):
    table = Table(home)
    picture = table.show(kite_on_wheels(0)).picture
    table.scans.guesser.remember_clue("kitemobile", picture)
    assert table.guess(kite_on_wheels(0)) == "kitemobile"
    table.scans.guesser.forget_clue("kitemobile", picture)
    assert table.guess(kite_on_wheels(0)) != "kitemobile"
    assert Table(home).scans.guesser.remembered == ()


def test_words_that_differ_in_a_vowel_sign_are_two_words(home):
    table = Table(home)
    assert [table.teach(word) for word in ("काम", "कम", "caf\u00e9", "cafe\u0301")] == [
        "काम",
        "कम",
        "café",
        "café",
    ]
