"""Refusing a command, with the reason that the table is told."""

from assistant.dialogue.lines import Line
from assistant.game.outcome import Refusal


class Refused(Exception):
    """Drops all that a command has done so far. It never leaves `step`, which says `refused.<reason>`."""

    def __init__(self, reason: str, /, **details: object) -> None:
        self.line = Line(f"refused.{reason}", details, cue="refused")


def refuse(refusal: Refusal | None) -> None:
    if refusal:
        raise Refused(refusal.reason, **refusal.details)


def whole_number(digits: str, least: int, most: int, of: str) -> int:
    digits = digits.strip()
    if not (digits.isdecimal() and len(digits) <= len(str(most)) and least <= int(digits) <= most):
        raise Refused(f"{of}_range", least=least, most=most)
    return int(digits)
