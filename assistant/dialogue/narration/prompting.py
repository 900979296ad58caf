"""What the host is waiting for, and what it does while it waits."""

from dataclasses import replace

from assistant.dialogue.effects import Teach, Withdraw
from assistant.dialogue.lines import Line, fill, line, wordings
from assistant.dialogue.shared import dealer
from assistant.dialogue.state.parts import Waiting
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from vision.results import Want

# Long enough to think; short enough that a stray "yes" a minute later destroys nothing.
QUESTION_SECONDS, TENTATIVE_SECONDS = 20, 10
# Shorter than this, a silence may be a pause in somebody's answer.
LULL_SECONDS = 2
# A table that has gone this long without answering is reminded, once.
REMINDER_SECONDS = 60
# After a break of this length the talk is of other things, and whatever would change the game needs waking.
AWAY_SECONDS = 90
PATIENT_STAGES = (Phase.READY, Phase.DRAWING, Phase.OVER)


def prompt(talk: Talk) -> Line:
    if talk.question:
        return talk.question.line
    if lesson := talk.notes.lesson:
        return line(f"lesson.drawing_{len(lesson.pictures) + 1}", thing=lesson.word)
    if talk.connections.learning_holder:
        return line("holder.put_board")
    if talk.timer and talk.timer.stopped:
        return line(f"timer.{talk.timer.run.value}", seconds=talk.timer.whole_seconds_left)
    return dealer.prompt(talk) or talk.mode.prompt(talk)


def advice(talk: Talk) -> Line:
    now = prompt(talk)
    wording = wordings()[now.key]
    return line("status.help", advice=fill(wording.help or wording.first or wording.say[0], now.values))


def watching(talk: Talk) -> Want:
    if talk.notes.lesson or talk.notes.look:
        return Want.HELD_BOARD
    return Want.HOLDER if talk.connections.learning_holder else talk.mode.watching(talk)


def say_prompt(talk: Talk) -> Talk:
    now = prompt(talk)
    # A lesson's outcome comes back as an event, and is told first.
    if any(isinstance(effect, Teach) for effect in talk.outbox):
        return talk.having_prompted(now)
    if now == talk.voice.prompt:
        return talk
    # A board that came while the host was still on the last one needs no asking for.
    if (call := talk.voice.board_call) and call in talk.voice.unfinished:
        talk = talk.do(Withdraw(call))
    talk = talk.having_prompted(now).but(waiting=replace(talk.waiting, seconds=0.0))
    talk = talk if now.quiet else talk.tell(now)
    calls_a_board = now.key.startswith("boards.ask")
    return talk.but(voice=replace(talk.voice, board_call=talk.voice.line_id if calls_a_board else None))


def let_lapse(talk: Talk) -> Talk:
    """Drops the open question without a word, since the table never asked for it."""
    talk = talk.but(question=None)
    return talk.having_prompted(prompt(talk))


def is_away(waiting: Waiting) -> bool:
    return waiting.on_break and waiting.seconds > AWAY_SECONDS


def wait(talk: Talk, seconds: float, amid_speech: bool) -> Talk:
    """Lets time pass. The host asks again only in a lull, since the speaker may be answering it."""
    if talk.speaking:
        return talk
    waiting, now = talk.waiting, talk.waiting.seconds + seconds
    talk = talk.but(waiting=replace(waiting, seconds=now))
    if waiting.on_break:
        dozing = is_away(talk.waiting) and not is_away(waiting)
        return talk.but(question=None).tell(line("game.away"), aside=True) if dozing else talk
    if waiting.nudge_at is not None and amid_speech:
        talk = talk.but(waiting=replace(talk.waiting, nudge_at=max(waiting.nudge_at, now + LULL_SECONDS)))
    elif waiting.nudge_at is not None and now >= waiting.nudge_at:
        nudged = replace(waiting, seconds=0.0, nudge_at=None, misses=waiting.misses + 1)
        said = [advice(talk)] if waiting.misses else [line("game.listening"), prompt(talk)]
        return talk.but(waiting=nudged).tell(*said, aside=True)
    asked = talk.question
    if asked and not asked.patient and now > (TENTATIVE_SECONDS if asked.tentative else QUESTION_SECONDS):
        return let_lapse(talk) if asked.tentative else talk.but(question=None)
    if waiting.seconds < REMINDER_SECONDS <= now and talk.phase not in PATIENT_STAGES:
        return talk.tell(prompt(talk), aside=True)
    return talk.mode.waited(talk, seconds)
