"""Shared outputs see the game only through `public_view`, and a phone through its own `seat_view`."""

from dataclasses import replace

from assistant.dialogue.buttons import actions
from assistant.dialogue.lines import plain
from assistant.dialogue.prompting import prompt, watching
from assistant.dialogue.shared import dealer, timing
from assistant.dialogue.talk import Talk
from assistant.dialogue.timer import Run
from assistant.dialogue.view import Clock, PublicView, SeatView
from vision.results import Want


def public_view(talk: Talk) -> PublicView:
    timer = talk.timer
    return replace(
        talk.mode.view(talk),
        stage=talk.stage,
        prompt=plain(prompt(talk)),
        seats=talk.seats,
        clock=Clock(timer.seconds_left, timer.total_seconds, timer.run is Run.RUNNING) if timer else None,
        shown_clue=dealer.on_screen(talk),
        wants_board=watching(talk) not in (Want.NOTHING, Want.CODES),
        actions=tuple(actions(talk, None)),
    )


def seat_view(talk: Talk, seat: str) -> SeatView:
    may_hand_in = talk.mode.may_hand_in(talk, seat)
    return SeatView(
        name=seat,
        colour=talk.colours.get(seat, ""),
        clue=dealer.on_phone(talk, seat),
        whisper=talk.marks.whispers.get(seat, ""),
        may_hand_in=may_hand_in,
        handed_in=seat in getattr(talk.game, "handed_in", ()),
        may_draw=may_hand_in and talk.mode.drawing_now(talk) and not timing.stopped(talk),
        error=talk.marks.errors.get(seat, ""),
        actions=tuple(actions(talk, seat)),
    )
