"""Tells a player what a drawing looks like: at a glance, how clear it is, or shape by shape.

Asking is never a move, and nothing here names a guess before its board has had its verdict.
"""

from collections.abc import Sequence

from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.effects import Explain, TellShapes
from assistant.dialogue.events import BoardShown, Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import ALWAYS, IN_PLAY, table_button
from assistant.dialogue.shared import aiming, verdicts
from assistant.dialogue.state.looks import Described, stage_of
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game import classic, coop, practice, versus
from assistant.game.boards import Board, Result
from assistant.game.outcome import Phase
from vision.results import Certainty, Guess, Hint, Remark

# The boards are finished, and this round's verdicts are not all in.
_AFTER_DRAWING = (Phase.SHOWING, Phase.TOKENS, Phase.SCANNING, Phase.VERDICT)


def tell(talk: Talk, boards: Sequence[Board], aspect: str | None = None, cue: str | None = None) -> Talk:
    """Describes boards that have been seen. One that is `by` nobody is "this drawing"."""
    # Whoever may still change a drawing is not told how the AI is getting on with it.
    if isinstance(talk.game, versus.Game | coop.Game) and talk.mode.drawing_now(talk):
        aspect = aspect if all(board.result for board in boards) else "shapes"
    if aspect == "shapes":
        return _tell_shapes(talk, boards)
    talk = talk.noting(described=Described(tuple(boards), stage_of(talk.game)))
    if aspect == "clarity":
        return talk.tell(*_ranking(boards))
    for board in boards:
        talk = talk.tell(_glance(board, cue), *_outcome(board))
    if isinstance(talk.game, classic.Game):
        # A guesser has more to work out than a player who bets.
        return _tell_shapes(talk, boards)
    first, *others = boards
    if not others and first.result is Result.MISSED and _guess_said(first):
        return talk.do(Explain(first.sighting.picture, first.sighting.guesses[0][0]))
    return talk


def board_shown(talk: Talk, shown: BoardShown) -> Talk:
    """Answers the question that this board was asked for."""
    assert talk.notes.look
    request, name = talk.notes.look.request, talk.notes.look.player
    if request.intent == "check_clean":
        return talk.noting(look=None).say(_cleanness(shown))
    if shown.problem is Hint.BLANK and aiming.is_rehearsal(request):
        return talk.noting(look=None).say("looking.found_blank")
    if shown.problem:
        # The question stays open for another try.
        return talk.say(
            "looking.no_board" if shown.problem is Hint.NO_BOARD else f"refused.board_{shown.problem}"
        )
    talk, board = talk.noting(look=None), Board(name, 0, shown.sighting)
    if request.intent == "check_drawing":
        fine = "looking.found" if aiming.is_rehearsal(request) else "check.fine"
        talk = talk.tell(*[line(f"check.{remark}") for remark in shown.remarks] or [line(fine)])
        return talk if aiming.is_rehearsal(request) else tell(talk, [board])
    if not name or talk.phase not in _AFTER_DRAWING:
        return tell(talk, [board], request.slots.get("aspect"))
    return _finished_board_shown(talk, request, board, shown)


def _cleanness(shown: BoardShown) -> str:
    if shown.problem is Hint.BLANK:
        return "check.ink_left" if Remark.INK_LEFT in shown.remarks else "check.clean"
    return f"refused.board_{shown.problem}" if shown.problem else "check.not_clean"


def _finished_board_shown(talk: Talk, request: Request, board: Board, shown: BoardShown) -> Talk:
    """Keeps the board in mind for this round. If it is also the one that the game wants, it is scanned."""
    is_wanted = talk.phase is Phase.SCANNING and board.by == talk.game.owed[0]
    kept = (*_looked_at(talk), board)
    talk = talk.noting(looked_at=Described(kept, stage_of(talk.game)))
    aspect = request.slots.get("aspect")
    if "player" in request.slots:
        talk = tell(talk, [board], aspect)
    elif aspect:
        talk = _describe(talk, request)
    else:
        talk = tell(talk, [board])
        talk = _ask_for_unseen(talk, request) or talk
    return talk.mode.board_shown(talk, shown) if is_wanted and talk.mode.board_shown else talk


def _describe(talk: Talk, request: Request) -> Talk:
    aspect, name, seen = request.slots.get("aspect"), request.slots.get("player"), _seen(talk)
    if name in seen:
        return tell(talk, [seen[name]], aspect)
    # The room would not know that a phone had asked for another board than the one that the host is calling.
    if name and (talk.phase is Phase.SHOWING or (request.seat and talk.phase is Phase.SCANNING)):
        return talk.say("describing.not_yet", name=name)
    if name:
        return aiming.ask_to_see(talk, request, name)
    if aspect == "shapes" and (described := _just_described(talk)):
        return tell(talk, described, aspect)
    if talk.phase is Phase.VERDICT and not aspect and seen and (up := verdicts.up(talk)):
        return tell(talk, [up])
    # Boards are compared only once all have been seen.
    if aspect and (asking := _ask_for_unseen(talk, request)):
        return asking
    talk = tell(talk, list(seen.values()), aspect) if seen else talk
    if asking := _ask_for_unseen(talk, request):
        return asking
    if seen:
        return talk
    if talk.phase is Phase.SHOWING:
        return talk.say("describing.not_yet", name=talk.game.owed[0])
    return aiming.ask_to_see(talk, request, talk.game.owed[0] if talk.phase is Phase.SCANNING else "")


