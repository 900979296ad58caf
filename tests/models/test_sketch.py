import csv
import json
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import Problem
from models.sketch.normalise import pen_path, view
from models.sketch.recogniser import MODEL_FILE, Recogniser
from models.sketch.vocabulary import words
from training.sketch.augment import scribble, training_view
from training.sketch.deck import barred_words, choose
from training.sketch.drawings import hold_out, ink_strokes, read_drawings

ROOT = Path(__file__).parents[2]
ARROW = [np.array([[0, 50], [100, 50]], float), np.array([[60, 15], [100, 50], [60, 85]], float)]


def test_the_shipped_network_is_small_and_knows_every_word():
    assert MODEL_FILE.stat().st_size <= 10_000_000
    assert Recogniser().words == words() and len(words()) == 345


@given(span=st.integers(80, 900), pen_share=st.floats(0.001, 0.04))
def test_the_view_is_the_same_for_any_pen_and_size(span, pen_share):
    def seen(ink):
        soft = cv2.GaussianBlur(view(pen_path(ink), 64).astype(np.float32), (0, 0), 2)
        return soft.ravel()

    usual, other = seen(ink_strokes(ARROW)), seen(ink_strokes(ARROW, span, max(round(span * pen_share), 1)))
    assert np.corrcoef(usual, other)[0, 1] > 0.9
    assert other.sum() == pytest.approx(usual.sum(), rel=0.25)


@pytest.mark.parametrize("frame_pixels", [1, 9])
def test_the_finest_straight_line_is_kept_at_every_size_and_beside_any_pen(frame_pixels):
    for side in range(90, 700):
        ink = np.zeros((side + 20,) * 2, np.uint8)
        cv2.rectangle(ink, (10, 10), (side + 10,) * 2, 255, frame_pixels)
        ink[10 + side // 2, 10:-10] = 255
        assert pen_path(ink)[45:80, 20:105].any(axis=0).all(), side


@given(seed=st.integers(0, 10_000), strokes=st.sampled_from([ARROW, [np.zeros((1, 2))], None]))
def test_augmentation_always_leaves_ink(seed, strokes):
    random = np.random.default_rng(seed)
    assert training_view(strokes or scribble(random), 64, 1.0, random).any()


def official_files(folder, count=12):
    """As Quick, Draw! publishes them: a file a word, raw ones with times, some not recognised."""
    random = np.random.default_rng(0)
    for word, shape in (("line", [[0, 200], [0, 0]]), ("zigzag", [[0, 50, 100, 150], [0, 90, 0, 90]])):
        entries = (
            {
                "word": word,
                "key_id": f"{word}{n}",
                "recognized": n > 0,
                "drawing": [[*random.normal(shape, 3).tolist(), [0] * len(shape[0])]],
            }
            for n in range(count)
        )
        (folder / f"full_raw_{word}.ndjson").write_text("\n".join(map(json.dumps, entries)))


def test_official_files_are_read_and_split_the_same_way_each_time(tmp_path):
    official_files(tmp_path)
    drawings = read_drawings([tmp_path], most_per_word=8)
    assert [drawing.key for drawing in drawings[:8]] == [f"line{n}" for n in range(1, 9)]
    kept, held = ({drawing.key for drawing in part} for part in hold_out(drawings))
    assert (len(kept), len(held), kept & held) == (12, 4, set())
    assert {drawing.key for drawing in hold_out(drawings[::-1])[1]} == held


def test_a_broken_drawings_file_is_named(tmp_path):
    (tmp_path / "cat.ndjson").write_text("{")
    with pytest.raises(Problem, match=r"cat\.ndjson"):
        read_drawings([tmp_path])


def test_the_trainer_makes_a_network_of_new_words(tmp_path):
    pytest.importorskip("torch", reason="needs the train extra")
    official_files(tmp_path, 40)
    options = [
        "--minutes",
        "0.02",
        "--threads",
        "1",
        "--checkpoint",
        tmp_path / "run.pt",
        "--out",
        tmp_path / "new.onnx",
    ]
    subprocess.run([sys.executable, "-m", "training.sketch", tmp_path, *options], cwd=ROOT, check=True)
    recogniser = Recogniser(tmp_path / "new.onnx")
    assert recogniser.words == ("line", "zigzag")
    assert np.isfinite(recogniser.logits(ink_strokes(ARROW))).tolist() == [True] * 3


def test_the_trainer_takes_a_teacher_of_the_same_words_only(tmp_path):
    pytest.importorskip("torch", reason="needs the train extra")
    official_files(tmp_path, 40)

    def train(name, *options):
        files = ["--checkpoint", tmp_path / f"{name}.pt", "--out", tmp_path / f"{name}.onnx"]
        command = [sys.executable, "-m", "training.sketch", tmp_path, "--minutes", "0.02", *files, *options]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    train("teacher")
    train("pupil", "--teacher", tmp_path / "teacher.onnx")
    assert Recogniser(tmp_path / "pupil.onnx").words == ("line", "zigzag")
    assert "other words" in train("stranger", "--teacher", MODEL_FILE).stderr


def test_winograd_matches_a_plain_convolution():
    torch = pytest.importorskip("torch", reason="needs the train extra")
    from training.sketch.winograd import WinogradConv

    layer, features = WinogradConv(3, 5), torch.randn(2, 3, 6, 6)
    assert torch.allclose(layer.train()(features), layer.eval()(features), atol=1e-4)


def test_the_deck_keeps_one_of_two_twins_and_drops_the_least_known():
    logits = np.array([[9, 8.5, 0, 0], [8.8, 9, 0, 0], [0, 0, 9, 0], [0, 0, 0.1, 1]])
    assert choose(logits, np.arange(4), range(4), 3) == [0, 2, 3]
    assert choose(logits, np.arange(4), range(4), 2) == [0, 2]


def test_the_cards_hold_224_different_words_fit_for_them():
    with (ROOT / "assistant" / "decks" / "cards.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    clues = {row[colour] for row in rows for colour in ("red", "blue")}
    assert [int(row["number"]) for row in rows] == list(range(1, 113))
    assert len(clues) == 224 and clues <= set(words()) - barred_words()
    assert barred_words() <= set(words())
