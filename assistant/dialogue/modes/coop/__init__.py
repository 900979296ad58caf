from assistant.dialogue.modes.coop.mode import Coop

__all__ = ["Coop"]
