"""The table's own list of words goes from game to game. Wherever it isn't dealt, the host says so."""

from assistant.decks.translations import english, translation
from assistant.dialogue.lines import line, text
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from models.sketch.vocabulary import spoken


def fit(talk: Talk) -> Talk:
    """Narrows a new game's list to what the AI can guess, where it is the AI that guesses."""
    if talk.mode.name == "classic":
        return talk
    listed = talk.options.words or talk.first_draft.extras.get("guessable", ())
    known = [word for word in map(talk.vocabulary.known, map(english, listed)) if word]
    if (words := dict.fromkeys(known, "")) == talk.options.words:
        return talk
    unknown = len(listed) - len(known)
    said = line("own_words.some_unknown" if known else "own_words.all_unknown", count=unknown)
    return talk.choose(said if unknown else None, words=words)


def as_shown(talk: Talk, clue: str) -> str:
    """Returns a clue as its player reads it: in the list's own language, if that gave one."""
    listed = (translation(entry) for entry in talk.match.opening.options.words if "=" in entry)
    return next((each.shown for each in listed if talk.vocabulary.known(each.english) == clue), spoken(clue))


def tell_if_set_aside(talk: Talk) -> Talk:
    """Says once in a game why other words are dealt."""
    if talk.phase in (Phase.SETUP, Phase.OVER) or not (
        talk.options.words and talk.match.opening.options.words
    ):
        return talk
    key = _reason_set_aside(talk)
    return talk.say(key) if key and text(key) not in talk.notes.said else talk


def _reason_set_aside(talk: Talk) -> str | None:
    if getattr(talk.game, "host_gives", False):
        return "own_words.dictated"
    with_cards = all(talk.options.route_for(name) in (Route.CARDS, Route.CODES) for name in talk.players)
    if with_cards and talk.mode.name != "practice":
        return "own_words.cards"
    return "own_words.easy" if talk.options.easy_for(talk.players) else None
