"""What a foul costs in Co-Op: nothing, time or the card, as the table agrees."""

from assistant.dialogue.commands.obeying import undoably
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.rows import IN_PLAY
from assistant.dialogue.shared.amending import amend
from assistant.dialogue.state.preferences import Penalty
from assistant.dialogue.talk import Row, Talk
from assistant.game.boards import Judge
from assistant.game.coop import Forfeit
from assistant.game.outcome import Phase

PENALTY_SECONDS = 10


def penalise(talk: Talk) -> Talk:
    """Takes what the table has agreed that a foul costs. The referee can be wrong, so it can be undone."""
    return undoably(talk, lambda talk: _penalty(talk.marking(fouls=talk.marks.fouls + 1)), None, None)


def _penalty(talk: Talk) -> Talk:
    if talk.options.penalty is Penalty.CARD:
        return talk.play(Forfeit(), line("foul.card_lost"))
    if talk.options.penalty is Penalty.TIME and (timer := talk.timer):
        # The last second is left to run out as any other does.
        lost = min(PENALTY_SECONDS, max(timer.seconds_left - 1, 0))
        return talk.but(timer=timer.after(lost)).tell(line("foul.time_lost", seconds=round(lost)), aside=True)
    return talk


def _call_foul(talk: Talk, request: Request) -> Talk:
    if talk.phase is Phase.DRAWING and (after := _penalty(talk)) is not talk:
        return after
    said, index = line("foul.card_lost", cue="whistle"), talk.match.last_index(Judge)
    if talk.phase not in (Phase.READY, Phase.OVER):
        after = talk.play(Forfeit(), said)
    elif index is not None and talk.game.cards[-1:] == (True,):
        after = amend(talk, request, index, Forfeit(), said)
    else:
        return talk.say("foul.nothing_to_lose")
    return after if request.confirmed else talk.ask(line("foul.check_card"), request, for_table=True)


def agree(talk: Talk, penalty: Penalty) -> Talk:
    return talk.choose(line(f"penalty.{penalty}", seconds=PENALTY_SECONDS), penalty=penalty)


ROWS = (Row("call_foul", (*IN_PLAY, Phase.OVER), _call_foul),)
