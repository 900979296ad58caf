"""Templates as a network of words. Its size grows with the templates, not with the sentences they allow."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from hassil import expression as hassil

from intents.text.words import plain_words

# The built-in sentences take a few thousand; a list of 10,000 phrases used five times fits.
MAX_EDGES = 300_000
MAX_PERMUTED = 8
MAX_DEPTH = 100
# Ways to finish one word, as in "(a|b)(c|d)(e|f)".
MAX_WORD_PATHS = 100_000


class TemplateError(Exception):
    """Why a template can't be used, as the end of a sentence."""


@dataclass(frozen=True)
class Listed:
    """Phrases and their values. With no value, the slot takes the words as said."""

    phrases: tuple[tuple[hassil.Expression, str | None], ...]


@dataclass(frozen=True)
class Gap:
    """A slot that is filled when listening: by a `player`, a `team`, or any words at all."""

    list_name: str
    slot: str
    wildcard: bool


@dataclass(frozen=True)
class Fill:
    """The end of a listed phrase or, with no slot, its start."""

    slot: str | None = None
    value: str | None = None


@dataclass
class Ways:
    """Everything that can come next at one place in a sentence."""

    words: dict[str, list[Node]] = field(default_factory=dict)
    marks: list[tuple[Gap | Fill, Node]] = field(default_factory=list)
    final: bool = False


class Node:
    """A template may branch inside a word ("token[s]"), so edges hold pieces that `ways` joins."""

    def __init__(self, final: bool = False) -> None:
        self.edges: list[tuple[str | Gap | Fill, Node]] = []
        self.final = final

    @cached_property
    def ways(self) -> Ways:
        ways, seen = Ways(), set[tuple[str, Node]]()
        pending = [("", self)]
        while pending:
            text, node = place = pending.pop()
            if place in seen:
                continue
            seen.add(place)
            if len(seen) > MAX_WORD_PATHS:
                raise TemplateError(f"one word has more than {MAX_WORD_PATHS:,} spellings")
            # Joined to a list or to the end, a word is over too.
            if text.endswith(" ") or node.final or not isinstance(node.edges[0][0], str):
                if words := plain_words(text):
                    ways.words.setdefault(words[0], []).append(chain(words[1:], node))
                    continue
                text = ""
            ways.final |= node.final
            for label, target in reversed(node.edges):
                if isinstance(label, str):
                    pending.append((text + label, target))
                else:
                    ways.marks.append((label, target))
        return ways


def chain(words: tuple[str, ...], end: Node) -> Node:
    """A node from which just these plain words lead to `end`."""
    for word in reversed(words):
        end, after = Node(), end
        end.ways = Ways({word: [after]})
    return end


def branch(phrases: Iterable[tuple[str, ...]], end: Node) -> Node:
    """A node from which any of these phrases leads to `end`."""
    node = Node()
    node.ways = Ways()
    for first, *rest in phrases:
        node.ways.words.setdefault(first, []).append(chain(tuple(rest), end))
    return node


@dataclass
class Budget:
    edges_left: int = MAX_EDGES


@dataclass
class Builder:
    rules: Mapping[str, hassil.Expression]
    # None stands for a wildcard.
    lists: Mapping[str, Listed | None]
    supplied: frozenset[str]
    budget: Budget

    def build(self, expression: hassil.Expression, end: Node, depth: int = 0) -> Node:
        """The node from which `expression` leads to `end`."""
        if depth > MAX_DEPTH:
            raise TemplateError("its rules refer to each other without end, or nest too deeply")
        match expression:
            case hassil.TextChunk():
                return self._node((expression.text, end)) if expression.text else end
            case hassil.Alternative():
                return self._node(*(("", self.build(item, end, depth + 1)) for item in expression.items))
            case hassil.Permutation():
                return self._permutation(expression.items, end, depth + 1)
            case hassil.Group():
                for item in reversed(expression.items):
                    end = self.build(item, end, depth + 1)
                return self._node(("", end))
            case hassil.RuleReference():
                if expression.rule_name not in self.rules:
                    raise TemplateError(f"there is no rule <{expression.rule_name}>")
                return self.build(self.rules[expression.rule_name], end, depth + 1)
            case hassil.ListReference():
                return self._list(expression, end, depth + 1)
        raise TemplateError("it holds something that is not a template")

    def _list(self, reference: hassil.ListReference, end: Node, depth: int) -> Node:
        name, slot = reference.list_name, reference.slot_name
        if name in self.supplied:
            return self._node((Gap(name, slot, wildcard=False), end))
        if name not in self.lists:
            raise TemplateError(f"there is no list {{{name}}}")
        listed = self.lists[name]
        if listed is None:
            return self._node((Gap(name, slot, wildcard=True), end))
        starts = [
            self.build(said, self._node((Fill(slot, value), end)), depth) for said, value in listed.phrases
        ]
        return self._node((Fill(), self._node(*(("", start) for start in starts))))

    def _permutation(self, items: list[hassil.Expression], end: Node, depth: int) -> Node:
        if len(items) > MAX_PERMUTED:
            raise TemplateError(f"it permutes {len(items)} parts, and the limit is {MAX_PERMUTED}")
        unsaid = {frozenset[int](): end}
        for count in range(1, len(items) + 1):
            for left in map(frozenset, combinations(range(len(items)), count)):
                starts = [self.build(items[index], unsaid[left - {index}], depth) for index in sorted(left)]
                unsaid[left] = self._node(*(("", start) for start in starts))
        return unsaid[frozenset(range(len(items)))]

    def _node(self, *edges: tuple[str | Gap | Fill, Node]) -> Node:
        self.budget.edges_left -= len(edges)
        if self.budget.edges_left < 0:
            raise TemplateError(f"the sentences are too large: the limit is {MAX_EDGES:,} pieces of text")
        node = Node()
        node.edges.extend(edges)
        return node
