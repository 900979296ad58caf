"""Looking back: at past games, and at this one's drawings."""

from assistant.dialogue.effects import Do, Recall
from assistant.dialogue.events import Request
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import ALWAYS, IN_PLAY, OVER, table_button
from assistant.dialogue.talk import Row, Talk
from assistant.game.boards import Board
from assistant.game.outcome import Phase

IDLE = (Phase.SETUP, Phase.OVER)


def _recall(talk: Talk, request: Request) -> Talk:
    return talk.do(Recall(request.intent))


def _head_to_head(talk: Talk, request: Request) -> Talk:
    names = tuple(dict.fromkeys(filter(None, (request.player, request.slots.get("other"), request.seat))))
    return talk.do(Recall("head_to_head", names[:2]) if names[1:] else Recall("records"))


def gallery(talk: Talk) -> list[Board]:
    """Returns the finished drawings that the host has seen."""
    if talk.mode.name == "classic":
        return list(talk.game.drawings)
    return [board for board in getattr(talk.game, "gallery", ()) if board.sighting.guesses]


def _show_gallery(talk: Talk, request: Request) -> Talk:
    if not gallery(talk):
        raise Refused("no_drawings")
    key = "gallery.shown" if talk.has("screen") or talk.connections.phones else "gallery.no_screen"
    talk = talk.noting(showing="gallery", gallery_requests=talk.notes.gallery_requests + 1)
    return talk.say(key, count=len(gallery(talk)))


def _save_keepsake(talk: Talk, request: Request) -> Talk:
    return talk.do(Do.SAVE_KEEPSAKE)


ROWS = (
    Row("last_winner", IDLE, _recall, table_button),
    Row("last_winner", ALWAYS, _recall),
    Row("records", IDLE, _recall, table_button),
    Row("records", ALWAYS, _recall),
    Row("head_to_head", ALWAYS, _head_to_head),
    Row("show_gallery", (Phase.READY,), _show_gallery, table_button, gallery),
    Row("show_gallery", ALWAYS, _show_gallery),
    Row("save_keepsake", OVER, _save_keepsake, table_button),
    Row("save_keepsake", IN_PLAY, _save_keepsake, otherwise="nothing_to_keep"),
)
