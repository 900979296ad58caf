"""A game that has just reached a phase, with nobody at the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from assistant.dialogue import events
from assistant.dialogue.modes.classic.teams import teams_of
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.parts import Connections, Marks
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk, step
from assistant.dialogue.talk import Talk
from assistant.game.boards import Board, Sighting
from assistant.game.classic.state import TurnState
from assistant.game.outcome import Phase

_TURN_STATES = {
    Phase.DRAWING: TurnState.DRAWING,
    Phase.VERDICT: TurnState.LAST_CALL,
    Phase.OVER: TurnState.OVER,
}
_PHASES = {
    "coop": (Phase.DRAWING, Phase.SCANNING, Phase.VERDICT, Phase.OVER),
    "practice": (Phase.DRAWING, Phase.OVER),
}
_SEEN = Sighting((("house", 1.0),), description="a square")


@cache
def rehearsed(mode: str, phase: str, players: tuple[str, ...]) -> Talk:
    """Returns a game at this phase. A phase that the mode lacks stands for its `ready`."""
    draft = Draft(players=players) if phase == Phase.SETUP else _draft(mode, players)
    talk = new_talk(draft, Preferences(), Memory(), seed=0).but(
        connections=Connections(frozenset({"camera"}))
    )
    talk = step(talk, events.Begun())[0]
    if phase != Phase.SETUP:
        talk = talk.but(match=replace(talk.match, game=_game_in(mode, talk.game, Phase(phase), players)))
    talk = step(talk.but(marks=Marks(talk.phase)), events.Elapsed(0))[0]
    return talk.but(timer=talk.timer and talk.timer.running())


def _draft(mode: str, players: tuple[str, ...]) -> Draft:
    draft = Draft(mode, players, complete=True)
    return replace(draft, teams={team: names or players for team, names in teams_of(draft).items()})


def _game_in(mode: str, game: Any, phase: Phase, players: Sequence[str]) -> Any:
    if mode == "classic":
        return replace(game, turn_state=_TURN_STATES.get(phase, TurnState.READY))
    if mode in _PHASES:
        game = replace(game, phase=phase if phase in _PHASES[mode] else Phase.READY)
        if mode == "practice":
            return game
        # Whoever is listed, it is a pair's game that is meant, with a player giving the clues.
        game = replace(
            game, players=(*players, *players)[: max(len(players), 2)], host_gives=False, clue=None
        )
        up = game.unjudged[:1] if phase is Phase.VERDICT else []
        return replace(game, boards={name: Board(name, 1, _SEEN) for name in up})
    if phase is Phase.OVER:
        return replace(game, winner=players[0])
    boards = {players[0]: Board(players[0], 1, _SEEN)} if phase in (Phase.SHOWING, Phase.VERDICT) else {}
    within = Phase.DRAWING if phase is Phase.TIEBREAK else phase
    return replace(
        game, round=replace(game.round, phase=within, tiebreak=phase is Phase.TIEBREAK, boards=boards)
    )
