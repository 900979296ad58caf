"""The AI's guess at a board, the verdict on it, and changing a verdict afterwards."""

from dataclasses import dataclass, replace

from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.effects import Explain, RememberClue
from assistant.dialogue.events import Explained, Request, Source
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration import story
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import IN_PLAY, VERDICT, button
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game import versus
from assistant.game.boards import Board, BoardGame, Judge, Result, Sighting
from assistant.game.outcome import Phase
from intents.text.manner import Manner
from vision.results import Certainty, Guess

# A longer "it was..." is a remark, not a clue.
MAX_CLUE_WORDS = 5


@dataclass(frozen=True)
class Judged:
    # Its place among the moves.
    index: int
    board: Board
    verdict: Judge


def certainty(sighting: Sighting) -> Certainty:
    return Guess(*sighting.guesses[0]).certainty


def is_got(sighting: Sighting, clue: str | None) -> bool:
    """Only the first guess counts, and "no idea" is a miss."""
    return sighting.guesses[0][0] == clue and certainty(sighting) is not Certainty.NO_IDEA


def up(talk: Talk) -> Board | None:
    game: BoardGame = talk.game
    return game.boards[game.owed[0]] if talk.phase is Phase.VERDICT else None


def known_clue(talk: Talk, player: str) -> str | None:
    """What this player drew, where the host is to judge by itself."""
    game: BoardGame = talk.game
    # A table with cards always gives its own verdicts, even on a tie-break word that it was told.
    with_cards = all(talk.options.route_for(name) is Route.CARDS for name in talk.players)
    return (
        None
        if with_cards and isinstance(game, versus.Game) and game.round.tiebreak
        else game.clue_drawn_by(player)
    )


def guess(talk: Talk) -> Line:
    board = up(talk)
    assert board
    sure = certainty(board.sighting)
    word = {} if sure is Certainty.NO_IDEA else {"word": board.sighting.guesses[0][0]}
    how = "tell" if known_clue(talk, board.by) else "ask"
    return Line(f"guess.{how}_{sure}", {"name": board.by, **word}, cue="scan")


def judge_alone(talk: Talk) -> Talk:
    if (board := up(talk)) and (clue := known_clue(talk, board.by)):
        return _judge(talk, *_verdict_on(talk, board, clue))
    return talk


def last_judged(talk: Talk, player: str | None = None, moves: int | None = None) -> Judged | None:
    """The latest verdict within so many moves, or else within the last step."""
    past = talk.match.past
    for index in reversed(range(max(len(past) - (moves or len(talk.match.last_step())), 0), len(past))):
        move, boards = past[index].played.move, past[index].game.boards
        if isinstance(move, Judge) and move.player in boards and player in (None, move.player):
            return Judged(index, boards[move.player], move)
    return None


def take_back(talk: Talk, judged: Judged) -> Talk:
    earlier = talk.back_to(judged.index)
    standing = talk.mode.standing(earlier)
    return (
        earlier
        if standing == talk.mode.standing(talk)
        else earlier.say("verdict.taken_back", standing=standing)
    )


def explained(talk: Talk, why: Explained) -> Talk:
    return talk.noting(explained=why, showing="region").say("guess.reason", reason=why.reason)


def _judge(talk: Talk, verdict: Judge, said: Line) -> Talk:
    """Every verdict on a guess is given here."""
    board = talk.game.boards[verdict.player]
    if verdict.result is Result.VOID and verdict.clue:
        talk = talk.do(RememberClue(verdict.clue, board.sighting.picture))
    return story.verdict(talk, verdict, said)


def _verdict_on(talk: Talk, board: Board, clue: str) -> tuple[Judge, Line]:
    if (word := talk.vocabulary.known(clue)) is None:
        return Judge(board.by, Result.VOID, clue), line("verdict.never_learnt", cue="refused", word=clue)
    if is_got(board.sighting, word):
        return Judge(board.by, Result.GOT, word), line("verdict.got", cue="right", word=word)
    if talk.game.others_drew_the_same(board.by):
        return Judge(board.by, Result.MISSED), line("verdict.missed_quietly", cue="wrong")
    guessed = [guess for guess, _ in board.sighting.guesses]
    if word in guessed[1:]:
        said = line(
            "verdict.nearly", cue="wrong", word=word, place=line(f"ordinal.{guessed.index(word) + 1}")
        )
    else:
        missed = "verdict.missed_own" if getattr(talk.game, "host_gives", False) else "verdict.missed_known"
        said = line("verdict.too_shy" if word in guessed else missed, cue="wrong", word=word)
    return Judge(board.by, Result.MISSED, word), said


def _plain_verdict(board: Board, *, got: bool) -> tuple[Judge, Line]:
    if not got:
        return Judge(board.by, Result.MISSED), line("verdict.missed", cue="wrong")
    word = board.sighting.guesses[0][0]
    return Judge(board.by, Result.GOT, word), line("verdict.got", cue="right", word=word)


def _open_board(talk: Talk, request: Request) -> Board | None:
    # The next guess has not been said yet, so nothing in the same breath can be about it.
    board = None if request.follows and last_judged(talk) else up(talk)
    return (
        board if board and _may_judge(talk, board, request.seat) and not known_clue(talk, board.by) else None
    )


def _may_judge(talk: Talk, board: Board, seat: str | None) -> bool:
    return seat is None or seat in talk.game.judges_of(board.by)


def _answer(talk: Talk, request: Request) -> Talk:
    if not (board := _open_board(talk, request)):
        raise Refused("not_your_move" if request.seat else "judging_alone")
    return _judge(talk, *_plain_verdict(board, got=request.intent == "yes"))


