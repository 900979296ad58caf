"""The sentences that are live now, with this table's names in them, walked a word at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from intents.expectation import Choice, Expectation
from intents.templates.library import Block, Sentences
from intents.templates.network import Gap, Node, branch
from intents.text.words import Phrase, plain_words


@dataclass(frozen=True)
class Place:
    """Where a sentence may have got to after some words."""

    nodes: frozenset[Node]
    final: bool


class Grammar:
    def __init__(self, sentences: Sentences, expectation: Expectation, woken: bool) -> None:
        self.sentences, self.expectation = sentences, expectation
        # The wake word came just before, or there is none to wait for.
        self.woken = woken or expectation.wake_word is None
        self.blocks = [
            block
            for block in sentences.blocks
            if expectation.live(block.text.intent) and block.is_live(expectation.topics)
        ]
        self._following: dict[Place, dict[str, Place]] = {}
        self._places: dict[frozenset[Node], Place] = {}
        self._filled: dict[tuple[Gap, Node], list[Node]] = {}

    def open_blocks(self, woken: bool) -> list[Block]:
        return [block for block in self.blocks if woken or self.woken or not block.text.needs_wake_word]

    def choices(self, gap: Gap) -> tuple[Choice, ...]:
        if gap.wildcard:
            return tuple(Choice(word, word) for word in self.expectation.words if gap.list_name == "word")
        return self.expectation.players if gap.list_name == "player" else self.expectation.teams

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Everything that the sentences say but did not write: the wake word, players and teams."""
        wanted = self.expectation
        spoken = [wanted.wake_word, *(choice.spoken for choice in wanted.players + wanted.teams)]
        return tuple(dict.fromkeys(filter(None, spoken)))

    def start(self, woken: bool) -> Place:
        return self._place(block.start for block in self.open_blocks(woken))

    def following(self, place: Place) -> dict[str, Place]:
        """Each word that can come next, and where it leads. A wildcard offers only the likely words."""
        if place not in self._following:
            targets: dict[str, list[Node]] = {}
            for node in place.nodes:
                for word, nodes in node.ways.words.items():
                    targets.setdefault(word, []).extend(nodes)
            self._following[place] = {word: self._place(targets[word]) for word in sorted(targets)}
        return self._following[place]

    def walk(self, place: Place, words: Phrase) -> Place | None:
        for word in words:
            if word not in self.following(place):
                return None
            place = self.following(place)[word]
        return place

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words of the live templates and of the names."""
        named = (word for name in self.names for word in plain_words(name))
        return frozenset(named).union(*(block.vocabulary for block in self.blocks))

    def _place(self, nodes: Iterable[Node]) -> Place:
        key = frozenset(nodes)
        if key not in self._places:
            reached = list(key)
            for node in reached:
                for mark, target in node.ways.marks:
                    after = self._fill(mark, target) if isinstance(mark, Gap) else [target]
                    reached += (found for found in after if found not in reached)
            self._places[key] = Place(frozenset(reached), any(node.ways.final for node in reached))
        return self._places[key]

    def _fill(self, gap: Gap, end: Node) -> list[Node]:
        if (gap, end) not in self._filled:
            phrases = filter(None, (plain_words(choice.spoken) for choice in self.choices(gap)))
            self._filled[gap, end] = [branch(phrases, end)]
        return self._filled[gap, end]


@lru_cache(maxsize=16)
def grammar_for(sentences: Sentences, expectation: Expectation, woken: bool = False) -> Grammar:
    return Grammar(sentences, expectation, woken)
