"""Two people who play as one. Their seat is named after both, and answers to either name."""

from dataclasses import replace

from assistant.dialogue.answers.entries import mode_name
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused, refuse
from assistant.dialogue.rows import IN_PLAY
from assistant.dialogue.shared.repair import rename
from assistant.dialogue.state.roster import as_name, check_names, shared_seat
from assistant.dialogue.talk import Row, Talk
from assistant.game.outcome import Phase
from assistant.game.versus.state import Game, Leave


def _share_seat(talk: Talk, request: Request) -> Talk:
    slots = request.slots
    if mode_name(talk) == "classic":
        return talk.say("seats.share_in_teams")
    if not (name := request.player):
        return talk.ask_for("player", line("seats.whose_seat"), request)
    if not (partner := slots.get("other") or as_name(slots.get("name", ""))):
        return talk.ask_for("name", line("seats.who_shares", name=name), request)
    if partner == name:
        raise Refused("own_partner", name=name)
    if request.by_ear:
        return talk.ask(line("seats.check_share", name=name, partner=partner), request)
    if isinstance(talk.game, Game) and partner in talk.players:
        # The pair keep the better of their two spaces.
        name, partner = sorted((name, partner), key=lambda each: -talk.game.positions[each])
        talk = talk.play(Leave(partner))
    elif partner in talk.players and talk.phase is not Phase.SETUP:
        return talk.say("seats.needs_everyone")
    seat = shared_seat(name, partner)
    if talk.phase is Phase.SETUP:
        players = tuple(seat if each == name else each for each in talk.players if each != partner)
        refuse(check_names(players))
        talk = talk.play(replace(talk.game, players=players))
    else:
        talk = rename(talk, name, seat)
    return talk.say("seats.sharing", name=name, partner=partner).prompting_again()


ROWS = (Row("share_seat", (Phase.SETUP, *IN_PLAY), _share_seat),)
