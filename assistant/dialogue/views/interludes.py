"""The scenes that a move earns before the pages show the present: a verdict, the results, the ending.

The game moves on at once, so without these a round's last verdict, its scoring and the next clue would
all arrive together.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.dialogue.lines import text
from assistant.dialogue.talk import Talk
from assistant.dialogue.views import sheets
from assistant.dialogue.views.drawings import drawing_view
from assistant.dialogue.views.versus import with_bets
from assistant.dialogue.views.view import Answer, PublicView, Scene, SeatView
from assistant.game import classic, versus
from assistant.game.boards import Board, Judge, Result
from assistant.game.classic.state import GotIt, Miss
from assistant.game.outcome import Phase
from assistant.game.practice import EndWord

# The least time that each stays. Shorter can't be read from across a room, and longer drags.
LEAST_SECONDS = {
    Scene.REVEAL: 2.5,
    Scene.ANSWER: 4.0,
    Scene.RESULT: 4.0,
    Scene.PODIUM: 5.0,
    Scene.GALLERY: 4.0,
}


@dataclass(frozen=True)
class Interlude:
    scene: Scene
    # The fields of the public view that differ from the present's.
    shows: Mapping[str, Any] = field(default_factory=dict)

    def on_table(self, view: PublicView) -> PublicView:
        """The table's view of it. Nothing is awaited, so no press can cut it short by accident."""
        menu = tuple(action for action in view.actions if action.group and action.intent != "choose_mode")
        return replace(view, scene=self.scene, held=True, prompt="", pads=(), actions=menu, **self.shows)

    def on_phone(self, seat: SeatView) -> SeatView:
        drawing = self.shows.get("drawing")
        heading = text("page.drawing_of", name=drawing.by) if drawing else text(f"page.{self.scene}_heading")
        # A clue that came sooner would land between a guess and its verdict.
        clue = seat.clue if self.scene is Scene.RESULT else None
        return replace(seat, scene=self.scene, heading=heading, clue=clue, pad=None, actions=())


def earned(talk: Talk, view: PublicView, first_move: int) -> list[Interlude]:
    """For the verdicts from this place in the match onwards, and the round that they ended."""
    found = list(_verdicts(talk, first_move))
    judged = any(isinstance(each.played.move, Judge) for each in talk.match.past[first_move:])
    scored = judged and view.result and view.result.moves
    return [*found, Interlude(Scene.RESULT, {"notice": None})] if scored else found


def ending(view: PublicView) -> list[Interlude]:
    return [Interlude(Scene.PODIUM), *[Interlude(Scene.GALLERY)] * bool(view.gallery)]


def _verdicts(talk: Talk, first_move: int) -> Iterator[Interlude]:
    past = talk.match.past
    for index in range(first_move, len(past)):
        game, move = past[index].game, past[index].played.move
        if isinstance(move, Judge) and move.player in game.boards:
            board = replace(game.boards[move.player], result=move.result, clue=move.clue)
            bets = game.round if isinstance(game, versus.Game) else None
            drawing = with_bets(talk, board, bets) if bets else drawing_view(talk, board)
            yield Interlude(Scene.REVEAL, {"drawing": drawing})
        elif isinstance(move, EndWord) and move.sighting.guesses:
            result = Result.GOT if move.got else Result.MISSED
            board = Board(game.player, game.round, move.sighting, game.word, result)
            yield Interlude(Scene.REVEAL, {"drawing": drawing_view(talk, board)})
        elif isinstance(game, classic.Game) and _ends_a_word(talk, index):
            team = move.team if isinstance(move, GotIt) else game.turn.name
            answer = Answer(team, not isinstance(move, Miss), game.word.word if game.word else "")
            yield Interlude(Scene.ANSWER, {"answer": answer, "sheets": sheets.on_show(talk.back_to(index))})


def _ends_a_word(talk: Talk, index: int) -> bool:
    before, after = (each.phase for each in [*(one.game for one in talk.match.past[index:]), talk.game][:2])
    return before in (Phase.DRAWING, Phase.VERDICT) and after in (Phase.READY, Phase.OVER)
