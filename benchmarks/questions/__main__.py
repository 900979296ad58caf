"""Puts 100 questions to the host after three rounds of Versus, and counts those that get the fact asked for.

Each line of reporting.txt is a question, the fact that it asks for, and a pattern that matches an answer
with that fact. Any other answer is wrong, unless the host says that it can't answer or asks what was meant.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from assistant.dialogue import events
from assistant.dialogue.commands.expecting import expectation
from assistant.dialogue.effects import Say
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk, step
from assistant.dialogue.talk import Talk
from assistant.game.boards import Sighting
from intents.templates.library import Sentences
from intents.understanding import understand

PLAYERS = ("Ana", "Ben", "Priya", "Mateo")
# For each player in turn: whose board gets the plus, whose the minus, the clue, and the AI's guess.
ROUNDS = (
    ("Ben Priya cat cat", "Ana Mateo house house", "Ana Ben bicycle eyeglasses", "Priya Ana tree tree"),
    ("Priya Ben fish fish", "Ana Priya horse dog", "Mateo Ben sun sun", "Ben Priya ladder fence"),
    ("Priya Ben apple apple", "Mateo Ana car bus", "Mateo Ana star star", "Ben Ana banana moon"),
)
NO_ANSWER = re.compile(r"don't know that one|can't answer|got me there|one's beyond me|^[^.]*\?$")


def after(talk: Talk, event: events.Event) -> tuple[Talk, str]:
    """Returns the talk once the host has finished replying, and the reply."""
    talk, effects = step(talk, event)
    lines = [effect for effect in effects if isinstance(effect, Say)]
    for line in lines:
        talk = step(talk, events.LineEnded(line.line_id))[0]
    return talk, " ".join(line.text for line in lines)


def typed(talk: Talk, text: str) -> tuple[Talk, str]:
    heard = understand(text, expectation(talk), Sentences.builtin())
    return after(talk, events.Said(heard, events.Source.KEYBOARD))


def three_rounds() -> Talk:
    talk = after(
        new_talk(Draft("versus", PLAYERS, complete=True), Preferences(), Memory(), 1), events.Begun()
    )[0]
    for rows in ([row.split() for row in each] for each in ROUNDS):
        talk = after(typed(talk, "start timer")[0], events.Elapsed(150))[0]
        for name, (plus, minus, _, _) in zip(PLAYERS, rows, strict=True):
            talk = typed(typed(talk, f"{name} places plus on {plus}")[0], f"{name} places minus on {minus}")[
                0
            ]
        for _, _, clue, guess in rows:
            sighting = Sighting(((guess, 0.8), ("cloud", 0.1), ("hat", 0.05)), "picture")
            talk = after(talk, events.BoardShown(sighting))[0]
            talk = typed(talk, "yes" if clue == guess else f"no, it was a {clue}")[0]
    return talk


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", action="store_true", help="print each answer")
    show, talk, counts = parser.parse_args().answers, three_rounds(), Counter[str]()
    for line in Path(__file__).with_name("reporting.txt").read_text("utf-8").splitlines():
        question, _, pattern = line.split(" | ")
        said = typed(talk, question)[1]
        result = "fact" if re.search(pattern, said) else "no answer" if NO_ANSWER.search(said) else "wrong"
        counts[result] += 1
        if show:
            print(f"{result}: {question}\n    {said}")
    print(", ".join(f"{result}: {counts[result]}" for result in ("fact", "no answer", "wrong")))


if __name__ == "__main__":
    main()
