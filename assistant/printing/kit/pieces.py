"""Tokens, movers and the holder."""

from assistant.dialogue.state.roster import COLOURS
from assistant.printing.kit.options import Options
from assistant.printing.kit.sheets import BLACK, FOLD, TINTS, Box, Point, Sheets

# One wing of the holder, as distance from the spine and height above the table. Boards lean back by about
# ten degrees, and the lip is lower than a board's margin, so that it hides no ink.
_WING: tuple[Point, ...] = (
    (0, 150), (56, 150), (80, 20), (92, 20), (92, 26), (112, 26), (118, 0), (0, 0),
)  # fmt: skip


def draw_tokens(sheets: Sheets, options: Options) -> None:
    body = sheets.page(
        "Tokens and movers", "A row for each player. Plus is round and minus is square, to tell by touch."
    )
    for colour, row in zip(COLOURS, body.grid(1, len(COLOURS)), strict=True):
        side = row.height - 3
        plus, minus = (Box(row.left + index * (side + 8), row.top + 1.5, side, side) for index in range(2))
        sheets.circle(plus.centre, side / 2, TINTS[colour], line=0.2)
        sheets.box(minus, TINTS[colour], line=0.2)
        for token in (plus, minus):
            x, y = token.centre
            sheets.box(Box(x - 7, y - 4.5, 14, 4), BLACK)
            sheets.text(colour, Box(token.left + 4, y + 5, side - 8, 5), 10, bold=True)
        sheets.box(Box(plus.centre[0] - 2, plus.centre[1] - 9.5, 4, 14), BLACK)
        _mover(sheets, colour, Box(row.right - 108, row.top + 6, 108, 18))


def _mover(sheets: Sheets, colour: str, strip: Box) -> None:
    """Draws a strip that folds into a tent: a base, two sides, and a flap to glue under the base."""
    sheets.box(strip, TINTS[colour], line=0.2)
    left = strip.left
    for label, length, degrees in (
        ("base", 22, 0),
        (colour, 32, -90),
        (colour, 32, 90),
        ("glue under", 22, 0),
    ):
        if left > strip.left:
            sheets.line([(left, strip.top), (left, strip.bottom)], dashes=FOLD)
        x, y = left + length / 2, strip.centre[1]
        with sheets.turned((x, y), degrees):
            sheets.text(label, Box(x - 8, y - 6, 16, 12), 11 if degrees else 8, bold=bool(degrees))
        left += length


def draw_holder(sheets: Sheets, options: Options) -> None:
    body = sheets.page("Holder", "Print on stiff card, or glue to a cereal box. Cut on the solid line.")
    spine = body.centre[1]
    for side in (-1, 1):
        sheets.line([(body.left + height, spine + side * depth) for depth, height in _WING], line=0.5)
        label = Box(body.left + 2, spine + side * 60 - 4, 16, 8)
        with sheets.turned(label.centre, -90):
            sheets.text("on the table", Box(label.left - 12, label.top, 40, 8), 10)
    sheets.line([(body.left, spine), (body.left + _WING[0][1], spine)], line=0.4, dashes=FOLD)
    for text, top in (
        ("Fold on the dashed line, open it to a V, and stand it on its long straight edge.", spine - 36),
        ("A board rests in the two notches. Point them at the camera, about a forearm away.", spine + 8),
    ):
        sheets.text(text, Box(body.left + 32, top, 112, 28), 14)
