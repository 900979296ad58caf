"""What shared outputs see of Versus. A guess stays sealed until its board is up for a verdict."""

from dataclasses import replace

from assistant.dialogue.lines import text
from assistant.dialogue.shared import pads
from assistant.dialogue.shared.own_words import as_shown
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.drawings import drawing_view, gallery_view
from assistant.dialogue.views.view import (
    Card,
    DrawingView,
    Move,
    PublicView,
    RoundResult,
    Side,
    Square,
    TokenView,
)
from assistant.game.boards import Board, Judge, Result
from assistant.game.challenges import SPECIAL
from assistant.game.outcome import Phase
from assistant.game.scoring import Token
from assistant.game.versus.state import Game, Round

JUDGING = (Phase.SCANNING, Phase.VERDICT)


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    now = game.round
    racing = now.tiebreak and not game.winner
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
        tiebreak=racing,
        round=now.number,
        title=text(f"page.{title}", name=game.winner, round=now.number),
        scores=dict(game.positions),
        winner=game.winner,
        sides=_sides(talk),
        track=(Square(kind="start"), *[Square()] * (game.spaces - 1), Square(kind="finish")),
        notice=None if game.winner else _notice(talk),
        tokens=tuple(TokenView(token.by, token.token, token.on) for token in now.tokens),
        drawing=None if game.winner else _drawing(talk),
        drawings=_drawings(talk),
        result=_result(talk),
        gallery=gallery_view(talk),
        extras={"phase": Phase.TIEBREAK} if racing else {},
    )


def _sides(talk: Talk) -> tuple[Side, ...]:
    now: Round = talk.game.round
    drawing, betting = talk.mode.drawing_now(talk), talk.phase is Phase.TOKENS
    still_drawing = [name for name in pads.at_their_pads(talk) if name not in talk.marks.done]
    waiting = still_drawing if drawing else talk.mode.awaited(talk)
    all_at_once = drawing or (betting and talk.connections.phones.issuperset(waiting[:1]))
    return tuple(
        Side(
            name,
            talk.colours[name],
            space,
            awaited=name in waiting[:1] and not all_at_once,
            done=(drawing or betting) and name in now.players and name not in waiting,
            sits_out=name not in now.players,
        )
        for name, space in talk.game.positions.items()
    )


def _notice(talk: Talk) -> Card | None:
    now = talk.game.round
    if now.tiebreak and now.clues:
        return Card(text("page.race"), (as_shown(talk, next(iter(now.clues.values()))),))
    if now.challenge not in SPECIAL or now.phase not in (Phase.READY, Phase.DRAWING):
        return None
    return Card(text(f"challenge_name.{now.challenge}"), (text(f"challenge_rule.{now.challenge}"),))


def _drawing(talk: Talk) -> DrawingView | None:
    game: Game = talk.game
    now = game.round
    if now.phase is Phase.VERDICT:
        return with_bets(talk, now.boards[now.unjudged[0]], now)
    if now.phase is Phase.SCANNING:
        judged = [board for board in now.boards.values() if board.result]
        return with_bets(talk, judged[-1], now) if judged else None
    ready = now.phase is Phase.READY
    shown = game.gallery if ready else [board for board in now.boards.values() if board.sighting.guesses]
    return drawing_view(talk, shown[-1], sealed=not ready) if shown else None


def with_bets(talk: Talk, board: Board, now: Round) -> DrawingView:
    right = {Result.GOT: Token.PLUS, Result.MISSED: Token.MINUS}.get(board.result or Result.VOID)
    tokens = (
        TokenView(bet.by, bet.token, bet.on, bet.token is right if right else None)
        for bet in now.tokens
        if bet.on == board.by
    )
    return replace(drawing_view(talk, board), tokens=tuple(tokens))


def _drawings(talk: Talk) -> tuple[DrawingView, ...]:
    """This round's drawings, with their guesses sealed. None while there is still time to draw."""
    now: Round = talk.game.round
    if talk.phase in (Phase.READY, Phase.DRAWING, Phase.OVER):
        return ()
    held = {name: Board(name, now.number, seen) for name, seen in now.handed_in.items()} | dict(now.boards)
    return tuple(drawing_view(talk, held[name], sealed=True) for name in now.players if name in held)


def _result(talk: Talk) -> RoundResult | None:
    """The round just scored. The game keeps none of its tokens, so they come from before its last move."""
    last = next((past for past in reversed(talk.match.past) if past.game.phase is not Phase.READY), None)
    if talk.phase not in (Phase.READY, Phase.OVER) or not last or last.game.phase not in JUDGING:
        return None
    ended: Round = last.game.round
    boards, move = dict(ended.boards), last.played.move
    if isinstance(move, Judge):
        board = boards.get(move.player, Board(move.player, ended.number))
        boards[move.player] = replace(board, result=move.result, clue=move.clue)
    moves = (
        Move(
            each.player, each.start, each.end, tuple(text(f"earned.{way}", name=on) for way, on in each.ways)
        )
        for each in (() if ended.tiebreak else talk.game.last_advances)
    )
    drawings = (with_bets(talk, board, ended) for board in boards.values() if board.result)
    return RoundResult(ended.number, tuple(moves), tuple(drawings), ended.warm_up)
