"""Classic Pictionary: teams, a die and a track of coloured squares. People guess; the AI doesn't."""

from assistant.game.classic.rules import apply, begin
from assistant.game.classic.state import Game, Move, Setup

__all__ = ["Game", "Move", "Setup", "apply", "begin"]
