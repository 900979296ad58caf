"""The table teaches the AI a word, from a few drawings of it."""

from assistant.dialogue.effects import Teach
from assistant.dialogue.events import BoardShown, Request
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import ALWAYS, table_button
from assistant.dialogue.state.parts import Lesson
from assistant.dialogue.state.roster import MAX_NAME_CHARACTERS, check_names, tidy
from assistant.dialogue.talk import Row, Talk
from assistant.game.outcome import Phase

FEWEST_DRAWINGS, MOST_DRAWINGS = 3, 5


def board_shown(talk: Talk, board: BoardShown) -> Talk:
    lesson = talk.notes.lesson
    assert lesson
    if not board.sighting.guesses:
        raise Refused(f"board_{board.problem}")
    if board.sighting.picture in lesson.pictures:
        raise Refused("same_drawing")
    lesson = Lesson(lesson.word, (*lesson.pictures, board.sighting.picture))
    talk = talk.noting(lesson=lesson)
    return _finish(talk, None) if len(lesson.pictures) == MOST_DRAWINGS else talk


def _finish(talk: Talk, request: Request | None) -> Talk:
    lesson = talk.notes.lesson
    assert lesson
    if len(lesson.pictures) < FEWEST_DRAWINGS:
        raise Refused("too_few_drawings", fewest=FEWEST_DRAWINGS, count=len(lesson.pictures))
    return talk.noting(lesson=None).do(Teach(lesson.word, lesson.pictures))


def drop(talk: Talk, request: Request | None = None) -> Talk:
    return talk.noting(lesson=None).say("lesson.dropped") if talk.notes.lesson else talk


def _learn(talk: Talk, request: Request) -> Talk:
    word = tidy(request.slots["word"])
    # A full stop ends the sentence, unless the word has others, as "R.E.M." has.
    word = word if "." in word.rstrip(".!?") else word.rstrip(".!?")
    if check_names([word]):
        raise Refused("word_unlearnable", most=MAX_NAME_CHARACTERS)
    # With a capital it is a name: a dog called Biscuit is no cookie.
    known = talk.vocabulary.known(word) if word.islower() else None
    if known and known not in talk.vocabulary.taught:
        raise Refused("word_known", word=known)
    return talk.noting(lesson=Lesson(known or word))


def _list(talk: Talk, request: Request) -> Talk:
    taught = talk.vocabulary.taught
    return talk.say("lesson.list" if taught else "lesson.none", things=tuple(taught))


def _forget(talk: Talk, request: Request) -> Talk:
    said, taught = request.slots["word"], talk.vocabulary.taught
    # "Biscuit" will do for "our dog Biscuit".
    holding = [word for word in taught if {*said.casefold().split()} <= {*word.casefold().split()}]
    meant = [word for word in taught if word == talk.vocabulary.known(said)] or holding
    if not meant:
        raise Refused("word_not_taught", thing=said)
    return talk.say("lesson.which", things=meant) if meant[1:] else talk.do(Teach(meant[0], ()))


def _in_lesson(talk: Talk) -> bool:
    return talk.notes.lesson is not None


BETWEEN_DRAWINGS = (Phase.SETUP, Phase.READY, Phase.OVER)
ROWS = (
    Row("done", ALWAYS, _finish, table_button, _in_lesson, interrupts=True),
    Row("no", ALWAYS, drop, when=_in_lesson, topic="confirm", interrupts=True),
    Row("give_up", ALWAYS, drop, table_button, _in_lesson, interrupts=True),
    Row("learn_word", BETWEEN_DRAWINGS, _learn, table_button, lambda talk: not _in_lesson(talk)),
    Row("list_words", ALWAYS, _list, lambda talk, seat: [{}] * bool(talk.vocabulary.taught)),
    Row(
        "forget_word",
        BETWEEN_DRAWINGS,
        _forget,
        lambda talk, seat: [{"word": word} for word in talk.vocabulary.taught],
    ),
)
