"""Shared outputs see the game only through `public_view`, and a phone through its own `seat_view`."""

from dataclasses import replace

from assistant.dialogue.commands.buttons import actions
from assistant.dialogue.lines import plain, text
from assistant.dialogue.narration.prompting import prompt, watching
from assistant.dialogue.narration.story_lines import awards_view
from assistant.dialogue.shared import boards, dealer, pads, teaching, timing
from assistant.dialogue.state.parts import Lesson
from assistant.dialogue.state.timer import Run
from assistant.dialogue.talk import Talk
from assistant.dialogue.views import coop, scenes, sheets
from assistant.dialogue.views.view import Clock, DrawingView, LessonView, PublicView, SeatView
from assistant.game.coop import PLAYERS_WIN
from assistant.game.outcome import Phase
from vision.results import Want


def public_view(talk: Talk) -> PublicView:
    timer, lesson = talk.timer, talk.notes.lesson
    view = replace(
        talk.mode.view(talk),
        prompt=plain(prompt(talk)),
        seats=talk.seats,
        clock=Clock(timer.seconds_left, timer.total_seconds, timer.run is Run.RUNNING) if timer else None,
        shown_clue=dealer.on_screen(talk),
        wants_board=_wants_board(talk),
        sheets=sheets.on_show(talk),
        pads=sheets.table_pads(talk),
        pads_are_out=talk.phase is Phase.DRAWING and talk.mode.name != "classic" and not talk.has("camera"),
        messages=talk.notes.messages if talk.phase in (Phase.DRAWING, Phase.VERDICT) else (),
        may_instruct=talk.mode.describing(talk) and talk.game.giver not in talk.connections.phones,
        lesson=_lesson_view(lesson) if lesson else None,
        gallery_asked=talk.notes.gallery_requests if talk.notes.showing == "gallery" else 0,
        awards=awards_view(talk.match) if talk.phase is Phase.OVER else (),
        actions=tuple(actions(talk, None)),
    )
    return scenes.for_table(view)


def seat_view(talk: Talk, seat: str, public: PublicView | None = None) -> SeatView:
    """What one phone may see. `public` is the same talk's public view, if the caller has it."""
    handed_in = getattr(talk.game, "handed_in", {}).get(seat)
    view = SeatView(
        name=seat,
        colour=talk.colours.get(seat, ""),
        heading=_heading(talk, seat),
        clue=dealer.on_phone(talk, seat),
        whisper=talk.marks.whispers.get(seat, ""),
        pad=sheets.pad_of(talk, seat),
        may_hand_in=talk.mode.may_hand_in(talk, seat),
        on_paper=seat in talk.connections.on_paper,
        picture=handed_in.picture if handed_in else "",
        may_instruct=talk.mode.describing(talk) and talk.game.giver == seat,
        dictation=coop.dictation(talk, seat) if talk.mode.name == "coop" else None,
        error=talk.marks.errors.get(seat, ""),
        outcome=_outcome(talk, seat) if talk.phase is Phase.OVER else "",
        actions=tuple(actions(talk, seat)),
    )
    return scenes.for_seat(view, public or public_view(talk))


def _lesson_view(lesson: Lesson) -> LessonView:
    drawings = tuple(DrawingView(picture, "", 0) for picture in lesson.pictures)
    return LessonView(lesson.word, drawings, teaching.FEWEST_DRAWINGS)


def _next_is_in(talk: Talk) -> bool:
    name = talk.game.owed[0] if talk.phase in boards.ASKING else None
    return bool(name and (name in talk.game.handed_in or pads.is_on_its_way(talk, name)))


def _wants_board(talk: Talk) -> bool:
    looking = watching(talk) not in (Want.NOTHING, Want.CODES)
    return looking and talk.phase is not Phase.VERDICT and not _next_is_in(talk)


def _heading(talk: Talk, seat: str) -> str:
    """What the host wants of this seat. Empty where the room's prompt will do."""
    if _is_late(talk, seat):
        return text("page.late")
    if talk.phase is Phase.OVER:
        still_looking = [name for name in talk.players if name in talk.connections.phones - talk.marks.done]
        voted = seat in talk.marks.done and still_looking
        return text("page.waiting_for", names=still_looking) if voted else text("page.podium_heading")
    if talk.phase is Phase.SETUP:
        return text("page.you_are_in")
    if talk.mode.describing(talk):
        return text("page.shapes_only")
    if talk.mode.name == "classic" and talk.phase is Phase.DRAWING and not timing.stopped(talk):
        guessing = talk.game.team_of(seat) in talk.game.sketching
        return text("page.what_is_it") if guessing else text("page.their_word", team=talk.game.turn.name)
    waiting = talk.mode.awaited(talk)
    if talk.question or not waiting or talk.phase in (Phase.DRAWING, Phase.VERDICT) or _next_is_in(talk):
        return ""
    waiting = waiting if talk.phase is Phase.TOKENS or talk.mode.name == "classic" else waiting[:1]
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
