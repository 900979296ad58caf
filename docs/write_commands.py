"""Writes docs/commands.md from the sentences and the dialogue's tables: python -m docs.write_commands"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.lines import text
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.outcome import Phase
from intents.english import SENTENCES_FOLDER
from intents.expectation import Harm, Wake

PAGE = Path(__file__).with_name("commands.md")
SECTIONS = {
    "core": "Every round",
    "table": "Questions, boards and corrections",
    "repair": "Corrections, half answers and breaks",
    "hosting": "First games, family and memory",
    "setup": "Setting up",
    "options": "Speech, timers and clues",
    "coop": "Co-Op and Practice",
    "classic": "Classic",
    "questions": "Rule questions",
    "tables": "Ending early, sitting out, helpers and fouls",
}
EXAMPLES = {"player": "Ben", "player:by": "Ana", "player:other": "Cy", "team": "Owls"}
MOST_VALUES_LISTED = 3
MOST_EXAMPLES = 2
WAKE_MARKS = {Wake.NEVER: "never", Wake.FOR_PARAPHRASES: "", Wake.ALWAYS: "always"}
AT_STAKE = {Harm.NONE: "", Harm.SLIGHT: "", Harm.SCORE: "score", Harm.GRAVE: "game"}
INTRODUCTION = """\
# Voice commands

You needn't learn these: say it your own way, aloud or typed. "Help" says what fits now.
Words in brackets are optional.

| column | means |
|---|---|
| when | The games and phases in which it works. Empty for all of them. Choices can be made at set-up too. |
| wake | Whether it needs the wake word. Empty: not as it is written here, but other wordings may. |
| at stake | What a mistake would change. The more it is, the sooner the host asks first. |
| phone | Who may use it from a phone. |

`python -m docs.write_commands` makes this page from the sentences and the dialogue's tables.
"""


def when(intent: str) -> str:
    phases = {
        name: {phase for row in mode.table if row.intent == intent for phase in row.phases} - {Phase.SETUP}
        for name, mode in MODES.items()
    }
    games = [text(f"mode_name.{name}") for name in MODES if phases[name]]
    live = set().union(*phases.values())
    if not live:
        return Phase.SETUP
    missing = [phase for phase in Phase if phase not in {*live, Phase.SETUP}]
    if len(missing) < len(live):
        phases = f"not {' or '.join(missing)}" * bool(missing)
    else:
        phases = ", ".join(phase for phase in Phase if phase in live)
    return ": ".join(filter(None, [", ".join(games) * (len(games) < len(MODES)), phases]))


def example_of(template: str, rules: dict[str, str], lists: dict[str, dict]) -> str:
    """The first of each choice. Optional words keep their brackets, and a short list shows every value."""

    def value(name: str) -> str:
        entry = lists.get(name, {})
        if "range" in entry:
            return "NUMBER"
        if "values" not in entry:
            return EXAMPLES.get(name) or name.upper()
        said = [
            example_of(each["in"] if isinstance(each, dict) else each, rules, {}) for each in entry["values"]
        ]
        return "/".join(said) if len(said) <= MOST_VALUES_LISTED else f"{said[1]}/…"

    def first(choices: str) -> str:
        words = choices.split("|")
        return f"{words[0]}s" if f"{words[0]}s" in words else words[0]

    steps = (
        (r"<(\w+)>", lambda found: f"({rules[found[1]]})"),
        (r"\{([\w:]+)\}", lambda found: EXAMPLES.get(found[1]) or value(found[1].partition(":")[0])),
        (r"\(([^][()<{]*)\)", lambda found: first(found[1])),
        (r"\[([^][()<{]*)\]", lambda found: f"«{first(found[1])}»"),
    )
    while any(mark in template for mark in "<{(["):
        for pattern, replacement in steps:
            template = re.sub(pattern, replacement, template)
    return " ".join(template.split())


def lines() -> Iterator[str]:
    files = {path.stem: yaml.safe_load(path.read_text("utf-8")) for path in SENTENCES_FOLDER.glob("*.yaml")}
    rules = {name: rule for file in files.values() for name, rule in file.get("expansion_rules", {}).items()}
    lists = {name: values for file in files.values() for name, values in file.get("lists", {}).items()}
    yield INTRODUCTION
    listed = set()
    for name in sorted(files, key=list(SECTIONS).index):
        yield f"## {SECTIONS[name]}\n\n| say | when | wake | at stake | phone | intent |\n{'|---' * 6}|"
        for intent in (intent for intent in files[name]["intents"] if intent not in listed):
            templates = [
                each for block in files[name]["intents"][intent]["data"] for each in block["sentences"]
            ]
            examples = dict.fromkeys(
                f'"{example_of(each, rules, lists)}"' for each in templates[:MOST_EXAMPLES]
            )
            row = INTENTS[intent]
            cells = (
                ", ".join(examples),
                when(intent),
                "unless asked" if intent == "pick" else WAKE_MARKS[row.wake],
                AT_STAKE[row.harm],
                row.phone.value,
            )
            yield f"| {' | '.join(cells)} | `{intent}` |"
        listed |= files[name]["intents"].keys()
        yield ""


def page() -> str:
    return "\n".join(lines()).replace("«", "[").replace("»", "]")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
