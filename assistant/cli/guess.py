import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from assistant.cli import options, seeing
from assistant.terminal.screens import printable
from models.errors import Problem
from models.sketch.vocabulary import Vocabulary
from vision.results import Certainty, Guess

if TYPE_CHECKING:
    from vision.describe.glance import Glance
    from vision.guessing.scanner import Scanner

PICTURE_SUFFIXES = (
    ".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif", ".tif", ".tiff", ".bmp", ".gif", ".ppm",
)  # fmt: skip
# Each holds a whole photograph in memory.
MOST_THREADS = 4


@dataclass(frozen=True)
class Answer:
    file: str
    guesses: tuple[Guess, ...] = ()
    problem: str | None = None
    glance: "Glance | None" = None
    is_unreadable: bool = False


@click.command("guess")
@click.argument("images", metavar="IMAGE...", nargs=-1, required=True)
@options.words
@click.option("--describe", is_flag=True, help="Add what a player who can't see the drawing is told of it.")
@options.as_json
def command(images: tuple[str, ...], words: str, describe: bool, as_json: bool) -> int:
    """Name the drawings in pictures, or in folders of them."""
    from vision.guessing.scanner import Scanner

    chosen = seeing.chosen_words(words)
    vocabulary = Vocabulary() if chosen is None else Vocabulary(tuple(chosen))
    scanner, status = Scanner(vocabulary, seeing.has_siglip()), 0
    files = [file for image in images for file in _pictures_in(image) or [image]]
    if len(files) > 1:
        # Otherwise each thread would load a model of its own.
        scanner.warm_up()
    for answer in _in_parallel(partial(_look_at, scanner, describe), files):
        print(_as_json(answer, describe) if as_json else _as_text(answer), flush=True)
        status |= answer.is_unreadable
    return status


def _pictures_in(folder: str) -> list[str]:
    """Returns the pictures in and below a folder, but for hidden ones. Anything else holds none."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        shown = sorted(name for name in names if not name.startswith("."))
        found += [os.path.join(parent, name) for name in shown if name.lower().endswith(PICTURE_SUFFIXES)]  # noqa: PTH118
    return found


def _in_parallel(look: Callable[[str], Answer], files: Sequence[str]) -> Iterator[Answer]:
    """Yields the answers in order. A terminal is shown the progress, on stderr."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS))
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Lines for the same terminal go above the bar. Any others must stay on stdout.
        redirect_stdout=sys.stdout.isatty(),
        disable=len(files) < 2 or not sys.stderr.isatty(),
    )
    try:
        with progress:
            yield from progress.track(pool.map(look, files), len(files), description="Guessing")
    finally:
        pool.shutdown(cancel_futures=True)


def _look_at(scanner: "Scanner", describe: bool, file: str) -> Answer:
    from vision.describe.glance import glance_at
    from vision.guessing.scanner import PROBLEM_TEXT
    from vision.pictures import load_picture

    if os.path.isdir(file):  # noqa: PTH112
        return Answer(file, problem=f"{file} is a folder with no pictures in it.", is_unreadable=True)
    try:
        recognition = scanner.scan(load_picture(Path(file)))
    except Problem as problem:
        return Answer(file, problem=str(problem), is_unreadable=True)
    if recognition.problem:
        return Answer(file, problem=PROBLEM_TEXT[recognition.problem])
    return Answer(
        file, recognition.guesses, glance=glance_at(recognition, scanner.candidates) if describe else None
    )


def _as_json(answer: Answer, describe: bool) -> str:
    ranked = [{"word": guess.word, "confidence": round(guess.confidence, 4)} for guess in answer.guesses]
    glance = answer.glance
    described = (
        {"description": glance and str(glance), "clarity": glance and glance.clarity} if describe else {}
    )
    return json.dumps({"file": answer.file, "guesses": ranked, "problem": answer.problem, **described})


def _as_text(answer: Answer) -> str:
    guesses = answer.guesses
    ranked = answer.problem or ", ".join(f"{guess.word} {guess.confidence:.0%}" for guess in guesses)
    doubt = "no idea; perhaps " if guesses and guesses[0].certainty is Certainty.NO_IDEA else ""
    return printable(f"{answer.file}: {doubt}{ranked}" + (f" ({answer.glance})" if answer.glance else ""))
