import cv2
import numpy as np
import pytest

from training.simulated.files import in_two_pens
from vision.ink.extraction import read_picture
from vision.masks import grown
from vision.results import Hint
from vision.simulated.faces import Pen, draw
from vision.simulated.scenes import Scene

MARKER, PALE_PEN, PENCIL = Pen(width_pixels=6), Pen((0, 0, 0), 6, 0.25), Pen((0, 0, 0), 2, 0.14)


def ink_of(strokes, pens, surface):
    scene = Scene(0, "paper" if surface == "screen" else surface, plain=True)
    face = in_two_pens(scene.face(None), strokes, pens)
    return read_picture(face if surface == "screen" else scene.frame(face)).drawing


@pytest.mark.parametrize(
    ("surface", "pens"),
    [
        ("screen", (MARKER, PENCIL)),
        ("paper", (MARKER, PENCIL)),
        ("paper", (PENCIL, PENCIL)),
        ("paper", (MARKER, PALE_PEN)),
        ("board", (MARKER, PALE_PEN)),
    ],
)
def test_faint_strokes_are_found_where_a_marker_s_would_be(sketches, surface, pens):
    faint, bold = (ink_of(sketches["sun"], each, surface) for each in (pens, (MARKER, MARKER)))
    assert np.mean(grown(faint, 4)[bold > 0] > 0) > 0.95
    assert not (faint & ~grown(bold, 4)).any()


@pytest.mark.parametrize("kind", ["board", "paper"])
def test_a_ghost_is_still_left_out_with_or_without_a_frame(sketches, kind):
    scene = Scene(0, kind, plain=True)
    clean = scene.face(sketches["house"])
    haunted = draw(clean, sketches["sun"], Pen(width_pixels=11, opacity=0.11), (0.5, 0.55, 0.7, 0.6))
    found, wanted = (read_picture(scene.frame(face)).drawing for face in (haunted, clean))
    assert cv2.countNonZero(found & ~grown(wanted, 4)) < 0.02 * cv2.countNonZero(wanted)


def test_paper_that_was_folded_in_four_is_blank():
    scene = Scene(0, "paper", plain=True)
    face = scene.face(None).copy()
    height, width = face.shape[:2]
    face[height // 2 : height // 2 + 2] = face[:, width // 2 : width // 2 + 2] = 220
    assert read_picture(scene.frame(face)).problem is Hint.BLANK
