import errno
import os
import stat
from dataclasses import replace
from io import BytesIO
from itertools import count

import pypdfium2
import pytest
from PIL import Image
from pypdfium2.raw import FPDFText_GetUnicode

from assistant.coop.recipes import picture, recipes
from assistant.dialogue.views.view import Award, DrawingView, PublicView, Side
from assistant.printing.keepsake import fonts, keepsake, save_keepsake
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


def read(pdf, number=0):
    page = pypdfium2.PdfDocument(pdf)[number]
    text, (width, height) = page.get_textpage(), page.get_size()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    assert all(
        20 < left < right < width - 20 and 20 < low < high < height for left, low, right, high in boxes
    )
    pictures = [each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage)]
    return " ".join(text.get_text_range().split()), len(pictures)


def test_a_full_table_has_everyone_on_the_first_page_and_every_drawing_after_it():
    pdf = keepsake(VIEW, {"house": HOUSE}.get)
    text, pictures = read(pdf)
    assert text.startswith("Siobhán wins!") and "Siobhán 18" in text and "“Is it a barn?”" in text
    assert all(f"{name}'s house" in text for name in NAMES) and text.count("The Enigma") == 8
    assert pictures == 20 and "20 of the 72 drawings" in text
    assert [read(pdf, number)[1] for number in (1, 2)] == [30, 22]


def headline_for(name):
    """The headline's letters as they stand from left to right."""
    view = replace(VIEW, winner=name, scores={name: 1}, awards=(), gallery=())
    text = pypdfium2.PdfDocument(keepsake(view, {}.get))[0].get_textpage()
    boxes = {index: text.get_charbox(index, loose=True) for index in range(text.count_chars())}
    highest = sorted((box[0], index) for index, box in boxes.items() if box[3] > 760)
    return "".join("".join(chr(FPDFText_GetUnicode(text, index)) for _, index in highest).split())


@pytest.mark.parametrize("name", ["שרה", "שרה לוי", "مريم"])
def test_hebrew_and_arabic_run_from_right_to_left(name):
    if not fonts.system_font(name, bold=True):
        pytest.skip("needs a font with those letters, such as DejaVu Sans")
    assert headline_for(name) == name[::-1].replace(" ", "") + "wins!"


@pytest.mark.parametrize(("name", "printed"), [("小明", "XiaoMing"), ("Иван🎉", "Ivan"), ("Zoë", "Zoë")])
def test_letters_that_no_font_has_are_spelt_in_latin_ones(monkeypatch, name, printed):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    assert headline_for(name) == printed + "wins!"


@pytest.mark.parametrize("writes_that_fit", [0, 1])
def test_a_full_disk_leaves_no_file(tmp_path, monkeypatch, writes_that_fit):
    def sync(descriptor):
        if stat.S_ISREG(os.fstat(descriptor).st_mode) and next(writes) >= writes_that_fit:
            raise OSError(errno.ENOSPC, "No space left on device")

    writes = count()
    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(OSError, match="No space"):
        save_keepsake(replace(VIEW, gallery=()), {}.get, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("kept", [None, b"no longer a picture"])
def test_lost_drawings_leave_a_frame_to_draw_in(kept):
    text, pictures = read(keepsake(VIEW, lambda name: kept))
    assert pictures == 0 and "Draw the winners here" in text and "no longer kept: 72" in text


def test_an_unfinished_game_names_no_winner():
    text, _ = read(keepsake(replace(VIEW, phase="ready", winner=None, awards=()), lambda name: None))
    assert text.startswith("The story so far")


def test_saving_gives_a_pdf_and_a_picture_and_never_writes_over_one(tmp_path):
    view = replace(VIEW, gallery=VIEW.gallery[:1])
    first, second = (save_keepsake(view, {"house": HOUSE}.get, tmp_path / "new") for _ in range(2))
    assert first != second and read(first.read_bytes())[1] == 1
    image = Image.open(BytesIO(first.with_suffix(".png").read_bytes()))
    assert image.width > 1200 and image.convert("L").getextrema()[0] < 60


def test_a_game_that_ended_early_is_scored_out_of_the_cards_that_were_played():
    view = replace(VIEW, mode="coop", scores={"faceup": 2, "facedown": 1}, tally=(True, False, True, None))
    assert "2 out of 3" in read(keepsake(view, lambda name: HOUSE))[0]
