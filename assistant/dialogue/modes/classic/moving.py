"""Between words: the die, the squares, the house rules and who is on which team."""

from dataclasses import replace

from assistant.decks import Category, Strictness
from assistant.dialogue.events import Request, Source
from assistant.dialogue.lines import line
from assistant.dialogue.modes.classic.dealing import SHARED_SEAT, Dealing
from assistant.dialogue.roster import as_name, check_names
from assistant.dialogue.table import Reply
from assistant.game.classic.state import (
    DIE_FACES,
    Agree,
    ChooseCategory,
    GoFirst,
    JoinTeam,
    Land,
    LeaveTeam,
    Roll,
    SetPicturist,
    Stage,
)
from assistant.game.classic.track import Square
from assistant.game.outcome import Refusal
from intents.expectation import Choice
from intents.names import nearest_name


class Moving(Dealing):
    @property
    def roll_is_due(self) -> bool:
        return self.game.stage in (Stage.OPENING, Stage.ROLLING)

    def roll(self) -> Reply:
        return self.play(Roll(self.table.chance.randint(1, DIE_FACES)))

    def on_roll_die(self, request: Request) -> Reply:
        if not self.roll_is_due:
            return Refusal("no_roll_due")
        return self.check_seat(request, self.game.turn.name) or self.roll()

    def on_rolled(self, request: Request) -> Reply:
        game = self.game
        if request.slots.get("team", game.turn.name) != game.turn.name:
            return Refusal("not_their_roll", {"team": game.turn.name})
        if refusal := self.check_seat(request, game.turn.name) or self.play(Roll(int(request.slots["pips"]))):
            return refusal
        if not game.own_die:
            self._hint_once("classic.own_die_hint")
        return None

    def on_landed(self, request: Request) -> Reply:
        game, kind = self.game, request.slots.get("kind")
        if request.slots.get("team", game.turn.name) != game.turn.name:
            return Refusal("not_their_roll", {"team": game.turn.name})
        if refusal := self.check_seat(request, game.turn.name):
            return refusal
        category = Category(request.slots["square"]) if "square" in request.slots else None
        if kind == "all_play" and not category:
            if game.stage is not Stage.READY:
                return Refusal("which_colour")
            category = game.turn.square.category
        square = Square(category, all_play=kind == "all_play")
        move = Land(square if category or kind != "finish" else None, finish=kind == "finish")
        # Out of the blue, it is more likely table talk than a mover that has been in the wrong place.
        unasked = game.stage is Stage.READY and game.rolled_from is None
        if unasked and kind in ("finish", "wild") and request.source is Source.VOICE and not request.woken:
            asked = line("classic.check_square", team=game.turn.name, square=kind.title())
            self.table.ask(asked, lambda: self._land(move))
            return None
        return self._land(move)

    def _land(self, move: Land) -> Reply:
        before = self.game
        if refusal := self.play(move):
            return refusal
        if self.game.turn == before.turn and before.stage is Stage.READY:
            self.table.say("game.okay")
        elif not before.own_board:
            self._hint_once("classic.own_board_hint")
        return None

    def _hint_once(self, key: str) -> None:
        if not self.table.script.has_said(key):
            self.table.say(key)

    def on_choose_category(self, request: Request) -> Reply:
        category = Category(request.slots["category"])
        if refusal := self.check_seat(request, self.game.turn.name) or self.play(ChooseCategory(category)):
            return refusal
        if self.dealer.on_screen:
            self.dealer.got_it()
        word = self.game.word
        key = "classic.chosen" if word is None or word.category is category else "classic.chosen_own_word"
        self.table.say(key, category=category.label)
        return None

    def on_set_strictness(self, request: Request) -> Reply:
        level = Strictness(request.slots["strictness"])
        return self._for_table(request) or self.play(Agree(strictness=level), line(f"strictness.{level}"))

    def on_set_die(self, request: Request) -> Reply:
        switch = request.slots["switch"]
        return self._for_table(request) or self.play(
            Agree(own_die=switch == "on"), line(f"classic.die_{switch}")
        )

    def on_set_board(self, request: Request) -> Reply:
        switch = request.slots["switch"]
        move = Agree(own_board=switch == "on")
        return self._for_table(request) or self.play(move, line(f"classic.board_{switch}"))

    def on_go_first(self, request: Request) -> Reply:
        team = request.slots["team"]
        return self._for_table(request) or self.play(GoFirst(team), line("classic.first", team=team))

    def on_set_picturist(self, request: Request) -> Reply:
        name = request.slots["player"]
        return self.play(SetPicturist(name), line("game.okay"))

    def on_join(self, request: Request) -> Reply:
        smaller = min(self.game.standings, key=lambda standing: len(standing.team.players))
        return self.on_join_team(replace(request, slots={**request.slots, "team": smaller.name}))

    def on_join_team(self, request: Request) -> Reply:
        name, team = as_name(request.slots["name"]), request.slots["team"]
        choices = [Choice(player, player) for player in self.players]
        known = nearest_name(name, choices, within=0)
        name = known[0] if known else name
        if refusal := self._for_table(request) or (None if known else check_names([*self.players, name])):
            return refusal
        if name == SHARED_SEAT and not known:
            return Refusal("name_taken", {"name": name})

        def join() -> Reply:
            return self.play(JoinTeam(name, team), line("classic.joins", name=name, team=team))

        # "Add salt" is table talk, and a name is easily misheard.
        if request.source is Source.VOICE:
            self.table.ask(line("classic.check_join", name=name, team=team), join)
            return None
        return join()

    def on_leave(self, request: Request) -> Reply:
        name = request.slots["player"]
        return self.play(LeaveTeam(name), line("classic.leaves", name=name))

    def _for_table(self, request: Request) -> Refusal | None:
        return Refusal("not_your_move") if request.seat else None
