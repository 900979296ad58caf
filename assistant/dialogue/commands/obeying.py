"""Carries commands out: finds each one's row, notes how to take it back, and explains a refusal."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from assistant.dialogue.commands.buttons import may_use
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.commands.labels import action_for, named
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line, plain
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import IN_PLAY
from assistant.dialogue.state.parts import Exchange, History
from assistant.dialogue.talk import Row, Talk
from assistant.game.outcome import Phase

# Moves further back than this, or from before a resume, are still undone: from the match's own past.
REMEMBERED_COMMANDS = 50
KEEP_A_QUESTION_OPEN = ("repeat", "help", "wake", "stop")
PLAYING_ON = ("start_timer", "done", "skip", "next_board", "scan_now", "play_again")
# After these the table needs to hear again what the host is waiting for.
PUZZLING = ("not_now", "verdict_first", "no_clue_yet", "other_game", "already_started")


def obey(talk: Talk, requests: Iterable[Request]) -> Talk:
    """Carries the requests out in order, and stops at the first refusal to explain it."""
    for request in requests:
        talk = taking_yes_for_granted(talk) if request.intent in PLAYING_ON else talk
        if _changes_the_subject(talk, request):
            # Should this raise the same question, that is asked aloud again.
            talk = talk.but(question=None).prompting_again()
        try:
            talk = carry_out(talk, request)
        except Refused as refusal:
            return explain(talk, refusal, request.seat)
    return talk


def carry_out(talk: Talk, request: Request) -> Talk:
    row = _row_for(talk, request)
    if not may_use(request.seat, request.intent, request.slots):
        raise Refused("not_your_move")
    if row is None:
        raise _why_not(talk, request)
    if INTENTS[request.intent].about_a_player and "player" not in request.slots:
        if not request.seat:
            return talk.ask_for("player", line("missed.which_player"), request)
        request = request.with_slots(player=request.seat)
    # Tried first, so that nobody confirms what would then be refused.
    done = undoably(talk, lambda talk: row.act(talk, request), request.seat, request)
    unsure = not (request.woken or request.confirmed) and (row.ends_game or request.by_ear)
    if row.check and unsure and row.check_if(talk, request):
        return talk.ask(line(row.check, **named(request.slots)), request, for_table=row.ends_game)
    return done


def undoably(talk: Talk, act: Callable[[Talk], Talk], seat: str | None, request: Request | None) -> Talk:
    after = act(talk)
    marks = replace(after.marks, whispers=talk.marks.whispers, errors=talk.marks.errors)
    now, before = (after.preferences, after.timer, marks), (talk.preferences, talk.timer, talk.marks)
    # A command that was carried out on another's behalf, as after a yes, has already noted itself.
    if after.history is not talk.history or (after.match is talk.match and now == before):
        return after
    touched_timer = after.timer != talk.timer or after.phase is not Phase.DRAWING
    exchange = Exchange(request, seat, talk.match, talk.preferences, talk.marks, talk.timer, touched_timer)
    history = History((*talk.history.exchanges[-REMEMBERED_COMMANDS:], exchange))
    errors = {name: error for name, error in after.marks.errors.items() if name != seat}
    return after.but(match=after.match.as_a_step_from(talk.match), history=history).marking(errors=errors)


def taking_yes_for_granted(talk: Talk) -> Talk:
    if not (talk.question and talk.question.assumed):
        return talk
    return talk.mode.settle(obey(talk.but(question=None), talk.question.yes))


def explain(talk: Talk, refusal: Refused, seat: str | None) -> Talk:
    """Tells the room why a command was refused, or only the phone that it came from."""
    said = replace(refusal.line, values={"now": line(f"now.{talk.phase}"), **refusal.line.values})
    if seat:
        return talk.marking(errors={**talk.marks.errors, seat: plain(said)})
    return remind(talk.tell(said)) if said.key.removeprefix("refused.") in PUZZLING else talk.tell(said)


def remind(talk: Talk) -> Talk:
    heard = talk.voice.prompt
    return (talk.tell(heard) if heard and heard.quiet else talk).prompting_again()


def _row_for(talk: Talk, request: Request) -> Row | None:
    return next((row for row in talk.live_rows if row.intent == request.intent), None)


def _changes_the_subject(talk: Talk, request: Request) -> bool:
    if not talk.question or talk.question.patient or request.seat or request.intent in KEEP_A_QUESTION_OPEN:
        return False
    # The first half of this breath raised it, so the table hasn't heard it yet.
    if request.follows and talk.question.missing:
        return False
    row = _row_for(talk, request)
    return not row.interrupts if row else talk.question.tentative


def _why_not(talk: Talk, request: Request) -> Refused:
    rows = [row for row in talk.mode.table if row.intent == request.intent]
    if not rows and talk.phase is not Phase.SETUP:
        # Naming it shows the table when it has been misunderstood.
        label = action_for(request.intent, request.slots).label.rstrip("…")
        return Refused("other_game", label=label, mode=line(f"mode_name.{talk.mode.name}"))
    # Another phase's reason speaks of a round in hand, and there is none before or after a game.
    fitting = [row for row in rows if talk.phase in row.phases] or rows * (talk.phase in IN_PLAY)
    return Refused(next((row.otherwise for row in fitting if row.otherwise), "not_now"))
