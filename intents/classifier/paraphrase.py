"""Reading by meaning, for words that are no listed sentence."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from intents.candidate import COST_OF_A_PARAPHRASE, Candidate, Parse
from intents.classifier.asking import or_question
from intents.classifier.mentions import Token, ways_to_read, with_pauses
from intents.classifier.model import Chances, Classifier, open_classifier
from intents.classifier.questions import read_question
from intents.classifier.senses import TALK, WOKEN, Option, Sense
from intents.classifier.slots import fill
from intents.english.commands import commands_of, without_repeats
from intents.english.phrases import MENTIONING
from intents.templates.grammar import Grammar

# Longer than this is a story, not a request.
MAX_WORDS = 48
# What a sense's chance is multiplied by. People seldom ask for what this game lacks, or call the host only
# to chat.
NOT_LIVE, TALK_WHEN_WOKEN = 0.5, 0.2
# Where a word may or may not be a name, this favours the reading that has a use for the name.
NAMED = 0.15
# Less likely than this, nobody would ask about it.
LEAST_SURENESS = 0.08
# A line is split where a second request is this likely to begin, and a part counts if it is this sure.
LEAST_TO_SPLIT, LEAST_FOR_A_CLAUSE = 0.5, 0.8

NOTHING = Candidate(None, paraphrased=True, sureness=0.0)


def read_by_meaning(text: str, grammar: Grammar) -> Candidate | None:
    """The likeliest commands, or None with no classifier."""
    if not (classifier := open_classifier()):
        return None
    candidates = []
    for tokens in ways_to_read(text, grammar.expectation, classifier.ordinary_words):
        calls = list(_calls(text, tokens))
        reader = _Reader(classifier, text, grammar, bool(calls))
        # What comes before the host's name may be other talk.
        starts = {0, *(at for at in calls[-1:] if at < len(tokens) - 2)}
        candidates += [replace(reader.read(tokens[start:]), woken=bool(calls)) for start in starts]
    names = {choice.value for choice in grammar.expectation.players + grammar.expectation.teams}

    def merit(candidate: Candidate) -> tuple[float, bool]:
        named = any(names.intersection(command.slots.values()) for command in candidate.commands)
        return candidate.sureness * (1 + NAMED * named), candidate.woken

    return max(candidates, key=merit)


def chance_of_a_request(text: str, grammar: Grammar) -> float:
    """That the words are no table talk, at this moment. With no classifier, they are taken to be none."""
    if not (classifier := open_classifier()):
        return 1.0
    tokens = next(ways_to_read(text, grammar.expectation, classifier.ordinary_words))
    chances = classifier.read(grammar.expectation.moment, with_pauses(text, tokens))
    return 1 - float(chances.senses[classifier.senses.index(TALK)])


def _calls(text: str, tokens: list[Token]) -> Iterator[int]:
    """Where the wake word calls the host, and isn't just spoken of."""
    for at, token in enumerate(tokens):
        if token.is_wake_word:
            before = tokens[at - 1] if at else None
            if not before or before.plain not in MENTIONING or text[before.end : token.start].strip():
                yield at


