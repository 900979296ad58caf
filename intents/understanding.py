"""Text to commands. Typed lines and every engine's transcripts go through the same reading."""

from dataclasses import replace
from itertools import product

from intents.addressing import verdict_on
from intents.english.phrases import EXCLAMATIONS, NOT_NAMES, REQUESTING, SOME_PLAYER
from intents.expectation import Choice, Expectation
from intents.heard import Command, Heard, Verdict
from intents.meaning import WAKE, Meaning, Parse
from intents.templates.grammar import Grammar, grammar_for
from intents.templates.library import Sentences
from intents.templates.listed import read_listed
from intents.templates.wildcards import caught_plainly, with_names_listed
from intents.text.words import find_words, plain_words

__all__ = ["guess_in", "overhear", "read_listed", "read_text", "understand", "warm_up"]

MAX_CHARACTERS = 2_000
# A paraphrase this sure outranks a listed sentence that accounts for only some of the words.
SURER_THAN_A_PART = 0.5
# What is left of "ready?" as an order, or of a sentence that may or may not name a player.
QUESTIONED, AMBIGUOUS = 0.5, 0.65
ORDERS = ("start_timer", "pause_timer", "resume_timer", "done")


def warm_up() -> None:
    """Fetch and load the reader now, so that the first paraphrase does not wait for it."""
    from intents.classifier.model import open_classifier

    open_classifier()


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
    """By the listed sentences, and by meaning where they don't settle it."""
    listed = read_listed(text, grammar)
    # One word, while people are guessing, is a guess.
    if not grammar.sentences.has_reader or (grammar.expectation.crowded and len(plain_words(text)) == 1):
        return listed
    match = listed.match
    partial = _is_partial(text, listed)
    if match and not partial and (not match.wildcard_words or caught_plainly(text, match, grammar)):
        return _tidied(text, listed, match, grammar)
    # Here, so that a game in listed sentences never loads the encoder.
    from intents.classifier.paraphrase import read_by_meaning

    intent = match.commands[-1].intent if match else None
    by_meaning = read_by_meaning(text, grammar, None if partial else intent)
    if by_meaning is None or (partial and by_meaning.sureness < SURER_THAN_A_PART):
        return _tidied(text, listed, match, grammar) if match else listed
    same = [command.intent for command in by_meaning.commands] == [intent]
    return replace(by_meaning, paraphrased=by_meaning.paraphrased and not same)


def _is_partial(text: str, listed: Meaning) -> bool:
    """The sentences account for only some of the words, or take them for a string of short answers."""
    intents = [command.intent for command in listed.commands]
    only_called = listed.commands == WAKE and len(plain_words(text)) > 2
    return only_called or not listed.at_the_end or (len(intents) > 1 and "pick_token" in intents)


def _tidied(text: str, listed: Meaning, match: Parse, grammar: Grammar) -> Meaning:
    commands, sureness = tuple(map(with_names_listed, match.commands)), 1.0
    if [command.intent for command in commands] == ["yes", "reveal_clue"]:
        # "Yes, it's a house" is one verdict.
        commands = commands[:1]
    if text.rstrip().endswith("?") and commands[-1].intent in ORDERS:
        sureness = 1.0 if {*plain_words(text)} & {*REQUESTING} else QUESTIONED
    elif plain_words(text) in EXCLAMATIONS and not grammar.woken:
        sureness = QUESTIONED
    elif named := _as_a_name(text, grammar):
        commands, sureness = named, AMBIGUOUS
    return replace(listed, match=replace(match, commands=commands), sureness=sureness)


def _as_a_name(text: str, grammar: Grammar) -> tuple[Command, ...]:
    """With a player called Nobody, "nobody got it" is two sentences. This is the one about the player."""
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
