"""What shared outputs see of Versus. A guess stays sealed until its board is up for a verdict."""

from assistant.dialogue.lines import text
from assistant.dialogue.talk import Talk
from assistant.dialogue.view import Card, DrawingView, PublicView, Side, Square, TokenView
from assistant.dialogue.views.drawings import drawing_view, gallery_view
from assistant.game.challenges import SPECIAL
from assistant.game.outcome import Phase
from assistant.game.versus import Game
from models.sketch.vocabulary import spoken


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    now, awaited = game.round, () if talk.stage is Phase.DRAWING else talk.mode.awaited(talk)[:1]
    title = (
        "wins"
        if game.winner
        else "tiebreak"
        if now.tiebreak
        else "practice_round"
        if now.warm_up
        else "round"
    )
    return PublicView(
        mode=talk.mode.name,
        phase=game.phase,
        round=now.number,
        title=text(f"page.{title}", name=game.winner, round=now.number),
        scores=dict(game.positions),
        winner=game.winner,
        sides=tuple(
            Side(name, talk.colours[name], space, awaited=name in awaited)
            for name, space in game.positions.items()
        ),
        track=(Square(kind="start"), *[Square()] * (game.spaces - 1), Square(kind="finish")),
        notice=None if game.winner else _notice(game),
        tokens=tuple(TokenView(token.by, token.token, token.on) for token in now.tokens),
        drawing=None if game.winner else _drawing(talk),
        gallery=gallery_view(talk),
    )


def _notice(game: Game) -> Card | None:
    now = game.round
    if now.tiebreak and now.clues:
        return Card(text("page.race"), (spoken(next(iter(now.clues.values()))),))
    if now.challenge not in SPECIAL or now.stage not in (Phase.READY, Phase.DRAWING):
        return None
    return Card(text(f"challenge_name.{now.challenge}"), (text(f"challenge_rule.{now.challenge}"),))


def _drawing(talk: Talk) -> DrawingView | None:
    game: Game = talk.game
    now = game.round
    seen = [board for board in now.boards.values() if board.sighting.guesses]
    if now.stage is Phase.VERDICT:
        return drawing_view(talk, now.boards[now.unjudged[0]])
    told = {Phase.SCANNING: [board for board in seen if board.result], Phase.READY: game.gallery}
    shown = told.get(now.stage, seen)
    return drawing_view(talk, shown[-1], sealed=now.stage not in told) if shown else None
