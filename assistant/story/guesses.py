"""The AI's own story: what it got, what it blundered, and what it can't forget."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from assistant.game.boards import Board, Result
from assistant.story.remark import Award, Remark, award, best_at, last_run, longest_run, remark
from vision.results import NO_IDEA_CONFIDENCE, SURE_CONFIDENCE

# A right guess below this was luck.
LUCKY_CONFIDENCE = 0.35
# A wrong guess below this was hedged, and nobody remembers it.
MEMORABLE_CONFIDENCE = 0.4
STREAKS = (3, 5, 8)
DROUGHT = 3
# A joke told sooner than this after the last of its kind is a habit.
ROUNDS_BETWEEN = 3
# A blunder is brought up again this often at most, and only once it has had a round to be forgotten.
CALLBACKS, CALLBACK_AFTER_ROUNDS = 3, 2
_CALLBACK_KINDS = ("same_wrong_word", "blunder_word_right", "amends", "still_sore")
REACTIONS = (*_CALLBACK_KINDS, "at_last", "streak", "lucky", "blunder", "streak_over")


def counted(boards: Sequence[Board]) -> list[Board]:
    return [
        board for board in boards if board.result in (Result.GOT, Result.MISSED) and board.sighting.guesses
    ]


def guess_of(board: Board) -> str:
    return board.sighting.guesses[0][0]


def confidence_of(board: Board) -> float:
    return board.sighting.guesses[0][1]


def worst_blunder(boards: Sequence[Board]) -> Board | None:
    """Returns the surest wrong guess that was said aloud.

    It is funnier when the clue is known, and was far off.
    """
    wrong = [
        b for b in counted(boards) if b.result is Result.MISSED and confidence_of(b) >= NO_IDEA_CONFIDENCE
    ]
    return max(
        wrong,
        key=lambda board: confidence_of(board) + 0.3 * bool(board.clue) - 0.3 * _was_close(board),
        default=None,
    )


def clearest(boards: Sequence[Board]) -> Board | None:
    return max((b for b in counted(boards) if b.result is Result.GOT), key=confidence_of, default=None)


def reaction(boards: Sequence[Board], player: str, round_number: int) -> Remark | None:
    """Returns the AI's reaction to the verdict on this player's board. There is one in a round at most."""
    boards = counted(boards)
    made: list[tuple[int, str]] = []
    results: defaultdict[str, list[Result | None]] = defaultdict(list)
    # The worst blunder that has had time to be forgotten, and the boards that have not yet had that.
    old, recent = None, deque(boards)
    for index, board in enumerate(boards):
        while board.round - recent[0].round >= CALLBACK_AFTER_ROUNDS:
            old = worst_blunder([*filter(None, [old]), recent.popleft()])
        fitting = _reactions(board, results[board.by], old)
        found = next((each for each in fitting if _is_due(each, board, made)), None)
        results[board.by].append(board.result)
        if (board.by, board.round) == (player, round_number) and not any(
            (later.by, later.round) == (player, round_number) for later in boards[index + 1 :]
        ):
            return found
        if found:
            made.append((board.round, found.kind))
    return None


def _is_due(candidate: Remark, board: Board, made: Sequence[tuple[int, str]]) -> bool:
    if any(number == board.round for number, _ in made):
        return False
    if candidate.kind not in _CALLBACK_KINDS:
        return all(kind != candidate.kind or board.round - number >= ROUNDS_BETWEEN for number, kind in made)
    callbacks = [(number, kind) for number, kind in made if kind in _CALLBACK_KINDS]
    return len(callbacks) < CALLBACKS and all(
        kind != candidate.kind and board.round - number >= CALLBACK_AFTER_ROUNDS for number, kind in callbacks
    )


def _reactions(board: Board, own: Sequence[Result | None], old: Board | None) -> Iterator[Remark]:
    """Yields the reactions that fit a board, best first. `own` are its player's earlier results."""
    name, guess, sure = board.by, guess_of(board), confidence_of(board) >= SURE_CONFIDENCE
    old = old if old and confidence_of(old) >= MEMORABLE_CONFIDENCE else None
    then = {"name": name, "guess": guess_of(old), "round": old.round} if old else {}
    if board.result is Result.GOT:
        if old and guess == guess_of(old):
            yield Remark("blunder_word_right", then)
        if last_run(own, Result.MISSED) >= DROUGHT:
            yield remark("at_last", name=name)
        if old and old.by == name and sure:
            yield Remark("amends", then)
        if (run := last_run(own, Result.GOT) + 1) in STREAKS:
            yield remark("streak", name=name, count=run)
        if confidence_of(board) < LUCKY_CONFIDENCE:
            yield remark("lucky", name=name)
    elif confidence_of(board) >= NO_IDEA_CONFIDENCE:
        if old and guess == guess_of(old):
            yield Remark("same_wrong_word", then)
        if sure and not _was_close(board):
            yield remark("blunder", name=name, guess=guess)
        if old and worst_blunder([old, board]) is old:
            yield Remark("still_sore", then)
        if (run := last_run(own, Result.GOT)) >= STREAKS[0]:
            yield remark("streak_over", name=name, count=run)


def _was_close(board: Board) -> bool:
    return board.clue in [word for word, _ in board.sighting.guesses[:2]]


def own_recap(boards: Sequence[Board]) -> list[Remark]:
    """Tells how the AI did, and its worst moment or, if it had none, its best."""
    boards = counted(boards)
    got = sum(board.result is Result.GOT for board in boards)
    if not boards:
        return []
    mood = "perfect" if got == len(boards) else "proud" if 2 * got > len(boards) else "humbled"
    return [remark(f"recap_{mood}", got=got, seen=len(boards)), *memorable(boards)]


def memorable(boards: Sequence[Board]) -> list[Remark]:
    if worst := worst_blunder(boards):
        details = {"name": worst.by, "guess": guess_of(worst), "round": worst.round}
        if worst.clue:
            return [Remark("recap_blunder", {**details, "word": worst.clue})]
        return [Remark("recap_blunder_unknown", details)]
    best = clearest(boards)
    return [remark("recap_best", name=best.by, word=guess_of(best))] if best else []


def drawing_honours(players: Sequence[str], boards: Sequence[Board]) -> Iterator[Award]:
    """Yields the awards for being the best at something, best first."""
    # A word of Practice can be missed with no drawing seen, and that ends a run too.
    judged = [board for board in boards if board.result in (Result.GOT, Result.MISSED)]
    results = {name: [board.result for board in judged if board.by == name] for name in players}
    got = {name: own.count(Result.GOT) for name, own in results.items()}
    for name in best_at(got, at_least=2):
        yield award("old_master", name, got=got[name], seen=len(results[name]))
    runs = {name: longest_run(own, Result.GOT) for name, own in results.items()}
    for name in best_at(runs, at_least=STREAKS[0]):
        yield award("on_a_roll", name, count=runs[name])


def drawing_mentions(players: Sequence[str], boards: Sequence[Board]) -> Iterator[Award]:
    """Yields lesser awards, so that there is a true one for anyone who played."""
    own = {name: [board for board in counted(boards) if board.by == name] for name in players}
    for name in players:
        if best := clearest(own[name]):
            yield award("masterpiece", name, word=guess_of(best), round=best.round)
    for name in players:
        if worst := worst_blunder(own[name]):
            yield award("modern_art", name, guess=guess_of(worst), round=worst.round)
    for name in players:
        if fooled := sum(board.result is Result.MISSED for board in own[name]):
            yield award("mystery", name, count=fooled)
    for name in players if boards else ():
        yield award("good_sport", name)
