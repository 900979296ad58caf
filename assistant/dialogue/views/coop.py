"""What shared outputs see of Co-Op."""

from assistant.coop.recipes import steps_for
from assistant.dialogue.lines import text
from assistant.dialogue.shared import verdicts
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.drawings import drawing_view, gallery_view, last_verdict
from assistant.dialogue.views.view import Card, PublicView, Side
from assistant.game.coop import PLAYERS_WIN, ROUNDS, Game
from assistant.game.outcome import Phase


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    up = verdicts.up(talk) or (game.gallery[-1] if game.gallery and game.phase is Phase.READY else None)
    title = {None: "round_of", PLAYERS_WIN: "you_win"}.get(game.winner, "ai_wins")
    roles = {name: text("page.gives" if name == game.giver else "page.draws") for name in game.players}
    dictating = game.host_gives and game.phase is Phase.DRAWING
    return PublicView(
        mode=talk.mode.name,
        phase=game.phase,
        round=game.round,
        title=text(f"page.{title}", round=game.round, rounds=ROUNDS),
        scores={"faceup": game.face_up, "facedown": game.face_down},
        winner=game.winner,
        sides=tuple(
            Side(name, talk.colours[name], role="" if game.winner else role, done=name in game.handed_in)
            for name, role in roles.items()
        ),
        notice=Card(text("page.so_far"), steps_for(game.clue)[: game.step + 1]) if dictating else None,
        tally=(*game.cards, *[None] * (ROUNDS - len(game.cards))),
        drawing=drawing_view(talk, up) if up else None,
        result=last_verdict(talk),
        gallery=gallery_view(talk),
    )
