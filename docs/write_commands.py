"""Writes docs/commands.md from the sentence files: python -m docs.write_commands"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from intents.english import SENTENCES_FOLDER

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
}
EXAMPLES = {"player": "Ben", "player:by": "Ana", "player:other": "Cy", "team": "Owls"}
MOST_VALUES_LISTED = 3
INTRODUCTION = """\
# Voice commands

Words in brackets are optional, and most sentences have more wordings than are shown. A command works in the
phases where it makes sense, spoken or typed, and "help" says what fits now. A * means it needs the wake word.

This page is made from `intents/english/sentences/*.yaml`, which are [hassil](https://github.com/OHF-Voice/hassil)
templates. After changing them, run `python -m docs.write_commands`.
"""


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
    for name in sorted(files, key=list(SECTIONS).index):
        said: dict[str, dict[str, None]] = defaultdict(dict)
        for intent, entry in files[name]["intents"].items():
            for block in entry["data"]:
                mark = "*" if block.get("metadata", {}).get("wake") else ""
                templates = block["sentences"][:1] if name == "questions" else block["sentences"]
                said[intent] |= {
                    f'"{example_of(template, rules, lists)}"{mark}': None for template in templates
                }
        yield f"## {SECTIONS[name]}\n\n| intent | say |\n|---|---|"
        yield from (f"| `{intent}` | {', '.join(examples)} |" for intent, examples in said.items())
        yield ""


def page() -> str:
    return "\n".join(lines()).replace("«", "[").replace("»", "]")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
