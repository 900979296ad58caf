"""Text to commands. Typed lines and every engine's transcripts are read and decided alike."""

from dataclasses import replace

from intents.candidate import Candidate, Parse
from intents.decision import Evidence, decide
from intents.english.commands import ANSWERS, FRAGMENTS, without_repeats
from intents.english.questions import ASK
from intents.expectation import Expectation, Harm, Live
from intents.heard import GUESS, WAKE, Command, Heard, Verdict
from intents.templates.grammar import Grammar, grammar_for
from intents.templates.library import Sentences
from intents.templates.listed import about_a_player, read_listed
from intents.templates.wildcards import caught_plainly, with_names_listed
from intents.text.words import holds_phrase, plain_words

MAX_CHARACTERS = 2_000
# A paraphrase this sure outranks a listed sentence that accounts for only some of the words.
SURER_THAN_A_PART = 0.5
# The sureness of a listed sentence that reads two ways.
AMBIGUOUS = 0.5
# With a filler or a respelling, this many of a sentence's words are easily said by chance.
FEW_WORDS = 2


def understand(text: str, expectation: Expectation, sentences: Sentences) -> Heard:
    """What a typed line asks for. It is meant for the host, so it needs no wake word."""
    return conclude(written_evidence(text, expectation, sentences, typed=True))


def overhear(text: str, expectation: Expectation, sentences: Sentences) -> Heard:
    """What a line asks for, had it been spoken at the table and heard perfectly."""
    return conclude(written_evidence(text, expectation, sentences, typed=False))


def written_evidence(text: str, expectation: Expectation, sentences: Sentences, typed: bool) -> Evidence:
    if len(text) > MAX_CHARACTERS:
        return Evidence(text[:MAX_CHARACTERS], Candidate(None), expectation)
    return Evidence(text, candidate_in(text, grammar_for(sentences, expectation, typed)), expectation, typed)


def conclude(evidence: Evidence) -> Heard:
    """The decision on an utterance, as the dialogue is told of it."""
    (verdict, chance), text = decide(evidence), evidence.text
    commands = () if verdict is Verdict.IGNORE else evidence.candidate.commands
    scores = (1.0,) * len(text.split()) if evidence.expectation.transcribe else ()
    return Heard(
        verdict, commands, text, chance if commands else 1.0, evidence.candidate.woken, word_scores=scores
    )


def candidate_in(text: str, grammar: Grammar) -> Candidate:
    """The likeliest commands in a text: a secret word, a listed sentence or a paraphrase."""
    return with_guess(text, grammar.expectation, _request_in(text, grammar))


def with_guess(text: str, expectation: Expectation, request: Candidate) -> Candidate:
    """A secret anywhere in the text, unless that is plainly a request: "Owls got it" guesses no owls."""
    if not (found := [secret for secret in expectation.secrets if holds_phrase(text, secret)]):
        return request
    secret = max(found, key=len)
    longer = (
        request.parse and not request.paraphrased and request.parse.known_words > len(plain_words(secret))
    )
    if request.parse and (request.woken or longer):
        return request
    return Candidate(Parse((Command(GUESS, {"word": secret}),), 0.0, 0), request.woken)


def warm_up() -> None:
    """Fetches and loads the classifier now, so that the first paraphrase does not wait for it."""
    from intents.classifier.model import open_classifier

    open_classifier()


def _request_in(text: str, grammar: Grammar) -> Candidate:
    listed = read_listed(text, grammar)
    if not grammar.sentences.has_classifier:
        return listed
    parse, partial = listed.parse, _is_partial(text, listed)
    if parse and (other := about_a_player(text, grammar)):
        return replace(listed, parse=replace(parse, commands=other), sureness=AMBIGUOUS)
    if parse:
        commands = without_repeats(tuple(map(with_names_listed, parse.commands)))
        listed = replace(listed, parse=replace(parse, commands=commands))
    settled = parse and not partial and (not parse.wildcard_words or caught_plainly(text, parse, grammar))
    addressed = listed.woken or grammar.woken
    if settled and (addressed or not _may_be_talk(text, listed, grammar)):
        return listed
    # One word, while people are guessing, is a guess.
    if grammar.expectation.crowded and not plain_words(text)[1:]:
        return listed
    # Here, so that a game in listed sentences never loads the encoder.
    from intents.classifier.paraphrase import chance_of_a_request, read_by_meaning

    if settled:
        requested = chance_of_a_request(text, grammar)
        most = AMBIGUOUS if _asks_the_table(text, listed) else 1
        return replace(listed, sureness=min(requested, most), requested=requested)
    by_meaning = read_by_meaning(text, grammar)
    if by_meaning is None or (partial and by_meaning.sureness < SURER_THAN_A_PART):
        return listed
    # A name by itself fits a listed sentence, once the classifier agrees that it is one.
    if parse and not (partial or parse.known_words) and by_meaning.commands == listed.commands:
        return replace(listed, sureness=by_meaning.sureness, requested=by_meaning.requested)
    return _or_out_of_turn(by_meaning, text, grammar) if addressed else by_meaning


def _may_be_talk(text: str, listed: Candidate, grammar: Grammar) -> bool:
    """Whether a listed sentence could be something else: an order put as a question, or "oh no"."""
    rules = [grammar.expectation.live(command.intent) for command in listed.commands]
    if text.rstrip().endswith("?") and any(rule and rule.harm > Harm.NONE for rule in rules):
        return True
    return bool(listed.parse and listed.parse.cost and listed.parse.known_words <= FEW_WORDS)


def _asks_the_table(text: str, listed: Candidate) -> bool:
    """Whether it is a short order with a question mark, such as "ready?"."""
    short = len(plain_words(text)) <= FEW_WORDS
    return short and text.rstrip().endswith("?") and listed.commands[0].intent not in ANSWERS


def _or_out_of_turn(paraphrase: Candidate, text: str, grammar: Grammar) -> Candidate:
    """A listed sentence that doesn't fit now, so that the host can say why not; or else the paraphrase."""
    wanted = grammar.expectation
    fitting = paraphrase.commands[0].intent if paraphrase.sureness >= SURER_THAN_A_PART else None
    if fitting and fitting != ASK and wanted.live(fitting):
        return paraphrase
    others = replace(wanted, intents=tuple(map(Live, sorted(wanted.refusable))))
    found = read_listed(text, grammar_for(grammar.sentences, others, grammar.woken))
    if not (found.parse and found.at_the_end and found.commands != WAKE):
        return paraphrase
    return found if caught_plainly(text, found.parse, grammar) else paraphrase


def _is_partial(text: str, listed: Candidate) -> bool:
    """Whether the sentences account for only some of the words, or take them for a string of fragments."""
    intents = [command.intent for command in listed.commands]
    only_called = listed.commands == WAKE and len(plain_words(text)) > 2
    return only_called or not listed.at_the_end or (len(intents) > 1 and bool({*intents} & {*FRAGMENTS}))
