"""Leaving a game: for good, for another, or for a rematch."""

from dataclasses import replace

from assistant.dialogue.effects import Do
from assistant.dialogue.events import Request
from assistant.dialogue.rows import ALWAYS, IN_PLAY, OVER, button, table_button
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.talk import Row, Talk
from assistant.game.outcome import Phase


def _quit(talk: Talk, request: Request) -> Talk:
    return talk.say("game.goodbye_saved" if talk.phase in IN_PLAY else "game.goodbye").do(Do.QUIT)


def _new_game(talk: Talk, request: Request) -> Talk:
    same = talk.first_draft.complete and talk.phase is not Phase.SETUP
    return _play_again(talk, request) if same else talk.but(next_draft=_reopened(talk, None))


def _play_again(talk: Talk, request: Request) -> Talk:
    """If too few are left for this game, set-up offers another."""
    if talk.mode.check_players(talk.players):
        return talk.but(next_draft=_reopened(talk, talk.mode.name))
    kept = talk.mode.rematch(talk.game)
    draft = replace(kept, mode=talk.mode.name, players=talk.players, options=talk.options, complete=True)
    return talk.but(next_draft=draft)


def _switch(talk: Talk, request: Request) -> Talk:
    return talk.but(next_draft=_reopened(talk, request.slots["mode"]))


def _reopened(talk: Talk, mode: str | None) -> Draft:
    """The same players, read back so that they can be changed, and every question asked again."""
    if talk.phase is Phase.SETUP:
        return Draft(extras=talk.first_draft.extras)
    options = replace(talk.options, words=talk.options.words if mode == talk.mode.name else {})
    return Draft(mode, talk.players, options=options, extras=talk.first_draft.extras)


ROWS = (
    Row("play_again", OVER, _play_again, button),
    Row("choose_mode", OVER, _switch, topic="between_games", answers=True),
    Row("choose_mode", IN_PLAY, _switch, check="game.check_switch", ends_game=True),
    Row("new_game", ALWAYS, _new_game, table_button, check="game.check_new", ends_game=True),
    Row("quit", ALWAYS, _quit, table_button, check="game.check_quit", ends_game=True),
)
