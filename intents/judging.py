"""What follows from a reading of sound: how sure the engine is, whether it is echo, and how long to wait."""

from dataclasses import dataclass, replace

from intents.addressing import verdict_on
from intents.echo import is_echo, without_echo
from intents.english.phrases import ENDINGS, LEAD_INS
from intents.grammar import Grammar
from intents.heard import Command, Heard, Verdict
from intents.meaning import Meaning
from intents.reading import ACCEPT_CONFIDENCE, ASK_CONFIDENCE, Reading
from intents.understanding import guess_in, read_text
from intents.wake import wake_spans
from intents.words import POSSESSIVE, find_words, plain_words

# The silence that ends an utterance. Shorter cuts off a hesitant player; longer makes the host feel slow.
COMPLETE_SECONDS = 0.3
# A sentence that could go on waits longer: the longer it already is, the likelier a pause in it.
EXTENDABLE_SECONDS, EXTENDABLE_SECONDS_A_WORD = 0.36, 0.15
TALK_SECONDS = 0.55
WAKE_SECONDS = 0.7
UNFINISHED_SECONDS = 1.3

# Over the host's voice a command must be plainer than usual, but for "stop", which costs little if wrong.
STRICT_CONFIDENCE = 0.75


@dataclass(frozen=True)
class Judgement:
    heard: Heard
    # How much silence makes it final.
    patience_seconds: float = TALK_SECONDS
    # More words could still make a command of it, or change the command.
    unfinished: bool = False
    echo: bool = False

    @property
    def accepted(self) -> bool:
        return self.heard.verdict is Verdict.ACCEPT


def judge(
    reading: Reading, grammar: Grammar, woken: bool, whole: bool, host_words: tuple[str, ...]
) -> Judgement:
    """`whole` is false for a piece cut from longer talk; `host_words` were being played at the time."""
    judgement = _judge(reading, grammar, woken, whole, over_host=bool(host_words))
    if not host_words:
        return judgement
    echo = is_echo(reading.text, host_words)
    if not echo and judgement.heard.commands:
        echo = is_echo(reading.sentence or reading.text, host_words)
        if not echo and judgement.accepted and not without_echo(reading.text, host_words):
            return judgement
    for run in without_echo(reading.text, host_words):
        rest = _judge(Reading(run, _sureness(run, reading)), grammar, woken, whole=True, over_host=True)
        match = read_text(run, grammar).match
        # One stray word is more often a garbled echo than a player.
        if len(plain_words(run)) == 1 and rest.heard.commands != (Command("stop"),):
            continue
        if rest.accepted and not is_echo(run, host_words) and not (match and match.wildcard_words):
            return rest
    if not echo and judgement.accepted:
        return judgement
    if echo or without_echo(reading.text, host_words):
        return Judgement(Heard(Verdict.IGNORE, score=0.0), echo=True)
    if judgement.heard.score >= ACCEPT_CONFIDENCE:
        return judgement
    return replace(judgement, heard=replace(judgement.heard, verdict=Verdict.IGNORE, commands=()))


