"""The sheets that each page may watch and draw on."""

from assistant.dialogue.shared import boards, pads, timing
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.view import SCRATCH, Pen, Sheet
from assistant.game.outcome import Phase


def on_show(talk: Talk) -> tuple[Sheet, ...]:
    """The drawings that everyone may watch as they are made. None where each drawer has a secret."""
    if talk.mode.name in ("versus", "free"):
        return ()
    return tuple(Sheet(sheet, name) for name, sheet in pads.open_sheets(talk).items())


def pad_of(talk: Talk, seat: str) -> Sheet | None:
    """A phone's own sheet. A phone that is passed round has that of the first drawer with none."""
    names = _without_phones(talk)[:1] if seat not in talk.players else [seat]
    return next(iter(_pads(talk, names)), None)


def table_pads(talk: Talk) -> tuple[Sheet, ...]:
    """For a lesson, for drawers with no phone, or in place of a board that the host is asking for."""
    if lesson := talk.notes.lesson:
        return (Sheet(f"{SCRATCH}{len(lesson.pictures)}.{lesson.word}", "", Pen.DOWN),)
    names = _without_phones(talk)
    if talk.phase in boards.ASKING:
        name = talk.game.owed[0]
        wanted = name in names and name not in talk.game.handed_in and not pads.is_on_its_way(talk, name)
        return (Sheet(f"late.{pads.open_sheets(talk)[name]}", name, Pen.DOWN),) if wanted else ()
    # The drawers of a dictation hand in one by one, so only a lone one can have the table to draw on.
    shares_it = talk.mode.name == "classic" or len(talk.mode.drawers(talk)) == 1
    return _pads(talk, names) if on_show(talk) and shares_it and talk.mode.drawing_now(talk) else ()


def _without_phones(talk: Talk) -> list[str]:
    return [name for name in talk.mode.drawers(talk) if name not in talk.connections.phones]


def _pads(talk: Talk, names: list[str]) -> tuple[Sheet, ...]:
    sheets, drawing = pads.open_sheets(talk), pads.at_their_pads(talk)
    pen = Pen.PAUSED if timing.stopped(talk) and talk.phase is Phase.DRAWING else Pen.DOWN
    return tuple(
        Sheet(sheets[name], name, pen if name in drawing else Pen.AWAY) for name in names if name in sheets
    )
