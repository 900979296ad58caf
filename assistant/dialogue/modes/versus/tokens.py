"""Takes down the tokens of Versus, and tells a listener what a sighted player can see on the table."""

import re

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.scanning import ScanningMode
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action
from assistant.game.outcome import NOT_NOW, Phase, Refusal
from assistant.game.scoring import PlaceToken, Token
from assistant.game.versus import Game

CHANGE_OF_MIND = re.compile(r"\W*(no\W+)?(wait|actually|i meant?|make that)\b", re.IGNORECASE)


class Tokens(ScanningMode[Game]):
    # The token that was last refused, and the game as it then stood.
    _refused: tuple[Game, str, Token] | None = None

    @property
    def token_in_question(self) -> tuple[str, Token] | None:
        """The token that a bare name would place, if the host's last words leave only one."""
        if self.stage is not Phase.TOKENS or not self.game.host_keeps_score:
            return None
        if self._refused and self._refused[0] is self.game:
            return self._refused[1:]
        missing = self.game.round.missing_tokens
        return missing[0] if [name for name, _ in missing].count(missing[0][0]) == 1 else None

    def token_prompt(self) -> Line:
        if not self.game.host_keeps_score:
            return line("tokens.on_your_own", cue="tokens")
        missing = self.game.round.missing_tokens
        name, token = missing[0]
        if (name, Token.MINUS) in missing[1:]:
            return line("tokens.ask", name=name, cue=None if self.game.round.tokens else "tokens")
        return line("tokens.ask_other", name=name, token=token)

    def token_actions(self, seat: str | None) -> list[Action]:
        now = self.game.round
        if self.stage is not Phase.TOKENS or seat not in (None, *now.players):
            return []
        if not self.game.host_keeps_score:
            return [Action("Tokens are down", "done", key="d")]
        asked = seat or now.missing_tokens[0][0]
        placed = {(token.by, token.token): token.on for token in now.tokens}
        actions = []
        for by, token in ((by, token) for by in now.players for token in Token):
            moving = (by, token) in placed
            if by != asked and (seat or not moving):
                continue
            for on in (name for name in now.players if name not in (by, placed.get((by, token)))):
                slots = {"by": by, "token": token.value, "on": on}
                if moving:
                    actions.append(Action(f"{by}'s {token} to {on}", "move_token", slots, "Move a token"))
                else:
                    actions.append(Action(f"{token.title()} on {on}", "place_token", slots))
        return actions

    def description_of(self, player: str) -> Line:
        board = self.boards.get(player)
        if board is None or not board.sighting.description:
            return line("boards.undescribed", name=player)
        return line("boards.description", name=player, description=board.sighting.description)

    def on_place_token(self, request: Request) -> Reply:
        return self._place(self._placer(request), Token(request.slots["token"]), request.slots["on"])

    def on_place_both(self, request: Request) -> Reply:
        by, on = self._placer(request), request.slots["on"]
        # A token that is already down goes first, since the last one down ends the phase.
        tokens = sorted(Token, key=lambda token: (by, token) in self.game.round.missing_tokens)
        return self._place(by, tokens[0], on) or self._place(by, tokens[1], on)

    def on_move_token(self, request: Request) -> Reply:
        token = Token(request.slots["token"])
        latest = next(
            (placed.by for placed in reversed(self.game.round.tokens) if placed.token is token), None
        )
        by = request.slots.get("by") or request.seat or latest or self._placer(request)
        return self._place(by, token, request.slots["on"])

    def on_pick(self, request: Request) -> Reply:
        if not (asked := self.token_in_question) or request.seat not in (None, asked[0]):
            return NOT_NOW
        return self._place(*asked, request.slots["player"])

    def on_where_are_tokens(self, request: Request) -> Reply:
        now = self.game.round
        for name in now.players:
            spots = [
                line("tokens.spot", token=token.token, on=token.on)
                for token in now.tokens
                if token.by == name
            ]
            if spots:
                self.table.say("tokens.of_player", name=name, spots=spots)
        return None if now.tokens else Refusal("no_tokens")

    def on_describe(self, request: Request) -> Reply:
        for name in [request.slots["player"]] if "player" in request.slots else self.game.round.players:
            self.table.tell(self.description_of(name))
        return None

    def _placer(self, request: Request) -> str:
        now = self.game.round
        if by := request.slots.get("by") or request.seat:
            return by
        # A change of mind comes after the host has already turned to the next player.
        if now.tokens and (request.follows or CHANGE_OF_MIND.match(request.text)):
            return now.tokens[-1].by
        asked = self.token_in_question or next(iter(now.missing_tokens), None)
        return asked[0] if asked else now.players[0]

    def _place(self, by: str, token: Token, on: str) -> Reply:
        missing = self.game.round.missing_tokens
        expected = (by, token) in missing and missing[0][0] == by
        said = line("tokens.placed" if expected else "tokens.placed_by", name=by, token=token, on=on)
        refusal = self.play(PlaceToken(by, token, on), said)
        if refusal and refusal.reason == "own_drawing":
            self._refused = self.game, by, token
        return refusal
