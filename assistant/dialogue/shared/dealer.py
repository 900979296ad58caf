"""Gets each secret to its seat. It leaves by that seat's own route or not at all: there is no fall-back."""

from dataclasses import replace
from functools import cache
from typing import Any

from assistant.coop.recipes import outline_of
from assistant.dialogue.events import ClueSeen, LineEnded, Request
from assistant.dialogue.lines import Line, line, spelling, text
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import READY, table_button
from assistant.dialogue.shared import adjustments
from assistant.dialogue.state.parts import Delivery, Secret
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.dialogue.views.view import Card
from assistant.game.outcome import Phase
from intents.text.manner import Manner


def awaited(talk: Talk) -> str | None:
    """The next seat whose secret has yet to reach it. One that has asked for the screen comes first."""
    owed = [held for held in talk.secrets.items() if held not in talk.dealing.delivered]
    return next((seat for seat, _ in sorted(owed, key=lambda held: held != talk.dealing.asked)), None)


def route(talk: Talk, seat: str | None) -> Route | None:
    way = talk.secrets[seat].route if seat and seat in talk.secrets else None
    if way is Route.CODES:
        return Route.PHONE if seat in talk.connections.phones else Route.HEADPHONES
    return way


def on_screen(talk: Talk) -> Card | None:
    return _shown(talk, talk.dealing.on_screen[1]) if talk.dealing.on_screen else None


def on_phone(talk: Talk, seat: str) -> Card | None:
    return _shown(talk, talk.secrets[seat]) if route(talk, seat) is Route.PHONE else None


def _shown(talk: Talk, secret: Secret) -> Card:
    """Returns the secret's card, with a picture if the word is easy or a hint has been asked for."""
    if not secret.easy and secret.word not in talk.notes.hints:
        return secret.card
    if path := _path_of(secret.word):
        return replace(secret.card, picture=path)
    asked = secret.word in talk.notes.hints
    return replace(secret.card, heading=text("deal.no_picture")) if asked else secret.card


@cache
def _path_of(word: str) -> str:
    return "".join("M" + " ".join(f"{x},{y}" for x, y in stroke) for stroke in outline_of(word))


def must_have_dealt(talk: Talk) -> None:
    if talk.phase is Phase.READY and (seat := awaited(talk)):
        raise Refused("no_clue_yet", name=seat)


def hold(talk: Talk) -> Talk:
    """Brings the dealing into line with the secrets in play. Once drawing starts, nobody is waited for."""
    held, dealing = frozenset(talk.secrets.items()), talk.dealing
    delivered = dealing.delivered & held if talk.phase is Phase.READY else held
    shown = dealing.on_screen if dealing.on_screen in held - delivered else None
    in_use = dealing.screen_in_use or (talk.phase is not Phase.READY and talk.has("screen"))
    asked = dealing.asked if dealing.asked in held - delivered else None
    talk = _with(talk, delivered=delivered, tried=dealing.tried & held)
    talk = _with(talk, on_screen=shown, screen_in_use=in_use, asked=asked)
    seat = awaited(talk)
    # Headphones that go round the table stay silent until the next wearer asks.
    has_them = (
        seat and listeners(talk) == [seat] and dealing.wearer in (None, seat) and talk.has("headphones")
    )
    return _read_out(talk, seat) if seat and has_them and _own(talk, seat) not in dealing.tried else talk


def prompt(talk: Talk) -> Line | None:
    if not (seat := awaited(talk)):
        return None
    match route(talk, seat):
        case Route.SCREEN:
            return line("deal.look_away" if _peeking(talk) else "deal.when_ready", name=_reader(talk, seat))
        case Route.PHONE if seat in talk.connections.phones:
            return line("deal.check_phone", name=seat, quiet=True)
        case Route.PHONE if _phones_are_shut_out(talk):
            return line("pads.no_phones")
        case Route.PHONE:
            return line("deal.no_phone" if seat in talk.connections.seated else "deal.join_phone", name=seat)
        case _ if not talk.has("headphones"):
            return line("deal.no_headphones", name=seat)
        case _ if talk.dealing.playing:
            return line("deal.listening", name=seat, quiet=True)
    return line("deal.take_headphones", name=_reader(talk, seat))


