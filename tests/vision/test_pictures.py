import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from models.errors import Problem
from vision.pictures import load_picture, png


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def lying_on_its_side(grey):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(Image.fromarray(np.rot90(grey)), "JPEG", exif=exif)


def on_nothing(grey, level):
    return saved(Image.fromarray(np.dstack([np.full_like(grey, level)] * 3 + [~grey])), "PNG")


FILES = {
    "EXIF-rotated JPEG": lying_on_its_side,
    "black on transparent": lambda grey: on_nothing(grey, 0),
    "white on transparent": lambda grey: on_nothing(grey, 255),
    "16-bit PNG": lambda grey: saved(Image.fromarray(grey.astype(np.uint16) * 200 + 9000), "PNG"),
    "CMYK JPEG": lambda grey: saved(Image.fromarray(grey).convert("CMYK"), "JPEG"),
    "WebP": lambda grey: saved(Image.fromarray(grey), "WEBP"),
    "palette GIF": lambda grey: saved(Image.fromarray(grey), "GIF", transparency=255),
    "1-bit TIFF": lambda grey: saved(Image.fromarray(grey > 127), "TIFF"),
    "white on black": lambda grey: png(~grey),
    "48 MP JPEG": lambda grey: saved(Image.fromarray(grey).resize((6928, 6928), Image.NEAREST), "JPEG"),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_gives_the_clean_answer(scanner, on_white, kind):
    clean = scanner.scan(on_white("house")).guesses[0]
    first = scanner.scan(load_picture(FILES[kind](on_white("house")[..., 0].copy()))).guesses[0]
    assert first.word == clean.word == "house"
    assert first.confidence == pytest.approx(clean.confidence, abs=0.1)


def test_heic_is_read(scanner):
    assert scanner.scan(load_picture(Path(__file__).with_name("house.heic"))).guesses[0].word == "house"


def test_a_name_need_not_be_ascii(tmp_path, on_white):
    file = tmp_path / "Zoë’s 家.png"  # noqa: RUF001
    file.write_bytes(png(on_white("house")))
    assert np.array_equal(load_picture(file), on_white("house"))


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    small = png(np.zeros((1, 1), np.uint8))
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    with pytest.raises(Problem, match="120 million pixels"):
        load_picture(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


def test_unreadable_files_are_named_with_the_cause(tmp_path, on_white):
    (tmp_path / "notes.png").write_text("not a picture")
    (tmp_path / "half.png").write_bytes(png(on_white("house"))[:900])
    causes = {
        "gone.png": "can't be read",
        "notes.png": "not a picture",
        "half.png": "cut short",
        "": "can't be read",
    }
    for name, cause in causes.items():
        with pytest.raises(Problem, match=f"{name}.*{cause}"):
            load_picture(tmp_path / name)


@given(kind=st.sampled_from(["PNG", "JPEG", "WEBP", "GIF"]), at=st.integers(0, 300), byte=st.integers(0, 255))
def test_a_damaged_file_is_a_picture_or_a_problem(on_white, kind, at, byte):
    data = bytearray(saved(Image.fromarray(on_white("sun", 48, 1)), kind))
    data[at % len(data)] = byte
    try:
        assert load_picture(bytes(data)).shape[2] == 3
    except Problem as problem:
        assert "\n" not in str(problem)


def test_the_cleaned_ink_reads_as_the_same_drawing(scanner, on_white):
    shown = load_picture(png(scanner.scan(on_white("sun")).subject.picture))
    assert shown[0, 0, 0] == 255
    assert scanner.scan(shown).guesses[0].word == "sun"
