"""Words against templates. Of all the ways to read them, the one that assumes least wins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count

from intents.candidate import Parse
from intents.english.commands import REPAIRS, SUPERSEDING, names_one_player_twice
from intents.english.phrases import (
    CONTRACTIONS,
    COURTESIES,
    ENDINGS,
    FILLERS,
    IDIOMS,
    JOINERS,
    LEAD_INS,
    YESES,
)
from intents.heard import Command
from intents.templates.grammar import Grammar
from intents.templates.library import Block
from intents.templates.network import Fill, Gap, Node
from intents.text.names import nearest_name
from intents.text.words import POSSESSIVE, Phrase, Word, plain_words

# What each liberty costs. Only their order matters: a wildcard is the last resort.
FILLER_COST = 0.1
RESPELLING_COST = 0.2
NAME_BY_SOUND_COST = 0.5
NEXT_COMMAND_COST = 0.4
# Dearer than a second command, so that the yes in "yes, what's the score?" counts when it is asked for.
YES_AS_FILLER_COST = 0.5
# Dearer than a correction inside the sentence, so that "plus on Ana, I meant Ben" is one bet.
REPAIR_COST = 0.7
WILDCARD_COST = 2.0
WILDCARD_WORD_COST = 0.6

MAX_COMMANDS = 4
# Ambiguous templates can be read in very many ways; the cheapest are tried first.
MAX_STEPS = 50_000

Slots = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class _Progress:
    slots: Slots = ()
    phrase_start: int = 0
    known_words: int = 0
    wildcard_words: int = 0
    open_ended: bool = False

    def after_known(self, words: int = 1, slots: Slots = ()) -> "_Progress":
        return _Progress(self.slots + slots, self.phrase_start, self.known_words + words, self.wildcard_words)


class Matcher:
    def __init__(self, text: str, words: Sequence[Word], grammar: Grammar, woken: bool) -> None:
        self._text, self._words, self._grammar = text, words, grammar
        self._plain = tuple(word.plain for word in words)
        self._blocks = grammar.open_blocks(woken)
        self._fillers = (*FILLERS, *grammar.sentences.skip_words)
        self._sentences: dict[int, dict[int, Parse]] = {}

    def best(self) -> Parse | None:
        """The reading that accounts for all the words."""
        if self._plain[:2] in IDIOMS:
            return None
        whole: list[Parse] = []
        so_far: dict[int, Parse | None] = {0: None}
        for _ in range(MAX_COMMANDS):
            longer: dict[int, Parse] = {}
            for position, before in so_far.items():
                for end, match in self._commands_after(position, before):
                    if end not in longer or match.cost < longer[end].cost:
                        longer[end] = match
            for end, match in longer.items():
                endings = COURTESIES if match.open_ended else ENDINGS
                skipped = self._skip(end, endings).get(len(self._plain))
                if skipped is not None:
                    whole.append(replace(match, cost=match.cost + skipped))
            so_far = {end: match for end, match in longer.items() if not match.open_ended}
        return min(whole, key=lambda match: match.cost, default=None)

    def only_fillers(self) -> bool:
        return len(self._plain) in self._skip(0, LEAD_INS)

    def _commands_after(self, position: int, before: Parse | None) -> Iterator[tuple[int, Parse]]:
        for start, skipped in self._skip(position, JOINERS if before else LEAD_INS).items():
            for end, match in self._sentences_from(start).items():
                if before is None:
                    yield end, replace(match, cost=match.cost + skipped)
                elif match.known_words:
                    yield end, _joined(before, match, skipped + NEXT_COMMAND_COST)

    def _skip(self, position: int, phrases: tuple[Phrase, ...]) -> dict[int, float]:
        """Where a run of these phrases and fillers can end, and at what cost."""
        reached = {position: 0.0}
        for start in range(position, len(self._plain)):
            if start not in reached:
                continue
            for phrase in phrases + self._fillers:
                if self._plain[start : start + len(phrase)] == phrase:
                    cost = YES_AS_FILLER_COST if phrase in YESES else FILLER_COST
                    reached.setdefault(start + len(phrase), reached[start] + cost)
        return reached

    def _sentences_from(self, start: int) -> dict[int, Parse]:
        """The cheapest single sentence to each place where one can end."""
        if start in self._sentences:
            return self._sentences[start]
        found = self._sentences[start] = {}
        order = count()
        heap = [(0.0, next(order), block, block.start, start, _Progress()) for block in self._blocks]
        seen = set[tuple[Node, int]]()
        while heap and len(seen) < MAX_STEPS:
            cost, _, block, node, position, progress = heappop(heap)
            if (node, position) in seen:
                continue
            seen.add((node, position))
            if node.ways.final and position > start and not names_one_player_twice(dict(progress.slots)):
                found.setdefault(position, _finished(block, progress, cost))
            for extra, target, end, further in self._steps(node, position, progress):
                heappush(heap, (cost + extra, next(order), block, target, end, further))
        return found

    def _steps(
        self, node: Node, position: int, progress: _Progress
    ) -> Iterator[tuple[float, Node, int, _Progress]]:
        for mark, target in node.ways.marks:
            if isinstance(mark, Fill) and mark.slot is None:
                yield 0.0, target, position, replace(progress, phrase_start=position)
            elif isinstance(mark, Fill):
                value = (
                    self._as_written(progress.phrase_start, position) if mark.value is None else mark.value
                )
                yield 0.0, target, position, progress.after_known(0, ((str(mark.slot), value),))
            elif mark.wildcard:
                yield from self._wildcard_steps(mark, target, position, progress)
            else:
                yield from self._name_steps(mark, target, position, progress)
        for cost, end, spelling in self._spellings(position):
            targets = [node]
            for word in spelling:
                targets = [after for target in targets for after in target.ways.words.get(word, ())]
            for target in targets:
                yield cost, target, end, progress.after_known()
        if progress.known_words and not progress.open_ended:
            for filler in self._fillers:
                if self._plain[position : position + len(filler)] == filler:
                    yield FILLER_COST, node, position + len(filler), progress

    def _spellings(self, position: int) -> Iterator[tuple[float, int, Phrase]]:
        if position == len(self._plain):
            return
        word, end = self._plain[position], position + 1
        yield 0.0, end, (word,)
        if word in (POSSESSIVE, "is", "s"):
            yield RESPELLING_COST, end, ("is" if word == POSSESSIVE else POSSESSIVE,)
        if end < len(self._plain):
            # "score board" for "scoreboard".
            yield RESPELLING_COST, end + 1, (word + self._plain[end].lstrip("'"),)
        for cut in range(1, min(len(word), 12)):
            # "timeout" for "time out", and "dont" and "whats" as they are typed.
            if word[cut:] == "s":
                yield RESPELLING_COST, end, (word[:cut], POSSESSIVE)
            elif word[cut:] in CONTRACTIONS:
                yield RESPELLING_COST, end, (f"{word[:cut]}'{word[cut:]}",)
            elif 1 < cut < len(word) - 1:
                yield RESPELLING_COST, end, (word[:cut], word[cut:])

    def _name_steps(
        self, gap: Gap, target: Node, position: int, progress: _Progress
    ) -> Iterator[tuple[float, Node, int, _Progress]]:
        choices = self._grammar.choices(gap)
        longest = max((len(plain_words(choice.spoken)) for choice in choices), default=0)
        for end in range(position + 1, min(position + max(longest, 2), len(self._plain)) + 1):
            words = self._plain[position:end]
            if found := nearest_name(" ".join(words), choices):
                exact = any(plain_words(choice.spoken) == words for choice in choices)
                if exact or POSSESSIVE not in words:
                    cost = 0.0 if exact else NAME_BY_SOUND_COST + found[1]
                    yield cost, target, end, progress.after_known(slots=((gap.slot, found[0]),))
            if words[-1].endswith("s") and (found := nearest_name(" ".join(words)[:-1], choices, within=0)):
                for after in target.ways.words.get(POSSESSIVE, ()):
                    yield RESPELLING_COST, after, end, progress.after_known(slots=((gap.slot, found[0]),))

    def _wildcard_steps(
        self, gap: Gap, target: Node, position: int, progress: _Progress
    ) -> Iterator[tuple[float, Node, int, _Progress]]:
        if self._plain[position : position + 1] in (*FILLERS, (POSSESSIVE,)):
            return
        for end in range(position + 1, len(self._plain) + 1):
            slots = (*progress.slots, (gap.slot, self._as_written(position, end)))
            words = end - position
            further = _Progress(
                slots, 0, progress.known_words, progress.wildcard_words + words, open_ended=True
            )
            yield WILDCARD_COST + WILDCARD_WORD_COST * words, target, end, further

    def _as_written(self, start: int, end: int) -> str:
        return self._text[self._words[start].start : self._words[end - 1].end] if end > start else ""


def _finished(block: Block, progress: _Progress, cost: float) -> Parse:
    command = Command(block.text.intent, block.text.slots | dict(progress.slots))
    return Parse((command,), cost, progress.known_words, progress.wildcard_words, progress.open_ended)


def _joined(before: Parse, match: Parse, extra_cost: float) -> Parse:
    last, (command,) = before.commands[-1], match.commands
    # In "Ana places plus on Ben and minus on Cy" both tokens are Ana's.
    if command.intent == last.intent and "by" in last.slots:
        command = Command(command.intent, {"by": last.slots["by"], **command.slots})
    # "Yes, yes!" is one answer.
    repeated = command.intent == last.intent and last.slots.items() <= command.slots.items()
    superseded = repeated or {command.intent, last.intent} in SUPERSEDING
    return Parse(
        (*before.commands[: -1 if superseded else None], command),
        before.cost + match.cost + extra_cost + REPAIR_COST * (command.intent in REPAIRS),
        max(before.known_words, match.known_words) if superseded else before.known_words + match.known_words,
        before.wildcard_words + match.wildcard_words,
        match.open_ended,
    )
