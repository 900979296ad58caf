"""What reading has to know of this game's own commands. No other part of `intents` names one."""

from collections.abc import Mapping

from intents.english.numbers import is_stray_numbers
from intents.heard import Command

# Longer sentences begin with these.
ANSWERS = ("yes", "no")
# Half a command. Several in a row are rather one sentence that no template holds.
FRAGMENTS = ("pick_token",)
# These correct an earlier command, which a change of mind inside one sentence does not.
REPAIRS = ("correct_name", "correct_token", "correct_verdict")
# Said together, the later one stands: "yes, no" is a change of mind, and "we're back, carry on" one request.
SUPERSEDING = (
    {"yes", "no"},
    {"we_are_back", "resume_timer"},
    {"why", "yes"},
    {"no", "nobody_got_it"},
    {"yes", "team_got_it"},
)
# Their `word` is a clue, so the AI is likely to know it.
TELLING_A_CLUE = ("reveal_clue", "correct_verdict")


def names_one_player_twice(slots: Mapping[str, str]) -> bool:
    """Whether both player slots hold one name. Then one is something else, as in "it's Anna, not Ana"."""
    return "other" in slots and slots["other"] == slots.get("player")


def commands_of(intent: str, slots: dict[str, str], words: tuple[str, ...]) -> tuple[Command, ...]:
    """The commands that one of the classifier's senses stands for: two bets or newcomers make two."""
    # The classifier takes any run of numbers for a countdown.
    if not slots and is_stray_numbers(words):
        return ()
    if intent == "join" and "names" in slots:
        return tuple(Command(intent, {"name": name}) for name in slots["names"].split(", "))
    if both := slots.pop("both", None):
        slots |= {"plus": both, "minus": both}
    if "plus" not in slots:
        return (Command(intent, slots),)
    by = {"by": slots.pop("by")} if "by" in slots else {}
    return tuple(Command(intent, by | {"token": token, "on": on}) for token, on in slots.items())


def without_repeats(commands: tuple[Command, ...]) -> tuple[Command, ...]:
    """Leaves out what only says the same again: "yes, it's a house" is one verdict."""
    return commands[:1] if [command.intent for command in commands] == ["yes", "reveal_clue"] else commands
