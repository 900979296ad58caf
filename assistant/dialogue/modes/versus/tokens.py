"""Takes down the tokens of Versus, whole or half said, and tells a listener what lies on the table."""

from dataclasses import replace

from assistant.dialogue.answers.bets import bets
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.talk import Slots, Talk
from assistant.game.outcome import Phase
from assistant.game.scoring import PlaceToken, Token
from assistant.game.versus.state import CloseTokens, Round
from intents.expectation import Expectation
from intents.text.manner import Manner


def missing(talk: Talk) -> list[tuple[str, Token]]:
    """Returns the tokens still to place, in the order of asking. Those who asked to wait come last."""
    turns = {name: turn for turn, name in enumerate(talk.marks.deferred, 1)}
    return sorted(talk.game.missing_tokens, key=lambda token: turns.get(token[0], 0))


def prompt(talk: Talk) -> Line:
    if not talk.game.host_keeps_score:
        return line("tokens.on_your_own", cue="tokens")
    (name, token), *others = missing(talk)
    cue = None if talk.game.round.tokens else "tokens"
    if talk.connections.phones >= set(talk.game.round.players):
        return line("tokens.on_phones", cue="tokens")
    if (name, Token.MINUS) in others:
        return line("tokens.ask", name=name, cue=cue)
    just_placed = talk.game.round.tokens[-1].by == name
    return line("tokens.ask_rest" if just_placed else "tokens.ask_other", name=name, token=token)


def listening(talk: Talk, expected: Expectation) -> Expectation:
    """Says how many bets finish the turn of the player who is being asked."""
    if talk.phase is not Phase.TOKENS or not (waiting := missing(talk)):
        return expected
    enough = {"place_token": sum(name == waiting[0][0] for name, _ in waiting), "place_both": 1}
    rules = (replace(rule, enough=enough.get(rule.intent)) for rule in expected.intents or ())
    return replace(expected, intents=tuple(rules))


def close(talk: Talk, request: Request) -> Talk:
    return talk.play(CloseTokens())


def place(talk: Talk, request: Request) -> Talk:
    by, token, on = _placer(talk, request), Token(request.slots["token"]), request.slots["on"]
    if _knows_clue(talk, by, on) and not request.seat:
        # The first token of this breath was to be acknowledged along with this one.
        return _ask_for_another(
            talk.tell(*(_spots([one]) for one in _just_placed(talk, request))), request, by
        )
    # Every phone bets at once, and the table page shows it.
    silent = request.then == request.intent or (request.seat and not talk.accessible)
    return talk.play(PlaceToken(by, token, on), None if silent else _acknowledgement(talk, request, by))


def move(talk: Talk, request: Request) -> Talk:
    owners = (
        placed.by for placed in reversed(talk.game.round.tokens) if placed.token == request.slots["token"]
    )
    by = request.slots.get("by") or request.seat or next(owners, None) or _placer(talk, request)
    return place(talk, request.with_slots(by=by))


def place_both(talk: Talk, request: Request) -> Talk:
    by, on = _placer(talk, request), request.slots["on"]
    if _knows_clue(talk, by, on) and not request.seat:
        return _ask_for_another(talk, request, by)
    return _place_several(
        talk, [PlaceToken(by, token, on) for token in Token], line("tokens.placed_both", on=on)
    )


def place_all(talk: Talk, request: Request) -> Talk:
    token, on = Token(request.slots["token"]), request.slots["on"]
    moves = [PlaceToken(by, token, on) for by in talk.game.round.players if on in _others(talk, by)]
    return _place_several(talk, moves, line("tokens.placed_all", token=token, on=on))


def same_as(talk: Talk, request: Request) -> Talk:
    """Copies another player's bets.

    A token that would land on one's own drawing is left, and so asked for.
    """
    by, model = _placer(talk, request), request.slots["player"]
    if not (theirs := [token for token in talk.game.round.tokens if token.by == model]):
        raise Refused("no_tokens_of", name=model)
    if not (moves := [replace(token, by=by) for token in theirs if token.on in _others(talk, by)]):
        raise Refused("own_drawing", others=_others(talk, by))
    return _place_several(talk, moves, _spots(moves))


def by_chance(talk: Talk, request: Request) -> Talk:
    by = _placer(talk, request)
    if not _others(talk, by):
        raise Refused("tokens_down", name=by)
    talk, (first, *rest) = talk.by_chance(
        lambda chance: chance.sample(others := _others(talk, by), len(others))
    )
    targets = {Token.PLUS: first, Token.MINUS: next(iter(rest), first)}
    if not (moves := [PlaceToken(by, token, targets[token]) for name, token in missing(talk) if name == by]):
        raise Refused("tokens_down", name=by)
    return _place_several(talk, moves, _spots(moves))


