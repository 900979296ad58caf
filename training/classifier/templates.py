"""The example files and the listed sentences, as templates from which utterances are drawn at random."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import prod
from pathlib import Path
from random import Random

from hassil import expression as hassil

from intents.classifier.senses import NO_ROLE, TALK, Kind, Option, Sense, parse_sense
from intents.templates.library import Sentences
from intents.templates.network import Listed
from intents.templates.sentence_file import parse_template
from models.errors import Problem
from models.sketch.vocabulary import general_words, spoken, words

EXAMPLES_FOLDER = Path(__file__).with_name("examples")
AND_THEN = "&&"
Rules = dict[str, hassil.Expression]
_KINDS = {"player": Kind.PLAYER, "team": Kind.TEAM, "number": Kind.NUMBER}


@dataclass(frozen=True)
class Example:
    sense: Sense
    template: hassil.Expression
    # It is one of the listed sentences.
    listed: bool = False
    # For a remark, the moment that it was written for.
    moment: str | None = None
    # A second request in the same line.
    then: "Example | None" = None


@dataclass
class Utterance:
    sense: Sense
    # The text, in pieces, each with the slot that it fills.
    pieces: list[tuple[str, str]] = field(default_factory=list)
    open_slots: dict[str, Kind] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)


def example_lines() -> list[tuple[str, str]]:
    """Where each line of the example files stands, and the line. Comments and blanks are left out."""
    return [
        (f"{path.name}, line {number}", line.strip())
        for path in sorted(EXAMPLES_FOLDER.rglob("*.txt"))
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1)
        if line.strip() and not line.startswith("#")
    ]


def examples_digest() -> str:
    return hashlib.sha256("\n".join(line for _, line in example_lines()).encode()).hexdigest()


class Examples:
    def __init__(self, sentences: Sentences) -> None:
        self._shared, self.lines = sentences.shared, list[Example]()
        self._odds: dict[int, list[float]] = {}
        choices: dict[str, list[hassil.Expression]] = defaultdict(list)
        choices["word"] += (hassil.TextChunk(spoken(word)) for word in (*words(), *general_words()[::2]))
        senses: list[Sense] = []
        for place, line in example_lines():
            if line.startswith("="):
                senses = [parse_sense(part) for part in line[1:].split(AND_THEN)]
            elif line.startswith("$"):
                name, _, template = line[1:].partition(" ")
                rule = parse_template(template)
                choices[name] += rule.items if isinstance(rule, hassil.Alternative) else [rule]
            elif len(senses) == len(parts := line.split(AND_THEN)):
                self.lines.append(_example(senses, parts))
            else:
                raise Problem(f"{place} has no '= intent' line before it with as many parts.")
        self._rules: Rules = {name: hassil.Alternative(items) for name, items in choices.items()}
        for block in sentences.blocks:
            text = block.text
            option = Option(text.intent, tuple(sorted(text.slots.items())), tuple(sorted(text.topics)))
            self.lines += (Example((option,), parse_template(line), listed=True) for line in text.templates)

    def draw(self, line: Example, chance: Random) -> Utterance:
        said = Utterance(line.sense)
        self._say(line.template, self._shared.rules if line.listed else self._rules, NO_ROLE, said, chance)
        return said

    def draw_rule(self, name: str, chance: Random) -> str:
        return self.draw(Example((), self._rules[name]), chance).text

    def variety(self, expression: hassil.Expression) -> int:
        """How many wordings a line has, counting each rule as a few."""
        match expression:
            case hassil.Alternative():
                return sum(map(self.variety, expression.items))
            case hassil.Group():
                return prod(map(self.variety, expression.items))
        return 1 if isinstance(expression, hassil.TextChunk) else 2

    def choices_in(self, expression: hassil.Expression) -> int:
        """How many alternatives a line spells out, which is how much there is in it to learn."""
        if not isinstance(expression, hassil.Group):
            return 0 if isinstance(expression, hassil.TextChunk) else 2
        own = len(expression.items) if isinstance(expression, hassil.Alternative) else 0
        return own + sum(map(self.choices_in, expression.items))

    def _odds_of(self, choice: hassil.Alternative) -> list[float]:
        """Returns the alternatives' cumulative weights.

        An alternative with many wordings comes up more often, but never crowds out the rest.
        """
        if id(choice) not in self._odds:
            self._odds[id(choice)] = list(accumulate(self.variety(item) ** 0.6 for item in choice.items))
        return self._odds[id(choice)]

    def _say(
        self, expression: hassil.Expression, rules: Rules, role: str, said: Utterance, chance: Random
    ) -> None:
        match expression:
            case hassil.TextChunk():
                said.pieces.append((expression.original_text or expression.text, role))
            case hassil.Alternative():
                (item,) = chance.choices(expression.items, cum_weights=self._odds_of(expression))
                self._say(item, rules, role, said, chance)
            case hassil.Group():
                for item in expression.items:
                    self._say(item, rules, role, said, chance)
            case hassil.RuleReference():
                self._say(rules[expression.rule_name], rules, role, said, chance)
            case hassil.ListReference() if ".." in expression.list_name:
                first, last, *step = map(int, expression.list_name.replace("..", ",").split(","))
                said.pieces.append((str(chance.randrange(first, last + 1, *step)), role))
            case hassil.ListReference():
                self._fill(expression.list_name, expression.slot_name, said, chance)

    def _fill(self, name: str, slot: str, said: Utterance, chance: Random) -> None:
        listed, kind = self._shared.lists.get(name), _KINDS.get(name, Kind.TEXT)
        if isinstance(listed, Listed):
            phrase, value = chance.choice(listed.phrases)
            if not all(value and value.isdigit() for _, value in listed.phrases):
                self._say(phrase, self._rules, NO_ROLE, said, chance)
                if slot != NO_ROLE:
                    first, *others = said.sense
                    slots = tuple(sorted((dict(first.slots) | {slot: str(value)}).items()))
                    said.sense = (replace(first, slots=slots), *others)
                return
            self._say(phrase, self._rules, slot, said, chance)
            kind = Kind.NUMBER
        elif name == "names":
            count = chance.randint(1, 4)
            for left in reversed(range(count)):
                self._say(self._rules["name"], self._rules, slot, said, chance)
                said.pieces.append((" and " if left == 1 else " ", NO_ROLE))
        else:
            self._say(self._rules[name], self._rules, slot, said, chance)
        if slot != NO_ROLE:
            said.open_slots[slot] = Kind.SECONDS if slot == "seconds" else kind


def _example(senses: list[Sense], parts: list[str]) -> Example:
    text, first = parts[0].strip(), senses[0][0]
    template = parse_template(text.removesuffix("?"))
    if text.endswith("?"):
        template = hassil.Sequence([template, hassil.TextChunk("?")])
    if first.intent == TALK[0].intent:
        return Example(TALK, template, moment=next(iter(first.topics), None))
    return Example(senses[0], template, then=_example(senses[1:], parts[1:]) if senses[1:] else None)
