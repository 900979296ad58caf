"""Binds the kit's parts into one PDF, behind a page that says which pages each game needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO

from assistant.printing.kit.boards import draw_boards
from assistant.printing.kit.cards import draw_cards, draw_classic_cards, draw_large_cards
from assistant.printing.kit.commands import draw_commands
from assistant.printing.kit.options import Options
from assistant.printing.kit.pieces import draw_holder, draw_tokens
from assistant.printing.kit.sheets import BLACK, Box, Point, Sheets
from assistant.printing.kit.tracks import draw_classic_track, draw_track

RULER_MM = 100


@dataclass(frozen=True)
class Part:
    title: str
    needed_for: str
    draw: Callable[[Sheets, Options], None]


_PARTS = {
    "commands": Part("What to say", "Every game", draw_commands),
    "boards": Part("Boards", "Games with the AI. Plain paper works too.", draw_boards),
    "holder": Part("Holder", "Games with the AI, or hold your board up", draw_holder),
    "tokens": Part("Tokens and movers", "Versus and Free Play", draw_tokens),
    "track": Part("Track", "Versus and Free Play", draw_track),
    "cards": Part("Clue cards", "Games with the AI, or let the host deal", draw_cards),
    "large-cards": Part("Large-print cards", "The same cards, in bigger type", draw_large_cards),
    "classic-track": Part("Classic track", "Classic", draw_classic_track),
    "classic-cards": Part("Classic cards", "Classic, or let the host deal", draw_classic_cards),
}


def make_pdf(paper: Point, parts: Sequence[str], options: Options, with_contents: bool) -> tuple[bytes, int]:
    file = BytesIO()
    sheets = Sheets(file, paper)
    if with_contents:
        sheets.page("sketchhost: the printable kit", "Print on one side, at actual size.")
        sheets.place_later("contents")
    pages = {}
    for part in map(_PARTS.__getitem__, parts):
        first = sheets.pages + 1
        sheets.bookmark_next_page(part.title)
        part.draw(sheets, options)
        pages[part] = f"page {first}" if first == sheets.pages else f"pages {first} to {sheets.pages}"
    if with_contents:
        with sheets.filling_in("contents"):
            _draw_contents(sheets, pages)
    sheets.save()
    return file.getvalue(), sheets.pages


def _draw_contents(sheets: Sheets, pages: dict[Part, str]) -> None:
    body = sheets.body
    opening = "Paper and a dark marker are enough to play. Print only the pages that you want."
    sheets.text(opening, Box(body.left, body.top + 4, body.width, 20), 18, align=0)
    rows = Box(body.left, body.top + 30, body.width, 180).grid(1, len(pages))
    for (part, numbers), row in zip(pages.items(), rows, strict=True):
        upper, lower = Box(row.left, row.top + 2, row.width, row.height - 4).grid(1, 2)
        sheets.line([(row.left, row.top), (row.right, row.top)])
        sheets.text(part.title, upper, 16, bold=True, align=0)
        sheets.text(numbers, upper, 16, align=1)
        sheets.text(part.needed_for, lower, 13, align=0)
    sheets.box(Box(body.left, body.bottom - 14, RULER_MM, 2), BLACK)
    note = f"At actual size, this bar is {RULER_MM // 10} cm long."
    sheets.text(note, Box(body.left, body.bottom - 10, body.width, 8), 13, align=0)