def _ask_for_unseen(talk: Talk, request: Request) -> Talk | None:
    """Asks for the next board that a player who bets has not heard of. Returns None if there is none."""
    if talk.phase is not Phase.TOKENS:
        return None
    unseen = [name for name in talk.game.round.players if name not in _seen(talk)]
    return aiming.ask_to_see(talk, request, unseen[0]) if unseen else None


def _seen(talk: Talk) -> dict[str, Board]:
    """Returns, by player, the boards that "describe" would mean now."""
    game = talk.game
    boards: Sequence[Board] = ()
    if talk.phase in (Phase.READY, Phase.OVER):
        gallery: Sequence[Board] = getattr(game, "gallery", ())
        boards = [board for board in gallery if board.round == gallery[-1].round]
    elif isinstance(game, practice.Game):
        boards = [Board(game.player, game.round, talk.notes.latest)]
    elif isinstance(game, versus.Game | coop.Game) and talk.phase in _AFTER_DRAWING:
        handed_in = [Board(name, 0, sighting) for name, sighting in game.handed_in.items()]
        boards = [*_looked_at(talk), *handed_in, *game.boards.values()]
    latest = {board.by: board for board in boards if board.sighting.guesses}
    return {name: latest[name] for name in talk.players if name in latest}


def _looked_at(talk: Talk) -> tuple[Board, ...]:
    kept = talk.notes.looked_at
    return kept.boards if kept and kept.stage.drawings_judged == len(talk.game.gallery) else ()


def _just_described(talk: Talk) -> tuple[Board, ...]:
    described = talk.notes.described
    return described.boards if described and described.stage == stage_of(talk.game) else ()


def _whose(board: Board) -> Line:
    return line("describing.players" if board.by else "describing.this", name=board.by)


def _glance(board: Board, cue: str | None) -> Line:
    # Games that were saved by an earlier release may hold no description.
    description = board.sighting.description or _clarity(board)
    return line("describing.glance", cue=cue, whose=_whose(board), description=description)


def _guess_said(board: Board) -> str | None:
    unsaid = verdicts.certainty(board.sighting) is Certainty.NO_IDEA and board.result is not Result.GOT
    return None if unsaid else board.sighting.guesses[0][0]


def _outcome(board: Board) -> list[Line]:
    """Returns what a judged board was, and what the AI made of it."""
    told = [line("describing.was", word=board.clue)] if board.result and board.clue else []
    if board.result is Result.GOT:
        return [*told, line("describing.got")]
    if board.result is not Result.MISSED:
        return told
    guess = _guess_said(board)
    return [*told, line("describing.mistook", guess=guess) if guess else line("describing.no_idea")]


def _clarity(board: Board) -> str:
    return Guess(*board.sighting.guesses[0]).clarity.in_words


def _ranking(boards: Sequence[Board]) -> list[Line]:
    first, *others = sorted(boards, key=lambda board: -board.sighting.guesses[0][1])
    opening = "describing.clearest" if others else "describing.clarity"
    return [
        line(key, whose=_whose(board), name=board.by, clarity=_clarity(board))
        for key, board in ((opening, first), *(("describing.next_clearest", board) for board in others))
    ]


def _tell_shapes(talk: Talk, boards: Sequence[Board]) -> Talk:
    for board in boards:
        talk = talk.do(TellShapes(board.sighting.picture, board.by))
    return talk.noting(described=None)


def _more_detail(talk: Talk, request: Request) -> Talk:
    """Just after a description, "more detail" is about the drawing, and not about how much the host says."""
    if request.slots["detail"] == "more":
        return _tell_shapes(talk, _just_described(talk))
    return carry_out(talk.noting(described=None), request)


def _check(talk: Talk, request: Request) -> Talk:
    aspect = request.slots.get("aspect")
    if aspect == "camera" and not talk.has("camera"):
        raise Refused("no_camera")
    own = _seen(talk).get(request.seat or "") if talk.phase in _AFTER_DRAWING else None
    if isinstance(talk.game, practice.Game) and talk.phase is Phase.DRAWING and talk.connections.inked:
        own = _seen(talk).get(talk.game.player)
    if own and request.intent == "check_drawing" and not aspect:
        return tell(talk, [own])
    return aiming.ask_to_see(talk, request, "")


def _describe_buttons(talk: Talk, seat: str | None) -> list[Slots]:
    seen = _seen(talk) if talk.accessible else {}
    return [{}, {"aspect": "shapes"}, *[{"aspect": "clarity"}] * (len(seen) > 1)] if seen else []


def _with_camera(talk: Talk, seat: str | None) -> list[Slots]:
    return table_button(talk, seat) if talk.has("camera") and talk.phase in IN_PLAY else []


ROWS = (
    Row("describe", (*IN_PLAY, Phase.OVER), _describe, _describe_buttons),
    Row("change_detail", ALWAYS, _more_detail, when=_just_described),
    Row("check_clean", ALWAYS, _check, _with_camera),
    Row("check_drawing", ALWAYS, _check, _with_camera),
)
