"""Secret clues for the AI to guess: from cards, from a card's code, or dealt by the host."""

from collections.abc import Callable, Collection, Sequence

from assistant.coop.recipes import steps_for
from assistant.decks import card_from_code, printed_deck
from assistant.decks.easy import easy_words
from assistant.dialogue.events import CodeShown, Request
from assistant.dialogue.lines import Line, line, text
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import DRAWING, IN_PLAY, READY
from assistant.dialogue.shared import dealer
from assistant.dialogue.shared.own_words import as_shown
from assistant.dialogue.state.parts import Secret
from assistant.dialogue.state.preferences import ClueColour, Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.dialogue.views.view import Card
from assistant.game.boards import BoardGame, Deal
from assistant.game.outcome import Phase


def deck_words(talk: Talk, players: Collection[str]) -> list[str]:
    """The words that may be dealt to these players."""
    if talk.options.easy_for(players):
        return list(easy_words())
    return list(talk.options.words or printed_deck())


def fresh_word(talk: Talk, pool: Sequence[str], in_play: Collection[str | None] = ()) -> tuple[Talk, str]:
    """Picks a word from the pool. None comes back until all have been dealt."""
    free, dealt = [word for word in pool if word not in in_play] or pool, talk.game.words_dealt
    fewest = min(map(dealt.count, free))
    return talk.by_chance(
        lambda chance: chance.choice([word for word in free if dealt.count(word) == fewest])
    )


def secrets(talk: Talk) -> dict[str, Secret]:
    game: BoardGame = talk.game
    return {
        name: Secret(
            Card(text("page.clue_of", name=name), (as_shown(talk, clue),)),
            talk.options.route_for(name),
            clue,
            easy=clue in easy_words() and talk.options.easy_for([name]),
        )
        for name, clue in game.secret_clues.items()
        if clue and talk.options.route_for(name) is not Route.CARDS
    }


def deal(talk: Talk, pool_for: Callable[[str], Sequence[str]]) -> Talk:
    by_sight = all(talk.options.route_for(name) in (Route.CARDS, Route.SCREEN) for name in talk.players)
    if talk.accessible and talk.game.secret_clues and by_sight and not talk.has_said("deal.private_ways"):
        talk = dealer.offer_private_clues(talk)
    for name, clue in talk.game.secret_clues.items():
        if not clue and talk.options.route_for(name) not in (Route.CARDS, Route.CODES):
            talk, word = fresh_word(talk, pool_for(name), talk.game.secret_clues.values())
            talk = talk.play(Deal(name, word))
    return talk


def card_holders(talk: Talk) -> list[str]:
    return [name for name in talk.game.secret_clues if talk.options.route_for(name) is Route.CARDS]


def code_owed_by(talk: Talk) -> str | None:
    """Who is to show a card's code next. One at a time, so that each card is heard by whoever showed it."""
    if talk.phase is not Phase.READY or dealer.awaited(talk):
        return None
    owing = (name for name, clue in getattr(talk.game, "secret_clues", {}).items() if not clue)
    return next((name for name in owing if talk.options.route_for(name) is Route.CODES), None)


def must_all_have_clues(talk: Talk) -> None:
    dealer.must_have_dealt(talk)
    if name := code_owed_by(talk):
        raise Refused("no_clue_yet", name=name)


def code_shown(talk: Talk, code: CodeShown) -> Talk:
    name, card = code_owed_by(talk), card_from_code(code.text)
    if name is None or card is None:
        return talk
    word = card.red if talk.options.clue_colour is ClueColour.RED else card.blue
    # The last player's card may still be in front of the camera.
    if word in talk.game.secret_clues.values():
        return talk
    return talk.play(Deal(name, word), line("deal.code_read", name=name, cue="scan"))


def take_back(talk: Talk, seats: Sequence[str]) -> Talk:
    for name in filter(talk.game.secret_clues.get, seats):
        if talk.phase is not Phase.READY:
            raise Refused("route_in_use")
        talk = talk.play(Deal(name, None))
    return talk


def _new_clue(talk: Talk, request: Request) -> Talk:
    name = request.player or dealer.just_given(talk)
    if not talk.secrets or (name and name not in talk.secrets):
        return talk.say("deal.another_card")
    if name is None:
        return talk.ask_for("player", line("deal.whose"), request)
    return talk.play(Deal(name, None), line("deal.new_clue", name=name))


def next_hint(talk: Talk, word: str) -> tuple[Talk, Line]:
    """Returns the next step of the word's recipe. From now on, the word is shown with its picture."""
    steps = steps_for(word)
    number = talk.notes.hints.get(word, 0) % max(len(steps), 1)
    talk = talk.noting(hints={**talk.notes.hints, word: number + 1})
    if not steps:
        return talk, line("deal.no_hint")
    return talk, line("deal.hint", number=number + 1, count=len(steps), step=steps[number])


def _holders(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": name} for name in talk.secrets if seat in (None, name)]


ROWS = (
    Row("my_clue", (*READY, *DRAWING), dealer.my_clue, _holders),
    Row("my_clue", IN_PLAY, dealer.my_clue),
    Row("new_clue", READY, _new_clue, _holders, otherwise="too_late_to_swap"),
)
