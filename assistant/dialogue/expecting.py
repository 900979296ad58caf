"""What the host listens for in a phase, for recordings that are heard outside a game."""

from collections.abc import Sequence

from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.modes.classic.teams import TEAM_NAMES
from assistant.dialogue.modes.setup import Setup
from assistant.dialogue.roster import ways_to_say, with_colours
from assistant.dialogue.topics import live, with_answers
from assistant.game.outcome import Phase
from intents.expectation import DEFAULT_WAKE_WORD, Choice, Expectation
from models.sketch.vocabulary import words


def expectation_for(
    mode: str,
    phase: str,
    players: Sequence[str] = ("Ana", "Ben", "Cy"),
    wake_word: str | None = DEFAULT_WAKE_WORD,
    teams: Sequence[str] = TEAM_NAMES,
) -> Expectation:
    hosted, now = MODES[mode], Phase(phase)
    topics = (
        {*Setup.ALWAYS, "mode", "yes_no"}
        if now is Phase.SETUP
        else {*hosted.ALWAYS, *hosted.TOPICS.get(now, ())}
    )
    return Expectation(
        intents=live(frozenset(topics)),
        topics=with_answers(frozenset(topics)),
        players=ways_to_say(players, {} if "classic" in topics else with_colours(players, {}), {}),
        teams=tuple(Choice(name, name) for name in teams if "classic" in topics),
        words=words() if "reveal" in topics else (),
        wake_word=wake_word,
        crowded=now in hosted.CROWDED,
    )
