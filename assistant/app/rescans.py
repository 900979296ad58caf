"""What the dialogue asks about pictures that were already scanned, answered as events."""

from assistant.app.scans import Scans
from assistant.dialogue import events
from assistant.dialogue.effects import Explain, LookAgain, RememberClue, Teach
from models.errors import Problem

Asked = LookAgain | Explain | Teach | RememberClue


def answers(looking: Scans, asked: Asked, *, describing: bool) -> list[events.Event]:
    try:
        match asked:
            case LookAgain(picture, quarter_turns):
                looks = (looking.turned(picture, turns, describing=describing) for turns in quarter_turns)
                return [max(looks, key=_confidence)]
            case Explain(picture, word):
                why = looking.explain(picture, word)
                return [
                    events.Explained(picture, why.reason, why.region)
                    if why
                    else events.Notice("guess.no_reason")
                ]
            case Teach(word, ()):
                return [events.Notice("lesson.forgotten", {"thing": looking.forget(word) or word})]
            case Teach(word, pictures):
                return [events.Notice("lesson.learnt", {"thing": looking.teach(word, pictures)})]
            case RememberClue(word, picture):
                looking.remember_clue(word, picture)
                return []
    except Problem as problem:
        return [events.Notice("device.problem", {"fault": str(problem)})]


def _confidence(look: events.Event) -> float:
    guesses = look.sighting.guesses if isinstance(look, events.BoardShown) else ()
    return guesses[0][1] if guesses else 0.0
