"""Ending a game before its time: after one last round, or at once."""

from collections.abc import Callable

from assistant.dialogue.answers.progress import ranking
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.rows import IN_PLAY, OVER, table_button
from assistant.dialogue.talk import Row, Talk, unchanged
from assistant.game import classic, versus
from assistant.game.ending import EndAfter, EndNow


def _last_round(talk: Talk, request: Request) -> Talk:
    number = talk.mode.view(talk).round
    kind = "versus" if isinstance(talk.game, versus.Game) else talk.mode.name
    return talk.play(EndAfter(number), line(f"last_round.{kind}", round=number))


def _finish_now(talk: Talk) -> Talk:
    game = talk.game
    if isinstance(game, versus.Game) and game.round.tiebreak:
        return talk.say("ending.drawn", names=game.round.players)
    if isinstance(game, classic.Game) and not game.own_board and game.leaders[1:]:
        return talk.play(EndAfter(game.round), line("ending.teams_level"))
    # Practice tells its score along with its result.
    places = [] if talk.mode.name == "practice" else ranking(talk, {})
    return talk.say("ending.stopped").tell(*places).play(EndNow())


def rows(tell_result: Callable[[Talk], Talk] = unchanged) -> tuple[Row, ...]:
    """Returns a mode's rows. `tell_result` is for a mode whose rules announce no winner."""
    return (
        Row("last_round", IN_PLAY, _last_round, table_button),
        Row("finish_now", IN_PLAY, lambda talk, _: tell_result(_finish_now(talk)), check="ending.check"),
        Row("finish_now", OVER, lambda talk, _: talk.tell(talk.mode.standing(talk))),
    )
