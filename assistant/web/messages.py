"""Turns what a page sends into a report. The seat comes from the page's key, never from its message."""

import json
import unicodedata

from assistant.web.audience import Audience
from assistant.web.keys import KeyOwner
from assistant.web.limits import LINE_CHARACTERS, Refused
from assistant.web.reports import ClueReceived, PadHandedIn, PhotoComing, Pressed, Report, TextSent


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refused("The host couldn't read that. Reload the page.") from None


def understand(message: object, owner: KeyOwner, audience: Audience) -> Report | None:
    """Returns the report for a page's message. Raises Refused for what it may not send now."""
    if not audience.is_playing(owner):
        raise Refused("You aren't in this game.")
    match message:
        case {"type": "press", "intent": str(intent), "slots": dict(slots)}:
            return _pressed(intent, slots, owner, audience)
        case {"type": "line", "text": str(text)}:
            line = clean(text)
            # Such lines name files on the host's computer.
            if line.startswith("/"):
                raise Refused("Lines that start with a slash work only in the terminal.")
            if not audience.actions(owner):
                raise Refused("That can't be done just now.")
            return TextSent(owner.seat, line)
        case {"type": "instruction", "text": str(text)}:
            return TextSent(owner.seat, clean(text), is_instruction=True)
        case {"type": "hand_in", "sheet": str(sheet)}:
            return PadHandedIn(owner.seat, sheet) if audience.may_draw_on(owner, sheet) else None
        case {"type": "photo", "coming": bool(coming)}:
            return PhotoComing(owner.seat, coming)
        case {"type": "received", "heading": str(heading), "lines": list(lines)} if owner.seat:
            clue = audience.seat_view(owner.seat).clue
            if clue and (clue.heading, list(clue.lines)) == (heading, lines):
                return ClueReceived(owner.seat, clue)
            return None
    raise Refused("The host couldn't read that. Reload the page.")


def _pressed(intent: str, slots: dict[str, object], owner: KeyOwner, audience: Audience) -> Pressed:
    for action in audience.actions(owner):
        fixed = {name: value for name, value in slots.items() if name != action.asks}
        if (action.intent, dict(action.slots)) != (intent, fixed):
            continue
        if action.asks is None:
            return Pressed(owner.seat, intent, dict(action.slots))
        if isinstance(typed := slots.get(action.asks), str):
            return Pressed(owner.seat, intent, {**action.slots, action.asks: clean(typed)})
    raise Refused("That can't be done just now.")


def clean(text: str) -> str:
    """Returns typed text as one safe line, or raises Refused.

    Control characters could drive the host's terminal, and lone surrogates can't be written to a file.
    """
    kept = (" " if unicodedata.category(character) in ("Cc", "Cs") else character for character in text)
    line = " ".join("".join(kept).split())
    if not line:
        raise Refused("Type something first.")
    if len(line) > LINE_CHARACTERS:
        raise Refused(f"That's too long: {LINE_CHARACTERS} characters at most.")
    return line
