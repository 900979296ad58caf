"""Reading by the listed sentences: exact, quick, and with no model."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from intents.candidate import Candidate, Parse
from intents.english.cues import REVERSING
from intents.english.phrases import (
    CORRECTION,
    NO,
    NOT_NAMES,
    PUTTING_OFF,
    SOME_PLAYER,
    SURE_SIGN_OF_CORRECTION,
)
from intents.expectation import Choice
from intents.heard import WAKE, Command
from intents.templates.grammar import Grammar, grammar_for
from intents.templates.matching import Matcher
from intents.templates.wildcards import caught_plainly
from intents.text.names import nearest_name
from intents.text.wake import wake_spans
from intents.text.words import Word, find_words, plain_words

# Far above any command, and above a list of eight long names spelt out.
MAX_WORDS = 80
# Less than two words in a wildcard cost, so that "it was a cat, no, a dog" is a dog.
CORRECTION_COST = 0.9


def read_listed(text: str, grammar: Grammar) -> Candidate:
    """The live sentences that make up the text, or the part of it that the wake word picks out."""
    words = find_words(text)
    wakes = wake_spans(words, grammar.expectation.wake_word)
    whole = _match(text, words, grammar, woken=False)
    # The wake word may also be a clue ("it was a computer") or a player's name.
    addresses = (_is_address(text, words, span, grammar) for span in wakes)
    if whole and (not wakes or (_stands(text, whole, words[: wakes[0][0]], grammar) and not any(addresses))):
        return Candidate(whole)
    for start, end in reversed(wakes):
        if candidate := _around_wake_word(text, words[:start], words[end:], grammar):
            return candidate
    return Candidate(None, woken=bool(wakes))


def about_a_player(text: str, grammar: Grammar) -> tuple[Command, ...]:
    """A sentence's other meaning, where a player's name is also one of its words, as in "nobody got it"."""
    wanted, words = grammar.expectation, find_words(text)
    for player, word in product(wanted.players, words):
        if word.plain in NOT_NAMES and plain_words(player.spoken) == (word.plain,):
            others = tuple(other for other in wanted.players if other != player)
            renamed = replace(wanted, players=(*others, Choice(SOME_PLAYER, player.value)))
            unmistakable = text[: word.start] + SOME_PLAYER + text[word.end :]
            as_word, as_name = (
                read_listed(said, grammar_for(grammar.sentences, renamed, grammar.woken)).commands
                for said in (text, unmistakable)
            )
            if as_word and as_name and as_word[-1].intent != as_name[-1].intent:
                return as_name
    return ()


def _stands(text: str, whole: Parse, before_wake_word: list[Word], grammar: Grammar) -> bool:
    """Whether a parse that takes the wake word for a name or a clue is to be kept.

    A bare wildcard fits anything, but "Ana, Picasso and Ben" is plainly a list of names.
    """
    if whole.known_words:
        return True
    opens = Matcher(text, before_wake_word, grammar, woken=True).only_fillers()
    return not opens and caught_plainly(text, whole, grammar)


def _is_address(text: str, words: list[Word], span: tuple[int, int], grammar: Grammar) -> bool:
    start, end = span
    if start == 0:
        # With a player of that name, "Picasso got it" is about them, and "Picasso, got it" is not.
        last = words[end - 1]
        if _is_a_name(text[: last.end], grammar) and not _breaks_after(text, last, ",.!:"):
            return False
        return end < len(words) and _match(text, words[end:], grammar, woken=True) is not None
    return end == len(words) and "," in text[words[start - 1].end : words[start].start]


def _is_a_name(said: str, grammar: Grammar) -> bool:
    return nearest_name(said, grammar.expectation.players + grammar.expectation.teams) is not None


def _around_wake_word(text: str, before: list[Word], after: list[Word], grammar: Grammar) -> Candidate | None:
    if match := _match(text, after, grammar, woken=True):
        return Candidate(match, woken=True)
    if Matcher(text, after, grammar, woken=True).only_fillers():
        called = not before or Matcher(text, before, grammar, woken=True).only_fillers()
        if not called and (match := _match(text, before, grammar, woken=True)):
            return Candidate(match, woken=True)
        # Not "a painting by Picasso", but a name called out on its own.
        if called or _breaks_after(text, before[-1], ".!?,"):
            return Candidate(Parse(WAKE, 0.0, 1, 0, open_ended=False), woken=True)
    # The talk goes on after the command. Without a pause to end it, it must be too long to be chance.
    for end in range(min(len(after) - 1, MAX_WORDS // 4), 0, -1):
        paused = _breaks_after(text, after[end - 1], ".!?")
        if after[end].plain in PUTTING_OFF and not paused:
            continue
        match = _match(text, after[:end], grammar, woken=True)
        if match and (paused or (match.known_words > 1 and not match.open_ended)):
            return Candidate(match, woken=True, at_the_end=False)
    return None


def _breaks_after(text: str, word: Word, marks: str) -> bool:
    return text[word.end : word.end + 1] in tuple(marks)


def _match(text: str, words: list[Word], grammar: Grammar, woken: bool) -> Parse | None:
    if not 0 < len(words) <= MAX_WORDS:
        return None
    matches = [Matcher(text, words, grammar, woken).best(), *_corrected(text, words, grammar, woken)]
    return min(filter(None, matches), key=lambda match: match.cost, default=None)


def _corrected(text: str, words: list[Word], grammar: Grammar, woken: bool) -> Iterator[Parse]:
    """Yields the parse of a sentence with a change of mind.

    In "plus on Ana, no, Ben", the words after the change of mind replace as few before it as they can.
    """
    line = " ".join(word.plain for word in words)
    signs = [found for found in CORRECTION.finditer(line) if SURE_SIGN_OF_CORRECTION.search(found[0])]
    if not signs:
        return
    cut = line.count(" ", 0, signs[-1].start()) + 1
    before, after = words[:cut], words[cut + signs[-1][0].count(" ") :]
    first = Matcher(text, before, grammar, woken).best()
    paused = _breaks_after(text, before[-1], ",.-")
    # With no pause before it, "no" is just a word: "it was a no entry sign".
    if signs[-1][0] == f" {NO}" and (not first or (first.open_ended and not paused)):
        return
    # "Don't make it louder" takes nothing back.
    if not first and not paused and REVERSING & {word.plain for word in before}:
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


def _replaces(first: Parse | None, second: Parse, whole: bool) -> bool:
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
