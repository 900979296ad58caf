"""What the dialogue asks about pictures that were already scanned, answered as events.

Each answer is slow, so a live game works it out on another thread.
"""

from assistant.app.scans import Scans
from assistant.dialogue import events
from assistant.dialogue.effects import Explain, LookAgain, RememberClue, Teach, TellShapes
from assistant.dialogue.talk import Talk
from models.errors import Problem

Asked = LookAgain | Explain | TellShapes | Teach | RememberClue


def answers(scans: Scans, asked: Asked, talk: Talk) -> list[events.Event]:
    try:
        match asked:
            case LookAgain(picture, quarter_turns):
                looks = (scans.turned(picture, turns, talk) for turns in quarter_turns)
                return [max(looks, key=_confidence)]
            case Explain(picture, word):
                why = scans.explain(picture, word)
                return [
                    events.Explained(picture, why.reason, why.region)
                    if why
                    else events.Notice("guess.no_reason")
                ]
            case TellShapes(picture, name):
                key = "describing.players_shapes" if name else "describing.shapes"
                return [events.Notice(key, {"name": name, "shapes": scans.shapes(picture)})]
            case Teach(word, ()):
                return [events.Notice("lesson.forgotten", {"thing": scans.guesser.forget(word) or word})]
            case Teach(word, pictures):
                return [events.Notice("lesson.learnt", {"thing": scans.guesser.teach(word, pictures)})]
            case RememberClue(word, picture, keep):
                (scans.guesser.remember_clue if keep else scans.guesser.forget_clue)(word, picture)
                return []
    except Problem as problem:
        key = "lesson.failed" if isinstance(asked, Teach) else "device.problem"
        return [events.Notice(key, {"fault": str(problem)})]


def _confidence(look: events.Event) -> float:
    guesses = look.sighting.guesses if isinstance(look, events.BoardShown) else ()
    return guesses[0][1] if guesses else 0.0
