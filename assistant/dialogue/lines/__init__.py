"""The host's lines. Each YAML file maps `group: name:` to a text, a list of variants, or these keys:

say    a text or variants
first  said in its place the first time, and always with full detail
brief  said in its place with little detail; empty for nothing at all
again  said in its place when this call for cards has been made already in this round
help   what "help" answers while this line is the prompt

In a text, `{names}` joins a list with "and", `{names:or}` with "or", `{word:a}` adds the article,
`{word:cap}` a capital, `{word:A}` both, and `{count:#space}` gives "1 space" or "2 spaces".
`{seconds:time}` is in minutes once that is shorter. Values are never read as templates.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import filterfalse
from pathlib import Path
from random import Random
from string import Formatter
from typing import Any

import yaml

from assistant.dialogue.state.preferences import Detail
from models.sketch.vocabulary import known_word, with_article

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Line:
    key: str
    values: Mapping[str, object] = field(default_factory=dict)
    cue: str | None = None
    # A prompt that is shown, and said only when asked for: people are drawing.
    quiet: bool = False


def line(key: str, /, *, cue: str | None = None, quiet: bool = False, **values: object) -> Line:
    return Line(key, values, cue, quiet)


@dataclass(frozen=True)
class Wording:
    say: tuple[str, ...]
    first: str | None = None
    brief: str | None = None
    again: str | None = None
    help: str | None = None


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def wordings() -> Mapping[str, Wording]:
    found = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        for group, entries in read_yaml(path).items():
            for name, entry in entries.items():
                keys = dict(entry) if isinstance(entry, dict) else {"say": entry}
                variants = keys.pop("say")
                found[f"{group}.{name}"] = Wording(
                    (variants,) if isinstance(variants, str) else tuple(variants), **keys
                )
    return found


def with_any_article(word: str) -> str:
    """Adds the article to one of the AI's words or to the name of a thing, but not to "gravity" or "gato"."""
    if known_word(word) == word:
        return with_article(word)
    from assistant.coop.referee.lexicon import lexicon

    head = word.rpartition(" ")[2].lower()
    return with_article(word) if head in lexicon().things or head in lexicon().nouns else word


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Line):
            value = plain(value)
        elif isinstance(value, list | tuple):
            *others, last = [self.format_field(item, "") for item in value] or [""]
            value = f"{', '.join(others)} {'or' if format_spec == 'or' else 'and'} {last}" if others else last
        if format_spec == "time" and str(value).isdecimal():
            value = int(value)
            minutes, seconds = divmod(value, 60) if value > 90 else (0, value)
            parts = [(minutes, "#minute"), (seconds, "#second")]
            value = " ".join(self.format_field(*part) for part in parts if part[0]) or "no time"
        words = f"{value:g}" if isinstance(value, float) else str(value)
        if format_spec.startswith("#"):
            return f"{words} {format_spec[1:]}{'' if value == 1 else 's'}"
        if format_spec in ("a", "A"):
            words = with_any_article(words)
        return words[:1].upper() + words[1:] if format_spec in ("cap", "A") else words


def fill(template: str, values: Mapping[str, object]) -> str:
    return _Filler().vformat(template, (), values)


def plain(line: Line) -> str:
    """Returns a line's text in the same words every time, for screens and buttons."""
    return fill(wordings()[line.key].say[0], line.values)


def text(key: str, /, **values: object) -> str:
    return plain(Line(key, values))


def template_for(
    key: str, detail: Detail, used: Mapping[str, int], seed: int, was_said: Callable[[str], bool]
) -> str:
    """Chooses a line's wording: the explaining one at first, then the least used that sounds new."""
    wording = wordings()[key]
    if detail is Detail.BRIEF:
        return wording.say[0] if wording.brief is None else wording.brief
    if wording.first and (detail is Detail.FULL or not used):
        return wording.first
    variants = sorted(Random(seed).sample(wording.say, len(wording.say)), key=lambda each: used.get(each, 0))
    return next(filterfalse(was_said, variants), variants[0])


def spelling(word: str) -> str:
    return ", ".join(text("game.space") if letter == " " else letter.upper() for letter in word) + "."
