"""The printable kit. Importing this is cheap: the PDF library loads when a kit is written."""

from collections.abc import Collection
from pathlib import Path

from assistant.game.classic.track import Track, standard_track
from assistant.printing.kit.options import Options
from intents.expectation import DEFAULT_WAKE_WORD
from models.errors import Problem

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PARTS = (
    "commands",
    "boards",
    "holder",
    "tokens",
    "track",
    "cards",
    "large-cards",
    "classic-track",
    "classic-cards",
)


def write_kit(
    path: str | Path,
    paper: str = "a4",
    parts: Collection[str] | None = None,
    *,
    wake_word: str = DEFAULT_WAKE_WORD,
    spaces: int = 18,
    classic_track: Track | None = None,
) -> int:
    """Writes the parts named, or all of them behind a page of contents. Returns the number of pages."""
    from assistant.printing.kit.document import make_pdf

    if paper.lower() not in PAPERS:
        raise Problem(f'There is no paper size "{paper}". Choose {" or ".join(PAPERS)}.')
    if unknown := [part for part in parts or () if part not in PARTS]:
        raise Problem(f'The kit has no part "{unknown[0]}". Choose from {", ".join(PARTS)}.')
    options = Options(wake_word, spaces, classic_track or standard_track())
    chosen = [part for part in PARTS if not parts or part in parts]
    pdf, pages = make_pdf(PAPERS[paper.lower()], chosen, options, with_contents=not parts)
    try:
        Path(path).write_bytes(pdf)
    except OSError as error:
        raise Problem(f"Can't write {path}: {error.strerror}.") from error
    return pages
