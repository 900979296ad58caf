"""Leaving a game: for good, for another, or for a rematch."""

from dataclasses import replace

from assistant.dialogue.effects import Do
from assistant.dialogue.events import Request
from assistant.dialogue.rows import ALWAYS, IN_PLAY, OVER, button, table_button
from assistant.dialogue.shared import length
from assistant.dialogue.state.draft import Draft, Settled
from assistant.dialogue.state.preferences import Options, Route
from assistant.dialogue.talk import Row, Talk
from assistant.game.classic.state import FEWEST_TEAMS
from assistant.game.outcome import Phase


def _quit(talk: Talk, request: Request) -> Talk:
    return talk.say("game.goodbye_saved" if talk.phase in IN_PLAY else "game.goodbye").do(Do.QUIT)


def _new_game(talk: Talk, request: Request) -> Talk:
    same = talk.first_draft.complete and talk.phase is not Phase.SETUP
    return _play_again(talk, request) if same else _reopen(talk, None)


def _play_again(talk: Talk, request: Request) -> Talk:
    """Starts a rematch. If too few are left for this game, set-up offers another."""
    if talk.mode.check_players(talk.players):
        return _reopen(talk, talk.mode.name)
    kept = talk.mode.rematch(talk.game)
    draft = replace(kept, mode=talk.mode.name, players=talk.players, options=_options(talk), complete=True)
    return talk.but(next_draft=draft)


def _switch(talk: Talk, request: Request) -> Talk:
    return _reopen(talk, request.slots["mode"])


def _reopen(talk: Talk, mode: str | None) -> Talk:
    """Goes back to set-up with the same list of words and length, and reads the players back."""
    extras = {**talk.first_draft.extras, **length.to_keep(talk)}
    options = _options(talk)
    # The host must deal the table's own words, so it doesn't ask about cards.
    deals_own = bool(options.words) and options.route is not Route.CARDS
    teams = talk.mode.rematch(talk.game).teams
    # Set-up offers two teams afresh, but can't make more, or any with no roll call.
    teams = teams if len(teams) > FEWEST_TEAMS or teams.keys() & talk.players else {}
    settled = frozenset([Settled.CARDS] * deals_own + [Settled.TEAMS] * bool(teams))
    draft = Draft(mode, talk.players, teams, options, extras, settled)
    if talk.phase is Phase.SETUP:
        route = options.route if deals_own else Route.CARDS
        draft = replace(draft, players=(), options=Options(route=route, words=options.words))
    # Co-Op and Practice have no length, so it is held for the game after them.
    return talk.but(next_draft=draft, first_draft=replace(talk.first_draft, extras=extras))


def _options(talk: Talk) -> Options:
    """Returns this game's options, with the whole list of words that it began with."""
    return replace(talk.options, words=talk.match.opening.options.words)


ROWS = (
    Row("play_again", OVER, _play_again, button),
    Row("choose_mode", OVER, _switch, topic="between_games", answers=True),
    Row("choose_mode", IN_PLAY, _switch, check="game.check_switch", ends_game=True),
    Row("new_game", ALWAYS, _new_game, table_button, check="game.check_new", ends_game=True),
    Row("quit", ALWAYS, _quit, table_button, check="game.check_quit", ends_game=True),
)
