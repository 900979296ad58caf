"""The three printed decks.

Clue cards fold in half. That puts the code on the back with no double-sided printing, so showing it to the
camera shows nobody the clues, and two layers of paper can't be read against the light.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

import segno

from assistant.coop.recipes import OUTLINE_SIDE, outline_of
from assistant.decks import Card, card_code, cards
from assistant.decks.classic_cards import classic_cards
from assistant.decks.easy import easy_words
from assistant.printing.kit.options import Options
from assistant.printing.kit.sheets import BLACK, FOLD, TINTS, Box, Sheets

T = TypeVar("T")

QUIET_MODULES = 4
WORD_HEIGHT = 6.5
_FOLDING = "Cut on the solid lines. Fold on the dashed ones, printed side out, and glue."


def draw_cards(sheets: Sheets, options: Options) -> None:
    for card, box in _laid_out(sheets, cards(), "Clue cards", _FOLDING, columns=2, rows=4):
        _clue_card(sheets, card, box, size=15)


def draw_large_cards(sheets: Sheets, options: Options) -> None:
    for card, box in _laid_out(sheets, cards(), "Clue cards in large print", _FOLDING, columns=1, rows=4):
        _clue_card(sheets, card, box, size=32)


def draw_classic_cards(sheets: Sheets, options: Options) -> None:
    numbered = list(enumerate(classic_cards(), 1))
    instruction = "Print on card, and cut on the solid lines."
    for (number, words), box in _laid_out(sheets, numbered, "Classic cards", instruction, columns=3, rows=4):
        inside = box.inset(2.5)
        rows = Box(inside.left, inside.top, inside.width, inside.height - 2).grid(1, len(words))
        for entry, row in zip(words, rows, strict=True):
            assert entry.category
            tab = Box(row.left, row.top + 0.4, 15, row.height - 0.8)
            sheets.box(tab, TINTS[entry.category.colour])
            sheets.text(entry.category.label, tab.inset(0.5), 6.5)
            sheets.text(entry.word, Box(tab.right + 2, row.top, row.width - 17, row.height), 11, align=0)
        sheets.text(str(number), Box(inside.left, inside.bottom - 1.8, inside.width, 3), 6, align=1)


def _laid_out(
    sheets: Sheets, items: Sequence[T], title: str, instruction: str, columns: int, rows: int
) -> Iterator[tuple[T, Box]]:
    for start in range(0, len(items), columns * rows):
        boxes = sheets.page(title, instruction).grid(columns, rows)
        for item, box in zip(items[start:], boxes, strict=False):
            sheets.box(box, line=0.2)
            yield item, box


def _clue_card(sheets: Sheets, card: Card, box: Box, size: float) -> None:
    face, back = box.grid(2, 1)
    sheets.line([(back.left, back.top), (back.left, back.bottom)], dashes=FOLD)
    tab_height = 3 + size / 8
    for colour, clue, half in zip(
        ("red", "blue"), (card.red, card.blue), face.inset(2).grid(1, 2), strict=True
    ):
        tab = Box(half.left, half.top, half.width, tab_height)
        sheets.box(tab, TINTS[colour])
        sheets.text(colour.upper(), tab, size * 0.6, bold=True)
        room = Box(half.left, tab.bottom, half.width, half.height - tab_height)
        sheets.text(
            clue, _beside_picture(sheets, clue, room) if clue in easy_words() else room, size, bold=True
        )
    side = min(back.width, back.height - 8)
    code = Box(back.centre[0] - side / 2, back.centre[1] - side / 2 - 2, side, side)
    _qr_code(sheets, card_code(card), code)
    sheets.text(f"Card {card.number}", Box(back.left, code.bottom - 1, back.width, 6), size * 0.55)


def _beside_picture(sheets: Sheets, word: str, room: Box) -> Box:
    """Draws the word's picture, and returns the room to its right or, on a small card, under it."""
    side = room.height
    square, rest = (
        Box(room.left, room.top, side, side),
        Box(room.left + side, room.top, room.width - side, side),
    )
    if rest.width < 2 * side:
        side -= WORD_HEIGHT
        square = Box(room.centre[0] - side / 2, room.top, side, side)
        rest = Box(room.left, square.bottom - 0.5, room.width, WORD_HEIGHT)
    square = square.inset(1)
    scale = square.width / OUTLINE_SIDE
    sheets.strokes(
        [
            [(square.left + x * scale, square.top + y * scale) for x, y in stroke]
            for stroke in outline_of(word)
        ]
    )
    return rest


def _qr_code(sheets: Sheets, text: str, box: Box) -> None:
    # One mask for every card: trying all eight is most of the kit's running time, and scrambled text has no
    # pattern to break up.
    matrix = segno.make_qr(text, error="m", mask=2).matrix
    module = box.width / (len(matrix) + 2 * QUIET_MODULES)
    inside = box.inset(QUIET_MODULES * module)
    runs = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                runs.append(Box(inside.left + x * module, inside.top + y * module, length * module, module))
            x += length
    sheets.boxes(runs, BLACK)
