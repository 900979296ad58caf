"""A player of Classic who misses a word, or is called for a foul."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.rows import IN_PLAY
from assistant.dialogue.talk import Row, Talk
from assistant.game.classic.state import Game, SetPicturist
from assistant.game.outcome import Phase


def _sit_out(talk: Talk, request: Request) -> Talk:
    game: Game = talk.game
    if not (name := request.player):
        return talk.ask_for("player", line("seats.who_sits_out"), request)
    team = game.team_of(name)
    if not team or team.picturist != name or talk.phase is not Phase.READY:
        return talk.say("seats.team_plays_on", name=name)
    players = team.team.players
    if (following := players[(team.picturist_index + 1) % len(players)]) == name:
        return talk.say("seats.needs_everyone")
    return talk.play(SetPicturist(following), line("seats.draws_instead", name=name, other=following))


def _call_foul(talk: Talk, request: Request) -> Talk:
    """The word is lost. In an All Play it can't be lost for one team alone, so the table settles that."""
    if talk.game.all_play and talk.phase is not Phase.READY:
        return talk.say("foul.in_all_play", cue="whistle")
    return talk.ask(line("foul.check_word", cue="whistle"), request.meaning("nobody_got_it"), for_table=True)


ROWS = (
    Row("sit_out", IN_PLAY, _sit_out),
    Row("call_foul", (*IN_PLAY, Phase.OVER), _call_foul),
)
