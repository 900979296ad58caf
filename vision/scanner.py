"""From a picture to guesses."""

from collections.abc import Iterable

import numpy as np

from models.errors import Problem
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser, softmax
from models.sketch.vocabulary import known_word
from vision.reading import Reading, read_picture
from vision.results import Guess, Hint, Scan

GUESSES = 5
_AIMLESS = ("squiggle", "camouflage")
PROBLEM_TEXT = {
    Hint.BLANK: "the board is blank",
    Hint.TOO_DARK: "the picture is too dark",
    Hint.GLARE: "glare hides the board",
    Hint.NO_BOARD: "no board is in view",
}


class Scanner:
    """`words` narrows what may be guessed. It is a whole deck or list, never the clues in play."""

    def __init__(self, words: Iterable[str] | None = None) -> None:
        self._recogniser = Recogniser()
        known = self._recogniser.words
        self.words = known if words is None else _recognised(words, known)
        # Never guessed, these take confidence from every word. The network's last output is "a scribble".
        aimless = [index for index, word in enumerate(known) if word in _AIMLESS and word not in self.words]
        self._outputs = [*map(known.index, self.words), *aimless, len(known)]

    def scan(self, picture: Image) -> Scan:
        return self.guess(read_picture(picture))

    def guess(self, reading: Reading) -> Scan:
        if reading.problem:
            return Scan((), reading.problem, reading.remarks)
        chances = softmax(self._recogniser.logits(reading.drawing)[self._outputs])[: len(self.words)]
        best = np.argsort(-chances)[:GUESSES]
        guesses = tuple(Guess(self.words[index], float(chances[index])) for index in best)
        return Scan(guesses, None, reading.remarks, reading.drawing)


def _recognised(words: Iterable[str], known: tuple[str, ...]) -> tuple[str, ...]:
    meant = {word: word if word in known else known_word(word) for word in words}
    unknown = [word for word in meant if meant[word] not in known]
    if unknown:
        more = f" and {len(unknown) - 10} more" if len(unknown) > 10 else ""
        raise Problem(f"The AI has never learnt {', '.join(unknown[:10])}{more}: take them off the list.")
    if not meant:
        raise Problem("The list of words is empty.")
    return tuple(word for word in known if word in meant.values())
