"""Changes an earlier move, and keeps what the table has done since or says why it can't."""

from collections.abc import Callable
from functools import wraps

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase, Refusal

Act = Callable[[Talk, Request], Talk]
# The slot that a request gains once the table has agreed to lose what it played afterwards.
AGREED = "drop_later"


def amend(talk: Talk, request: Request, index: int, move: object, said: Line) -> Talk:
    """Puts `move` in place of the one at `index`, and tells what follows. Asks before it drops any play."""
    amended = talk.match.amended(index, index + 1, move)
    if isinstance(amended, Refusal):
        raise Refused("later_move_depends")
    if any(played.opens_step for played in amended.dropped) and AGREED not in request.slots:
        over = amended.match.game.phase is Phase.OVER
        asked = line("repair.check_ends_game" if over else "repair.check_drops_play")
        return talk.ask(asked, request.with_slots(**{AGREED: "yes"}), for_table=True)
    after = talk.but(match=amended.match).tell(said)
    standing = talk.mode.standing(after)
    if not amended.facts:
        return (
            after
            if standing == talk.mode.standing(talk)
            else after.say("verdict.rescored", standing=standing)
        )
    after = after.say("repair.turned")
    for fact in amended.facts:
        after = talk.mode.announce(after, fact)
    # A later move by hand may have changed the spaces that were just announced.
    return after if after.phase is Phase.OVER else after.tell(standing)


def with_lasting_moves(after: Talk, before: Talk) -> Talk:
    """Makes again each join, leave, rename and choice of rules that was lost by going back from `before`."""
    for moment in before.match.since(after.match):
        if not moment.played.lasts:
            continue
        outcome = after.match.enter(moment.played)
        if not isinstance(outcome, Refusal):
            after = after.but(match=outcome.game)
        elif after.phase is not Phase.OVER:
            raise Refused("later_move_depends")
    return after


def keeping_lasting_moves(act: Act) -> Act:
    """Decorates a handler that goes back to an earlier move and plays on from there."""

    @wraps(act)
    def keeping(talk: Talk, request: Request) -> Talk:
        return with_lasting_moves(act(talk, request), talk)

    return keeping