def _reveal_clue(talk: Talk, request: Request) -> Talk:
    clue, judged, board = request.slots["word"].strip(), last_judged(talk), _open_board(talk, request)
    for answer in (action_for(intent, {}) for intent in ("yes", "no")):
        if request.source is Source.PAGE and clue.casefold() in (answer.label.casefold(), answer.key):
            return carry_out(talk, request.meaning(answer.intent))
    if len(clue.split()) > MAX_CLUE_WORDS:
        raise Refused("clue_too_long")
    # "Yes, it's a house" is one verdict, not two.
    if request.follows and judged and judged.verdict.result is Result.GOT:
        return talk
    late = (
        judged
        if judged and not judged.verdict.clue and _may_judge(talk, judged.board, request.seat)
        else None
    )
    if late and board and Manner.DENYING not in request.manner and "player" not in request.slots:
        # The next guess has followed the verdict at once, so the clue could belong to either board.
        asked = line("verdict.check_clue", name=late.board.by, word=clue)
        return talk.ask(asked, request.with_slots(player=late.board.by), request.with_slots(player=board.by))
    if board and request.slots.get("player", board.by) == board.by:
        late = None
    if not (about := late.board if late else board):
        raise Refused("not_your_move" if request.seat else "judging_alone")
    verdict, said = _verdict_on(talk, about, clue)
    if verdict.result is Result.VOID and not request.confirmed and request.source is not Source.PAGE:
        otherwise = request.meaning("no") if Manner.DENYING in request.manner and not late else None
        return talk.ask(
            line("verdict.check_clue", name=about.by, word=clue), request, otherwise, assumed=True
        )
    return _revise(talk, late, verdict, said) if late else _judge(talk, verdict, said)


def _revise(talk: Talk, judged: Judged, verdict: Judge, said: Line) -> Talk:
    """What has happened since stays as it was, unless the verdict was the last thing."""
    same = verdict.result is judged.verdict.result
    if not same and judged == last_judged(talk):
        return _judge(take_back(talk, judged), verdict, said)
    revised = talk.but(match=talk.match.with_moves_replaced(judged.index, judged.index + 1, verdict))
    revised = revised.tell(replace(said, cue=None))
    standing = talk.mode.standing(revised)
    return (
        revised
        if standing == talk.mode.standing(talk)
        else revised.say("verdict.rescored", standing=standing)
    )


def _correct_verdict(talk: Talk, request: Request) -> Talk:
    judged = last_judged(talk, request.slots.get("player"), moves=len(talk.match.past))
    if not judged:
        raise Refused("no_verdict_yet")
    if clue := request.slots.get("word"):
        verdict, said = _verdict_on(talk, judged.board, clue)
        if verdict.result is Result.VOID and not request.confirmed:
            return talk.ask(line("verdict.check_clue", name=judged.board.by, word=clue), request)
        return _revise(talk, judged, verdict, said)
    was_got = judged.verdict.result is Result.GOT
    got = request.slots.get("verdict", "no" if was_got else "yes") == "yes"
    said = line("verdict.now_got" if got else "verdict.now_missed", name=judged.board.by)
    if got == was_got and judged.verdict.result is not Result.VOID:
        return talk.tell(said)
    if not request.confirmed and not request.slots.get("player") and judged != last_judged(talk):
        return talk.ask(line("verdict.check_change", name=judged.board.by), request)
    return _revise(talk, judged, _plain_verdict(judged.board, got=got)[0], said)


def _last_told(talk: Talk) -> Board:
    judged = last_judged(talk, moves=len(talk.match.past))
    if not (board := up(talk) or (judged and judged.board)):
        raise Refused("no_guess_yet")
    return board


def _second_guess(talk: Talk, request: Request) -> Talk:
    (second, _), (third, _), *_ = (*_last_told(talk).sighting.guesses[1:], ("", 0), ("", 0))
    return talk.say("guess.others" if third else "guess.no_others", word=second, third=third)


def why_guess(talk: Talk, request: Request) -> Talk:
    sighting = _last_told(talk).sighting
    return talk.do(Explain(sighting.picture, sighting.guesses[0][0]))


def _to_judge(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (_open_board(talk, Request("yes", seat=seat)) is not None)


def _clue_untold(talk: Talk) -> bool:
    judged = last_judged(talk)
    return judged is not None and judged.verdict.result is Result.MISSED and not judged.verdict.clue


def _clue_told(talk: Talk) -> bool:
    """By the table, and just now. While it is untold, "it was a dog" needs no "oops"."""
    judged = last_judged(talk)
    return bool(judged and judged.verdict.clue and not up(talk) and not known_clue(talk, judged.board.by))


def _has_guessed(talk: Talk) -> bool:
    return bool(up(talk) or talk.game.gallery or any(board.result for board in talk.game.boards.values()))


AFTERWARDS = (Phase.READY, Phase.SHOWING, Phase.TOKENS, Phase.SCANNING, Phase.VERDICT, Phase.OVER)
ROWS = (
    Row("yes", VERDICT, _answer, _to_judge),
    Row("no", VERDICT, _answer, _to_judge),
    Row("reveal_clue", VERDICT, _reveal_clue, _to_judge),
    Row("reveal_clue", AFTERWARDS, _reveal_clue, when=_clue_untold),
    Row(
        "correct_verdict",
        (*IN_PLAY, Phase.OVER),
        _correct_verdict,
        when=_has_guessed,
        otherwise="no_verdict_yet",
    ),
    Row("correct_verdict", AFTERWARDS, _correct_verdict, when=_clue_told, topic="clue_told"),
    Row("second_guess", AFTERWARDS, _second_guess, button, _has_guessed, otherwise="no_guess_yet"),
    Row("why_guess", AFTERWARDS, why_guess, button, _has_guessed, otherwise="no_guess_yet"),
)
