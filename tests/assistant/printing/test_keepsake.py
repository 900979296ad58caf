from dataclasses import replace
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from assistant.coop.recipes import picture, recipes
from assistant.dialogue.views.view import Award, DrawingView, PublicView, Side
from assistant.printing.keepsake import keepsake, save_keepsake
from vision.pictures import png

NAMES = ("Siobhán", "<b>Ben & (co)", "Wolfeschlegelsteinhausen", "Dee", "Eve", "Fay", "Gus", "Hal")
HOUSE = png(picture(recipes()["house"], seed=1, side_px=64))
VIEW = PublicView(
    "versus",
    "over",
    9,
    "",
    scores=dict(zip(NAMES, range(18, 0, -1), strict=False)),
    winner=NAMES[0],
    sides=tuple(Side(name, "red", 1) for name in NAMES),
    awards=tuple(Award("The Enigma", name, "Left me baffled twice.") for name in NAMES),
    gallery=tuple(
        DrawingView("house", name, number, (("barn", 0.9),), clue="house", got=False)
        for number in range(1, 10)
        for name in NAMES
    ),
)


def read(pdf):
    (page,) = pypdfium2.PdfDocument(pdf)
    text, (width, height) = page.get_textpage(), page.get_size()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    assert all(
        20 < left < right < width - 20 and 20 < low < high < height for left, low, right, high in boxes
    )
    pictures = [each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage)]
    return " ".join(text.get_text_range().split()), len(pictures)


def test_a_full_table_fits_one_page_with_everyone_on_it():
    text, pictures = read(keepsake(VIEW, {"house": HOUSE}.get))
    assert text.startswith("Siobhán wins!") and "Siobhán 18" in text and "“Is it a barn?”" in text
    assert all(f"{name}'s house" in text for name in NAMES) and text.count("The Enigma") == 8
    assert pictures == 20


@pytest.mark.parametrize("kept", [None, b"no longer a picture"])
def test_lost_drawings_leave_a_frame_to_draw_in(kept):
    text, pictures = read(keepsake(VIEW, lambda name: kept))
    assert pictures == 0 and "Draw the winners here" in text


def test_an_unfinished_game_names_no_winner():
    text, _ = read(keepsake(replace(VIEW, phase="ready", winner=None, awards=()), lambda name: None))
    assert text.startswith("The story so far")


def test_saving_gives_a_pdf_and_a_picture_and_never_writes_over_one(tmp_path):
    view = replace(VIEW, gallery=VIEW.gallery[:1])
    first, second = (save_keepsake(view, {"house": HOUSE}.get, tmp_path / "new") for _ in range(2))
    assert first != second and read(first.read_bytes())[1] == 1
    image = Image.open(BytesIO(first.with_suffix(".png").read_bytes()))
    assert image.width > 1200 and image.convert("L").getextrema()[0] < 60
