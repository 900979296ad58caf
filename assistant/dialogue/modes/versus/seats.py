"""Players of Versus who miss a round, or who need another's help with their clue."""

from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import IN_PLAY, READY, each_player
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Talk
from assistant.game.outcome import Phase
from assistant.game.versus.state import Game, SetHelper, SitIn, SitOut

# The slot that holds who is helped, while the host asks who helps.
HELPED = "helped"


def _sit_out(talk: Talk, request: Request) -> Talk:
    if not (name := request.player):
        return talk.ask_for("player", line("seats.who_sits_out"), request)
    when = "next" if talk.phase in (Phase.SCANNING, Phase.VERDICT) else "this"
    return talk.play(
        SitOut(name), line(f"seats.sits_out_{when}", name=name, space=talk.game.positions.get(name))
    )


def is_sitting_out(game: Game, name: str) -> bool:
    return name in game.players and (name not in game.round.players or name in game.out_next_round)


def sit_in(talk: Talk, name: str) -> Talk:
    return talk.play(
        SitIn(name), line("seats.back" if talk.phase is Phase.READY else "seats.back_later", name=name)
    )


def _set_helper(talk: Talk, request: Request) -> Talk:
    slots = request.slots
    name, helper = (
        (slots[HELPED], slots.get("player")) if HELPED in slots else (request.player, slots.get("other"))
    )
    if not name:
        return talk.ask_for("player", line("seats.who_is_helped"), request)
    if slots.get("switch") == "off":
        return talk.play(SetHelper(name, None), line("seats.no_helper", name=name))
    if not helper:
        asking = request.meaning("set_helper", **{HELPED: name})
        return talk.ask_for("player", line("seats.who_helps", name=name), asking)
    if helper == name:
        raise Refused("own_helper", name=name)
    talk = talk.play(SetHelper(name, helper), line("seats.helps", name=name, helper=helper))
    # With no phone of their own, the helper reads it for them off the screen.
    by_phone = talk.options.route_for(name) is Route.PHONE
    if by_phone and name not in talk.connections.seated and talk.phase is Phase.READY:
        talk = carry_out(talk, request.meaning("choose_route", route=Route.SCREEN, player=name))
    return talk.prompting_again()


def _sitting_out(talk: Talk) -> list[str]:
    return [name for name in talk.players if is_sitting_out(talk.game, name) and not talk.game.round.tiebreak]


def _offer_seat(talk: Talk, request: Request) -> Talk:
    name = _sitting_out(talk)[0]
    return talk.ask(line("seats.check_back", name=name), request.meaning("join", name=name), for_table=True)


ROWS = (
    Row("we_are_back", READY, _offer_seat, when=_sitting_out),
    Row("sit_out", READY, _sit_out, each_player),
    Row("sit_out", IN_PLAY, _sit_out),
    Row("set_helper", IN_PLAY, _set_helper),
    Row("go_first", READY, lambda talk, request: talk.say("seats.all_at_once")),
)
