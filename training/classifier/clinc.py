"""What the labels of CLINC150 ask of a game's host. Every other label is table talk."""

import re

# Where several intents are named, the line may be any of them.
_INTENTS = {
    "yes": "yes",
    "no": "no",
    "repeat": "repeat",
    "what_can_i_ask_you": "help",
    "change_speed": "change_rate",
    "change_volume": "change_volume",
    "what_is_your_name": "ask_name",
    "thank_you": "thanks@woken",
    "greeting": "greet@woken talk",
    "goodbye": "quit@woken talk",
    "maybe": "you_choose@shrug",
    "cancel": "stop undo talk",
    "timer": "set_seconds start_timer talk",
    "roll_dice": "roll_die talk",
    "whisper_mode": "change_volume stop talk",
}
# The first sign that is found gives a line its slot.
_SLOT_SIGNS = {
    "change_speed": (
        (r"(not|don't|stop) \w+ (so )?slow|too slow|speed (it )?up|faster|quicker", "rate=more"),
        (r"slow|reduce|decrease|(so|too|speak) (fast|quickly)|how rapidly", "rate=less"),
        (r"more (quickly|rapidly)|increase", "rate=more"),
    ),
    "change_volume": (
        (r"\d", ""),
        (r"too low|louder|\bup\b|increase|ra?ise|higher|greater|can't hear", "volume=more"),
        (r"lower|down|decrease|limit", "volume=less"),
    ),
}
# The labels that the game's own commands match.
COMMANDS = ("yes", "no", "repeat", "what_can_i_ask_you", "change_speed", "change_volume")
# Those too near a command to count as table talk.
NEAR_COMMANDS = tuple(label for label in _INTENTS if label not in COMMANDS)


def senses_of(label: str, text: str) -> list[str]:
    """One sense exactly, or with a `*` every sense of an intent."""
    for sign, slot in _SLOT_SIGNS.get(label, ()):
        if re.search(sign, text):
            return [f"{_INTENTS[label]} {slot}"]
    names = _INTENTS.get(label, "talk").split()
    vague = label in _SLOT_SIGNS or len(names) > 1
    return [name.replace("@", " @") if "@" in name or not vague else f"{name}*" for name in names]
