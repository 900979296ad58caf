"""What training sees: utterances from the examples and from public text, roughened as speech is."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from intents.classifier.mentions import ways_to_read
from intents.classifier.senses import NO_ROLE, TALK, Sense, Shape, parse_sense
from intents.english.phrases import ARTICLES, SOME_PLAYER, SOME_TEAM
from intents.expectation import Choice, Expectation
from intents.text.words import POSSESSIVE, plain_words
from training.classifier import clinc
from training.classifier.sampler import Lesson, Syllabus
from training.classifier.templates import Examples, Line, Said, examples_digest

# The share of the lessons from each source, while all are equally hard.
OWN_COMMANDS, OWN_TALK, QUOTED = 0.53, 0.24, 0.05
CLINC_COMMANDS, CLINC_OTHERS, PROSE, GARBLE = 0.04, 0.1, 0.04, 0.12
# What is said in every round counts for more than its number of lines.
EMPHASIS = {
    "yes": 1.5, "no": 1.5, "start_timer": 1.6, "pause_timer": 1.5, "resume_timer": 1.5, "done": 1.5,
    "reveal_clue": 1.7, "place_token": 1.7, "team_got_it": 1.5, "rule_question": 0.6,
}  # fmt: skip
LISTED_WEIGHT, LEAST_WEIGHT = 0.8, 10.0
# A "yes" before one of these would change what it means.
VERDICTS = ("yes", "no", "reveal_clue", "correct_verdict", "talk")
DRAWS_TO_SURVEY = 150
STAND_INS = {SOME_PLAYER, SOME_TEAM}
TABLE = Expectation(players=(Choice(SOME_PLAYER, SOME_PLAYER),), teams=(Choice(SOME_TEAM, SOME_TEAM),))


class Course:
    def __init__(self, examples: Examples, seed: int) -> None:
        self._examples, self._chance = examples, Random(seed)
        self.shapes: dict[Sense, set[Shape]] = defaultdict(set)
        self.words, self.digest = set[str](), examples_digest()
        # Words that stand under several senses belong to the one that has all of their commands.
        self._shared: dict[tuple[str, tuple[str, ...]], Sense] = {}
        for line in examples.lines:
            for _ in range(min(DRAWS_TO_SURVEY, examples.variety(line.template) ** 2)):
                self._survey(examples.draw(line, self._chance))
        self.senses = sorted(self.shapes)
        self._index = {sense: index for index, sense in enumerate(self.senses)}
        slots = {slot for shapes in self.shapes.values() for shape in shapes for slot, _ in shape}
        self.roles = [NO_ROLE, *sorted(slots)]

    def syllabus(self, clinc_file: Path, wordnet: Path) -> Syllabus:
        rows = [json.loads(line) for line in clinc_file.read_text("utf-8").splitlines()]
        asking = [partial(self._from_clinc, row) for row in rows if row["label"] in clinc.COMMANDS]
        others = [partial(self._from_clinc, row) for row in rows if row["label"] not in clinc.COMMANDS]
        talk = [line for line in self._examples.lines if line.sense == TALK]
        commands = [line for line in self._examples.lines if line.sense != TALK]
        syllabus, weights = Syllabus(self._chance), self._weights(commands)
        syllabus.add(CLINC_COMMANDS, asking)
        syllabus.add(CLINC_OTHERS, others, mostly_easy=True)
        prose = _prose(wordnet)
        syllabus.add(PROSE, [partial(self._from_text, text, [TALK]) for text in prose], mostly_easy=True)
        syllabus.add(GARBLE, [partial(self._garbled, talk, prose)])
        syllabus.add(OWN_TALK, [partial(self._from_line, line) for line in talk], self._weights(talk))
        syllabus.add(QUOTED, [partial(self._quoted, line) for line in commands], weights, mostly_easy=True)
        syllabus.add(OWN_COMMANDS, [partial(self._from_line, line) for line in commands], weights)
        return syllabus

    def _survey(self, said: Said) -> None:
        self.shapes[said.sense].add(tuple(sorted(said.open_slots.items())))
        unnamed = "".join(text if role == NO_ROLE else " " for text, role in said.pieces)
        self.words.update(plain_words(unnamed))
        if len(said.sense) > 1:
            self._shared |= {(option.intent, plain_words(said.text)): said.sense for option in said.sense}

    def _weights(self, lines: list[Line]) -> list[float]:
        weights = [
            LISTED_WEIGHT if line.listed else (2 + self._examples.choices_in(line.template)) ** 0.8 / 3
            for line in lines
        ]
        totals = defaultdict[Sense, float](float)
        for line, weight in zip(lines, weights, strict=True):
            totals[line.sense] += weight
        return [
            weight * EMPHASIS.get(line.sense[0].intent, 1) * max(LEAST_WEIGHT / totals[line.sense], 1) ** 0.7
            for line, weight in zip(lines, weights, strict=True)
        ]

    def _from_line(self, line: Line) -> Lesson:
        said = self._examples.draw(line, self._chance)
        sense = said.sense
        if not said.open_slots:
            sense = self._shared.get((sense[0].intent, plain_words(said.text)), sense)
        return self._lesson(said, [sense], has_roles=True)

    def _quoted(self, line: Line) -> Lesson:
        """A command's words, reported or about something else, are talk."""
        text = self._examples.draw(line, self._chance).text.removesuffix("?")
        before, after = (self._examples.draw_rule(rule, self._chance) for rule in ("quoting", "elsewhere"))
        return self._from_text(self._chance.choice((f"{before} {text}", f"{text} {after}")), [TALK])

    def _garbled(self, talk: list[Line], prose: list[str]) -> Lesson:
        """Far-off talk is transcribed as scraps of sentences, which mean nothing."""
        chance, words = self._chance, list[str]()
        while len(words) < 3 or (len(words) < 7 and chance.random() < 0.4):
            spoken = chance.random() < 0.6
            source = (
                self._examples.draw(chance.choice(talk), chance).text if spoken else chance.choice(prose)
            ).split()
            start = chance.randrange(len(source) or 1)
            words += source[start : start + chance.randint(1, 2)]
        return self._from_text(" ".join(words).replace("?", ""), [TALK])

    def _from_clinc(self, row: dict[str, str]) -> Lesson:
        senses = []
        for name in clinc.senses_of(row["label"], row["text"]):
            intent = name.removesuffix("*")
            senses += [sense for sense in self.senses if sense[0].intent == intent and name != intent]
            senses += [parse_sense(name)] if name == intent else []
        if len(senses) == 1:
            senses = [self._shared.get((senses[0][0].intent, plain_words(row["text"])), senses[0])]
        return self._from_text(row["text"], senses)

    def _from_text(self, text: str, senses: list[Sense]) -> Lesson:
        return self._lesson(Said((), [(text, NO_ROLE)]), senses, has_roles=False)

    def _lesson(self, said: Said, senses: list[Sense], has_roles: bool) -> Lesson:
        text, chance = said.text, self._chance
        role_at = [role for piece, role in said.pieces for _ in piece] + [NO_ROLE]
        # With all of its words counted ordinary, none is taken for a name by its sound.
        tokens = next(ways_to_read(text.removesuffix("?"), TABLE, frozenset(plain_words(text)) - STAND_INS))
        words = list(self._roughened([(token.plain, role_at[token.start]) for token in tokens]))
        if has_roles and senses[0][0].intent not in VERDICTS and chance.random() < 0.03:
            words = self._extra("agreeing") + words
        # Transcripts often lack the question mark, and now and then have a stray one.
        if chance.random() < (0.4 if text.endswith("?") else 0.03):
            words.append(("?", NO_ROLE))
        return Lesson(
            [word for word, _ in words],
            [self._index[sense] for sense in senses if sense in self._index],
            [role for _, role in words] if has_roles else None,
        )

    def _roughened(self, words: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        chance, called = self._chance.random, self._chance.random()
        yield from self._extra("calling" if called < 0.15 else "before" if called < 0.33 else "")
        yield from self._extra("aside" if chance() < 0.06 else "")
        if len(words) > 2 and chance() < 0.05:
            # A false start.
            yield from (
                (word, NO_ROLE) for word, role in words[: self._chance.randint(1, 2)] if role == NO_ROLE
            )
        for index, (word, role) in enumerate(words):
            if index and word[0] != "'" and role == NO_ROLE and chance() < 0.01:
                yield self._chance.choice(("um", "uh", "like", "er")), NO_ROLE
            if role == NO_ROLE and word in (*ARTICLES, "the", "to") and len(words) > 3 and chance() < 0.08:
                continue
            yield self._as_typed(word) if role == NO_ROLE else word, role
        ending = chance()
        yield from self._extra(
            "after" if ending < 0.1 else "calling" if ending < 0.14 and called > 0.15 else ""
        )

    def _as_typed(self, word: str) -> str:
        slip = self._chance.random()
        if word == POSSESSIVE and slip < 0.06:
            return "is"
        if len(word) > 4 and word not in STAND_INS and slip < 0.01:
            at = self._chance.randrange(1, len(word))
            return word[:at] + word[at + 1 :]
        return word.replace("'", "") if len(word) > 2 and slip > 0.9 else word

    def _extra(self, rule: str) -> list[tuple[str, str]]:
        text = self._examples.draw_rule(rule, self._chance) if rule else ""
        return [(word, NO_ROLE) for word in plain_words(text)]


def _prose(wordnet: Path) -> list[str]:
    """WordNet's sample sentences: short, everyday, and about anything at all."""
    text = "".join(path.read_text("utf-8") for path in sorted(wordnet.glob("data.*")))
    return [sample for sample in re.findall(r'"([^"\n]+)"', text) if 4 <= len(sample.split()) <= 14]
