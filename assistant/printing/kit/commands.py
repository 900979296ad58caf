"""The card of voice commands."""

from importlib.resources import files

import yaml

from assistant.printing.kit.options import Options
from assistant.printing.kit.sheets import TINTS, Box, Sheets

ROW_MM = 8.2


def command_groups() -> dict[str, dict[str, str]]:
    """Returns, under each heading, each phrase with its intent."""
    groups = yaml.safe_load((files(__package__) / "commands.yaml").read_text(encoding="utf-8"))
    return {group["heading"]: group["phrases"] for group in groups}


def draw_commands(sheets: Sheets, options: Options) -> None:
    body = sheets.page("What to say", "Use your own players' and teams' names.")
    advice = f'Say it by itself. In the middle of talk or shouting, say "{options.wake_word}" first.'
    sheets.text(advice, Box(body.left, body.top + 2, body.width, 16), 16, align=0)
    groups = list(command_groups().items())
    halves = groups[: len(groups) // 2], groups[len(groups) // 2 :]
    for column, half in zip(body.grid(2, 1), halves, strict=True):
        top = body.top + 22
        for heading, phrases in half:
            sheets.box(Box(column.left, top, column.width - 4, ROW_MM), TINTS["yellow"])
            for text in (heading, *phrases):
                row = Box(column.left + 2, top, column.width - 8, ROW_MM)
                sheets.text(text, row, 16, bold=text is heading, align=0)
                top += ROW_MM
            top += ROW_MM