def name_alone(talk: Talk, request: Request) -> Talk:
    by = _placer(talk, request)
    half = request.meaning("place_token", on=request.slots["player"])
    tokens = [token for name, token in missing(talk) if name == by]
    # "Plus on Ben and Cy" may be two pluses, and says nothing of a minus.
    if len(tokens) == 1 and not request.follows:
        return carry_out(talk, half.with_slots(token=tokens[0]))
    return talk.ask_for("token", line("tokens.which_token"), half)


def token_alone(talk: Talk, request: Request) -> Talk:
    by, token = _placer(talk, request), request.slots["token"]
    asked = line("tokens.on_whom", token=token, others=_others(talk, by))
    return talk.ask_for("on", asked, request.meaning("place_token", by=by, token=token))


def come_back(talk: Talk, request: Request) -> Talk:
    name = request.player or missing(talk)[0][0]
    if all(other == name for other, _ in missing(talk)):
        raise Refused("last_to_place", name=name)
    deferred = (*(other for other in talk.marks.deferred if other != name), name)
    return talk.marking(deferred=deferred).say("tokens.later", name=name)


def read_out(talk: Talk, request: Request) -> Talk:
    now: Round = talk.game.round
    if not now.tokens and talk.phase is not Phase.TOKENS and talk.game.last_advances:
        return talk.tell(*bets(talk, {}))
    if not now.tokens:
        raise Refused("no_tokens")
    own = {name: [token for token in now.tokens if token.by == name] for name in now.players}
    return talk.tell(
        *(
            line("tokens.of_player", name=name, spots=_spots(own[name]).values["spots"])
            for name in own
            if own[name]
        )
    )


def to_place(talk: Talk, seat: str | None) -> list[Slots]:
    if not talk.game.host_keeps_score:
        return []
    asked = seat or missing(talk)[0][0]
    tokens = [token for name, token in missing(talk) if name == asked]
    return [{"by": asked, "token": token.value, "on": on} for token in tokens for on in _others(talk, asked)]


def to_move(talk: Talk, seat: str | None) -> list[Slots]:
    return [
        {"by": placed.by, "token": placed.token.value, "on": on}
        for placed in talk.game.round.tokens
        for on in _others(talk, placed.by)
        if on != placed.on
    ]


def _others(talk: Talk, name: str) -> list[str]:
    return list(talk.game.may_bet_on(name))


def _knows_clue(talk: Talk, by: str, on: str) -> bool:
    return by == on or (on, by) in talk.game.helpers


def _ask_for_another(talk: Talk, request: Request, by: str) -> Talk:
    asked = line(
        "refused.own_drawing" if request.slots["on"] == by else "refused.helped",
        cue="refused",
        others=_others(talk, by),
    )
    return talk.ask_for("on", asked, request.with_slots(by=by))


def _just_placed(talk: Talk, request: Request) -> tuple[PlaceToken, ...]:
    """Returns the token that was placed earlier in this breath, unless it is still being asked about."""
    return tuple(talk.game.round.tokens[-1:]) if request.follows and not talk.question else ()


def _placer(talk: Talk, request: Request) -> str:
    now: Round = talk.game.round
    if by := request.slots.get("by") or request.seat:
        return by
    if request.follows and talk.question and (by := talk.question.yes[0].slots.get("by")):
        return by
    # A change of mind comes after the host has already turned to the next player.
    if now.tokens and (request.follows or Manner.SECOND_THOUGHT in request.manner):
        return now.tokens[-1].by
    # So does the second token of someone who went out of turn.
    rest = (now.tokens[-1].by, request.slots.get("token")) if now.tokens else None
    if rest and rest in missing(talk) and Manner.GOING_ON in request.manner:
        return rest[0]
    return missing(talk)[0][0]


def _spots(tokens: list[PlaceToken]) -> Line:
    return line(
        "tokens.placed_several", spots=[line("tokens.spot", token=one.token, on=one.on) for one in tokens]
    )


def _acknowledgement(talk: Talk, request: Request, by: str) -> Line:
    token, on = Token(request.slots["token"]), request.slots["on"]
    earlier = _just_placed(talk, request)
    if earlier and earlier[0].by == by:
        return line("tokens.placed_pair", first=earlier[0].token, first_on=earlier[0].on, token=token, on=on)
    if earlier:
        return _spots([earlier[0], PlaceToken(by, token, on)])
    in_turn = (by, token) in missing(talk) and missing(talk)[0][0] == by
    return line("tokens.placed" if in_turn else "tokens.placed_by", name=by, token=token, on=on)


def _place_several(talk: Talk, moves: list[PlaceToken], said: Line) -> Talk:
    """Places the tokens. Tokens that are already down go first, since the last one down ends the phase."""
    talk, waiting = talk.tell(said), missing(talk)
    for one in sorted(moves, key=lambda one: (one.by, one.token) in waiting):
        talk = talk.play(one) if talk.phase is Phase.TOKENS else talk
    return talk
