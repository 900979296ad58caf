"""The AI's guess at a board, the verdict on it, and changing a verdict afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.effects import Explain
from assistant.dialogue.events import Explained, Request, Source
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration import story
from assistant.dialogue.refusal import Refused, whole_number
from assistant.dialogue.rows import IN_PLAY, VERDICT, button
from assistant.dialogue.shared import near_misses
from assistant.dialogue.shared.amending import amend, with_lasting_moves
from assistant.dialogue.shared.unlearnt import likelier_word
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game import versus
from assistant.game.boards import Board, BoardGame, Judge, Result, Sighting
from assistant.game.outcome import Phase
from intents.text.manner import Manner
from models.sketch.vocabulary import spoken
from vision.results import Certainty, Guess

# A longer "it was..." is a remark, not a clue.
MAX_CLUE_WORDS = 5
# The slot that a request gains once the table has said which of two like words it meant.
SPELT = "spelling_checked"


@dataclass(frozen=True)
class Judged:
    # Its place among the moves.
    index: int
    board: Board
    verdict: Judge
    in_tiebreak: bool


def certainty(sighting: Sighting) -> Certainty:
    return Guess(*sighting.guesses[0]).certainty


def is_got(sighting: Sighting, clue: str | None) -> bool:
    """Whether the AI got the clue. Only the first guess counts, and "no idea" is a miss."""
    return sighting.guesses[0][0] == clue and certainty(sighting) is not Certainty.NO_IDEA


def up(talk: Talk) -> Board | None:
    """Returns the board that awaits its verdict."""
    game: BoardGame = talk.game
    return game.boards[game.owed[0]] if talk.phase is Phase.VERDICT else None


def known_clue(talk: Talk, player: str) -> str | None:
    """Returns what this player drew, where the host is to judge by itself."""
    game: BoardGame = talk.game
    # A table with cards always gives its own verdicts, even on a tie-break word that it was told.
    with_cards = all(talk.options.route_for(name) is Route.CARDS for name in talk.players)
    return None if with_cards and _in_tiebreak(game) else game.clue_drawn_by(player)


def guess(talk: Talk) -> Line:
    board = up(talk)
    assert board
    sure = certainty(board.sighting)
    word = {} if sure is Certainty.NO_IDEA else {"word": board.sighting.guesses[0][0]}
    how = "tell" if known_clue(talk, board.by) else "ask"
    return Line(f"guess.{how}_{sure}", {"name": board.by, **word}, cue="scan")


def judge_alone(talk: Talk) -> Talk:
    """Judges the board that is up, if the host knows its clue, and offers the table a near miss."""
    if not (board := up(talk)) or not (clue := known_clue(talk, board.by)):
        return talk
    verdict, said = _verdict_on(talk, board, clue)
    talk = story.verdict(talk, verdict, said)
    # A verdict has no clue while that is still a secret.
    if (
        verdict.result is Result.MISSED
        and verdict.clue
        and certainty(board.sighting) is not Certainty.NO_IDEA
    ):
        return near_misses.offer(talk, board.by, board.sighting.guesses[0][0], verdict.clue)
    return talk


def last_judged(talk: Talk) -> Judged | None:
    """Returns the latest verdict within the last step."""
    return next(_verdicts(talk, len(talk.match.past) - len(talk.match.last_step())), None)


def _verdicts(talk: Talk, start: int = 0) -> Iterator[Judged]:
    """Yields the verdicts on boards that were seen, latest first."""
    for index in reversed(range(start, len(talk.match.past))):
        move, game = talk.match.past[index].played.move, talk.match.past[index].game
        if isinstance(move, Judge) and move.player in game.boards:
            yield Judged(index, game.boards[move.player], move, _in_tiebreak(game))


def _in_tiebreak(game: BoardGame) -> bool:
    return isinstance(game, versus.Game) and game.round.tiebreak


def take_back(talk: Talk, judged: Judged) -> Talk:
    """Goes back to before a verdict of the last step, and says so if the movers must go back too."""
    earlier = with_lasting_moves(talk.back_to(judged.index), talk)
    standing = talk.mode.standing(earlier)
    if standing == talk.mode.standing(talk):
        return earlier
    return earlier.say("verdict.taken_back", standing=standing)


def explained(talk: Talk, why: Explained) -> Talk:
    return talk.noting(explained=why, showing="region").say("guess.reason", reason=why.reason)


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
    return story.verdict(talk, *_plain_verdict(board, got=request.intent == "yes"))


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
    if doubted := _doubt_spelling(talk, request, about):
        return doubted
    verdict, said = _verdict_on(talk, about, clue)
    if verdict.result is Result.VOID and not request.confirmed and request.source is not Source.PAGE:
        otherwise = request.meaning("no") if Manner.DENYING in request.manner and not late else None
        return talk.ask(
            line("verdict.check_clue", name=about.by, word=clue), request, otherwise, assumed=True
        )
    return _revise(talk, request, late, verdict, said) if late else story.verdict(talk, verdict, said)


def _doubt_spelling(talk: Talk, request: Request, board: Board) -> Talk | None:
    """Asks "Elephant?" about "elefant". Returns None where the clue is like no other word."""
    if SPELT in request.slots or not (meant := likelier_word(talk, request.slots["word"], board.sighting)):
        return None
    as_said = request.with_slots(**{SPELT: "yes"})
    asked = line("verdict.check_spelling", word=spoken(meant))
    return talk.ask(asked, as_said.with_slots(word=meant), as_said, assumed=True)


def _revise(talk: Talk, request: Request, judged: Judged, verdict: Judge, said: Line) -> Talk:
    # The record has the name that the player had then.
    verdict = replace(verdict, player=talk.match.record[judged.index].played.move.player)
    said = replace(said, cue=None) if verdict.result is judged.verdict.result else said
    if judged.board.round != next(_verdicts(talk)).board.round or "round" in request.slots:
        said = line("repair.in_round", round=judged.board.round, said=said)
    return amend(talk, request, judged.index, verdict, said)


def void_afterwards(talk: Talk, request: Request, said: Line) -> Talk:
    """Makes the last board that was judged of the request's player score for nobody."""
    judged = _verdicts_meant(talk, request)[0]
    return _revise(talk, request, judged, Judge(judged.board.by, Result.VOID), said)


