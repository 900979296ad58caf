"""A saved game is JSON Lines: an opening, then one entry a line, each with a checksum of all so far.

The names of moves and their fields are part of the format: renaming one needs a new FORMAT and a migration.
"""

import json
import zlib
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

import msgspec

from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.state.match import Entry, Match, Opening, Played, Rewound, opened
from assistant.dialogue.state.preferences import Options
from assistant.game.outcome import Refusal
from assistant.game.renaming import Rename

FORMAT = 1


class NewerFormatError(Exception):
    pass


@dataclass(frozen=True)
class Replay:
    # None where not even the opening could be read.
    match: Match[Any] | None
    good_bytes: int
    checksum: int
    # The number of the first bad line, unless it is only a torn last one.
    damaged_line: int | None = None


def encode(what: Opening | Entry, checksum: int) -> tuple[bytes, int]:
    record: dict[str, Any]
    match what:
        case Opening():
            record = {"format": FORMAT, **msgspec.to_builtins(what)}
        case Played(move, opens_step):
            record = {"move": type(move).__name__, "with": msgspec.to_builtins(move), "step": opens_step}
        case Rewound(moves):
            record = {"undo": moves}
    checksum = _checksum(record, checksum)
    return json.dumps({**record, "check": checksum}).encode() + b"\n", checksum


def replay(content: bytes) -> Replay:
    match: Match[Any] | None = None
    good_bytes = checksum = 0
    lines = content.splitlines(keepends=True)
    for number, text in enumerate(lines, 1):
        if text.strip():
            try:
                match, checksum = _enter(match, json.loads(text), checksum)
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError, msgspec.MsgspecError):
                # A write that was cut short has no line end or, after a power cut, a hole of zeros.
                torn = (
                    match is not None and number == len(lines) and (not text.endswith(b"\n") or b"\0" in text)
                )
                return Replay(match, good_bytes, checksum, None if torn else number)
        good_bytes += len(text)
    return Replay(match, good_bytes, checksum, None if match else 1)


def _enter(match: Match[Any] | None, record: dict[str, Any], checksum: int) -> tuple[Match[Any], int]:
    if match is None and record["format"] > FORMAT:
        raise NewerFormatError
    stated = record.pop("check")
    checksum = _checksum(record, checksum)
    if stated != checksum:
        raise ValueError("wrong checksum")
    if match is None:
        rules = MODES[record["mode"]].rules
        setup, options = (
            msgspec.convert(record["setup"], rules.Setup),
            msgspec.convert(record["options"], Options),
        )
        return opened(rules, Opening(record["mode"], setup, options)), checksum
    entry: Entry
    if "undo" in record:
        entry = Rewound(record["undo"])
    else:
        entry = Played(
            msgspec.convert(record["with"], _moves(match.opening.mode)[record["move"]]), record["step"]
        )
    if isinstance(outcome := match.enter(entry), Refusal):
        raise ValueError("against the rules")
    return outcome.game, checksum


@cache
def _moves(mode: str) -> dict[str, type]:
    return {move.__name__: move for move in (*get_args(MODES[mode].rules.Move), Options, Rename)}


def _checksum(record: dict[str, Any], so_far: int) -> int:
    """Returns the checksum of all records so far.

    It is of the meaning and not the bytes, so a file that went through an editor or a checkout still opens.
    """
    return zlib.crc32(json.dumps(record, sort_keys=True).encode(), so_far)
