import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.sketch.vocabulary import general_words, words
from vision.describe.glance import glance, glance_at, traits
from vision.guessing.scanner import Scanner
from vision.ink.extraction import read_picture
from vision.ink.subject import Subject
from vision.results import Clarity

EVERY_WORD = (*words(), *general_words())


@pytest.fixture
def subject(on_white):
    return read_picture(on_white("house")).subject


def test_a_house_is_a_clear_building(on_white):
    scanner = Scanner()
    said = str(glance_at(scanner.scan(on_white("house")), scanner.candidates))
    assert said.startswith("looks like some building") and "a roof" in said and "hard" not in said


def test_a_kind_is_told_when_its_words_are_likely_together_though_none_is_alone(subject):
    seen = glance(subject, {"giraffe": 0.3, "camel": 0.3, "swan": 0.25, "mug": 0.15})
    assert (seen.kind, seen.parts, seen.clarity) == ("some animal", ("a long neck",), Clarity.HARD)


def test_a_doubt_between_kinds_gives_a_broader_one_or_none(subject):
    assert glance(subject, {"mug": 0.5, "hat": 0.5}).kind == "some everyday object"
    assert glance(subject, {"mug": 0.5, "cat": 0.5}).kind is None


def test_no_guess_is_ever_named(subject):
    said = {word: str(glance(subject, {word: 1.0})).replace(",", "").replace(";", "") for word in EVERY_WORD}
    assert [word for word, text in said.items() if f" {word.lower()} " in f" {text} "] == []
    assert max(len(text.split()) for text in said.values()) <= 24


def test_every_heading_is_shared_by_several_known_words():
    for listed in (*traits().kinds.values(), *traits().parts.values()):
        assert len(listed) >= 5 and listed <= set(EVERY_WORD)


@settings(max_examples=25)
@given(st.integers(1, 200), st.integers(1, 200), st.floats(0, 1), st.sampled_from(["cat", "mug", "Biscuit"]))
def test_any_ink_at_all_gets_a_glance(height, width, density, word):
    ink = (np.random.default_rng(0).random((height, width)) <= density**3).astype(np.uint8) * 255
    ink[0, 0] = 255
    said = str(glance(Subject(ink, np.dstack([~ink] * 3), photographed=False), {word: 1.0}))
    assert said.endswith("; easy to make out")
