"""What the host listens for. Live play, `hear` and the benchmarks all get it from `expectation`."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.commands.rehearsal import rehearsed
from assistant.dialogue.modes.setup.asking import asked
from assistant.dialogue.narration.prompting import is_away, prompt
from assistant.dialogue.state.roster import ways_to_say
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from intents.expectation import DEFAULT_WAKE_WORD, QUESTION, Expectation, Harm, Live, Wake

# What the classifier is told of a phase in which people do something else than in Versus.
MOMENTS = {
    ("coop", Phase.DRAWING): "dictating",
    ("classic", Phase.DRAWING): "shouting",
    ("classic", Phase.READY): "rolling",
    ("versus", Phase.SHOWING): "scanning",
    ("free", Phase.SHOWING): "scanning",
    ("free", Phase.READY): "drawing",
}
ASKING_FOR_ONE_TOKEN = ("tokens.ask_rest", "tokens.ask_other")


def expectation(talk: Talk) -> Expectation:
    intents = dict.fromkeys(row.intent for row in talk.live_rows)
    topics = frozenset(row.topic for row in talk.live_rows if row.topic)
    moment = (
        "following" if "next_step" in intents else MOMENTS.get((talk.mode.name, talk.phase), talk.phase.value)
    )
    rows = (row for row in talk.mode.table if talk.phase in row.phases and not row.interrupts)
    usual_here = (row.intent for row in rows if INTENTS[row.intent].wake is Wake.FOR_PARAPHRASES)
    expected = Expectation(
        intents=tuple(_live(talk, intent) for intent in intents),
        refusable=frozenset(INTENTS).difference(intents),
        dormant=frozenset(usual_here).difference(intents),
        moment=(moment, QUESTION) if talk.question or _confirming(talk) else (moment,),
        topics=topics,
        players=ways_to_say(talk.players, talk.colours, talk.preferences.pronunciations),
        words=talk.vocabulary.words if "reveal_clue" in intents or "clue_told" in topics else (),
        wake_word=talk.preferences.wake_word,
        pause_seconds=talk.preferences.speech_pause_seconds,
    )
    expected = talk.mode.listening(talk, expected)
    # A one-word answer to the host's own question needs no wake word.
    return replace(expected, crowded=False) if talk.question else expected


def _confirming(talk: Talk) -> bool:
    """Whether set-up has asked one of its yes-or-no questions."""
    return talk.phase is Phase.SETUP and asked(talk) not in ("mode", "names", None)


def _live(talk: Talk, intent: str) -> Live:
    usual = INTENTS[intent]
    rule = Live(intent, usual.wake, usual.harm, usual.as_a_shout, fleeting=intent == "pick")
    away = is_away(talk.waiting) and usual.harm > Harm.NONE and intent != "resume_timer"
    if away or (rule.fleeting and not _asked_for_a_name(talk)):
        return replace(rule, wake=Wake.ALWAYS)
    if any(row.intent == intent and (row.answers or row.awaited) for row in talk.live_rows):
        return replace(rule, wake=Wake.NEVER, harm=min(usual.harm, Harm.SCORE))
    return rule


def _asked_for_a_name(talk: Talk) -> bool:
    """Whether a name alone would answer the host. "Ana, your tokens" asks for whole bets."""
    return talk.phase is not Phase.TOKENS or bool(talk.question) or prompt(talk).key in ASKING_FOR_ONE_TOKEN


def expectation_for(
    mode: str,
    phase: str,
    players: Sequence[str] = ("Ana", "Ben", "Cy"),
    wake_word: str | None = DEFAULT_WAKE_WORD,
) -> Expectation:
    """Returns what a game that had just reached this phase would listen for."""
    return replace(expectation(rehearsed(mode, phase, tuple(players))), wake_word=wake_word)
