from assistant.dialogue.modes.versus.mode import FreePlay, Versus

__all__ = ["FreePlay", "Versus"]
