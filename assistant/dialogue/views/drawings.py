"""Boards as the pages show them."""

from assistant.dialogue.shared.memory import gallery
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.view import DrawingView, Region
from assistant.game.boards import Board, Result
from assistant.game.outcome import Phase
from models.sketch.vocabulary import spoken


def drawing_view(talk: Talk, board: Board, *, sealed: bool = False) -> DrawingView:
    sighting, why = board.sighting, talk.notes.explained
    lit = talk.notes.showing == "region" and why and why.picture == sighting.picture and not sealed
    return DrawingView(
        sighting.picture,
        board.by,
        board.round,
        () if sealed else tuple((spoken(word), confidence) for word, confidence in sighting.guesses),
        sighting.description if talk.accessible else "",
        clue=board.clue and spoken(board.clue),
        got=None if board.result in (None, Result.VOID) else board.result is Result.GOT,
        void=board.result is Result.VOID,
        region=Region(*why.region) if lit and why and why.region else None,
    )


def gallery_view(talk: Talk) -> tuple[DrawingView, ...]:
    shown = gallery(talk) if talk.phase is Phase.OVER or talk.notes.showing == "gallery" else ()
    return tuple(drawing_view(talk, board) for board in shown)
