"""A mode in which players hold secret clues: from cards, from a card's code, or dealt by the host."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from assistant.decks import card_from_code
from assistant.dialogue.dealer import Secret
from assistant.dialogue.events import CodeShown, Request
from assistant.dialogue.lines import line
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.drawing import deck_words, fresh_word
from assistant.dialogue.preferences import ClueColour, Route
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action, Card
from assistant.game.boards import Deal
from assistant.game.outcome import GameT, Phase, Refusal
from models.sketch.vocabulary import spoken


class ClueMode(Mode[GameT]):
    @property
    @abstractmethod
    def clues(self) -> Mapping[str, str | None]:
        """Each player who holds a secret this round, with their clue if the host knows it."""

    @property
    @abstractmethod
    def words_dealt(self) -> Sequence[str]: ...

    def word_pool(self) -> Sequence[str]:
        return deck_words(self.options)

    def secrets(self) -> Mapping[str, Secret]:
        routes = {name: self.options.route_for(name) for name in self.clues}
        return {
            name: Secret(Card(f"{name}'s clue", (spoken(clue),)), routes[name])
            for name, clue in self.clues.items()
            if clue and routes[name] is not Route.CARDS
        }

    def deal(self) -> None:
        by_sight = all(self.options.route_for(name) in (Route.CARDS, Route.SCREEN) for name in self.players)
        if (
            self.accessible
            and self.clues
            and by_sight
            and not self.table.script.has_said("deal.private_ways")
        ):
            self.offer_private_clues()
        for name, clue in self.clues.items():
            if not clue and self.options.route_for(name) not in (Route.CARDS, Route.CODES):
                in_play = [word for word in self.clues.values() if word]
                self.play(
                    Deal(name, fresh_word(self.word_pool(), self.words_dealt, self.table.chance, in_play))
                )

    @property
    def card_holders(self) -> list[str]:
        return [name for name in self.clues if self.options.route_for(name) is Route.CARDS]

    @property
    def code_owed_by(self) -> str | None:
        """One at a time, so that each card is heard by the player who showed it."""
        if self.stage is not Phase.READY or self.dealer.awaited:
            return None
        owing = (name for name, clue in self.clues.items() if not clue)
        return next((name for name in owing if self.options.route_for(name) is Route.CODES), None)

    def start_drawing(self, move: object) -> Reply:
        if name := self.code_owed_by:
            return Refusal("no_clue_yet", {"name": name})
        return super().start_drawing(move)

    def code_shown(self, code: CodeShown) -> None:
        name, card = self.code_owed_by, card_from_code(code.text)
        if name is None or card is None:
            return
        word = card.red if self.options.clue_colour is ClueColour.RED else card.blue
        # The last player's card may still be in front of the camera.
        if word not in self.clues.values():
            self.play(Deal(name, word), line("deal.code_read", name=name, cue="scan"))

    def change_route(self, seats: Sequence[str], route: Route) -> Reply:
        moving = [
            name for name in seats if self.clues.get(name) and self.options.route_for(name) is not route
        ]
        if moving and self.stage is not Phase.READY:
            return Refusal("route_in_use")
        for name in moving:
            self.play(Deal(name, None))
        return None

    def clue_actions(self, seat: str | None) -> list[Action]:
        if self.stage is not Phase.READY:
            return []
        holders = [name for name in self.secrets() if seat in (None, name)]
        return [
            *(Action(f"New clue for {name}", "new_clue", {"player": name}, "Clues") for name in holders),
            *(
                Action(f"{name}'s clue again", "my_clue", {"player": name}, "Clues")
                for name in holders
                if not seat
            ),
        ]

    def on_new_clue(self, request: Request) -> Reply:
        holders = list(self.secrets())
        name = request.slots.get("player") or request.seat or self.dealer.awaited
        name = name or (holders[0] if len(holders) == 1 else None)
        if self.stage is not Phase.READY:
            return Refusal("too_late_to_swap")
        if name is None:
            return Refusal("whose_clue")
        if name not in holders:
            return Refusal("clue_unknown", {"name": name})
        return self.play(Deal(name, None), line("deal.new_clue", name=name))
