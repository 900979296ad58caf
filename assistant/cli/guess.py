import json
from pathlib import Path

import click

from assistant.cli import options, seeing
from assistant.terminal.screens import printable
from models.errors import Problem
from models.sketch.vocabulary import Vocabulary


@click.command("guess")
@click.argument("images", metavar="IMAGE...", nargs=-1, required=True)
@options.words
@options.as_json
def command(images: tuple[str, ...], words: str, as_json: bool) -> int:
    """Name the drawings in pictures."""
    from vision.guessing.scanner import PROBLEM_TEXT, Scanner
    from vision.pictures import load_picture
    from vision.results import Certainty, Guess

    chosen = seeing.chosen_words(words)
    vocabulary = Vocabulary() if chosen is None else Vocabulary(tuple(chosen))
    scanner, status = Scanner(vocabulary, seeing.has_siglip()), 0
    for image in images:
        guesses: tuple[Guess, ...] = ()
        try:
            recognition = scanner.scan(load_picture(Path(image)))
            guesses, problem = (
                recognition.guesses,
                PROBLEM_TEXT[recognition.problem] if recognition.problem else None,
            )
        except Problem as unreadable:
            problem, status = str(unreadable), 1
        if as_json:
            ranked = [{"word": guess.word, "confidence": round(guess.confidence, 4)} for guess in guesses]
            print(json.dumps({"file": image, "guesses": ranked, "problem": problem}), flush=True)
        else:
            answer = problem or ", ".join(f"{guess.word} {guess.confidence:.0%}" for guess in guesses)
            doubt = "no idea; perhaps " if guesses and guesses[0].certainty is Certainty.NO_IDEA else ""
            print(printable(f"{image}: {doubt}{answer}"), flush=True)
    return status
