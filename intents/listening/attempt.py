"""An attempt at the speech so far: the decision on its transcript, less any echo, and how long to wait."""

from dataclasses import dataclass, replace

from intents.decision import Evidence
from intents.engines.transcript import ACCEPT_CONFIDENCE, ASK_CONFIDENCE, Transcript
from intents.heard import GUESS, STOP, Heard, Verdict
from intents.listening.echo import is_echo, without_echo
from intents.listening.endpoint import Wait, is_unfinished, wait_after_command
from intents.templates.grammar import Grammar
from intents.templates.listed import read_listed
from intents.text.words import plain_words
from intents.understanding import candidate_in, conclude


@dataclass(frozen=True)
class Circumstances:
    """What the listener knows of some speech, apart from its words."""

    # The wake word came just before it.
    awake: bool = False
    # It is a piece cut from longer talk.
    cut: bool = False
    waited_seconds: float = 0.0
    # What the host was saying at the time.
    host_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Attempt:
    heard: Heard
    wait: Wait = Wait.TALK
    # More words could still make a command of it, or change the command.
    unfinished: bool = False
    echo: bool = False
    paraphrased: bool = False

    @property
    def accepted(self) -> bool:
        return self.heard.verdict is Verdict.ACCEPT


ECHO = Attempt(Heard(Verdict.IGNORE, score=0.0), echo=True)


def attempt_at(transcript: Transcript, grammar: Grammar, around: Circumstances) -> Attempt:
    """What a transcript comes to. Words that the host was itself saying are no command."""
    if not (host_words := around.host_words):
        return _decided(transcript, grammar, around)
    echo, runs = is_echo(transcript.text, host_words), without_echo(transcript.text, host_words)
    attempt = ECHO if echo else _decided(transcript, grammar, around)
    if attempt.heard.commands and transcript.sentence and is_echo(transcript.sentence, host_words):
        attempt = ECHO
    for run in runs:
        parse = read_listed(run, grammar).parse
        # One stray word is more often a garbled echo than a player.
        if not parse or parse.wildcard_words or (len(plain_words(run)) == 1 and parse.commands != STOP):
            continue
        rest = _decided(Transcript(run, _mean_score(run, transcript)), grammar, replace(around, cut=False))
        if rest.accepted and not is_echo(run, host_words):
            return rest
    if attempt.accepted or attempt.echo:
        return attempt
    if runs:
        return ECHO
    if attempt.heard.score >= ACCEPT_CONFIDENCE:
        return attempt
    # A garbled echo can hold anything, the wake word too.
    return replace(
        attempt, heard=replace(attempt.heard, verdict=Verdict.IGNORE, commands=(), woken=around.awake)
    )


def evidence_of(transcript: Transcript, grammar: Grammar, around: Circumstances) -> Evidence:
    said = transcript.sentence or transcript.text
    candidate = candidate_in(said, grammar)
    return Evidence(
        said,
        replace(candidate, woken=candidate.woken or around.awake),
        grammar.expectation,
        confidence=transcript.confidence,
        cut=around.cut,
        waited_seconds=around.waited_seconds,
        over_host=bool(around.host_words),
    )


def _decided(transcript: Transcript, grammar: Grammar, around: Circumstances) -> Attempt:
    evidence, text = evidence_of(transcript, grammar, around), transcript.text
    heard, candidate = conclude(evidence), evidence.candidate
    if grammar.expectation.transcribe:
        heard = replace(heard, text=text, word_scores=transcript.word_scores)
    if not heard.commands:
        heard = replace(heard, text=text, score=_mean_score(text, transcript))
        unfinished = is_unfinished(text, grammar)
        cut_short = around.cut and bool(candidate.parse) and transcript.confidence >= ASK_CONFIDENCE
        return Attempt(heard, Wait.UNFINISHED if unfinished else Wait.TALK, unfinished or cut_short)
    if heard.commands[0].intent == GUESS or not candidate.at_the_end:
        return Attempt(heard, Wait.NOTHING_MORE)
    # The nearest sentence may be complete while what was said is not: "plus on Ben and", or "and, um".
    is_sure, has_more = (
        heard.verdict is Verdict.ACCEPT,
        len(plain_words(text)) > len(plain_words(evidence.text)),
    )
    if evidence.text != text and (
        (has_more and not is_sure) or is_unfinished(text, grammar, exactly=is_sure)
    ):
        return Attempt(heard, Wait.UNFINISHED, unfinished=True)
    wait = (
        Wait.NOTHING_MORE if evidence.hushing else wait_after_command(evidence, text, heard.verdict, grammar)
    )
    return Attempt(heard, wait, unfinished=True, paraphrased=candidate.paraphrased)


def _mean_score(run: str, transcript: Transcript) -> float:
    """The mean score of the transcript's words that are in `run`."""
    wanted = set(plain_words(run))
    scored = zip(transcript.text.split(), transcript.word_scores, strict=False)
    scores = [score for word, score in scored if wanted.intersection(plain_words(word))]
    return sum(scores) / len(scores) if scores else transcript.confidence
