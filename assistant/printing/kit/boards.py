"""Drawing boards, to the measurements that the camera looks for."""

from assistant.printing.kit.options import Options
from assistant.printing.kit.sheets import BLACK, WHITE, Box, Sheets
from vision.board.kit_board import CUT_CORNER_MM, FRAME_MM, HEIGHT_MM, MARK_MM, WIDTH_MM

BOARDS = 4
FRAME_COLOUR = "#1747a6"
_ADVICE = (
    "Cut round the outside of the frame, and along the slanted corner.",
    "The triangle points up. By touch, the cut corner is at the top right.",
    "Draw inside the frame, with a marker or crayons.",
    "To wipe it and use it again, laminate it or slip it into a clear sleeve.",
)


def draw_boards(sheets: Sheets, options: Options) -> None:
    for _ in range(BOARDS):
        body = sheets.page("Board", "One for each player. Card stands up better than paper.")
        board = board_box(body)
        outline = [
            (board.left, board.top),
            (board.right - CUT_CORNER_MM, board.top),
            (board.right, board.top + CUT_CORNER_MM),
            (board.right, board.bottom),
            (board.left, board.bottom),
        ]
        sheets.shape(outline, FRAME_COLOUR)
        sheets.box(board.inset(FRAME_MM), WHITE)
        sheets.shape([(board.left + x, board.top + y) for x, y in MARK_MM], BLACK)
        rows = Box(board.left, board.bottom + 20, board.width, 44).grid(1, len(_ADVICE))
        for advice, row in zip(_ADVICE, rows, strict=True):
            sheets.text(advice, row, 13, align=0)


def board_box(body: Box) -> Box:
    return Box(body.centre[0] - WIDTH_MM / 2, body.top + 12, WIDTH_MM, HEIGHT_MM)