def _reader(talk: Talk, seat: str) -> Line | str:
    helper = dict(getattr(talk.game, "helpers", ())).get(seat)
    return line("seats.reading_for", name=seat, helper=helper) if helper else seat


def show_when_warned(talk: Talk) -> Talk:
    """Puts the next clue on the screen, once "look away" has been said in full."""
    seat = awaited(talk)
    return _with(talk, on_screen=_own(talk, seat)) if seat and _peeking(talk) and not talk.speaking else talk


def seen_on_phone(talk: Talk, seen: ClueSeen) -> Talk:
    return _deliver(talk, _own(talk, seen.seat)) if seen.clue == on_phone(talk, seen.seat) else talk


def line_ended(talk: Talk, ended: LineEnded) -> Talk:
    playing = dict(talk.dealing.playing)
    if not (read := playing.pop(ended.line_id, None)):
        return talk
    talk = _with(talk, playing=playing)
    if ended.failed:
        return talk.say("deal.failed", name=read[0], cue="refused")
    return _deliver(talk, read) if ended.played else talk


def got_it(talk: Talk, request: Request) -> Talk:
    if not talk.dealing.on_screen:
        raise Refused("not_shown_yet")
    return _with(_deliver(talk, talk.dealing.on_screen), on_screen=None)


def known_already(talk: Talk, before: Talk) -> Talk:
    """Counts each secret as delivered if its seat had, or was looking at, the one that it is a part of."""
    knew = {held[0] for held in (*before.dealing.delivered, before.dealing.on_screen) if held}
    return _with(talk, delivered=frozenset(held for held in talk.secrets.items() if held[0] in knew))


def just_given(talk: Talk) -> str | None:
    """Whose secret a remark on one is about, where nobody is named."""
    if talk.dealing.on_screen:
        return talk.dealing.on_screen[0]
    return talk.notes.last_clue_for if talk.notes.last_clue_for in talk.secrets else _only_holder(talk)


def _only_holder(talk: Talk) -> str | None:
    return next((seats[0] for seats in (list(talk.secrets), listeners(talk)) if len(seats) == 1), None)


def _asker(talk: Talk, request: Request) -> str | None:
    seat = awaited(talk) or _only_holder(talk)
    # The headphones may not have been passed on yet, and a wrong guess at who wears them gives a clue away.
    return None if Manner.AGAIN in request.manner and just_given(talk) not in (None, seat) else seat


def give_again(talk: Talk, seat: str, *, spelt: bool = False) -> Talk:
    if seat not in talk.secrets:
        raise Refused("clue_unknown", name=seat)
    match route(talk, seat):
        case Route.PHONE:
            # As a whisper it is news, which the phone's screen reader speaks.
            talk = (
                whisper(talk, seat, _wording(talk, seat, spelt)) if seat in talk.connections.phones else talk
            )
            return talk.noting(last_clue_for=seat)
        case Route.SCREEN if talk.phase is Phase.READY:
            delivered = talk.dealing.delivered - {_own(talk, seat)}
            talk = _with(talk, delivered=delivered, on_screen=None, screen_in_use=False)
            return _with(talk, asked=_own(talk, seat)).prompting_again()
        case Route.SCREEN:
            raise Refused("too_late_to_peek")
        case _ if not talk.has("headphones"):
            raise Refused("no_private_route", name=seat)
    return _read_out(talk, seat, spelt=spelt)


def can_whisper(talk: Talk, seat: str) -> bool:
    return seat in talk.connections.phones or (talk.has("headphones") and talk.dealing.wearer == seat)


