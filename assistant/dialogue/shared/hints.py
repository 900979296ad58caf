"""Help with a dealt clue: its picture where it is seen, and its shapes where it is heard.

Help goes the way that the clue went. What the room hears never depends on which word anyone holds.
"""

from assistant.coop.recipes import steps_for
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line, plain
from assistant.dialogue.rows import DRAWING, READY
from assistant.dialogue.shared import dealer
from assistant.dialogue.shared.clues import next_hint
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game.outcome import Phase


def explain(talk: Talk, word: str) -> Talk:
    """Helps whoever holds this word, if anyone does."""
    holders = [seat for seat, secret in talk.secrets.items() if secret.word == word]
    if holders:
        talk = next_hint(talk, word)[0]
    for seat in holders:
        if dealer.route(talk, seat) is not Route.SCREEN and dealer.can_whisper(talk, seat):
            talk = dealer.whisper(talk, seat, " ".join(steps_for(word)))
    on_screen = any(secret.route is Route.SCREEN for secret in talk.secrets.values())
    must_ask = on_screen and not talk.dealing.on_screen and talk.phase is Phase.READY
    return talk.say("deal.explained_on_screen" if must_ask else "deal.explained")


def _asker(talk: Talk, request: Request) -> str | None:
    seats = list(talk.secrets)
    if talk.mode.name == "classic" and request.player not in seats:
        # Those who draw in Classic all have the one word.
        return seats[0] if request.player in (None, *talk.game.picturists) else request.player
    if request.player or talk.dealing.on_screen:
        return request.player or dealer.just_given(talk)
    reachable = [seat for seat in seats if dealer.can_whisper(talk, seat)] or seats
    return None if reachable[1:] else reachable[0]


def _hint(talk: Talk, request: Request) -> Talk:
    seat = _asker(talk, request) if talk.secrets else ""
    if seat is None:
        return talk.ask_for("player", line("deal.whose"), request)
    if seat not in talk.secrets:
        return talk.say("deal.hint_for_a_card")
    talk, hint = next_hint(talk, talk.secrets[seat].word)
    if dealer.route(talk, seat) is Route.SCREEN and not dealer.can_whisper(talk, seat):
        showing = talk.dealing.on_screen and talk.dealing.on_screen[0] == seat
        return talk.say("deal.hint_on_screen") if showing else dealer.give_again(talk, seat)
    talk = dealer.whisper(talk, seat, plain(hint))
    by_phone = seat in talk.connections.phones and not request.seat
    return talk.say("deal.hint_sent", name=seat) if by_phone else talk


def _buttons(talk: Talk, seat: str | None) -> list[Slots]:
    """A phone has one if there is a hint. The table's must not show whether there is."""
    return [
        {"player": name}
        for name, secret in talk.secrets.items()
        if dealer.can_whisper(talk, name) and (seat is None or (seat == name and steps_for(secret.word)))
    ]


ROW = Row("hint", (*READY, *DRAWING), _hint, _buttons)
