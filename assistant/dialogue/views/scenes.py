"""Chooses each page's scene. A page draws the one that it is told to, and works nothing out."""

import re
from dataclasses import replace

from assistant.dialogue.lines import text
from assistant.dialogue.views.view import Pen, PublicView, Scene, SeatView
from assistant.game.outcome import Phase

_SPOKEN_CLAUSE = re.compile(r",? (?:and|then) say (?:“|when)[^.?!]*")
_SPOKEN_SENTENCE = re.compile(r"[^.?!]*\b[Ss]ay (?:“|when)[^.?!]*[.?!]*”?")


def for_table(view: PublicView) -> PublicView:
    return replace(view, scene=_shared_scene(view))


def for_seat(seat: SeatView, view: PublicView) -> SeatView:
    scene = _seat_scene(seat, view)
    return replace(seat, scene=scene, heading=_heading(seat, view, scene))


def without_spoken_commands(words: str) -> str:
    """The host's words less "say “start timer”" and its like. A phone has a button for those."""
    return _SPOKEN_SENTENCE.sub("", _SPOKEN_CLAUSE.sub("", words)).strip()


def _shared_scene(view: PublicView) -> Scene:
    if view.shown_clue:
        return Scene.CLUE
    if view.lesson:
        return Scene.LESSON
    if view.lobby:
        return Scene.LOBBY
    if view.drawing and view.drawing.region:
        return Scene.REVEAL
    match view.phase:
        case Phase.OVER:
            return Scene.FINALE
        case Phase.READY if view.turn:
            return Scene.BOARD
        case Phase.READY if view.tally:
            return Scene.CARDS
        case Phase.READY:
            return Scene.RESULT if view.result and view.result.moves else Scene.RACE
        case Phase.TOKENS:
            return Scene.BETS
        case _ if view.turn:
            return Scene.GUESSING
        case Phase.DRAWING:
            return Scene.DRAW
    return Scene.REVEAL if view.drawing else Scene.SCAN


def _seat_scene(seat: SeatView, view: PublicView) -> Scene:
    if seat.pad and seat.pad.pen is not Pen.AWAY:
        return Scene.PAD
    scene = _shared_scene(replace(view, shown_clue=None))
    if scene is Scene.REVEAL and view.phase == Phase.READY and not view.turn:
        # The reason for a guess is lit on the table, and a phone has its next clue to show.
        return Scene.RACE
    if scene is Scene.REVEAL and view.phase == Phase.SCANNING and _has_a_move(seat):
        # The verdict on show is another's, and this player's own drawing is wanted.
        return Scene.SCAN
    return Scene.HANDED_IN if seat.picture and scene in (Scene.DRAW, Scene.SCAN) else scene


def _has_a_move(seat: SeatView) -> bool:
    return any(not action.group for action in seat.actions)


def _heading(seat: SeatView, view: PublicView, scene: Scene) -> str:
    """A phone's heading. The room's prompt often names somebody else, so it comes last."""
    if seat.heading and scene is not Scene.REVEAL:
        return seat.heading
    if scene is Scene.REVEAL and view.drawing and not _has_a_move(seat):
        return text("page.drawing_of", name=view.drawing.by)
    return without_spoken_commands(view.prompt) or text("page.ready")
