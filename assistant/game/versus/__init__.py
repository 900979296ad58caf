"""Versus, and Free Play, whose rules differ only in what the host leaves out: the timer and challenges."""

from assistant.game.versus.rules import apply, begin
from assistant.game.versus.state import Game, Move, Setup

__all__ = ["Game", "Move", "Setup", "apply", "begin"]
