"""`apply` checks a move and records it; `_advance` then holds every change of phase that follows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, assert_never

from assistant.game.boards import (
    Board,
    Deal,
    Discard,
    HandIn,
    Judge,
    Result,
    Scan,
    StartDrawing,
    StopDrawing,
    with_hand_in,
)
from assistant.game.challenges import Challenge
from assistant.game.ending import EndAfter, EndNow
from assistant.game.outcome import NOT_NOW, Outcome, Phase, Refusal
from assistant.game.scoring import Advance, PlaceToken, ways_to_advance
from assistant.game.versus.state import (
    MAX_PLAYERS,
    MIN_REMAINING,
    CallUp,
    CloseTokens,
    Declare,
    Finish,
    Game,
    Join,
    KeepScore,
    Leave,
    Move,
    Rejoin,
    Round,
    RoundEnded,
    SetChallenge,
    SetHelper,
    SetSpaces,
    Setup,
    Shift,
    SitIn,
    SitOut,
    Tied,
    TokensDown,
    WarmedUp,
    WarmUp,
    Won,
)

BOARD_PHASES = (Phase.SHOWING, Phase.SCANNING, Phase.VERDICT)
PHASES: dict[type, tuple[Phase, ...]] = {
    SetChallenge: (Phase.READY,),
    Deal: (Phase.READY, Phase.DRAWING),
    StartDrawing: (Phase.READY,),
    Finish: (Phase.DRAWING,),
    StopDrawing: (Phase.READY, Phase.DRAWING),
    PlaceToken: (Phase.TOKENS,),
    CloseTokens: (Phase.TOKENS,),
    CallUp: BOARD_PHASES,
    Scan: (Phase.SHOWING, Phase.SCANNING),
    Discard: BOARD_PHASES,
    Judge: (Phase.TOKENS, *BOARD_PHASES),
}


def begin(setup: Setup) -> Game:
    return Game(setup.spaces, dict.fromkeys(setup.players, 0), Round(1, setup.players), helpers=setup.helpers)


def apply(game: Game, move: Move) -> Outcome[Game] | Refusal:
    if game.winner or game.round.phase not in PHASES.get(type(move), Phase):
        return NOT_NOW
    changed = _check_players(game, move) or _record(game, move)
    return changed if isinstance(changed, Refusal) else _advance(changed)


def _check_players(game: Game, move: Move) -> Refusal | None:
    match move:
        case PlaceToken(by, _, on):
            named, allowed = (by, on), game.round.players
        case Deal(player) | Finish(player) | CallUp(player) | Scan(player) | Discard(player) | Judge(player):
            named, allowed = (player, player), game.round.players
        case HandIn(player):
            named, allowed = (player, player), game.round.players
        case Shift(player) | Leave(player) | SitOut(player) | SitIn(player) | SetHelper(player):
            named, allowed = (player, player), tuple(game.positions)
        case _:
            return None
    return next((Refusal("not_playing", {"name": name}) for name in named if name not in allowed), None)


def _record(game: Game, move: Move) -> Game | Refusal:
    now = game.round
    match move:
        case SetChallenge(challenge):
            return _in_round(game, challenge=challenge)
        case Deal(player, word):
            clues = {name: clue for name, clue in {**now.clues, player: word}.items() if clue}
            dealt = (*game.words_dealt, word) if word else game.words_dealt
            return _in_round(replace(game, words_dealt=dealt), clues=clues)
        case StartDrawing():
            return _in_round(game, phase=Phase.DRAWING)
        case Finish(player, seconds):
            if not now.tiebreak:
                return NOT_NOW
            if player in now.finish_seconds:
                return Refusal("already_done", {"name": player})
            return _in_round(game, finish_seconds={**now.finish_seconds, player: seconds})
        case StopDrawing(show_first):
            return _in_round(game, phase=Phase.SHOWING if show_first and not now.tiebreak else Phase.TOKENS)
        case PlaceToken(by, token, on):
            if on not in game.may_bet_on(by):
                return Refusal("own_drawing" if by == on else "helped", {"others": game.may_bet_on(by)})
            others = (placed for placed in now.tokens if (placed.by, placed.token) != (by, token))
            return _in_round(game, tokens=(*others, move))
        case CloseTokens():
            return NOT_NOW if game.host_keeps_score else _in_round(game, phase=Phase.SCANNING)
        case CallUp(player) | Scan(player) | Discard(player) | Judge(player) if player not in now.unjudged:
            return Refusal("board_done", {"name": player})
        case CallUp(player) | Scan(player) if now.tiebreak and player != now.unjudged[0]:
            return Refusal("race_order", {"name": now.unjudged[0]})
        case CallUp(player):
            return _in_round(game, called_up=player)
        case Scan(player, sighting):
            called_up = player if now.phase is Phase.SCANNING else None
            boards = {**now.boards, player: Board(player, now.number, sighting)}
            handed_in = with_hand_in(now.handed_in, HandIn(player, None))
            return _in_round(game, boards=boards, called_up=called_up, handed_in=handed_in)
        case Discard(player):
            return _in_round(
                game, boards={name: board for name, board in now.boards.items() if name != player}
            )
        case Judge(player, result, clue):
            if result is not Result.VOID and (now.phase is not Phase.VERDICT or player != now.unjudged[0]):
                return NOT_NOW
            board = replace(now.boards.get(player, Board(player, now.number)), result=result, clue=clue)
            return _in_round(game, boards={**now.boards, player: board})
        case HandIn(player, sighting):
            # A drawing that is taken back, or changed, was not finished after all.
            redrawn = now.phase is Phase.DRAWING and (not sighting or player in now.handed_in)
            finished = {name: at for name, at in now.finish_seconds.items() if name != player or not redrawn}
            return _in_round(game, handed_in=with_hand_in(now.handed_in, move), finish_seconds=finished)
        case WarmUp(on):
            begun = now.number > 1 or now.tiebreak or (on and now.phase is not Phase.READY)
            return Refusal("too_late_to_practise") if begun else _in_round(game, warm_up=on)
        case SetSpaces(spaces):
            leader = max(game.positions, key=game.positions.__getitem__)
            if spaces <= game.positions[leader] or now.tiebreak:
                return Refusal("track_too_short", {"name": leader, "space": game.positions[leader]})
            return replace(game, spaces=spaces, last_round=None)
        case Shift(player, spaces):
            return _shift(game, player, spaces)
        case Join(player):
            return _join(game, player, game.last_place)
        case Rejoin(player):
            return _join(game, player, game.old_space(player)) if player in game.left_on else NOT_NOW
        case Leave(player):
            return _leave(game, player)
        case SitOut(player):
            return _sit_out(game, player)
        case SitIn(player):
            game = replace(game, out_next_round=_without(player, game.out_next_round))
            return _seated(game, player)
        case SetHelper(player, helper):
            return _set_helper(game, player, helper)
        case EndAfter() | EndNow() if not game.host_keeps_score:
            return Refusal("winner_unknown")
        case EndAfter(number):
            return NOT_NOW if now.tiebreak else replace(game, last_round=number)
        case EndNow():
            if now.tiebreak or not any(game.positions.values()):
                return Refusal("nobody_ahead")
            return replace(game, round=Round(max(now.number - 1, 1), game.players), cut_short=True)
        case KeepScore(by_host):
            return replace(game, host_keeps_score=by_host)
        case Declare(players):
            if game.host_keeps_score or not players or not set(players) <= set(game.positions):
                return NOT_NOW
            positions = {
                name: game.spaces if name in players else min(space, game.spaces - 1)
                for name, space in game.positions.items()
            }
            return _next_round(replace(game, positions=positions))
        case _:
            assert_never(move)


def _shift(game: Game, player: str, spaces: int) -> Game:
    """Moves a player by hand.

    It stops at either end, so that the move still fits when an earlier verdict is corrected.
    """
    space = min(max(game.positions[player] + spaces, 0), game.spaces)
    game = replace(game, positions={**game.positions, player: space})
    # The correction changes who is tied, so the race is called anew.
    if game.round.tiebreak and _finishers(game) != game.round.players:
        return replace(game, round=Round(game.round.number, tuple(game.positions)))
    return game


def _join(game: Game, player: str, space: int) -> Game | Refusal:
    if player in game.positions:
        return Refusal("name_taken", {"name": player})
    if len(game.positions) >= MAX_PLAYERS:
        return Refusal("too_many", {"most": MAX_PLAYERS})
    left_on = {name: at for name, at in game.left_on.items() if name != player}
    game = replace(game, positions={**game.positions, player: space}, left_on=left_on)
    return _seated(game, player)


def _seated(game: Game, player: str) -> Game:
    """Puts a player into the round, if it has yet to begin."""
    players = tuple(name for name in game.players if name == player or name in game.round.players)
    return _in_round(game, players=players) if game.phase is Phase.READY and not game.round.tiebreak else game


def _sit_out(game: Game, player: str) -> Game | Refusal:
    now = game.round
    if now.tiebreak:
        return Refusal("sitting_out_a_race")
    later = now.phase in (Phase.SCANNING, Phase.VERDICT)
    playing = [name for name in game.players if name not in game.out_next_round] if later else now.players
    if len(_without(player, playing)) < MIN_REMAINING:
        return Refusal("too_few_to_draw")
    return replace(game, out_next_round=(*game.out_next_round, player)) if later else _unseated(game, player)


def _set_helper(game: Game, player: str, helper: str | None) -> Game:
    others = tuple(pair for pair in game.helpers if pair[0] != player)
    game = replace(game, helpers=(*others, (player, helper)) if helper else others)
    if game.phase is not Phase.TOKENS:
        return game
    return _in_round(
        game, tokens=tuple(bet for bet in game.round.tokens if (bet.by, bet.on) != (helper, player))
    )


def _unseated(game: Game, player: str) -> Game:
    now = game.round
    return _in_round(
        game,
        players=_without(player, now.players),
        clues={name: clue for name, clue in now.clues.items() if name != player},
        tokens=tuple(token for token in now.tokens if player not in (token.by, token.on)),
        boards={name: board for name, board in now.boards.items() if name != player},
        handed_in=with_hand_in(now.handed_in, HandIn(player, None)),
    )


def _without(player: str, players: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in players if name != player)


def _finishers(game: Game) -> tuple[str, ...]:
    return tuple(name for name, space in game.positions.items() if space == game.winning_space)


def _leave(game: Game, player: str) -> Game | Refusal:
    if len(game.positions) <= MIN_REMAINING:
        return Refusal("too_few_left")
    now = game.round
    positions = {name: space for name, space in game.positions.items() if name != player}
    left_on = {**game.left_on, player: game.positions[player]}
    helpers = tuple(pair for pair in game.helpers if player not in pair)
    game = _unseated(replace(game, positions=positions, left_on=left_on, helpers=helpers), player)
    # Only latecomers could still play against the one who is left, so the round starts again with them.
    if len(game.round.players) < MIN_REMAINING:
        return replace(game, round=Round(now.number, tuple(game.positions)))
    return game


def _advance(game: Game) -> Outcome[Game]:
    now, finishers = game.round, _finishers(game)
    match now.phase:
        case Phase.READY if len(finishers) == 1:
            return Outcome(replace(game, winner=finishers[0]), (Won(finishers[0]),))
        case Phase.READY if finishers and not now.tiebreak:
            race = Round(now.number, finishers, tiebreak=True, challenge=Challenge.NONE)
            return Outcome(replace(game, round=race), (Tied(finishers),))
        case Phase.DRAWING if now.tiebreak and set(now.players) <= set(now.finish_seconds):
            return _advance(_in_round(game, phase=Phase.SCANNING))
        case Phase.SHOWING if not now.unseen:
            return _advance(_in_round(game, phase=Phase.TOKENS, called_up=None))
        case Phase.TOKENS if now.tiebreak or not (game.host_keeps_score or now.boards):
            return _advance(_in_round(game, phase=Phase.SCANNING))
        case Phase.TOKENS if not game.missing_tokens:
            return _after(TokensDown(), _in_round(game, phase=Phase.SCANNING))
        case Phase.SCANNING | Phase.VERDICT:
            return _advance_boards(game)
    return Outcome(game)


def _advance_boards(game: Game) -> Outcome[Game]:
    now = game.round
    got = [board.by for board in now.boards.values() if board.result is Result.GOT]
    if now.tiebreak and got:
        return Outcome(replace(_shelve(game), winner=got[0]), (Won(got[0]),))
    if now.unjudged:
        phase = Phase.VERDICT if now.unjudged[0] in now.boards else Phase.SCANNING
        return Outcome(_in_round(game, phase=phase))
    if now.tiebreak:
        race = Round(now.number, now.players, tiebreak=True, challenge=Challenge.NONE)
        return Outcome(replace(_shelve(game), round=race), (Tied(now.players, again=True),))
    advances = _advances(game) if game.host_keeps_score else ()
    if now.warm_up:
        earned = tuple(replace(advance, end=advance.start) for advance in advances)
        return _after(WarmedUp(earned), replace(game, round=Round(1, game.players), last_advances=earned))
    positions = {**game.positions, **{advance.player: advance.end for advance in advances}}
    return _after(
        RoundEnded(advances), _next_round(replace(game, positions=positions, last_advances=advances))
    )


def _advances(game: Game) -> tuple[Advance, ...]:
    now = game.round
    results = {name: board.result for name, board in now.boards.items() if board.result}
    advances = []
    for player in now.players:
        bettors = [name for name in now.players if player in game.may_bet_on(name)]
        ways, start = ways_to_advance(player, bettors, now.tokens, results), game.positions[player]
        advances.append(Advance(player, ways, start, min(start + len(ways), game.spaces)))
    return tuple(advances)


def _next_round(game: Game) -> Game:
    now = game.round
    special = (now.challenge,) if now.challenge and now.challenge is not Challenge.NONE else ()
    reached = game.spaces in game.positions.values()
    cut_short = not reached and game.last_round is not None and now.number >= game.last_round
    playing = tuple(name for name in game.players if name not in game.out_next_round)
    # The winning round stays the last one, and a tie-break belongs to it.
    number = now.number + (not reached and not cut_short)
    return replace(
        _shelve(game),
        round=Round(number, playing if len(playing) >= MIN_REMAINING else game.players),
        challenges_seen=game.challenges_seen + special,
        out_next_round=(),
        cut_short=cut_short,
    )


def _shelve(game: Game) -> Game:
    shown = (board for board in game.round.boards.values() if board.result and board.sighting.guesses)
    return replace(game, gallery=(*game.gallery, *shown))


def _after(fact: object, game: Game) -> Outcome[Game]:
    outcome = _advance(game)
    return Outcome(outcome.game, (fact, *outcome.facts))


def _in_round(game: Game, **changes: Any) -> Game:
    return replace(game, round=replace(game.round, **changes))
