"""Deals Classic's words, and gets them to the picturists and to nobody else."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.decks import Category, Entry
from assistant.decks.classic_cards import classic_deck
from assistant.decks.classic_cards import deal as deal_card
from assistant.decks.easy import easy_classic_deck
from assistant.decks.translations import translation
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, text
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import dealer
from assistant.dialogue.shared.amending import with_lasting_moves
from assistant.dialogue.state.parts import Secret
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Slots, Talk
from assistant.dialogue.views.view import Card
from assistant.game.classic.state import DealCard, Game, GotIt, Miss, StartWord, TurnState
from assistant.game.outcome import Phase

# The seat of a phone that is passed to whoever draws.
SHARED_SEAT = "Picturist"


def category_label(category: Category | None) -> str:
    return category.label if category else text("classic.any_category")


def replace_told_word(talk: Talk) -> Talk:
    """Starts the turn again with a new word, after an undo into one that the room has been told."""
    game: Game = talk.game
    if not talk.notes.spoilt_words:
        # A resumed game has no notes.
        ended = (each.game.word for each in talk.match.past if isinstance(each.played.move, GotIt | Miss))
        told = {entry.word for entry in ended if entry and entry not in game.card}
        talk = talk.noting(spoilt_words=frozenset(told))
    if talk.phase not in (Phase.DRAWING, Phase.VERDICT) or not game.word:
        return talk
    if game.word.word not in talk.notes.spoilt_words:
        return talk
    earlier = talk.back_to(talk.match.last_index(StartWord) or 0)
    return with_lasting_moves(earlier, talk).say("classic.word_is_out")


def deal(talk: Talk) -> Talk:
    game: Game = talk.game
    if game.turn_state is not TurnState.READY:
        return talk
    if any(entry.word in talk.notes.spoilt_words for entry in game.card) or (game.card and not _routes(talk)):
        talk = talk.play(DealCard(()))
    if talk.game.card or not _routes(talk):
        return talk
    own = [Entry(word, Category(name) if name else None) for word, name in talk.options.words.items()]
    deck_name, used = "classic: own words" if own else "classic", talk.memory.used_words
    seen, square = used.get(deck_name, ()), game.category_on(game.turn.square)
    deck = easy_classic_deck() if talk.options.easy_for(game.picturists) else own or classic_deck()
    deck = [entry for entry in deck if entry.category not in game.left_out] or deck
    stale = (*sorted(talk.notes.spoilt_words.difference(seen)), *seen)
    talk, card = talk.by_chance(lambda chance: deal_card(deck, square, stale, chance))
    words = dict.fromkeys(entry.word for entry in card)
    talk = talk.memorise(
        used_words={**used, deck_name: (*(word for word in seen if word not in words), *words)}
    )
    return talk.noting(spoilt_words=talk.notes.spoilt_words - set(words)).play(DealCard(card))


def secrets(talk: Talk) -> dict[str, Secret]:
    card = talk.game.card
    if not card or talk.phase is Phase.OVER:
        return {}
    if word := talk.game.word:
        shown = Card(category_label(word.category), (translation(word.word).shown,))
    else:
        lines = (
            f"{each.label}: {translation(entry.word).shown}"
            for each, entry in zip(Category, card, strict=True)
            if each not in talk.game.left_out
        )
        shown = Card(text("page.wild_card"), tuple(lines))
    withheld = SHARED_SEAT if passing_phone(talk) else None
    known = (talk.vocabulary.known(translation(word.word).english) or word.word) if word else ""
    easy = talk.options.easy_for(talk.game.picturists)
    routes = _routes(talk).items()
    return {seat: Secret(shown, route, known, easy) for seat, route in routes if seat != withheld}


def passing_phone(talk: Talk) -> bool:
    """Whether the shared phone waits to be asked for the word. Whoever drew last may still hold it."""
    waiting = talk.game.turn_state is TurnState.READY and talk.notes.handed_over != talk.game.card
    return waiting and SHARED_SEAT in _routes(talk) and SHARED_SEAT not in talk.players


def sharing_line(talk: Talk) -> Line | None:
    """Asks one picturist of an All Play to tell the others, who have no private way of their own."""
    seats, picturists = list(_routes(talk)), talk.game.picturists
    if len(picturists) > 1 and len(seats) == 1 and seats[0] in picturists:
        return line("classic.share", name=seats[0], other=[name for name in picturists if name != seats[0]])
    return None


def take_back(talk: Talk, seats: Sequence[str]) -> Talk:
    if not talk.game.card or talk.phase is Phase.OVER or set(seats).isdisjoint(talk.game.picturists):
        return talk
    if talk.phase is not Phase.READY:
        raise Refused("route_in_use")
    return talk.play(DealCard(()))


def my_clue(talk: Talk, request: Request) -> Talk:
    name = request.player
    if not talk.game.card:
        raise Refused("word_from_the_box")
    if name in talk.players and name not in talk.game.picturists:
        raise Refused("not_picturist", name=name)
    if passing_phone(talk):
        return talk.noting(handed_over=talk.game.card)
    seat = name if name in talk.secrets or not name else next(iter(talk.secrets))
    return dealer.my_clue(talk, replace(request, slots={"player": seat} if seat else {}))


def new_clue(talk: Talk, request: Request) -> Talk:
    must_be_drawing(talk, request)
    if talk.game.turn_state is not TurnState.READY:
        raise Refused("not_now")
    return (
        talk.play(DealCard(()), line("classic.new_word")) if talk.game.card else talk.say("deal.another_card")
    )


def show_button(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"route": "shared"}] * (seat in (None, SHARED_SEAT))


def swap_button(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (bool(talk.secrets) and is_drawing(talk, seat))


def again_buttons(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": seat or talk.game.picturists[0]}] * len(swap_button(talk, seat))


def is_drawing(talk: Talk, seat: str | None) -> bool:
    """Whether this phone is a picturist's. The table speaks for them too."""
    return seat in (None, SHARED_SEAT, *talk.game.picturists)


def must_be_drawing(talk: Talk, request: Request) -> None:
    if not is_drawing(talk, request.seat):
        raise Refused("not_picturist", name=request.seat)


def _routes(talk: Talk) -> dict[str, Route]:
    """Each seat that must get the word. Picturists look at a screen together, or at one phone."""
    routes = {name: talk.options.route_for(name) for name in talk.game.picturists}
    if Route.SCREEN in routes.values():
        lookers = [name for name, route in routes.items() if route in (Route.SCREEN, Route.CARDS)]
        # "Only Owls may look" would show the word to those who must guess it.
        unnamed = any(name in talk.game.without_roll_call for name in lookers)
        key = ("picturists" if lookers[1:] else "picturist") if unnamed else "names"
        together = {text(f"classic.{key}", names=lookers): Route.SCREEN}
        return together | {name: route for name, route in routes.items() if name not in lookers}
    routes = {name: route for name, route in routes.items() if route is not Route.CARDS}
    seated = talk.connections.seated
    phoneless = [name for name, route in routes.items() if route is Route.PHONE and name not in seated]
    others = {name: route for name, route in routes.items() if name not in phoneless}
    if phoneless and SHARED_SEAT in seated:
        return others | {SHARED_SEAT: Route.PHONE}
    return others if Route.PHONE in others.values() else routes
