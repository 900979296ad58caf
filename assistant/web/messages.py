"""Turns what a page sends into a report. The seat comes from the page's key, never from its message."""

import json
import unicodedata

from assistant.web.audience import Audience
from assistant.web.keys import KeyOwner
from assistant.web.limits import LINE_CHARACTERS, Refused
from assistant.web.reports import ClueReceived, Pressed, Report, TextSent


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refused("The host couldn't read that. Reload the page.") from None


def understand(message: object, holder: KeyOwner, room: Audience) -> Report | None:
    if not room.is_playing(holder):
        raise Refused("You aren't in this game.")
    match message:
        case {"type": "press", "intent": str(intent), "slots": dict(slots)}:
            return _pressed(intent, slots, holder, room)
        case {"type": "line", "text": str(text)}:
            line = clean(text)
            # Such lines name files on the host's computer.
            if line.startswith("/"):
                raise Refused("Lines that start with a slash work only in the terminal.")
            return TextSent(holder.seat, line)
        case {"type": "received", "heading": str(heading), "lines": list(lines)} if holder.seat:
            clue = room.seat_view(holder.seat).clue
            if clue and (clue.heading, list(clue.lines)) == (heading, lines):
                return ClueReceived(holder.seat, clue)
            return None
    raise Refused("The host couldn't read that. Reload the page.")


def _pressed(intent: str, slots: dict[str, object], holder: KeyOwner, room: Audience) -> Pressed:
    for action in room.actions(holder):
        fixed = {name: value for name, value in slots.items() if name != action.asks}
        if (action.intent, dict(action.slots)) != (intent, fixed):
            continue
        if action.asks is None:
            return Pressed(holder.seat, intent, dict(action.slots))
        if isinstance(typed := slots.get(action.asks), str):
            return Pressed(holder.seat, intent, {**action.slots, action.asks: clean(typed)})
    raise Refused("That can't be done just now.")


def clean(text: str) -> str:
    """Control characters could drive the host's terminal, and lone surrogates can't be written to a file."""
    kept = (" " if unicodedata.category(character) in ("Cc", "Cs") else character for character in text)
    line = " ".join("".join(kept).split())
    if not line:
        raise Refused("Type something first.")
    if len(line) > LINE_CHARACTERS:
        raise Refused(f"That's too long: {LINE_CHARACTERS} characters at most.")
    return line
