import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import Problem
from models.siglip import words as embeddings
from models.siglip.files import Tower, is_prepared
from models.siglip.model import patches_of
from models.sketch.vocabulary import Vocabulary, general_words, words
from training.simulated.crayons import in_crayon, under_a_camera
from training.sketch.drawings import read_drawings
from training.weighing import pictures
from vision.describe.glance import glance_at
from vision.guessing import weighing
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


@given(side=st.sampled_from([16, 160, 192, 224]), seed=st.integers(0, 999))
def test_the_tower_is_given_every_patch_with_ink_and_few_others(side, seed):
    picture, random = np.full((side, side, 3), 255, np.uint8), np.random.default_rng(seed)
    # Yellow takes away only blue.
    picture[*random.integers(side, size=(2, 6)), 0] = 60
    patches, is_needed = patches_of(picture)
    planes = patches[is_needed].reshape(-1, 3, 16 * 16)
    assert (planes < 255).sum(axis=(0, 2)).tolist() == [0, 0, (picture < 255).sum()]
    assert is_needed.sum() <= 6 + 4


def test_the_adapted_tower_names_most_doodles_without_the_network(with_siglip, shared_data):
    drawings = read_drawings([shared_data / "drawings" / "quickdraw-valid.ndjson.gz"], 1)[::4]
    hits = []
    for picture, word in pictures.doodles(drawings, np.random.default_rng(0)):
        embedding = with_siglip.tower.embedding(read_picture(picture).subject.close_up)
        hits.append(weighing.LEARNT[weighing.doodle_logits(embedding).argmax()] == word)
    assert np.mean(hits) > 0.6


def test_a_general_word_is_guessed_only_in_a_wide_vocabulary(with_siglip):
    recognition = with_siglip.scan(ladybird())
    assert {guess.word for guess in recognition.guesses} <= set(words())
    assert Candidates(WIDE, has_siglip=True).guesses(recognition.outputs)[0].word == "ladybug"
    listed = Vocabulary().joined_by(["Ladybird"])
    assert Candidates(listed, has_siglip=True).guesses(recognition.outputs)[0].word == "Ladybird"


def test_a_careful_drawing_that_suits_any_way_up_is_left_as_it_was_shown(with_siglip):
    extraction = read_picture(ladybird())
    assert with_siglip.guess(extraction).subject is extraction.subject


def test_doodles_keep_their_guesses_among_the_general_words(with_siglip, on_white, sketches):
    wide = Candidates(WIDE, has_siglip=True)
    for word in ("house", "sun", "envelope", "ladder"):
        recognition = with_siglip.scan(on_white(word))
        assert recognition.guesses[0].word == wide.guesses(recognition.outputs)[0].word == word
        assert 0.5 < wide.chances(recognition.outputs).sum() <= 1.0001


def test_a_glance_at_a_coloured_drawing_tells_its_kind_and_colours(with_siglip):
    said = str(glance_at(with_siglip.scan(ladybird()), Candidates(WIDE, has_siglip=True)))
    assert said.startswith("looks like some animal") and "red" in said.partition("coloured in, mostly")[2]


def test_every_shipped_word_has_an_embedding():
    assert list(embeddings.shipped_embeddings()) == [*WIDE.words, embeddings.SCRIBBLE]


def test_a_word_with_no_embedding_is_refused_by_name():
    with pytest.raises(Problem, match="never learnt zzyzx"):
        Candidates(Vocabulary(("cat", "zzyzx")), has_siglip=True)


@pytest.mark.skipif(
    not is_prepared(Tower.WORDS), reason="needs the word tower, which only an own word fetches"
)
def test_an_own_word_is_worked_out_once_and_can_then_be_guessed(with_siglip, tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "cache_folder", lambda: tmp_path)
    own = ["spotted red beetle", "quokka"]
    assert embeddings.word_embedding(own[0]) is None
    embeddings.embed_words(own)
    monkeypatch.setattr(embeddings, "WordTower", None)
    embeddings.embed_words(own)
    outputs = with_siglip.scan(ladybird()).outputs
    assert Candidates(Vocabulary().joined_by(own), has_siglip=True).guesses(outputs)[0].word == own[0]


def test_children_s_houses_are_never_blank_and_many_are_named(with_siglip, shared_data):
    # The photographs that are set aside from the reported ones.
    files = sorted((shared_data / "drawings" / "photos" / "house").iterdir())[::6]
    extractions = [read_picture(load_picture(file)) for file in files]
    assert [extraction.problem for extraction in extractions] == [None] * len(files)
    assert (
        sum(with_siglip.guess(extraction).guesses[0].word == "house" for extraction in extractions[:10]) >= 5
    )
