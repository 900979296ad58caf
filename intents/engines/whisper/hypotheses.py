"""A way to read an utterance, what it would mean, and how it ranks against the others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import log

from intents.candidate import Candidate
from intents.decision import Evidence, decide
from intents.engines.whisper.chances import WordChance
from intents.engines.whisper.prompt import is_awaited, written
from intents.engines.whisper.search import RESPELLING_DISTANCE
from intents.english.cues import HOSTS_NAME
from intents.heard import GUESS, WAKE, Command, Verdict
from intents.templates.grammar import Grammar
from intents.templates.listed import read_listed
from intents.text.names import nearest_name
from intents.text.sounds import readings, sound_distance
from intents.text.wake import wake_spans
from intents.text.words import POSSESSIVE, find_words, plain_words
from intents.understanding import candidate_in, with_guess
from models.whisper.tokenizer import Tokenizer

# A wildcard or a paraphrase fits a misheard sentence too, so a listed one wins if it is within this.
LOOSE_HANDICAP = 2.0
# In nats, for a name that has nothing in common with its spelling.
MISSPELLING_COST = 8.0
# In nats: how much likelier people are to say what the phase is waiting for.
AWAITED_LEAD = 1.0
MAX_RESPELT_WORDS = 14
# Wide, since Whisper then scores the name itself. Wider takes "you'll get prizes" for a bet on Priya.
POSSESSIVE_DISTANCE = 0.42
MAX_OWNERS = 3


@dataclass(frozen=True)
class Hypothesis:
    text: str
    tokens: tuple[int, ...]
    score: float
    candidate: Candidate
    # As Whisper wrote it, with no help from the grammar.
    free: bool
    awaited: bool
    misspelling: float

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.candidate.commands

    @property
    def is_guess(self) -> bool:
        return any(command.intent == GUESS for command in self.commands)

    @property
    def is_loose(self) -> bool:
        """Whether it is a paraphrase, or has words that the grammar did not choose."""
        match = self.candidate.parse
        if not self.free or self.is_guess or not match:
            return False
        return self.candidate.paraphrased or match.wildcard_words > 0

    @property
    def rank(self) -> float:
        doubt = LOOSE_HANDICAP * (1 - log(max(self.candidate.sureness, 0.01))) if self.is_loose else 0
        return self.score - doubt + AWAITED_LEAD * self.awaited

    @property
    def moves(self) -> list[tuple[str, tuple[str, ...]]]:
        return [(command.intent, plain_words(" ".join(command.slots.values()))) for command in self.commands]


def hypothesis(
    text: str,
    tokens: tuple[int, ...],
    score: float,
    grammar: Grammar,
    vocabulary: Tokenizer,
    free: bool = False,
) -> Hypothesis:
    wanted = grammar.expectation
    candidate = candidate_in(text, grammar) if free else with_guess(text, wanted, read_listed(text, grammar))
    # A paraphrase that would be ignored however well it was heard is no rival to a listed sentence.
    if (
        candidate.paraphrased
        and decide(Evidence(text, candidate, wanted, grammar.woken))[0] is Verdict.IGNORE
    ):
        candidate = Candidate(None, candidate.woken)
    commands = candidate.commands
    awaited = commands != WAKE and all(is_awaited(command.intent, grammar) for command in commands)
    misspelt = misspelling(vocabulary.decode(tokens), commands, grammar)
    return Hypothesis(text, tokens, score - MISSPELLING_COST * misspelt, candidate, free, awaited, misspelt)


def is_lone_name(best: Hypothesis, grammar: Grammar) -> bool:
    rule = grammar.expectation.live(best.commands[0].intent)
    return bool(rule and rule.fleeting) and not (best.candidate.woken or grammar.woken)


def misspelling(written: str, commands: tuple[Command, ...], grammar: Grammar) -> float:
    """How far from what Whisper wrote the players that are named sound: "man" is not quite Ana."""
    words, total = plain_words(written), 0.0
    spans = {" ".join(words[at : at + count]) for at in range(len(words)) for count in (1, 2, 3)}
    for value in {value for command in commands for value in command.slots.values()}:
        ways = [choice.spoken for choice in grammar.expectation.players if choice.value == value]
        if ways and not any(" ".join(plain_words(way)) in spans for way in ways):
            total += min(
                [RESPELLING_DISTANCE, *(sound_distance(span, way) for span in spans for way in ways)]
            )
    return total


def with_possessives(text: str, grammar: Grammar) -> Iterator[str]:
    """Yields the text with a possessive put right: Whisper writes "Grace's" as "gracious"."""
    words = find_words(text)
    if len(words) > MAX_RESPELT_WORDS:
        return
    names = dict.fromkeys(player.spoken for player in grammar.expectation.players)
    for at, last in enumerate(words):
        if last.plain == POSSESSIVE or not readings(last.plain)[0].endswith(("s", "z")):
            continue
        for first in words[max(at - 1, 0) : at + 1]:
            for name in _likely_owners(text[first.start : last.end], names):
                yield f"{text[: first.start]}{written(name)}{POSSESSIVE}{text[last.end :]}"


def _likely_owners(spelling: str, names: Iterable[str]) -> list[str]:
    """Returns the few names whose possessive sounds like this, for Whisper to score."""
    # The stem is read apart from its ending, which would change its vowel: "side s" and "Cy s".
    ways = (spelling, f"{spelling[:-1]} {spelling[-1]}")
    distances = {
        name: min(sound_distance(way, f"{name} {ending}") for way in ways for ending in ("s", "is"))
        for name in names
    }
    near = [name for name, distance in distances.items() if distance <= POSSESSIVE_DISTANCE]
    return sorted(near, key=distances.__getitem__)[:MAX_OWNERS]


def words_that_count(words: list[WordChance], best: Hypothesis, grammar: Grammar) -> list[int]:
    """Returns the places of the command's own words, leaving out the talk round them."""
    owners = [at for at, word in enumerate(words) for _ in plain_words(word.text)]
    if best.is_guess:
        secret = "".join(plain_words(best.commands[0].slots["word"]))
        parts = [at for at in owners if "".join(plain_words(words[at].text)) in secret]
        return (
            sorted(parts, key=lambda at: (-len(plain_words(words[at].text)[0]), words[at].cost))[:1] or owners
        )
    spans = wake_spans(find_words(" ".join(word.text for word in words)), grammar.expectation.wake_word)
    if best.candidate.parse and spans and (spans[-1][1] < len(owners) or best.commands == WAKE):
        start, end = spans[-1]
        owners = owners[start : None if best.candidate.at_the_end else end + best.candidate.parse.known_words]
    return list(dict.fromkeys(owners))


def is_name(text: str, grammar: Grammar) -> bool:
    said, wanted = " ".join(word for word in plain_words(text) if word != POSSESSIVE), grammar.expectation
    if said == HOSTS_NAME:
        return True
    if any(said in block.vocabulary for block in grammar.blocks):
        return False
    return nearest_name(said, wanted.players + wanted.teams, RESPELLING_DISTANCE) is not None
