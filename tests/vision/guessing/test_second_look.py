import cv2
import numpy as np
import pytest

from models.errors import Problem
from models.siglip import words as meanings
from models.siglip.files import Tower, is_prepared
from models.sketch.vocabulary import Vocabulary, general_words, words
from training.simulated.crayons import in_crayon, under_a_camera
from vision.describe import describe_scan
from vision.describe.onlooker import words_with_parts
from vision.guessing.scanner import Candidates
from vision.ink.extraction import read_picture
from vision.pictures import load_picture

WIDE = Vocabulary(general=general_words())


def ladybird():
    picture = np.full((400, 400, 3), 255, np.uint8)
    for x, y in ((60, 150), (45, 230), (65, 320), (340, 150), (355, 230), (335, 320), (150, 25), (250, 25)):
        cv2.line(picture, (200, 120 if y < 50 else 230), (x, y), (0, 0, 0), 6)
    cv2.circle(picture, (200, 110), 50, (0, 0, 0), -1)
    cv2.ellipse(picture, (200, 240), (115, 130), 0, 0, 360, (30, 30, 230), -1)
    cv2.line(picture, (200, 110), (200, 370), (0, 0, 0), 5)
    for x, y in ((150, 180), (125, 245), (160, 305), (250, 180), (275, 245), (240, 305)):
        cv2.circle(picture, (x, y), 19, (0, 0, 0), -1)
    random = np.random.default_rng(0)
    return under_a_camera(in_crayon(picture, random), random)


def test_a_general_word_is_guessed_only_in_a_wide_vocabulary(both_looks):
    scan = both_looks.scan(ladybird())
    assert {guess.word for guess in scan.guesses} <= set(words())
    assert Candidates(WIDE, second_look=True).guesses(scan.impression)[0].word == "ladybug"
    listed = Vocabulary().joined_by(["Ladybird"])
    assert Candidates(listed, second_look=True).guesses(scan.impression)[0].word == "Ladybird"


def test_doodles_keep_their_guesses_among_the_general_words(both_looks, on_white, sketches):
    wide = Candidates(WIDE, second_look=True)
    for word in ("house", "sun", "envelope", "ladder"):
        scan = both_looks.scan(on_white(word))
        assert scan.guesses[0].word == wide.guesses(scan.impression)[0].word == word
        assert 0.5 < wide.chances(scan.impression).sum() <= 1.0001


def test_a_description_tells_parts_clarity_and_colours_but_not_the_guess(both_looks, on_white):
    house, beetle = (describe_scan(both_looks.scan(picture)) for picture in (on_white("house"), ladybird()))
    assert "a roof" in house and "easy to make out" in house and "house" not in house
    assert "coloured in, mostly" in beetle


def test_every_shipped_word_has_a_meaning_and_every_part_belongs_to_known_words():
    assert list(meanings.shipped_meanings()) == [*WIDE.words, meanings.SCRIBBLE]
    assert {word for listed in words_with_parts().values() for word in listed} <= set(words())


def test_a_word_with_no_meaning_is_refused_by_name():
    with pytest.raises(Problem, match="never learnt zzyzx"):
        Candidates(Vocabulary(("cat", "zzyzx")), second_look=True)


@pytest.mark.skipif(
    not is_prepared(Tower.WORDS), reason="needs the word tower, which only an own word fetches"
)
def test_an_own_word_is_worked_out_once_and_can_then_be_guessed(both_looks, tmp_path, monkeypatch):
    monkeypatch.setattr(meanings, "cache_folder", lambda: tmp_path)
    own = ["spotted red beetle", "quokka"]
    assert meanings.meaning_of(own[0]) is None
    meanings.work_out(own)
    monkeypatch.setattr(meanings, "WordTower", None)
    meanings.work_out(own)
    impression = both_looks.scan(ladybird()).impression
    assert Candidates(Vocabulary().joined_by(own), second_look=True).guesses(impression)[0].word == own[0]


def test_children_s_houses_are_never_blank_and_many_are_named(both_looks, shared_data):
    # The photographs that are set aside from the reported ones.
    files = sorted((shared_data / "drawings" / "photos" / "house").iterdir())[::6]
    extractions = [read_picture(load_picture(file)) for file in files]
    assert [extraction.problem for extraction in extractions] == [None] * len(files)
    assert (
        sum(both_looks.guess(extraction).guesses[0].word == "house" for extraction in extractions[:10]) >= 5
    )
