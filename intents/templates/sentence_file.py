"""Reading hassil YAML as editors save it. What leaves here has a known shape; anything else is named."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from hassil.expression import Expression, Group, ListReference, TextChunk
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from intents.templates.network import Listed, TemplateError
from intents.text.encoding import text_of
from intents.text.words import number_words

MAX_FILE_BYTES = 1_000_000
MAX_TEMPLATE_CHARACTERS = 5_000
MAX_NUMBERS = 10_000
# With YAML's aliases a small file can stand for an enormous one.
MAX_ENTRIES = 100_000

_FILE_KEYS = "language intents lists expansion_rules skip_words settings responses"
_BLOCK_KEYS = (
    "sentences slots requires_context excludes_context metadata lists expansion_rules response settings "
    "required_keywords inferred_domain name_domains"
)
_RANGE_KEYS = "from to step type multiplier fractions digits words words_language"
_FRACTIONS = {"": 1, "halves": 2, "tenths": 10}


@dataclass
class Definitions:
    rules: dict[str, Expression] = field(default_factory=dict)
    lists: dict[str, Listed | None] = field(default_factory=dict)


@dataclass
class BlockText:
    intent: str
    templates: list[str]
    slots: dict[str, str]
    topics: frozenset[str]
    excluded_topics: frozenset[str]
    needs_wake_word: bool
    # How it is most often said, which an engine may be primed with.
    examples: list[str]
    own: Definitions


@dataclass
class SentenceFile:
    blocks: list[BlockText]
    shared: Definitions
    skip_words: list[str]


# Every scalar stays text: YAML would make booleans of the intents `yes` and `no` and of the slot `on`.
class _TextLoader(yaml.SafeLoader):
    pass


_TextLoader.yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}


def read_sentence_file(path: Path, trusted: bool = False) -> SentenceFile:
    """Reads and checks a hassil file.

    Only trusted files go to the fast loader, which deep nesting can crash.
    """
    try:
        if path.exists() and not path.is_file():
            raise TemplateError("it is not a file")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise TemplateError(f"it is larger than {MAX_FILE_BYTES // 1_000_000} MB")
        loader = getattr(yaml, "CBaseLoader", _TextLoader) if trusted else _TextLoader
        document = yaml.load(path.read_bytes() if trusted else text_of(path.read_bytes()), loader)
        _check_size(document)
    except OSError as error:
        raise TemplateError(str(error.strerror).lower()) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TemplateError(f"line {line} is not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise TemplateError("it is not YAML text") from error
    top = _mapping(document, "the file", _FILE_KEYS)
    blocks = [
        _block(intent, block)
        for intent, body in _mapping(top.get("intents"), "intents").items()
        for block in _sequence(
            _mapping(body, f"intent {intent}", "data").get("data"), f"the data of {intent}"
        )
    ]
    return SentenceFile(blocks, _definitions(top), _texts(top.get("skip_words"), "skip_words"))


def parse_template(template: str) -> Expression:
    if len(template) > MAX_TEMPLATE_CHARACTERS:
        raise TemplateError(f"a template is longer than {MAX_TEMPLATE_CHARACTERS:,} characters")
    try:
        return parse_sentence(template).expression
    except (ParseError, AssertionError, RecursionError, ValueError, IndexError) as error:
        raise TemplateError(f"the template {template[:80]!r} is empty or its brackets don't match") from error


def inline_ranges(expression: Expression) -> dict[str, Listed | None]:
    """The lists that a template spells out in place, as in {1..6:roll}."""
    if isinstance(expression, Group):
        return {name: found for item in expression.items for name, found in inline_ranges(item).items()}
    if isinstance(expression, ListReference) and expression.is_inline_range:
        bounds = expression.list_name.replace("..", ",").split(",")
        return {
            expression.list_name: _range(
                expression.list_name, dict(zip(("from", "to", "step"), bounds, strict=False))
            )
        }
    return {}


def _check_size(document: object) -> None:
    pending = [document]
    for entry in pending:
        if isinstance(entry, dict | list):
            pending.extend(entry.values() if isinstance(entry, dict) else entry)
        if len(pending) > MAX_ENTRIES:
            raise TemplateError(f"it has more than {MAX_ENTRIES:,} entries")


def _block(intent: str, body: object) -> BlockText:
    where = f"intent {intent}"
    block = _mapping(body, f"a block of {where}", _BLOCK_KEYS)
    templates = _texts(block.get("sentences"), f"the sentences of {where}")
    if not templates:
        raise TemplateError(f"a block of {where} has no sentences")
    required, excluded = (
        frozenset(_texts(_mapping(block.get(key), f"{key} of {where}").get("topic"), f"the topic of {where}"))
        for key in ("requires_context", "excludes_context")
    )
    slots = {
        slot: ", ".join(_texts(value, f"slot {slot} of {where}"))
        for slot, value in _mapping(block.get("slots"), f"the slots of {where}").items()
    }
    metadata = _mapping(block.get("metadata"), f"the metadata of {where}")
    examples = _texts(metadata.get("examples"), f"the examples of {where}")
    return BlockText(
        intent,
        templates,
        slots,
        required,
        excluded,
        _is_on(metadata.get("wake")),
        examples,
        _definitions(block),
    )


def _definitions(body: dict[str, object]) -> Definitions:
    rules = _mapping(body.get("expansion_rules"), "expansion_rules")
    return Definitions(
        {name: parse_template(_text(rule, f"rule <{name}>")) for name, rule in rules.items()},
        {name: _list(name, entry) for name, entry in _mapping(body.get("lists"), "lists").items()},
    )


def _list(name: str, body: object) -> Listed | None:
    where = f"list {{{name}}}"
    entry = _mapping(body, where, "values range wildcard")
    if values := _sequence(entry.get("values"), f"the values of {where}"):
        return Listed(tuple(_phrase(value, f"a value of {where}") for value in values))
    if "range" in entry:
        return _range(name, _mapping(entry["range"], f"the range of {where}", _RANGE_KEYS))
    if _is_on(entry.get("wildcard")):
        return None
    raise TemplateError(f"{where} has no values, range or wildcard")


def _phrase(body: object, where: str) -> tuple[Expression, str | None]:
    if isinstance(body, dict):
        entry = _mapping(body, where, "in out context metadata")
        return parse_template(_text(entry.get("in"), where)), _text(
            entry["out"], where
        ) if "out" in entry else None
    text = _text(body, where)
    return (parse_template(text), None) if set(text) & set("([{<|") else (TextChunk(text), text)


def _range(name: str, bounds: dict[str, Any]) -> Listed:
    try:
        wholes = range(int(bounds["from"]), int(bounds["to"]) + 1, int(bounds.get("step", 1)))
        parts, multiplier = _FRACTIONS[bounds.get("fractions", "")], float(bounds.get("multiplier", 1))
        if not 0 < len(wholes) * parts <= MAX_NUMBERS:
            raise TemplateError(f"the range {{{name}}} must hold from 1 to {MAX_NUMBERS:,} numbers")
        numbers = [
            round(whole + part / parts, 1) if part else whole for whole in wholes for part in range(parts)
        ]
        return Listed(
            tuple((TextChunk(number_words(number)), f"{number * multiplier:.12g}") for number in numbers)
        )
    except (KeyError, TypeError, ValueError, ArithmeticError) as error:
        raise TemplateError(f"the range {{{name}}} needs whole numbers for from, to and step") from error


def _mapping(value: object, where: str, known_keys: str = "") -> dict[str, object]:
    if not isinstance(value, dict):
        if value:
            raise TemplateError(f"{where} should be 'key: value' lines")
        return {}
    for key in map(str, value):
        if known_keys and key not in known_keys.split():
            hint = "".join(
                f" (did you mean {near!r}?)" for near in get_close_matches(key, known_keys.split(), 1)
            )
            raise TemplateError(f"{where} has the unknown key {key[:40]!r}{hint}")
    return {str(key): entry for key, entry in value.items()}


def _sequence(value: object, where: str) -> list[object]:
    if isinstance(value, dict):
        raise TemplateError(f"{where} should be a list, each line starting with '- '")
    return value if isinstance(value, list) else [value] if value else []


def _texts(value: object, where: str) -> list[str]:
    return [_text(entry, f"each of {where}") for entry in _sequence(value, where)]


def _text(value: object, where: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise TemplateError(f"{where} should be text, in quotes if it starts with a bracket")
    return value


def _is_on(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on")
