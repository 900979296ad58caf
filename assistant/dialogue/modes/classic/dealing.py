"""Deals Classic's words, and gets them to the picturists and to nobody else."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.decks import Category, Entry
from assistant.decks.classic_cards import classic_deck, deal
from assistant.dialogue.dealer import Secret
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.match import Match
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.classic import wording
from assistant.dialogue.preferences import Route
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.view import Card
from assistant.game.classic.state import DealCard, Game, Stage
from assistant.game.outcome import Phase, Refusal

# The seat of a phone that is passed to whoever draws.
SHARED_SEAT = "Picturist"


class Dealing(Mode[Game]):
    def __init__(self, table: Table, match: Match[Game]) -> None:
        super().__init__(table, match)
        # Said aloud, so that an undo must not bring them back into play.
        self.spoilt_words: set[str] = set()
        self._handed_over: tuple[Entry, ...] = ()

    @property
    def phase(self) -> Phase:
        return self.game.phase

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name for standing in self.game.standings for name in standing.team.players)

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.players, SHARED_SEAT)))

    @property
    def picturists(self) -> list[str]:
        return [standing.picturist for standing in self.game.sketching]

    def check_seat(self, request: Request, team: str) -> Refusal | None:
        """A player's phone speaks for their own team. The shared one is as good as the table."""
        own = self.game.team_of(request.seat)
        return Refusal("not_your_team") if own and own.name != team else None

    def deal(self) -> None:
        game = self.game
        if game.stage is not Stage.READY:
            return
        if any(entry.word in self.spoilt_words for entry in game.card) or (game.card and not self._routes()):
            self.play(DealCard(()))
        if self.game.card or not self._routes():
            return
        own = [Entry(word, Category(name) if name else None) for word, name in self.options.words.items()]
        deck_name, used = "classic: own words" if own else "classic", self.table.memory.used_words
        seen = used.get(deck_name, ())
        card = deal(own or classic_deck(), game.turn.square.category, seen, self.table.chance)
        words = dict.fromkeys(entry.word for entry in card)
        self.spoilt_words -= set(words)
        self.table.memorise(used_words={**used, deck_name: (*(w for w in seen if w not in words), *words)})
        self.play(DealCard(card))

    def secrets(self) -> Mapping[str, Secret]:
        card = self.game.card
        if not card or self.phase is Phase.OVER:
            return {}
        if self.game.wild:
            lines = (f"{each.label}: {entry.word}" for each, entry in zip(Category, card, strict=True))
            shown = Card("Wild: pick one", tuple(lines))
        else:
            shown = Card(wording.category_label(card[0].category), (card[0].word,))
        return {
            seat: Secret(shown, route)
            for seat, route in self._routes().items()
            if not (seat == SHARED_SEAT and self.passing_phone)
        }

    @property
    def passing_phone(self) -> bool:
        """Whoever drew last may still hold the shared phone, so it shows nothing until it is asked."""
        waiting = self.game.stage is Stage.READY and self._handed_over != self.game.card
        return waiting and SHARED_SEAT in self._routes() and SHARED_SEAT not in self.players

    def sharing_line(self) -> Line | None:
        """Where one picturist of an All Play has no private way of their own."""
        seats = list(self._routes())
        if len(self.picturists) > 1 and len(seats) == 1 and seats[0] in self.picturists:
            other = next(name for name in self.picturists if name != seats[0])
            return line("classic.share", name=seats[0], other=other)
        return None

    def _routes(self) -> dict[str, Route]:
        """Each seat that must get the word. Both picturists look at a screen together, or at one phone."""
        routes = {name: self.options.route_for(name) for name in self.picturists}
        if Route.SCREEN in routes.values():
            lookers = [name for name, route in routes.items() if route in (Route.SCREEN, Route.CARDS)]
            together = {plain(line("classic.names", names=lookers)): Route.SCREEN}
            return together | {name: route for name, route in routes.items() if name not in lookers}
        routes = {name: route for name, route in routes.items() if route is not Route.CARDS}
        seated = self.table.seated
        phoneless = [name for name, route in routes.items() if route is Route.PHONE and name not in seated]
        others = {name: route for name, route in routes.items() if name not in phoneless}
        if phoneless and SHARED_SEAT in seated:
            return others | {SHARED_SEAT: Route.PHONE}
        return others if Route.PHONE in others.values() else routes

    def change_route(self, seats: Sequence[str], route: Route) -> Reply:
        moving = [
            name for name in self.picturists if name in seats and self.options.route_for(name) is not route
        ]
        if not moving or self.phase is Phase.OVER:
            return None
        if self.phase is not Phase.READY:
            return Refusal("route_in_use") if self.game.card else None
        return self.play(DealCard(())) if self.game.card else None

    def on_my_clue(self, request: Request) -> Reply:
        name = request.slots.get("player", request.seat)
        if not self.game.card:
            return Refusal("word_from_the_box")
        if name in self.players and name not in self.picturists:
            return Refusal("not_picturist", {"name": name})
        if self.passing_phone:
            self._handed_over = self.game.card
            return None
        secrets = self.secrets()
        seat = name if name in secrets else None
        if name and not seat:
            seat = next(iter(secrets))
        return super().on_my_clue(replace(request, slots={}, seat=seat))

    def on_new_clue(self, request: Request) -> Reply:
        if request.seat not in (None, SHARED_SEAT, *self.picturists):
            return Refusal("not_picturist", {"name": request.seat})
        if self.game.stage is not Stage.READY:
            return Refusal("too_late_to_swap")
        if not self.game.card:
            return Refusal("word_from_the_box")
        return self.play(DealCard(()), line("classic.new_word"))
