"""What follows from a reading of sound: how sure the engine is, whether it is echo, and how long to wait."""

from dataclasses import dataclass, replace

from intents.addressing import verdict_on
from intents.engines.transcript import ACCEPT_CONFIDENCE, ASK_CONFIDENCE, Transcript
from intents.heard import Command, Heard, Verdict
from intents.listening.echo import is_echo, without_echo
from intents.listening.endpoint import Wait, is_unfinished, wait_after_command
from intents.templates.grammar import Grammar
from intents.text.words import plain_words
from intents.understanding import guess_in, read_listed, read_text

# Over the host's voice a command must be plainer than usual, but for "stop", which costs little if wrong.
STRICT_CONFIDENCE, HUSH_CONFIDENCE = 0.75, 0.2
STOP = (Command("stop"),)


@dataclass(frozen=True)
class Judgement:
    heard: Heard
    wait: Wait = Wait.TALK
    # More words could still make a command of it, or change the command.
    unfinished: bool = False
    echo: bool = False

    @property
    def accepted(self) -> bool:
        return self.heard.verdict is Verdict.ACCEPT


ECHO = Judgement(Heard(Verdict.IGNORE, score=0.0), echo=True)


def judge(
    reading: Transcript, grammar: Grammar, woken: bool, whole: bool, host_words: tuple[str, ...]
) -> Judgement:
    """`whole` is false for a piece cut from longer talk; `host_words` were being played at the time."""
    if not host_words:
        return _judge(reading, grammar, woken, whole, over_host=False)
    echo, runs = is_echo(reading.text, host_words), without_echo(reading.text, host_words)
    judgement = ECHO if echo else _judge(reading, grammar, woken, whole, over_host=True)
    if judgement.heard.commands and reading.sentence and is_echo(reading.sentence, host_words):
        judgement = ECHO
    for run in runs:
        match = read_listed(run, grammar).match
        # One stray word is more often a garbled echo than a player.
        if not match or match.wildcard_words or (len(plain_words(run)) == 1 and match.commands != STOP):
            continue
        rest = _judge(Transcript(run, _sureness(run, reading)), grammar, woken, whole=True, over_host=True)
        if rest.accepted and not is_echo(run, host_words):
            return rest
    if judgement.accepted or judgement.echo:
        return judgement
    if runs:
        return ECHO
    if judgement.heard.score >= ACCEPT_CONFIDENCE:
        return judgement
    # A garbled echo can hold anything, the wake word too.
    heard = replace(judgement.heard, verdict=Verdict.IGNORE, commands=(), woken=woken)
    return replace(judgement, heard=heard)


def _judge(reading: Transcript, grammar: Grammar, woken: bool, whole: bool, over_host: bool) -> Judgement:
    wanted, said = grammar.expectation, reading.sentence or reading.text
    meaning = read_text(said, grammar)
    woken = woken or meaning.woken
    guess = guess_in(said, wanted, replace(meaning, woken=woken))
    hushing = over_host and meaning.commands == STOP
    enough = HUSH_CONFIDENCE if hushing else STRICT_CONFIDENCE if over_host else ACCEPT_CONFIDENCE
    verdict = _by_confidence(reading.confidence, enough)
    if guess:
        # Asking "did you say cat?" would give the answer away.
        verdict = Verdict.IGNORE if verdict is Verdict.ASK else verdict
    elif whole or woken:
        # Misheard talk can mean anything, so words that nobody addressed to the host need both to be sure.
        heard_well = reading.confidence if meaning.paraphrased and not woken else 1
        meant = replace(meaning, sureness=meaning.sureness * heard_well)
        # Hushing the host takes no wake word, even in a crowd.
        verdict = verdict_on(meant, wanted, woken or (hushing and not meaning.paraphrased), verdict)
    else:
        verdict = Verdict.IGNORE
    if verdict is Verdict.IGNORE:
        scores = reading.word_scores if wanted.transcribe else ()
        sureness = sum(reading.word_scores) / len(reading.word_scores) if reading.word_scores else 0.0
        heard = Heard(verdict, (), reading.text, sureness, woken, word_scores=scores)
        unfinished = is_unfinished(reading.text, grammar)
        cut_short = not whole and bool(meaning.match) and reading.confidence >= ASK_CONFIDENCE
        return Judgement(heard, Wait.UNFINISHED if unfinished else Wait.TALK, unfinished or cut_short)
    score = reading.confidence * (1 if guess else meaning.sureness)
    heard = Heard(verdict, guess or meaning.commands, said, score, woken)
    if wanted.transcribe:
        heard = replace(heard, text=reading.text, word_scores=reading.word_scores)
    if guess or not meaning.at_the_end:
        return Judgement(heard, Wait.NOTHING_MORE)
    # The nearest sentence may be complete while what was said is not: "plus on Ben and".
    if said != reading.text and is_unfinished(reading.text, grammar, exactly=verdict is Verdict.ACCEPT):
        return Judgement(heard, Wait.UNFINISHED, unfinished=True)
    wait = Wait.NOTHING_MORE if hushing else wait_after_command(said, meaning, grammar)
    return Judgement(heard, wait, unfinished=True)


def _by_confidence(confidence: float, enough: float) -> Verdict:
    if confidence >= enough:
        return Verdict.ACCEPT
    return Verdict.ASK if confidence >= ASK_CONFIDENCE else Verdict.IGNORE


def _sureness(run: str, reading: Transcript) -> float:
    """The mean score of the words of a reading that are in `run`."""
    wanted = set(plain_words(run))
    scored = zip(reading.text.split(), reading.word_scores, strict=False)
    scores = [score for word, score in scored if wanted.intersection(plain_words(word))]
    return sum(scores) / len(scores) if scores else reading.confidence
