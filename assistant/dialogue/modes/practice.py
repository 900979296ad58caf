"""Practice. The word is open, and the host guesses aloud at whatever the camera or a pad shows."""

from assistant.coop.recipes import steps_for
from assistant.dialogue.events import BoardShown, Glimpse, Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration import story
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import DRAWING, READY, button
from assistant.dialogue.shared import clues, ending, everyday, pads, timing
from assistant.dialogue.shared.own_words import as_shown
from assistant.dialogue.shared.verdicts import certainty, is_got
from assistant.dialogue.talk import Mode, Row, Slots, Talk
from assistant.dialogue.views import practice as page
from assistant.game import practice
from assistant.game.boards import Deal, Sighting, StartDrawing
from assistant.game.outcome import Phase, Refusal
from assistant.story import together
from vision.results import Certainty, Want


def _standing(talk: Talk) -> Line:
    return line("practice.tally", score=talk.game.score, count=len(talk.game.gallery))


def _prompt(talk: Talk) -> Line:
    if talk.phase is Phase.OVER:
        return line("game.over")
    if _drawing_now(talk):
        return line("practice.drawing", word=as_shown(talk, talk.game.word), quiet=True)
    if talk.phase is Phase.DRAWING:
        return line("pads.last_look", quiet=True)
    return line("practice.word", cue="ready", word=as_shown(talk, talk.game.word), round=talk.game.round)


def _drawing_now(talk: Talk) -> bool:
    return talk.phase is Phase.DRAWING and not talk.marks.done


def _seconds_allowed(talk: Talk) -> float | None:
    return (
        None if talk.marks.done else timing.stretched(talk, talk.preferences.practice_seconds, talk.players)
    )


def _time_up(talk: Talk) -> Talk:
    """Stops the drawing. The word stays open until the host has had a last look at the pad."""
    return talk.marking(done=frozenset(talk.players))


def _settle(talk: Talk) -> Talk:
    if talk.phase is Phase.DRAWING and talk.marks.done and not pads.is_on_its_way(talk, talk.game.player):
        talk = _end_word(talk, line("practice.time_up", cue="buzzer"))
    if talk.phase is not Phase.READY or talk.game.word:
        return talk
    talk, word = clues.fresh_word(talk, clues.deck_words(talk, talk.players))
    return talk.play(Deal(talk.game.player, word))


def _watching(talk: Talk) -> Want:
    return Want.GLIMPSES if _drawing_now(talk) and not timing.stopped(talk) else Want.NOTHING


def _glimpsed(talk: Talk, glimpse: Glimpse) -> Talk:
    sighting = glimpse.sighting
    # A guess that has gone stale while the host talks is worse than none, but the right one never waits.
    new = sighting.guesses[0][0] not in talk.notes.guessed and certainty(sighting) is not Certainty.NO_IDEA
    return _look(talk, sighting, aloud=new and not talk.speaking)


def _board_shown(talk: Talk, board: BoardShown) -> Talk:
    if talk.phase is Phase.OVER:
        raise Refused("not_now")
    if not board.sighting.guesses:
        raise Refused(f"board_{board.problem}")
    if talk.marks.done and not is_got(board.sighting, talk.game.word):
        return _end_word(talk.noting(latest=board.sighting), line("practice.time_up", cue="buzzer"))
    return _look(talk, board.sighting, aloud=True)


def _look(talk: Talk, sighting: Sighting, *, aloud: bool) -> Talk:
    talk, guess = talk.noting(latest=sighting), sighting.guesses[0][0]
    if is_got(sighting, talk.game.word):
        return _end_word(talk, line("practice.got", cue="right", word=guess), got=True)
    if not aloud:
        return talk
    key = "practice.no_idea" if certainty(sighting) is Certainty.NO_IDEA else "practice.guess"
    return talk.noting(guessed=talk.notes.guessed | {guess}).say(key, word=guess)


def _end_word(talk: Talk, said: Line, *, got: bool = False) -> Talk:
    talk = talk.play(practice.EndWord(got, talk.notes.latest), said).noting(
        latest=Sighting(), guessed=frozenset()
    )
    if talk.phase is not Phase.OVER:
        return story.remark(talk, together.practice_remark(talk.game))
    return _tell_result(talk)


def _tell_result(talk: Talk) -> Talk:
    key, score = f"practice: {talk.game.player.casefold()}", talk.game.score
    best = talk.memory.best_scores.get(key, 0)
    talk = talk.say(
        "practice.new_best" if score > best else "practice.finished",
        cue="win",
        tally=_standing(talk),
        best=best,
    )
    return story.ending(talk).memorise(best_scores={**talk.memory.best_scores, key: max(score, best)})


def _give_up(talk: Talk, request: Request) -> Talk:
    return _end_word(talk, line("practice.given_up"))


def _swap(talk: Talk, request: Request) -> Talk:
    talk, word = clues.fresh_word(talk, clues.deck_words(talk, talk.players), [talk.game.word])
    return talk.play(Deal(talk.game.player, word))


def _hint(talk: Talk, request: Request) -> Talk:
    talk, hint = clues.next_hint(talk, talk.game.word)
    return talk.tell(hint)


def _hint_button(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * bool(steps_for(talk.game.word))


TABLE = (
    *everyday.FIRST,
    Row("start_timer", READY, lambda talk, request: timing.start(talk.play(StartDrawing())), button),
    Row("give_up", (*READY, *DRAWING), _give_up, button),
    Row("new_clue", READY, _swap, button, otherwise="too_late_to_swap"),
    Row(
        "my_clue",
        (*READY, *DRAWING),
        lambda talk, request: talk.say("practice.drawing", word=as_shown(talk, talk.game.word)),
    ),
    Row("hint", (*READY, *DRAWING), _hint, _hint_button),
    Row("done", DRAWING, lambda talk, request: talk.say("practice.not_yet")),
    *ending.rows(_tell_result),
    *everyday.LAST,
)
MODE = Mode(
    "practice",
    practice,
    TABLE,
    _prompt,
    _standing,
    page.view,
    setup_from=lambda draft, preferences: practice.Setup(draft.players[0]),
    check_players=lambda players: Refusal("practice_is_solo") if len(players) > 1 else None,
    welcome=lambda talk: talk.say("practice.welcome", names=talk.players),
    may_hand_in=lambda talk, seat: talk.phase is Phase.DRAWING,
    drawing_now=_drawing_now,
    drawers=lambda talk: talk.players if talk.phase is Phase.DRAWING else (),
    watching=_watching,
    seconds_allowed=_seconds_allowed,
    seconds_preference="practice_seconds",
    time_up=_time_up,
    settle=_settle,
    board_shown=_board_shown,
    glimpsed=_glimpsed,
)