def _is_about_the_open_guess(talk: Talk, request: Request) -> bool:
    """Whether "that should count" can only mean the guess that awaits its verdict."""
    board, last = _open_board(talk, request), next(_verdicts(talk), None)
    if not board or request.slots.get("verdict") != "yes" or {"round", "word"} & {*request.slots}:
        return False
    if "player" in request.slots:
        return request.slots["player"] == board.by and Manner.PAST not in request.manner
    return not last or last.verdict.result is Result.GOT


def _correct_verdict(talk: Talk, request: Request) -> Talk:
    if _is_about_the_open_guess(talk, request):
        return _answer(talk, request.meaning("yes"))
    judged, *others = _verdicts_meant(talk, request)
    if "round" in request.slots and any(other.board.by != judged.board.by for other in others):
        return talk.ask_for("player", line("repair.whose_board"), request)
    if clue := request.slots.get("word"):
        if doubted := _doubt_spelling(talk, request, judged.board):
            return doubted
        # The AI may know the word by now, from this very board.
        if judged.verdict.result is Result.VOID and clue == judged.verdict.clue:
            return talk.say("verdict.never_learnt", word=clue)
        verdict, said = _verdict_on(talk, judged.board, clue)
        if verdict.result is Result.VOID and not request.confirmed:
            return talk.ask(line("verdict.check_clue", name=judged.board.by, word=clue), request)
        return _revise(talk, request, judged, verdict, said)
    was_got = judged.verdict.result is Result.GOT
    got = request.slots.get("verdict", "no" if was_got else "yes") == "yes"
    said = line("verdict.now_got" if got else "verdict.now_missed", name=judged.board.by)
    if got == was_got and judged.verdict.result is not Result.VOID:
        return talk.tell(said)
    named = request.slots.get("player") or request.slots.get("round")
    if not request.confirmed and not named and judged != last_judged(talk):
        return talk.ask(line("verdict.check_change", name=judged.board.by), request)
    verdict = _plain_verdict(judged.board, got=got)[0]
    # A near miss that the table lets count is still a drawing of its own clue.
    if got and judged.verdict.result is Result.MISSED and judged.verdict.clue:
        verdict = replace(verdict, clue=judged.verdict.clue)
    return _revise(talk, request, judged, verdict, said)


def _verdicts_meant(talk: Talk, request: Request) -> list[Judged]:
    """Returns the verdicts of the player and the round that are named, latest first, or refuses."""
    found = [each for each in _verdicts(talk) if request.slots.get("player") in (None, each.board.by)]
    if "round" in request.slots:
        number = _round_meant(talk, request.slots["round"])
        if not (found := [each for each in found if each.board.round == number and not each.in_tiebreak]):
            raise Refused("no_verdict_then", round=number)
    if not found:
        raise Refused("no_verdict_yet")
    return found


def _round_meant(talk: Talk, asked: str) -> int:
    game = talk.game
    now: int = game.round.number if isinstance(game, versus.Game) else game.round
    if asked != "last":
        return whole_number(asked, 1, now, of="round")
    # A tie-break and the end of the game keep the number of the round that led to them.
    return now if talk.phase is Phase.OVER or _in_tiebreak(game) else max(now - 1, 1)


def _last_told(talk: Talk) -> Board:
    if not (board := up(talk) or next((judged.board for judged in _verdicts(talk)), None)):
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
    """Whether the table has just told the clue. While it is untold, "it was a dog" needs no "oops"."""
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