class _Reader:
    """Reads parts of one text."""

    def __init__(self, classifier: Classifier, text: str, grammar: Grammar, called: bool) -> None:
        self._classifier, self._text = classifier, text
        self._expectation = wanted = grammar.expectation
        self._topics = wanted.topics | ({WOKEN} if called or grammar.woken else set())
        # While people guess or dictate, much of what is typed is that too.
        self._addressed = called or (grammar.woken and not wanted.crowded)
        self._talk_odds = TALK_WHEN_WOKEN if self._addressed else 1

    def read(self, tokens: list[Token]) -> Candidate:
        """The requests in the words, or the question."""
        request = self.clauses(tokens)
        words = tuple(token.plain for token in tokens if not token.is_wake_word and token.plain != "?")
        if not 0 < len(words) <= MAX_WORDS:
            return request
        read = partial(read_question, self._text, tokens, self._classifier.encoder)
        return or_question(request, words, self._expectation, self._addressed, read)

    def clauses(self, tokens: list[Token]) -> Candidate:
        """The request in the words or, where a second one begins among them, both."""
        if not 0 < len(tokens) <= MAX_WORDS:
            return NOTHING
        chances = self._classifier.read(self._expectation.moment, with_pauses(self._text, tokens))
        at = int(chances.clauses.argmax())
        if at and chances.clauses[at] >= LEAST_TO_SPLIT:
            # An opening such as "okay, I've seen mine" is a request only where it fits.
            parts = [part for part in map(self.clauses, (tokens[:at], tokens[at:])) if self._fits(part)]
            if len({part.commands[0].intent for part in parts}) == 2:
                parse = Parse(
                    without_repeats(parts[0].commands + parts[1].commands), COST_OF_A_PARAPHRASE, len(tokens)
                )
                return replace(parts[0], parse=parse, sureness=min(part.sureness for part in parts))
            if parts:
                return max(
                    *parts, self._request(tokens, chances), key=lambda one: one.sureness * self._fits(one)
                )
        return self._request(tokens, chances)

    def _fits(self, part: Candidate) -> bool:
        return part.sureness >= LEAST_FOR_A_CLAUSE and bool(self._expectation.live(part.commands[0].intent))

    def _request(self, tokens: list[Token], chances: Chances) -> Candidate:
        """The likeliest command whose slots the words can fill."""
        classifier = self._classifier
        words = tuple(token.plain for token in tokens if not token.is_wake_word and token.plain != "?")
        ranked, requested = self._ranked(chances)
        for sureness, option, index in ranked:
            if sureness < LEAST_SURENESS or not words:
                break
            shapes = classifier.shapes[index] if _has_slots(classifier.senses[index], option) else [()]
            if filled := fill(shapes, self._text, tokens, classifier.roles, chances.roles):
                commands = commands_of(option.intent, dict(option.slots) | filled.slots, words)
                # Of words that no example has, such as a grunt, it can only guess.
                if not commands or (not filled.slots and classifier.ordinary_words.isdisjoint(words)):
                    break
                parse, sureness = (
                    Parse(commands, COST_OF_A_PARAPHRASE, len(words)),
                    sureness * filled.sureness,
                )
                return replace(NOTHING, parse=parse, sureness=sureness, requested=requested)
        return NOTHING

    def _ranked(self, chances: Chances) -> tuple[list[tuple[float, Option, int]], float]:
        """Each command's chance, pooled over its senses, with the likeliest of those; and their sum."""
        pools: dict[Option, dict[int, float]] = defaultdict(dict)
        total = 0.0
        for index, chance in enumerate(chances.senses.tolist()):
            option, odds = self._meant_by(self._classifier.senses[index])
            total += chance * odds
            if option:
                pools[Option(option.intent, option.slots)][index] = chance * odds
        ranked = [
            (sum(pool.values()) / total, one, max(pool, key=pool.__getitem__)) for one, pool in pools.items()
        ]
        return sorted(ranked, reverse=True), sum(chance for chance, _, _ in ranked)

    def _meant_by(self, sense: Sense) -> tuple[Option | None, float]:
        """The command that a sense stands for now, if any, and what its chance is multiplied by."""
        options = [option for option in sense if not option.topics or self._topics & {*option.topics}]
        if sense == TALK or not options:
            return None, self._talk_odds
        if live := next((option for option in options if self._expectation.live(option.intent)), None):
            return live, 1
        refused = next((one for one in options if one.intent in self._expectation.refusable), None)
        return refused, 1 if refused and refused.intent in self._expectation.dormant else NOT_LIVE


def _has_slots(sense: Sense, option: Option) -> bool:
    return any(one.intent == option.intent for one in sense if one is sense[0] or one.shares_slots)