def _judge(reading: Reading, grammar: Grammar, woken: bool, whole: bool, over_host: bool) -> Judgement:
    wanted, said = grammar.expectation, reading.sentence or reading.text
    meaning = read_text(said, grammar)
    woken = woken or meaning.woken
    guess = guess_in(said, wanted, replace(meaning, woken=woken))
    # Under the host's voice "stop" is often read as "start", and only one of the two is harmless.
    if over_host and plain_words(said) == ("start",):
        meaning = read_text("stop", grammar)
    hushing = ASK_CONFIDENCE if meaning.commands == (Command("stop"),) else STRICT_CONFIDENCE
    verdict = _by_confidence(reading.confidence, hushing if over_host else ACCEPT_CONFIDENCE)
    if guess:
        # Asking "did you say cat?" would give the answer away.
        verdict = Verdict.IGNORE if verdict is Verdict.ASK else verdict
    elif not (whole or woken):
        verdict = Verdict.IGNORE
    elif over_host and meaning.commands == (Command("stop"),):
        # Hushing the host takes no wake word, even in a crowd.
        verdict = verdict_on(meaning, wanted, True, verdict)
    else:
        verdict = verdict_on(meaning, wanted, woken, verdict)
    if verdict is Verdict.IGNORE:
        scores = reading.word_scores if wanted.transcribe else ()
        sureness = sum(reading.word_scores) / len(reading.word_scores) if reading.word_scores else 0.0
        heard = Heard(verdict, (), reading.text, sureness, woken, word_scores=scores)
        unfinished = _begins_a_sentence(reading.text, grammar)
        cut_short = not whole and bool(meaning.match) and reading.confidence >= ASK_CONFIDENCE
        return Judgement(heard, UNFINISHED_SECONDS if unfinished else TALK_SECONDS, unfinished or cut_short)
    heard = Heard(verdict, guess or meaning.commands, said, reading.confidence, woken)
    if wanted.transcribe:
        heard = replace(heard, text=reading.text, word_scores=reading.word_scores)
    if guess or not meaning.at_the_end:
        return Judgement(heard, 0.0)
    # The nearest sentence may be complete while what was said is not: "plus on Ben and".
    if said != reading.text and _begins_a_sentence(reading.text, grammar, exactly=verdict is Verdict.ACCEPT):
        return Judgement(heard, UNFINISHED_SECONDS, unfinished=True)
    return Judgement(heard, _patience_seconds(said, meaning, grammar, over_host), unfinished=True)


def _by_confidence(confidence: float, enough: float) -> Verdict:
    return (
        Verdict.ACCEPT
        if confidence >= enough
        else Verdict.ASK
        if confidence >= ASK_CONFIDENCE
        else Verdict.IGNORE
    )


def _patience_seconds(said: str, meaning: Meaning, grammar: Grammar, over_host: bool) -> float:
    intent = meaning.commands[-1].intent
    if intent == "wake":
        return WAKE_SECONDS
    if over_host and intent == "stop":
        return 0.0
    if meaning.match and meaning.match.open_ended:
        # A list of names, or letters, comes with pauses; a clue after "it was" does not.
        return (
            TALK_SECONDS if meaning.match.known_words > meaning.match.wildcard_words else UNFINISHED_SECONDS
        )
    words = _addressed_words(said, grammar)
    place = grammar.walk(grammar.start(woken=True), words)
    if place and set(grammar.following(place)) - {POSSESSIVE, *(phrase[0] for phrase in ENDINGS)}:
        return min(
            EXTENDABLE_SECONDS + EXTENDABLE_SECONDS_A_WORD * max(len(words) - 3, 0), UNFINISHED_SECONDS
        )
    return COMPLETE_SECONDS


def _begins_a_sentence(text: str, grammar: Grammar, exactly: bool = False) -> bool:
    """Most of its words, or all, walk the grammar from the start to where no sentence ends."""
    words, place, strays = _addressed_words(text, grammar), grammar.start(woken=True), 0
    if words[-1:] in (("and",), ("then",)) and read_text(" ".join(words[:-1]), grammar).match:
        return True
    for word in words:
        after = grammar.following(place).get(word)
        place, strays = after or place, strays + (after is None)
    return bool(words) and not place.final and strays <= (0 if exactly else len(words) // 3)


def _addressed_words(text: str, grammar: Grammar) -> tuple[str, ...]:
    spans = wake_spans(find_words(text), grammar.expectation.wake_word)
    words = plain_words(text)[spans[-1][1] if spans else 0 :]
    while (
        len(words) > 1
        and words[:1] in LEAD_INS
        and words[0] not in grammar.following(grammar.start(woken=True))
    ):
        words = words[1:]
    return words


def _sureness(run: str, reading: Reading) -> float:
    """The mean score of the words of a reading that are in `run`."""
    wanted = set(plain_words(run))
    scored = zip(reading.text.split(), reading.word_scores, strict=False)
    scores = [score for word, score in scored if wanted.intersection(plain_words(word))]
    return sum(scores) / len(scores) if scores else reading.confidence
