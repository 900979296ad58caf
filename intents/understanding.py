"""Text to commands. Typed lines and every engine's transcripts go through the same reading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from intents.addressing import verdict_on
from intents.expectation import Expectation
from intents.grammar import Grammar, grammar_for
from intents.heard import Command, Heard, Verdict
from intents.library import Sentences
from intents.matching import Matcher
from intents.meaning import WAKE, Match, Meaning
from intents.sounds import sound_distance
from intents.words import POSSESSIVE, Word, find_words, plain_words

# Far above any command, and above a list of eight long names spelt out.
MAX_WORDS = 80
MAX_CHARACTERS = 2_000
WAKE_DISTANCE = 0.16
# Less than two words in a wildcard cost, so that "it was a cat, no, a dog" is a dog.
CORRECTION_COST = 0.9

_CORRECTION = re.compile(
    r"(?: (?:no|sorry|wait|oops|oh|um|uh|er|or|rather|actually"
    r"|i mean|i meant|make that|make it|scratch that))+(?= )"
)
_SURE_SIGN = re.compile(r"\b(?:no|sorry|wait|oops|rather|actually|mean|meant|make|scratch)\b")


def understand(text: str, expectation: Expectation, sentences: Sentences) -> Heard:
    """A typed line. It is meant for the host, so it needs no wake word."""
    return _heard(text, expectation, sentences, woken=True)


def overhear(text: str, expectation: Expectation, sentences: Sentences) -> Heard:
    """A line as if it were spoken at the table, and heard perfectly."""
    return _heard(text, expectation, sentences, woken=False)


def _heard(text: str, expectation: Expectation, sentences: Sentences, woken: bool) -> Heard:
    if len(text) > MAX_CHARACTERS:
        return Heard(Verdict.IGNORE, text=text[:MAX_CHARACTERS])
    meaning = read_text(text, grammar_for(sentences, expectation, woken))
    scores = (1.0,) * len(text.split()) if expectation.transcribe else ()
    if guess := guess_in(text, expectation, meaning):
        return Heard(Verdict.ACCEPT, guess, text, woken=meaning.woken, word_scores=scores)
    verdict = verdict_on(meaning, expectation, woken)
    if verdict is Verdict.IGNORE:
        return Heard(verdict, (), text, woken=meaning.woken, word_scores=scores)
    return Heard(verdict, meaning.commands, text, meaning.sureness, meaning.woken, word_scores=scores)


def read_text(text: str, grammar: Grammar) -> Meaning:
    return read_listed(text, grammar)


def read_listed(text: str, grammar: Grammar) -> Meaning:
    """By the listed sentences alone, which takes no model."""
    words = find_words(text)
    wakes = wake_spans(words, grammar.expectation.wake_word)
    whole = _match(text, words, grammar, woken=False)
    # The wake word may also be a clue ("it was a computer") or a player's name.
    if whole and (not wakes or (whole.known_words and not _is_address(text, words, wakes[-1], grammar))):
        return Meaning(whole)
    for start, end in reversed(wakes):
        if meaning := _around_wake_word(text, words[:start], words[end:], grammar):
            return meaning
    return Meaning(None, woken=bool(wakes))


def guess_in(text: str, expectation: Expectation, meaning: Meaning) -> tuple[Command, ...]:
    """A secret anywhere in the text, unless that is plainly a command: "Owls got it" guesses no owls."""
    words = _squeezed(plain_words(text))
    found = [
        secret for secret in expectation.secrets if _holds(words, "".join(_squeezed(plain_words(secret))))
    ]
    if not found:
        return ()
    secret = max(found, key=len)
    if meaning.match and (meaning.woken or meaning.match.known_words > len(plain_words(secret))):
        return ()
    return (Command("guess", {"word": secret}),)


def wake_spans(words: Sequence[Word], wake_word: str | None) -> list[tuple[int, int]]:
    """Where the wake word is, however it is spelt: "Pikaso", "pick a so"."""
    if not wake_word:
        return []
    wanted = plain_words(wake_word)
    letters, spans = len("".join(wanted)), list[tuple[float, int, int]]()
    for start in range(len(words)):
        for end in range(start + 1, min(start + len(wanted) + 2, len(words)) + 1):
            said = tuple(word.plain for word in words[start:end])
            if said == wanted:
                spans.append((0.0, start, end))
            elif abs(len("".join(said)) - letters) <= 3 and POSSESSIVE not in said:
                distance = sound_distance(" ".join(said), wake_word)
                # A near sound counts only inside one word, which is not the wake word with an ending.
                if distance <= (WAKE_DISTANCE if len(said) == len(wanted) else WAKE_DISTANCE / 2):
                    spans += (
                        []
                        if said[-1][:-1] == wanted[-1] and said[-1][-1] in "sd"
                        else [(distance, start, end)]
                    )
    chosen: list[tuple[int, int]] = []
    for _, start, end in sorted(spans):
        owns = end < len(words) and words[end].plain == POSSESSIVE
        if not owns and all(end <= other_start or start >= other_end for other_start, other_end in chosen):
            chosen.append((start, end))
    return sorted(chosen)


def _is_address(text: str, words: list[Word], span: tuple[int, int], grammar: Grammar) -> bool:
    start, end = span
    if start == 0:
        return end < len(words) and _match(text, words[end:], grammar, woken=True) is not None
    return end == len(words) and "," in text[words[start - 1].end : words[start].start]


def _around_wake_word(text: str, before: list[Word], after: list[Word], grammar: Grammar) -> Meaning | None:
    if match := _match(text, after, grammar, woken=True):
        return Meaning(match, woken=True)
    if Matcher(text, after, grammar, woken=True).only_fillers():
        called = not before or Matcher(text, before, grammar, woken=True).only_fillers()
        if not called and (match := _match(text, before, grammar, woken=True)):
            return Meaning(match, woken=True)
        # Not "a painting by Picasso", but a name called out on its own.
        if called or _breaks_after(text, before[-1], ".!?,"):
            return Meaning(Match(WAKE, 0.0, 1, 0, open_ended=False), woken=True)
    # The talk goes on after the command. Without a pause to end it, it must be too long to be chance.
    for end in range(min(len(after) - 1, MAX_WORDS // 4), 0, -1):
        paused = _breaks_after(text, after[end - 1], ".!?")
        if after[end].plain in ("not", "yet", "later", "when", "after", "if", "in") and not paused:
            continue
        match = _match(text, after[:end], grammar, woken=True)
        if match and (paused or (match.known_words > 1 and not match.open_ended)):
            return Meaning(match, woken=True, at_the_end=False)
    return None


def _breaks_after(text: str, word: Word, marks: str) -> bool:
    return text[word.end : word.end + 1] in tuple(marks)


def _match(text: str, words: list[Word], grammar: Grammar, woken: bool) -> Match | None:
    if not 0 < len(words) <= MAX_WORDS:
        return None
    matches = [Matcher(text, words, grammar, woken).best(), *_corrected(text, words, grammar, woken)]
    return min(filter(None, matches), key=lambda match: match.cost, default=None)


def _corrected(text: str, words: list[Word], grammar: Grammar, woken: bool) -> Iterator[Match]:
    """In "plus on Ana, no, Ben", the words after the change of mind replace as few before it as they can."""
    line = " ".join(word.plain for word in words)
    signs = [found for found in _CORRECTION.finditer(line) if _SURE_SIGN.search(found[0])]
    if not signs:
        return
    cut = line.count(" ", 0, signs[-1].start()) + 1
    before, after = words[:cut], words[cut + signs[-1][0].count(" ") :]
    first = Matcher(text, before, grammar, woken).best()
    # With no pause before it, "no" is just a word: "it was a no entry sign".
    if signs[-1][0] == " no" and (
        not first or (first.open_ended and not _breaks_after(text, before[-1], ",.-"))
    ):
        return
    for kept in range(cut - 1, -1, -1):
        for rest in (before[kept + len(after) :], []):
            spliced = [*before[:kept], *after, *rest]
            respelt = " ".join(
                text[word.start : word.end] if word in after else word.plain for word in spliced
            )
            match = Matcher(respelt, find_words(respelt), grammar, woken).best()
            if match and _replaces(first, match, whole=not kept and not rest):
                yield replace(match, cost=match.cost + CORRECTION_COST)
                return


def _replaces(first: Match | None, second: Match, whole: bool) -> bool:
    if first is None:
        return bool(second.known_words) and not second.open_ended
    if whole:
        return bool(second.known_words)
    same_moves = [command.intent for command in first.commands] == [
        command.intent for command in second.commands
    ]
    return (
        same_moves
        and second.wildcard_words <= max(first.wildcard_words, first.open_ended)
        and first != second
    )


def _squeezed(words: tuple[str, ...]) -> list[str]:
    return [word.replace("'", "") for word in words]


def _holds(words: list[str], phrase: str) -> bool:
    """Whole words only, but "ice cream" is "icecream"."""
    return bool(phrase) and any(
        "".join(words[start:end]) == phrase
        for start, word in enumerate(words)
        if phrase.startswith(word)
        for end in range(start + 1, min(start + 8, len(words)) + 1)
    )
