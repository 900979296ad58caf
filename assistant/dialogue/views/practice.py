"""What shared outputs see of Practice."""

from assistant.dialogue.lines import text
from assistant.dialogue.shared.own_words import as_shown
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.drawings import drawing_view, gallery_view
from assistant.dialogue.views.view import Card, PublicView, Side
from assistant.game.boards import Board, Result
from assistant.game.outcome import Phase
from assistant.game.practice import Game


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    over, latest = game.phase is Phase.OVER, talk.notes.latest
    last = game.gallery[-1] if game.gallery and game.phase is Phase.READY else None
    shown = Board(game.player, game.round, latest) if latest.guesses else last
    return PublicView(
        mode=talk.mode.name,
        phase=game.phase,
        round=game.round,
        title=text(
            "page.score_of" if over else "page.word_of",
            score=game.score,
            round=game.round,
            rounds=game.rounds,
        ),
        scores={game.player: game.score},
        winner=game.player if over else None,
        sides=(Side(game.player, talk.colours[game.player]),),
        notice=Card(text("page.draw"), (as_shown(talk, game.word),)) if game.word else None,
        tally=(
            *(board.result is Result.GOT for board in game.gallery),
            *[None] * (game.rounds - len(game.gallery)),
        ),
        drawing=drawing_view(talk, shown) if shown and shown.sighting.guesses and not over else None,
        gallery=gallery_view(talk),
    )
