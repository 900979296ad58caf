"""Picture files as people have them, in and out."""

import io
import warnings
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
import pi_heif
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from models.errors import Problem
from models.sketch.normalise import Image

# Above a 108 MP phone camera's. Decoding that many takes about half a gigabyte.
MOST_PIXELS = 120_000_000
# Larger pictures are shrunk as they load: a ballpoint's line on a sheet of paper is still two pixels wide.
_LONGEST_SIDE_PIXELS = 2000
# Pillow knows others, some of which run outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "GIF", "PPM", "AVIF")

pi_heif.register_heif_opener()


def load_picture(source: Path | str | bytes, most_pixels: int = MOST_PIXELS) -> Image:
    """An upright, opaque, 8-bit BGR picture."""
    if isinstance(source, bytes):
        return _decode(io.BytesIO(source), "That file", most_pixels)
    try:
        with Path(source).open("rb") as file:
            return _decode(file, str(source), most_pixels)
    except (OSError, ValueError) as error:
        raise Problem(f"{source} can't be read: {getattr(error, 'strerror', None) or error}.") from error


def _decode(file: BinaryIO, name: str, most_pixels: int) -> Image:
    too_large = f"{name} has more than {most_pixels // 1_000_000} million pixels: use a smaller copy."
    Pillow.init()
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Pillow.open(file, formats=[known for known in _FORMATS if known in Pillow.OPEN])
            if opened.width * opened.height > most_pixels:
                raise Pillow.DecompressionBombError
            shrink = max(max(opened.size) // _LONGEST_SIDE_PIXELS, 1)
            opened.draft(None, (max(opened.width // shrink, 1), max(opened.height // shrink, 1)))
            opened.load()
            ImageOps.exif_transpose(opened, in_place=True)
            return shrunk(_opaque_bgr(opened), _LONGEST_SIDE_PIXELS)
    except Pillow.DecompressionBombError as error:
        raise Problem(too_large) from error
    except UnidentifiedImageError as error:
        raise Problem(f"{name} is not a picture: use JPEG, PNG, WebP, HEIC, TIFF, BMP or GIF.") from error
    except Exception as error:  # Each decoder fails in its own way on a damaged file.
        raise Problem(f"{name} is damaged or cut short, and can't be read as a picture.") from error


def _opaque_bgr(picture: Pillow.Image) -> Image:
    if picture.mode.startswith(("I", "F")):
        levels = np.asarray(picture)
        white = next((top for top in (1, 255, 4095) if levels.max() <= top), max(levels.max(), 65535))
        picture = Pillow.fromarray((levels * np.float32(255 / white)).clip(0, 255).astype(np.uint8))
    transparent = picture.has_transparency_data
    picture = picture.convert("RGBA" if transparent else "RGB")
    picture = picture.reduce(max(max(picture.size) // _LONGEST_SIDE_PIXELS, 1))
    if transparent:
        pixels = np.asarray(picture)
        shown = pixels[pixels[..., 3] > 127]
        # White lines on nothing would vanish on white paper.
        white_ink = (
            0 < len(shown) < pixels[..., 3].size / 2 and np.percentile(shown[:, :3].min(axis=1), 2) > 200
        )
        paper = Pillow.new("RGBA", picture.size, "black" if white_ink else "white")
        picture = Pillow.alpha_composite(paper, picture).convert("RGB")
    return cv2.cvtColor(np.asarray(picture), cv2.COLOR_RGB2BGR)


def shrunk(picture: Image, longest_side: int) -> Image:
    """Returns the picture no larger than `longest_side`.

    Halving first is several times faster than one area resize.
    """
    while max(picture.shape[:2]) >= 2 * longest_side and min(picture.shape[:2]) > 1:
        height, width = picture.shape[0] // 2, picture.shape[1] // 2
        picture = cv2.resize(
            picture[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA
        )
    scale = longest_side / max(picture.shape[:2])
    if scale >= 1:
        return picture
    size = (max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale), 1))
    return cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)


def png(picture: Image) -> bytes:
    return cv2.imencode(".png", picture)[1].tobytes()


def jpeg(picture: Image, longest_side: int = 640) -> bytes:
    return cv2.imencode(".jpg", shrunk(picture, longest_side), (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes()
