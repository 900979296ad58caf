"""All the sentences that a game, or one hassil file, knows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path

from hassil.expression import Alternative

from intents.english import SENTENCES_FOLDER
from intents.templates.network import Budget, Builder, Node, TemplateError
from intents.templates.sentence_file import (
    BlockText,
    Definitions,
    inline_ranges,
    parse_template,
    read_sentence_file,
)
from intents.text.words import plain_words
from models.errors import Problem

# Lists that come from the Expectation, unless the file has its own.
SUPPLIED_LISTS = frozenset({"player", "team"})


class Block:
    """Templates that share an intent, fixed slots and topics."""

    def __init__(self, text: BlockText, shared: Definitions, budget: Budget) -> None:
        self.text, self._shared, self._budget = text, shared, budget

    def is_live(self, topics: frozenset[str]) -> bool:
        return not self.text.excluded_topics & topics and (
            not self.text.topics or bool(self.text.topics & topics)
        )

    @cached_property
    def start(self) -> Node:
        """The first node of the block's network, which is built when first needed."""
        templates = Alternative([parse_template(template) for template in self.text.templates])
        rules, lists = self._shared.rules | self.text.own.rules, self._shared.lists | self.text.own.lists
        for expression in (templates, *rules.values()):
            lists |= inline_ranges(expression)
        supplied = frozenset(name for name in SUPPLIED_LISTS if not lists.get(name))
        try:
            return Builder(rules, lists, supplied, self._budget).build(templates, Node(final=True))
        except TemplateError as error:
            raise TemplateError(f"in intent {self.text.intent}, {error}") from error

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        pending, seen, words = [self.start], {self.start}, set[str]()
        for node in pending:
            words.update(node.ways.words)
            after = {target for targets in node.ways.words.values() for target in targets}
            after.update(target for _, target in node.ways.marks)
            pending += after - seen
            seen |= after
        return frozenset(words)


class Sentences:
    def __init__(self, paths: list[Path], trusted: bool = False) -> None:
        shared, budget = Definitions(), Budget()
        self.shared = shared
        # The classifier was trained for the game's own sentences, and for no others.
        self.has_classifier = trusted
        self.blocks: list[Block] = []
        self.skip_words: list[tuple[str, ...]] = []
        for path in paths:
            with _naming(path):
                file = read_sentence_file(path, trusted)
            shared.rules |= file.shared.rules
            shared.lists |= file.shared.lists
            self.blocks += [Block(text, shared, budget) for text in file.blocks]
            self.skip_words += filter(None, map(plain_words, file.skip_words))

    @staticmethod
    @cache
    def builtin() -> Sentences:
        return Sentences(sorted(SENTENCES_FOLDER.glob("*.yaml")), trusted=True)

    @staticmethod
    def from_file(path: str | Path) -> Sentences:
        sentences = Sentences([Path(path)])
        with _naming(Path(path)):
            sentences.check()
        return sentences

    @property
    def topics(self) -> frozenset[str]:
        return frozenset(topic for block in self.blocks for topic in block.text.topics)

    def check(self) -> None:
        """Build everything now, so that no fault waits until someone speaks."""
        if not self.blocks:
            raise TemplateError("it has no intents")
        for block in self.blocks:
            if not block.vocabulary and not block.start.ways.marks:
                raise TemplateError(f"a block of intent {block.text.intent} has no words")


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except TemplateError as error:
        raise Problem(" ".join(f"Can't use the sentences in {path}: {error}.".split())) from error
