"""The ways in which a table puts a game of Versus right."""

from itertools import combinations

from assistant.dialogue.effects import LookAgain
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.modes.versus import rounds, seats
from assistant.dialogue.refusal import Refused, refuse
from assistant.dialogue.shared import boards, length
from assistant.dialogue.shared.dealt import deck_for_next_board
from assistant.dialogue.state.roster import alike_pair, as_name, check_names
from assistant.dialogue.talk import Slots, Talk
from assistant.game.boards import Discard
from assistant.game.outcome import Phase
from assistant.game.versus.state import (
    CallUp,
    Declare,
    Game,
    Join,
    KeepScore,
    Leave,
    Rejoin,
    SetSpaces,
    Shift,
)
from intents.text.manner import Manner
from intents.text.names import sound_alike


def whose_board(talk: Talk, request: Request) -> Talk:
    name = request.slots["player"]
    talk, board = boards.reopen_last_scan(talk, any_verdict=Manner.PAST in request.manner)
    if not board:
        return next_board(talk, request)
    if name == board.by:
        return talk.say("boards.as_thought", name=name)
    if name in talk.game.boards:
        raise Refused("board_done", name=name)
    talk = talk.play(CallUp(name), line("boards.reassigned", name=name)).play(Discard(board.by))
    if deck_for_next_board(talk, name) == deck_for_next_board(talk, board.by):
        return boards.scan(talk, name, board.sighting)
    # It was guessed among the other player's words.
    return talk.do(LookAgain(board.sighting.picture, (0,))).having_prompted(talk.mode.prompt(talk))


def next_board(talk: Talk, request: Request) -> Talk:
    return talk.play(CallUp(request.slots["player"]), line("game.okay"))


def move_player(talk: Talk, request: Request) -> Talk:
    if not (name := request.player):
        return talk.ask_for("player", line("seats.who_moves"), request)
    now_on = talk.game.positions.get(name, 0)
    space = length.asked_space(request, now_on, talk.game.spaces)
    said = line("versus.shifted", name=name, space=space)
    if space == now_on and "space" in request.slots:
        return talk.tell(said)
    if space == now_on:
        raise Refused("end_of_track", name=name)
    return talk.play(Shift(name, space - now_on), said)


def dispute(talk: Talk, request: Request) -> Talk:
    talk, name = rounds.why(talk, request), request.slots.get("player")
    if not name or talk.phase is Phase.OVER:
        return talk.say("versus.how_to_fix", name=name or talk.players[0])
    direction = request.slots.get("direction", "back")
    fix = request.meaning("move_player", player=name, direction=direction, count="1")
    return talk.ask(line(f"versus.offer_{direction}", name=name), fix)


def set_length(talk: Talk, request: Request) -> Talk:
    spaces = length.asked_length(request, talk.mode.name, max(talk.game.positions.values()))
    return talk.play(SetSpaces(spaces), line("adjusted.length", spaces=spaces))


def join(talk: Talk, request: Request) -> Talk:
    if "name" not in request.slots:
        return talk.ask_for("name", line("setup.new_name"), request)
    name = _as_known(talk, request)
    if seats.is_sitting_out(talk.game, name):
        return seats.sit_in(talk, name)
    refuse(check_names([*talk.players, name]))
    if request.by_ear:
        return talk.ask(line("versus.check_join", name=name), request.with_slots(name=name))
    game: Game = talk.game
    returning = name in game.left_on
    if returning and game.old_space(name) != game.last_place and "start" not in request.slots:
        offer = line("versus.offer_old_space", name=name, space=game.old_space(name))
        talk.play(Rejoin(name))  # Refuses now what would be refused after a yes.
        return talk.ask(offer, request.with_slots(start="old"), request.with_slots(start="last"))
    talk = talk.play(Rejoin(name) if request.slots.get("start") == "old" else Join(name))
    talk = talk.choose(colours=talk.colours)
    key = f"versus.{'rejoins' if returning else 'joins'}{'' if talk.phase is Phase.READY else '_later'}"
    alike = [pair for other in talk.players[:-1] if (pair := alike_pair([other, name]))]
    talk = talk.say(key, name=name, colour=talk.colours[name], space=talk.game.positions[name])
    return talk.tell(*(line("setup.alike_in_play", names=pair) for pair in alike))


def _as_known(talk: Talk, request: Request) -> str:
    """Returns a newcomer's name, spelt as before if they have played in this game."""
    name = as_name(request.slots["name"])
    same = sound_alike if request.by_ear else lambda one, other: one.casefold() == other.casefold()
    away = [*talk.game.left_on, *(each for each in talk.players if seats.is_sitting_out(talk.game, each))]
    return next((gone for gone in away if same(gone, name)), name)


def leave(talk: Talk, request: Request) -> Talk:
    name = request.slots["player"]
    return talk.play(Leave(name), line("versus.leaves", name=name))


def keep_score(talk: Talk, request: Request) -> Talk:
    by_host = request.intent == "host_keeps_score"
    return talk.play(KeepScore(by_host), line("versus.host_score" if by_host else "versus.own_score"))


def declare(talk: Talk, request: Request) -> Talk:
    return talk.play(
        Declare(tuple(request.slots[slot] for slot in ("player", "other") if slot in request.slots))
    )


def unseen(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": name} for name in talk.game.round.unseen]


def one_space_moves(talk: Talk, seat: str | None) -> list[Slots]:
    return [
        {"player": name, "direction": way, "count": "1"}
        for name in talk.players
        for way in ("forward", "back")
    ]


def other_scorer(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (talk.game.host_keeps_score and not seat)


def pairs(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": one, "other": other} for one, other in combinations(talk.players, 2)]
