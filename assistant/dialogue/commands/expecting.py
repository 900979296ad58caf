"""What the host listens for. Live play, `hear` and the benchmarks all get it from `expectation`."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.commands.rehearsal import rehearsed
from assistant.dialogue.narration.prompting import is_away
from assistant.dialogue.state.roster import ways_to_say
from assistant.dialogue.talk import Talk
from intents.expectation import DEFAULT_WAKE_WORD, Expectation, Harm, Live, Wake


def expectation(talk: Talk) -> Expectation:
    intents = dict.fromkeys(row.intent for row in talk.live_rows)
    answers = {row.intent for row in talk.live_rows if row.answers or row.awaited}
    topics = frozenset(row.topic for row in talk.live_rows if row.topic)
    away = is_away(talk.waiting)
    expected = Expectation(
        intents=tuple(live(intent, answer=intent in answers, away=away) for intent in intents),
        topics=topics,
        players=ways_to_say(talk.players, talk.colours, talk.preferences.pronunciations),
        words=talk.vocabulary.words if "reveal_clue" in intents or "clue_told" in topics else (),
        wake_word=talk.preferences.wake_word,
        pause_seconds=talk.preferences.speech_pause_seconds,
    )
    expected = talk.mode.listening(talk, expected)
    # A one-word answer to the host's own question needs no wake word.
    return replace(expected, crowded=False) if talk.question else expected


def live(intent: str, *, answer: bool = False, away: bool = False) -> Live:
    row = INTENTS[intent]
    if away and row.harm > Harm.NONE and intent != "resume_timer":
        return Live(intent, Wake.ALWAYS, row.harm)
    return Live(intent, Wake.NEVER, min(row.harm, Harm.SCORE)) if answer else Live(intent, row.wake, row.harm)


def expectation_for(
    mode: str,
    phase: str,
    players: Sequence[str] = ("Ana", "Ben", "Cy"),
    wake_word: str | None = DEFAULT_WAKE_WORD,
) -> Expectation:
    """For words that are heard outside a game: that of a game played up to this phase."""
    return replace(expectation(rehearsed(mode, phase, tuple(players))), wake_word=wake_word)
