"""The ways in which a table puts a game of Versus right."""

from assistant.dialogue.events import Request, Source
from assistant.dialogue.lines import line
from assistant.dialogue.modes.scanning import ScanningMode
from assistant.dialogue.roster import alike_pair, as_name, check_names, with_colours
from assistant.dialogue.table import Reply
from assistant.game.boards import Discard
from assistant.game.outcome import Phase, Refusal
from assistant.game.versus import Game
from assistant.game.versus.state import CallUp, Declare, Join, KeepScore, Leave, Shift
from intents.words import plain_words


class Corrections(ScanningMode[Game]):
    def on_whose_board(self, request: Request) -> Reply:
        name = request.slots["player"]
        if not (board := self.reopen_last_scan(any_verdict="was" in plain_words(request.text))):
            return self.on_next_board(request)
        if name == board.by:
            self.table.say("boards.as_thought", name=name)
            return None
        if name in self.boards:
            return Refusal("board_done", {"name": name})
        if refusal := self.play(CallUp(name), line("boards.reassigned", name=name)):
            return refusal
        return self.play(Discard(board.by)) or self.scan(name, board.sighting)

    def on_next_board(self, request: Request) -> Reply:
        name = request.slots["player"]
        return self.on_whose_board(request) if self.up else self.play(CallUp(name), line("game.okay"))

    def on_move_player(self, request: Request) -> Reply:
        name, count = request.slots["player"], int(request.slots["count"])
        spaces = -count if request.slots["direction"] == "back" else count
        space = min(max(self.game.positions.get(name, 0) + spaces, 0), self.game.spaces)
        return self.play(Shift(name, spaces), line("versus.shifted", name=name, space=space))

    def on_join(self, request: Request) -> Reply:
        name = as_name(request.slots["name"])
        if refusal := check_names([*self.players, name]):
            return refusal
        # "Add salt" is table talk, and a name is easily misheard.
        if request.source is Source.VOICE:
            self.table.ask(line("versus.check_join", name=name), lambda: self._join(name))
            return None
        return self._join(name)

    def _join(self, name: str) -> Reply:
        if refusal := self.play(Join(name)):
            return refusal
        self.choose(colours=with_colours(self.players, self.options.colours))
        key = "versus.joins" if self.phase is Phase.READY else "versus.joins_later"
        self.table.say(key, name=name, colour=self.options.colours[name], space=self.game.positions[name])
        for other in self.players[:-1]:
            if alike_pair([other, name]):
                self.table.say("setup.alike_in_play", names=[other, name])
        return None

    def on_leave(self, request: Request) -> Reply:
        name = request.slots["player"]
        return self.play(Leave(name), line("versus.leaves", name=name))

    def on_table_keeps_score(self, request: Request) -> Reply:
        return self.play(KeepScore(by_host=False), line("versus.own_score"))

    def on_host_keeps_score(self, request: Request) -> Reply:
        return self.play(KeepScore(by_host=True), line("versus.host_score"))

    def on_declare_winner(self, request: Request) -> Reply:
        return self.play(Declare((request.slots["player"],)))

    def on_declare_tie(self, request: Request) -> Reply:
        return self.play(Declare((request.slots["player"], request.slots["other"])))
