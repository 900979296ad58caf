"""The live sentences as phrases for Vosk. Its vocabulary is fixed, so words outside it get stand-ins."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from string import ascii_lowercase

from intents.english.phrases import ENDINGS, FILLERS, JOINERS, LEAD_INS
from intents.templates.grammar import Grammar, Place
from intents.text.names import MATCH_DISTANCE
from intents.text.sounds import readings, sound_distance
from intents.text.words import Phrase, join_words, plain_words

UNKNOWN = "[unk]"
# What turns a command into table talk. Even with [unk], a small grammar hears commands in everything.
DECOYS = (
    "don't not never yet who why when what where did didn't does shouldn't should wait before after if "
    "he she they we you i it that this there was were is has have said say think thought want going "
    "started stopped paused know note yesterday top shop the a of to for with about like good"
)
MAX_STAND_INS = 3
MIN_PIECE_LETTERS = 2
_SPELLINGS = str.maketrans(
    {"S": "sh", "C": "ch", "T": "th", "N": "ng", "I": "ai", "A": "ay", "U": "oo", "W": "ow"}
)


class Lexicon:
    def __init__(self, grammar: Grammar, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        sentences = [*covering_sentences(grammar), *map(plain_words, grammar.names)]
        sentences += [*LEAD_INS, *ENDINGS, *JOINERS, *FILLERS]
        # Plain words are taken apart into letters and accents, and a model's are not.
        spelt = [_composed(join_words(sentence)).split() for sentence in sentences]
        words = set(chain.from_iterable(spelt))
        names = _composed(" ".join(chain.from_iterable(map(plain_words, grammar.names)))).split()
        self._meaning: dict[Phrase, str] = {}
        ways = {word: [word] for word in words if knows(word)}
        for word in sorted(words - ways.keys()):
            stand_ins = self._stand_ins(word, by_sound=word.removesuffix("'s") in names)
            free = [said for said in stand_ins if said not in self._meaning and not words.issuperset(said)]
            self._meaning |= dict.fromkeys(free[:MAX_STAND_INS], word)
            ways[word] = [" ".join(said) for said in free[:MAX_STAND_INS]]
        phrases = {
            " ".join(ways[word][choice % len(ways[word])] for word in sentence)
            for sentence in spelt
            if sentence and all(ways[word] for word in sentence)
            for choice in range(MAX_STAND_INS)
        }
        self.phrases = [*sorted(phrases | set(filter(knows, DECOYS.split()))), UNKNOWN]

    def restore(self, words: list[tuple[str, float]]) -> list[tuple[str, float]]:
        """Words and their confidences, with each stand-in replaced by what it stood for."""
        restored, at = [], 0
        while at < len(words):
            for length in (2, 1):
                said, scores = zip(*words[at : at + length], strict=True)
                if said in self._meaning or length == 1:
                    restored.append((self._meaning.get(said, said[0]), min(scores)))
                    at += len(said)
                    break
        return restored

    def _stand_ins(self, word: str, by_sound: bool) -> list[Phrase]:
        """Returns known words, or pairs of them, that sound like `word`: the nearest first."""
        letters = unicodedata.normalize("NFD", word)
        spellings = {letters, *(sounds.translate(_SPELLINGS) for sounds in readings(word) if by_sound)}
        candidates: set[Phrase] = {
            (_composed(spelling[:cut]), _composed(spelling[cut:]))
            for spelling in spellings
            for cut in range(MIN_PIECE_LETTERS, len(spelling) - MIN_PIECE_LETTERS + 1)
        }
        if by_sound:
            candidates |= {(_composed(near),) for spelling in spellings for near in _one_edit_from(spelling)}
        known = [said for said in candidates if all(map(self._knows, said))]
        ranked = sorted((sound_distance(" ".join(said), word), len(said), said) for said in known)
        return [said for distance, _, said in ranked if distance <= MATCH_DISTANCE]


def covering_sentences(grammar: Grammar) -> Iterator[Phrase]:
    """Yields a few sentences that between them hold every live pair of words.

    Vosk keeps only the pairs of the phrases that it is given, so these stand for millions of sentences.
    """
    start = grammar.start(woken=True)
    ways_in: dict[tuple[str, Place], Phrase] = {("", start): ()}
    pending = list(ways_in)
    covered: set[tuple[str, str]] = set()
    for word, place in pending:
        said = ways_in[word, place]
        following = grammar.following(place)
        candidates = [said] if place.final else []
        for step in following.items():
            if (word, step[0]) not in covered:
                candidates.append((*said, step[0], *_shortest_way_out(grammar, step[1])))
            if step not in ways_in:
                ways_in[step] = (*said, step[0])
                pending.append(step)
        for sentence in candidates:
            if not covered.issuperset(pairs := set(pairwise(("", *sentence, "")))):
                covered |= pairs
                yield sentence


def _shortest_way_out(grammar: Grammar, start: Place) -> Phrase:
    """Returns the fewest words that end a sentence, or none if the rest is a wildcard."""
    ways: dict[Place, Phrase] = {start: ()}
    pending = [start]
    for place in pending:
        if place.final:
            return ways[place]
        for word, after in grammar.following(place).items():
            if after not in ways:
                ways[after] = (*ways[place], word)
                pending.append(after)
    return ()


def _one_edit_from(spelling: str) -> set[str]:
    return {
        spelling[:at] + letter + spelling[at + dropped :]
        for at in range(len(spelling) + 1)
        for letter in ("", *ascii_lowercase)
        for dropped in (0, 1)
    } - {""}


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
