"""Shared outputs see the game only through `public_view`, and a phone through its own `seat_view`."""

from dataclasses import replace

from assistant.dialogue.commands.buttons import actions
from assistant.dialogue.lines import plain, text
from assistant.dialogue.narration.prompting import prompt, watching
from assistant.dialogue.narration.story_lines import awards_view
from assistant.dialogue.shared import boards, dealer, timing
from assistant.dialogue.state.timer import Run
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.view import Clock, PublicView, SeatView
from assistant.game.coop import PLAYERS_WIN
from assistant.game.outcome import Phase
from vision.results import Want


def public_view(talk: Talk) -> PublicView:
    timer = talk.timer
    return replace(
        talk.mode.view(talk),
        stage=talk.phase,
        prompt=plain(prompt(talk)),
        seats=talk.seats,
        clock=Clock(timer.seconds_left, timer.total_seconds, timer.run is Run.RUNNING) if timer else None,
        shown_clue=dealer.on_screen(talk),
        wants_board=_wants_board(talk),
        gallery_asked=talk.notes.gallery_requests if talk.notes.showing == "gallery" else 0,
        awards=awards_view(talk.match) if talk.phase is Phase.OVER else (),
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
        heading=_heading(talk, seat),
        late=_is_late(talk, seat),
        outcome=_outcome(talk, seat) if talk.phase is Phase.OVER else "",
        actions=tuple(actions(talk, seat)),
    )


def _next_is_in(talk: Talk) -> bool:
    return talk.phase in boards.ASKING and talk.game.owed[0] in talk.game.handed_in


def _wants_board(talk: Talk) -> bool:
    looking = watching(talk) not in (Want.NOTHING, Want.CODES)
    return looking and talk.phase is not Phase.VERDICT and not _next_is_in(talk)


def _heading(talk: Talk, seat: str) -> str:
    """The prompt is put to the room, and often names somebody else."""
    waiting = talk.mode.awaited(talk)
    if talk.question or not waiting or talk.phase in (Phase.DRAWING, Phase.VERDICT) or _next_is_in(talk):
        return ""
    waiting = waiting if talk.phase is Phase.TOKENS else waiting[:1]
    if seat not in waiting:
        return text("page.waiting_for", names=waiting)
    return text("page.your_tokens") if talk.phase is Phase.TOKENS else ""


def _is_late(talk: Talk, seat: str) -> bool:
    now = talk.game.round if talk.mode.name in ("versus", "free") else None
    return bool(now and seat not in now.players and not now.tiebreak)


def _outcome(talk: Talk, seat: str) -> str:
    game = talk.game
    if talk.mode.name == "practice" or seat not in talk.players:
        return ""
    own = game.team_of(seat).name if talk.mode.name == "classic" else seat
    return "won" if game.winner == (PLAYERS_WIN if talk.mode.name == "coop" else own) else "lost"
