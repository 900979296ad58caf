"""Lays out the keepsake: who won, the scores, the awards, and the drawings."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import zip_longest
from math import ceil
from random import Random

from PIL.Image import Image

from assistant.dialogue.lines import Line, line, plain, with_any_article
from assistant.dialogue.views.view import DrawingView, PublicView
from assistant.printing.keepsake.pen import Pen, trimmed
from assistant.printing.kit.sheets import TINTS, WHITE, Box
from models.sketch.vocabulary import known_word
from vision.results import NO_IDEA_CONFIDENCE

# A4.
PAPER = (210.0, 297.0)
BODY = Box(12, 16, 186, 262)
GREY, PALE = "#5d5873", "#dcd8ea"
FIRST_PAGE_DRAWINGS, LATER_PAGE_DRAWINGS = 20, 30
AWARDS_ACROSS, AWARD_HEIGHT = 4, 29.0
CAPTION_HEIGHT = 11.0
GAP = 1.6


def draw_pages(view: PublicView, pictures: Callable[[str], bytes | None], day: date) -> bytes:
    headline = _headline(view)
    pen = Pen(PAPER, headline)
    colours = {
        name: TINTS.get(side.colour, PALE) for side in view.sides for name in (side.name, *side.members)
    }
    _confetti(pen)
    pen.text(headline, Box(BODY.left + 24, BODY.top, BODY.width - 48, 20), 40, bold=True)
    occasion = _say("occasion", mode=line(f"mode_name.{view.mode}"), day=f"{day.day} {day:%B %Y}")
    pen.text(occasion, Box(BODY.left, BODY.top + 21, BODY.width, 6), 12, colour=GREY)
    _scores(pen, view, colours, Box(BODY.left, BODY.top + 31, BODY.width, 12))
    top = _awards(pen, view, colours, BODY.top + 45)
    wall = Box(BODY.left, top + 2, BODY.width, BODY.bottom - top - 2)
    drawings = _best_first([drawing for drawing in view.gallery if drawing.picture])
    hung = [(each, image) for each in drawings if (image := trimmed(pictures(each.picture) or b""))]
    first, rest = _by_round(hung[:FIRST_PAGE_DRAWINGS]), _by_round(hung[FIRST_PAGE_DRAWINGS:])
    if first:
        _wall(pen, first, colours, wall)
    else:
        pen.box(wall.inset(GAP), WHITE, PALE)
        pen.text(_say("empty_frame"), Box(wall.left, wall.bottom - 14, wall.width, 8), 13, colour=GREY)
    notes = [_say("more_pages", shown=len(first), total=len(hung))] if rest else []
    notes += [_say("lost", lost=len(drawings) - len(hung))] if len(hung) < len(drawings) else []
    pen.text(" ".join(notes), Box(BODY.left, BODY.bottom + 1, BODY.width, 6), 9, colour=GREY)
    for start in range(0, len(rest), LATER_PAGE_DRAWINGS):
        pen.new_page()
        _wall(pen, rest[start : start + LATER_PAGE_DRAWINGS], colours, BODY)
    return pen.pdf()


def _by_round(hung: Sequence[tuple[DrawingView, Image]]) -> list[tuple[DrawingView, Image]]:
    return sorted(hung, key=lambda each: each[0].round)


def _say(key: str, **values: object) -> str:
    return plain(Line(f"keepsake.{key}", values))


def _headline(view: PublicView) -> str:
    names = [side.name for side in view.sides]
    if view.phase != "over":
        return _say("unfinished")
    if view.mode in ("coop", "practice"):
        key = (
            "practice" if view.mode == "practice" else "coop_won" if view.winner == "players" else "coop_lost"
        )
        return _say(key, names=[name for name in names if name in view.seats] or names)
    return _say("team_won" if view.mode == "classic" else "won", name=view.winner)


def _confetti(pen: Pen) -> None:
    chance = Random(4)
    for left in (BODY.left, BODY.right - 22):
        for cell in Box(left, BODY.top - 2, 22, 30).grid(3, 4):
            piece = Box(cell.left + chance.uniform(0, 3.5), cell.top + chance.uniform(0, 5), 4, 1.8)
            with pen.tilted(piece.centre, chance.uniform(0, 180)):
                pen.box(piece, chance.choice(list(TINTS.values())), radius=0.6)


def _scores(pen: Pen, view: PublicView, colours: dict[str, str], row: Box) -> None:
    if view.mode in ("coop", "practice"):
        scores, played = list(view.scores.values()), sum(card is not None for card in view.tally)
        labels = [(_say("out_of", score=scores[0], rounds=played), TINTS["yellow"])]
    else:
        ranked = sorted(view.scores.items(), key=lambda score: (score[0] != view.winner, -score[1]))
        # A table that keeps its own score has told the host only who won.
        known = {side.name for side in view.sides if side.space is not None}
        labels = [
            (f"{name} {score}" if name in known else name, colours.get(name, PALE)) for name, score in ranked
        ]
    for (label, colour), cell in zip(labels, _centred(row, len(labels), widest=row.width / 3), strict=True):
        pen.box(cell.inset(GAP), colour, radius=4)
        pen.text(label, cell.inset(GAP + 1), 14, bold=True)


def _centred(row: Box, count: int, widest: float) -> list[Box]:
    width = min(row.width, count * widest)
    return Box(row.centre[0] - width / 2, row.top, width, row.height).grid(count, 1) if count else []


def _awards(pen: Pen, view: PublicView, colours: dict[str, str], top: float) -> float:
    for first in range(0, len(view.awards), AWARDS_ACROSS):
        awards = view.awards[first : first + AWARDS_ACROSS]
        widest = BODY.width / (AWARDS_ACROSS if first else 3)
        cells = _centred(Box(BODY.left, top, BODY.width, AWARD_HEIGHT), len(awards), widest)
        for award, cell in zip(awards, cells, strict=True):
            pen.box(cell.inset(GAP), WHITE, colours.get(award.name, PALE))
            inner = cell.inset(GAP + 1.5)
            pen.text(award.title, Box(inner.left, inner.top, inner.width, 5.5), 10, bold=True, colour=GREY)
            pen.text(award.name, Box(inner.left, inner.top + 5.5, inner.width, 8), 17, bold=True)
            pen.text(award.why, Box(inner.left, inner.top + 14, inner.width, inner.height - 14), 9)
        top += AWARD_HEIGHT
    return top


def _best_first(gallery: Sequence[DrawingView]) -> list[DrawingView]:
    """Orders them by player in turn, and for each a triumph and a blunder in turn, surest first."""
    surest = sorted(gallery, key=lambda each: -each.guesses[0][1] if each.guesses else 0)
    own = [
        _in_turn(
            [[each for each in surest if each.by == name and bool(each.got) is got] for got in (True, False)]
        )
        for name in dict.fromkeys(each.by for each in gallery)
    ]
    return _in_turn(own)


def _in_turn(lists: Sequence[Sequence[DrawingView]]) -> list[DrawingView]:
    return [each for row in zip_longest(*lists) for each in row if each]


def _wall(pen: Pen, hung: Sequence[tuple[DrawingView, Image]], colours: dict[str, str], wall: Box) -> None:
    def side(columns: int) -> float:
        return min(wall.width / columns, wall.height / ceil(len(hung) / columns) - CAPTION_HEIGHT)

    columns = max(range(1, 6), key=side)
    chance = Random(len(hung))
    for number, row in enumerate(wall.grid(1, ceil(len(hung) / columns))):
        these = hung[number * columns : (number + 1) * columns]
        for (drawing, image), cell in zip(
            these, _centred(row, len(these), wall.width / columns), strict=True
        ):
            with pen.tilted(cell.centre, chance.uniform(-1.8, 1.8)):
                _framed(pen, drawing, image, colours.get(drawing.by, PALE), cell.inset(GAP + 0.4))


def _framed(pen: Pen, drawing: DrawingView, image: Image, colour: str, frame: Box) -> None:
    pen.box(frame, WHITE, colour, radius=1.5)
    pen.picture(image, Box(frame.left, frame.top, frame.width, frame.height - CAPTION_HEIGHT + 2).inset(3))
    upper, lower = Box(frame.left + 1, frame.bottom - CAPTION_HEIGHT + 1, frame.width - 2, 9).grid(1, 2)
    title = _say("drawing" if drawing.clue else "untitled", name=drawing.by, word=drawing.clue)
    pen.text(title, upper, 9.5, bold=True)
    for guess, confidence in drawing.guesses[:1]:
        verdict = "got" if drawing.got else "no_idea" if confidence < NO_IDEA_CONFIDENCE else "missed"
        pen.text(_say(verdict, guess=with_any_article(known_word(guess) or guess)), lower, 8.5, colour=GREY)