def whisper(talk: Talk, seat: str, words: str) -> Talk:
    if not can_whisper(talk, seat):
        raise Refused("no_private_route", name=seat)
    if seat not in talk.connections.phones:
        return talk.utter(words, private=True)
    # A screen reader passes over text that hasn't changed.
    again = "\N{NO-BREAK SPACE}" * (talk.marks.whispers.get(seat) == words)
    return talk.marking(whispers={**talk.marks.whispers, seat: words + again})


def likeliest_listener(talk: Talk) -> str:
    """Returns the name to use in an example of getting clues in private."""
    names = [name for name in talk.preferences.accessible_players if name in talk.players]
    return [*names, *talk.players, text("game.example_name")][0]


def offer_private_clues(talk: Talk) -> Talk:
    return talk.say("deal.private_ways", name=likeliest_listener(talk))


def my_clue(talk: Talk, request: Request) -> Talk:
    if not talk.secrets:
        return offer_private_clues(talk)
    if not (seat := request.player or _asker(talk, request)):
        return talk.ask_for("player", line("deal.whose"), request)
    talk = give_again(talk, seat)
    return talk.say("deal.check_phone", name=seat) if on_phone(talk, seat) and not request.seat else talk


def _with(talk: Talk, **changes: Any) -> Talk:
    return talk.but(dealing=replace(talk.dealing, **changes))


def _own(talk: Talk, seat: str) -> Delivery:
    return seat, talk.secrets[seat]


def _deliver(talk: Talk, delivery: Delivery) -> Talk:
    return _with(talk, delivered=talk.dealing.delivered | {delivery})


def listeners(talk: Talk) -> list[str]:
    return [seat for seat in talk.secrets if route(talk, seat) is Route.HEADPHONES]


def _wording(talk: Talk, seat: str, spelt: bool) -> str:
    card = talk.secrets[seat].card
    return " ".join(map(spelling, card.lines)) if spelt else f"{card.heading}: {'. '.join(card.lines)}."


def _read_out(talk: Talk, seat: str, *, spelt: bool = False) -> Talk:
    talk, read = talk.utter(_wording(talk, seat, spelt), private=True), _own(talk, seat)
    playing = {**talk.dealing.playing, talk.voice.line_id: read}
    return _with(talk, playing=playing, tried=talk.dealing.tried | {read}, wearer=seat).noting(
        last_clue_for=seat
    )


def _peeking(talk: Talk) -> bool:
    """Whether the next clue is to go on the screen. With no voice to warn anyone, it must be asked for."""
    if route(talk, awaited(talk)) is not Route.SCREEN:
        return False
    unwarned = talk.has("screen") and not (talk.has("speaker") and talk.has("voice"))
    return talk.dealing.asked is not None or not (unwarned or talk.dealing.screen_in_use)


def _phones_are_shut_out(talk: Talk) -> bool:
    connections = talk.connections
    unreachable = not (connections.open_to_phones or connections.phones or connections.seated)
    return unreachable and route(talk, awaited(talk)) is Route.PHONE


def _must_ask(talk: Talk) -> bool:
    return route(talk, awaited(talk)) in (Route.SCREEN, Route.HEADPHONES) and not _peeking(talk)


def _next_to_ask(talk: Talk, seat: str | None) -> list[Slots]:
    return [] if seat else [{"player": str(awaited(talk)), "route": str(route(talk, awaited(talk)))}]


def _other_routes(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"route": way} for way in (Route.SCREEN, Route.CARDS, Route.PHONE)]


ROWS = (
    Row("choose_route", READY, adjustments.choose_route, _other_routes, _phones_are_shut_out, awaited=True),
    Row("got_it", READY, got_it, table_button, _peeking, otherwise="not_shown_yet", interrupts=True),
    Row("my_clue", READY, my_clue, _next_to_ask, _must_ask, awaited=True, interrupts=True),
)
