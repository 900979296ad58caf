"""A list of the table's own words, given on the table page in place of `--deck`."""

from dataclasses import replace

from assistant.decks.translations import english, needs_translating
from assistant.dialogue.commands.obeying import undoably
from assistant.dialogue.events import WordsGiven
from assistant.dialogue.lines import line
from assistant.dialogue.state.draft import Settled
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase

# More would take too long to say.
UNKNOWN_WORDS_NAMED = 5


def given(talk: Talk, event: WordsGiven) -> Talk:
    """Deals from these words in the game that is being set up. With none, from the host's own again."""
    if talk.phase is not Phase.SETUP:
        return talk.say("word_list.too_late")
    return undoably(talk, lambda talk: _use(talk, event), None, None)


def _use(talk: Talk, event: WordsGiven) -> Talk:
    if not event.words:
        return talk.choose(line("word_list.dropped"), words={})
    # Own words are of no use unless the host deals them.
    dealt = Route.PHONE if talk.connections.phones else Route.SCREEN
    route = dealt if talk.options.route in (Route.CARDS, Route.CODES) else talk.options.route
    talk = talk.choose(line("word_list.read", count=len(event.words)), words=event.words, route=route)
    extras = {**talk.game.extras, "list_name": event.name}
    talk = talk.play(replace(talk.game, settled=talk.game.settled | {Settled.CARDS}, extras=extras))
    unknown = [word for word in event.words if not talk.vocabulary.known(english(word))]
    if not unknown or talk.game.mode == "classic":
        return talk
    talk = talk.say("own_words.translate") if needs_translating(event.words) else talk
    if len(unknown) == len(event.words):
        return talk.say("word_list.unusable")
    more = len(unknown) - UNKNOWN_WORDS_NAMED
    named = [*unknown[:UNKNOWN_WORDS_NAMED], *[line("word_list.more", count=more)] * (more > 0)]
    return talk.say("word_list.classic_only", words=named)
