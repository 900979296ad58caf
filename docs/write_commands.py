"""Writes docs/commands.md from the sentences and the dialogue's tables: python -m docs.write_commands"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from assistant.dialogue.commands.intent_table import INTENTS, Phone
from assistant.dialogue.lines import text
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.outcome import Phase
from intents.english import SENTENCES_FOLDER
from intents.expectation import DEFAULT_WAKE_WORD, Wake

PAGE = Path(__file__).with_name("commands.md")
# Each section starts at this intent, in the order of INTENTS.
SECTIONS = {
    "start_timer": "The timer",
    "place_token": "Tokens",
    "yes": "Answering the host",
    "skip": "Boards and guesses",
    "undo": "Putting things right",
    "score": "Asking the host",
    "got_it": "Clues",
    "change_rate": "Speech and time",
    "choose_mode": "Games",
    "sit_out": "Players",
    "set_giver": "Co-Op and Practice",
    "guess": "Classic",
}
EXAMPLES = {"player": "Ben", "player:by": "Ana", "player:other": "Cy", "team": "Owls"}
# For intents that have no listed sentence, or whose first one reads badly.
WORDED = {
    "place_token": ("plus on Ben", "Ana places minus on Cy"),
    "correct_token": ("I said minus not plus",),
    "correct_verdict": ("that should count",),
    "score": ("what's the score",),
    "add_time": ("add NUMBER seconds",),
    "resume_game": (f"{DEFAULT_WAKE_WORD}, carry on with the saved game",),
    "open_phones": (f"{DEFAULT_WAKE_WORD}, let the phones join",),
}
FILLER = re.compile(r"^(\[(no|it's)\b[^][]*\] )+")
MOST_VALUES_LISTED = 3
MOST_EXAMPLES = 2
FROM_A_PHONE = {Phone.ANYONE: "yes", Phone.OWN: "own", Phone.NOBODY: "no"}
INTRODUCTION = """\
# Voice commands

You needn't learn these. Say what you want in your own words, or type it. "Help" tells you what fits now.

- The sentences below need the wake word only where they show it. Other wordings may need it.
- Words in capitals stand for your own.
- A command works at any time unless **when** limits it. Choices can also be made during set-up.
- **Phone** says whether a player's phone may give the command. "Own" means only for that player.
- The **intent** is its name in `sketchhost hear`, which also reports `wake` for the wake word alone."""


def when(intent: str) -> str:
    """Returns the games and phases in which an intent is live, or nothing if it always is."""
    phases = {
        name: {phase for row in mode.table if row.intent == intent for phase in row.phases} - {Phase.SETUP}
        for name, mode in MODES.items()
    }
    live = set().union(*phases.values())
    if not live:
        return Phase.SETUP
    games = {text(f"mode_name.{name}"): bool(phases[name]) for name in MODES}
    moments = {phase.value: phase in live for phase in Phase if phase is not Phase.SETUP}
    return "; ".join(filter(None, map(_shorter_list, (games, moments))))


def _shorter_list(is_live: dict[str, bool]) -> str:
    live = [name for name in is_live if is_live[name]]
    others = [name for name in is_live if not is_live[name]]
    if not others:
        return ""
    return f"not {' or '.join(others)}" if len(others) < len(live) else ", ".join(live)


def example_of(template: str, rules: dict[str, str], lists: dict[str, dict]) -> str:
    """Returns one sentence of a template, with the first of each choice. A short list shows every value."""

    def value(name: str) -> str:
        entry = lists.get(name, {})
        if "range" in entry:
            return "NUMBER"
        if "values" not in entry:
            return EXAMPLES.get(name) or name.upper()
        said = [
            example_of(each["in"] if isinstance(each, dict) else each, rules, {}) for each in entry["values"]
        ]
        return "/".join(said) if len(said) <= MOST_VALUES_LISTED else said[1]

    def first(choices: str) -> str:
        words = choices.split("|")
        return f"{words[0]}s" if f"{words[0]}s" in words else words[0]

    steps = (
        (r"<(\w+)>", lambda found: f"({rules[found[1]]})"),
        (r"\{([\w:]+)\}", lambda found: EXAMPLES.get(found[1]) or value(found[1].partition(":")[0])),
        (r"[(\[]([^][()<{]*)[)\]]", lambda found: first(found[1])),
    )
    while any(mark in template for mark in "<{(["):
        for pattern, replacement in steps:
            template = re.sub(pattern, replacement, template)
    return " ".join(template.split())


def templates(blocks: list[dict]) -> list[str]:
    """Returns a template for each set of fixed slots."""
    found: dict[str, str] = {}
    # A block with a context is a short answer, which makes little sense alone.
    for block in sorted(blocks, key=lambda block: "requires_context" in block):
        found.setdefault(str(block.get("slots")), FILLER.sub("", block["sentences"][0]))
    return list(found.values())


def lines() -> Iterator[str]:
    files = [yaml.safe_load(path.read_text("utf-8")) for path in sorted(SENTENCES_FOLDER.glob("*.yaml"))]
    rules = {name: rule for file in files for name, rule in file.get("expansion_rules", {}).items()}
    lists = {name: values for file in files for name, values in file.get("lists", {}).items()}
    yield INTRODUCTION
    for intent, row in INTENTS.items():
        if intent in SECTIONS:
            yield f"\n## {SECTIONS[intent]}\n\n| say | when | phone | intent |\n|---|---|---|---|"
        blocks = [block for file in files for block in file["intents"].get(intent, {}).get("data", ())]
        wake = f"{DEFAULT_WAKE_WORD}, " if row.wake is Wake.ALWAYS else ""
        examples = WORDED.get(intent) or [wake + example_of(each, rules, lists) for each in templates(blocks)]
        if examples:
            said = ", ".join(f'"{each}"' for each in examples[:MOST_EXAMPLES])
            yield f"| {said} | {when(intent)} | {FROM_A_PHONE[row.phone]} | `{intent}` |"


def page() -> str:
    return "\n".join(lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
