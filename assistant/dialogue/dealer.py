"""Gets each secret to its seat. It leaves by that seat's own route or not at all: there is no fall-back."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.dialogue.events import LineEnded
from assistant.dialogue.lines import Line, line
from assistant.dialogue.preferences import Route
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.view import Action, Card
from assistant.game.outcome import Refusal


@dataclass(frozen=True)
class Secret:
    card: Card
    route: Route

    @property
    def spoken(self) -> str:
        return f"{self.card.heading}: {'. '.join(self.card.lines)}."


class Dealer:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._secrets: Mapping[str, Secret] = {}
        self._delivered: set[tuple[str, Secret]] = set()
        self._tried: set[tuple[str, Secret]] = set()
        self._playing: dict[int, tuple[str, Secret]] = {}
        self._on_screen: tuple[str, Secret] | None = None
        self._wearer: str | None = None

    def hold(self, secrets: Mapping[str, Secret], *, dealing: bool) -> None:
        """Takes the secrets that are out, after every event. Once drawing starts, nobody is waited for."""
        self._secrets = secrets
        held = set(secrets.items())
        self._delivered = self._delivered & held if dealing else held
        self._tried &= held
        if self._on_screen not in held - self._delivered:
            self._on_screen = None
        seat = self.awaited
        listeners = [name for name in secrets if self._route(name) is Route.HEADPHONES]
        # Headphones that go round the table stay silent until the next wearer asks.
        has_them = listeners == [seat] and self._wearer in (None, seat)
        if (
            seat
            and has_them
            and (seat, secrets[seat]) not in self._tried
            and "headphones" in self._table.devices
        ):
            self._read_out(seat)

    @property
    def awaited(self) -> str | None:
        return next(
            (seat for seat, secret in self._secrets.items() if (seat, secret) not in self._delivered), None
        )

    @property
    def on_screen(self) -> Card | None:
        return self._on_screen[1].card if self._on_screen else None

    @property
    def topics(self) -> set[str]:
        if not self._secrets:
            return set()
        return {"clues", "peek"} if self.awaited and self._route(self.awaited) is Route.SCREEN else {"clues"}

    def prompt(self) -> Line | None:
        if not (seat := self.awaited):
            return None
        match self._route(seat):
            case Route.SCREEN:
                return line("deal.look_away", name=seat)
            case Route.PHONE if seat in self._table.phones:
                return line("deal.check_phone", name=seat, quiet=True)
            case Route.PHONE:
                return line("deal.no_phone" if seat in self._table.seated else "deal.join_phone", name=seat)
            case _ if "headphones" not in self._table.devices:
                return line("deal.no_headphones", name=seat)
            case _ if self._playing:
                return line("deal.listening", name=seat, quiet=True)
        return line("deal.take_headphones", name=seat)

    def actions(self) -> list[Action]:
        if not (seat := self.awaited) or self._route(seat) is Route.PHONE:
            return []
        if self._route(seat) is Route.SCREEN:
            return [Action("Got it", "got_it", key="Space")]
        return [Action(f"Read {seat}'s clue", "my_clue", {"player": seat}, key="Space")]

    def show_when_warned(self) -> None:
        """The screen shows a clue only after "look away" has been said in full."""
        seat = self.awaited
        if seat and self._route(seat) is Route.SCREEN and not self._table.speaking:
            self._on_screen = seat, self._secrets[seat]

    def on_phone(self, seat: str) -> Card | None:
        return (
            self._secrets[seat].card if seat in self._secrets and self._route(seat) is Route.PHONE else None
        )

    def got_it(self) -> Reply:
        if not self._on_screen:
            return Refusal("not_now")
        self._delivered.add(self._on_screen)
        self._on_screen = None
        return None

    def seen_on_phone(self, seat: str, card: Card) -> None:
        if card == self.on_phone(seat):
            self._delivered.add((seat, self._secrets[seat]))

    def line_ended(self, ended: LineEnded) -> None:
        if (read := self._playing.pop(ended.line_id, None)) and ended.played:
            self._delivered.add(read)
        elif read and ended.failed:
            self._table.say("deal.failed", name=read[0], cue="refused")

    def again(self, seat: str | None, *, dealing: bool, spelt: bool = False) -> Reply:
        """Give a secret once more. Where nobody is named, it is that of whoever is plainly meant."""
        only = next(iter(self._secrets)) if len(self._secrets) == 1 else None
        listeners = [name for name in self._secrets if self._route(name) is Route.HEADPHONES]
        seat = seat or self.awaited or only or (listeners[0] if len(listeners) == 1 else None)
        if seat is None:
            return Refusal("whose_clue")
        if seat not in self._secrets:
            return Refusal("clue_unknown", {"name": seat})
        match self._route(seat):
            case Route.PHONE:
                self._table.say("deal.check_phone", name=seat)
            case Route.SCREEN if dealing:
                self._delivered.discard((seat, self._secrets[seat]))
                self._on_screen = None
            case Route.SCREEN:
                return Refusal("too_late_to_peek")
            case _ if "headphones" not in self._table.devices:
                return Refusal("no_private_route", {"name": seat})
            case _:
                self._read_out(seat, spelt=spelt)
        return None

    def whisper(self, seat: str, text: str) -> Reply:
        if seat in self._table.phones:
            self._table.whispers[seat] = text
        elif "headphones" in self._table.devices and self._wearer == seat:
            self._table.utter(text, private=True)
        else:
            return Refusal("no_private_route", {"name": seat})
        return None

    @property
    def last_listener(self) -> str | None:
        return self._wearer if self._wearer in self._secrets else None

    def _read_out(self, seat: str, *, spelt: bool = False) -> None:
        secret = self._secrets[seat]
        text = " ".join(map(spelling, secret.card.lines)) if spelt else secret.spoken
        self._playing[self._table.utter(text, private=True)] = seat, secret
        self._tried.add((seat, secret))
        self._wearer, self._table.last_word = seat, ""

    def _route(self, seat: str) -> Route:
        route = self._secrets[seat].route
        if route is Route.CODES:
            return Route.PHONE if seat in self._table.phones else Route.HEADPHONES
        return route


def spelling(word: str) -> str:
    return ", ".join("space" if letter == " " else letter.upper() for letter in word) + "."
