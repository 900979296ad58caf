"""Who plays Co-Op, and which of a pair gives the clues."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.rows import IN_PLAY, READY, each_player
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game.coop import GiveNext, Leave


def _go_first(talk: Talk, request: Request) -> Talk:
    if not (name := request.player):
        return talk.ask_for("player", line("seats.who_gives"), request)
    return talk.play(GiveNext(name), line("game.okay")).prompting_again()


def _other_giver(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": name} for name in talk.game.drawers if talk.game.giver and not talk.game.cards]


def _leave(talk: Talk, request: Request) -> Talk:
    name = request.slots["player"]
    return talk.play(
        Leave(name), line("versus.leaves" if talk.game.host_gives else "seats.host_takes_over", name=name)
    )


ROWS = (
    Row("go_first", READY, _go_first, _other_giver),
    Row(
        "leave",
        IN_PLAY,
        _leave,
        lambda talk, seat: each_player(talk, seat) * bool(talk.players[1:]),
        check="game.check_leave",
    ),
    Row("sit_out", IN_PLAY, lambda talk, request: talk.say("seats.needs_everyone")),
)
