"""A board of Versus that broke the rules, as by holding a word. It scores for nobody."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import IN_PLAY
from assistant.dialogue.shared import verdicts
from assistant.dialogue.talk import Row, Talk
from assistant.game.boards import Judge, Result
from assistant.game.outcome import Phase
from assistant.game.versus.state import Game


def _call_foul(talk: Talk, request: Request) -> Talk:
    game: Game = talk.game
    if talk.phase is Phase.DRAWING or (talk.phase is Phase.READY and not game.gallery):
        return talk.say("foul.while_drawing", cue="whistle")
    last = verdicts.last_judged(talk)
    board = verdicts.up(talk) or (last.board if last else None)
    if not (name := request.slots.get("player") or (board.by if board else None)):
        return talk.ask_for("player", line("repair.whose_board"), request)
    said, request = line("foul.voided", cue="whistle", name=name), request.with_slots(player=name)
    if talk.phase in (Phase.READY, Phase.OVER) or name not in game.round.unjudged:
        if talk.phase not in (Phase.READY, Phase.OVER) and name not in game.round.players:
            raise Refused("not_playing", name=name)
        after = verdicts.void_afterwards(talk, request, said)
    else:
        after = talk.play(Judge(name, Result.VOID), said)
    return (
        after if request.confirmed else talk.ask(line("foul.check_void", name=name), request, for_table=True)
    )


ROWS = (Row("call_foul", (*IN_PLAY, Phase.OVER), _call_foul),)
