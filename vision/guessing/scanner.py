"""From a picture to guesses."""

from collections.abc import Collection, Mapping
from functools import cached_property, partial

import numpy as np

from models.errors import Problem
from models.siglip.files import Tower, tower_folder
from models.siglip.model import PictureTower
from models.siglip.words import SCRIBBLE, word_embedding
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser, softmax
from models.sketch.vocabulary import Vocabulary
from vision.guessing import orientation, taught, weighing, writing
from vision.guessing.outputs import Outputs, outputs_of
from vision.ink.extraction import Extraction, read_picture
from vision.ink.subject import Subject
from vision.results import Guess, Hint, Recognition, Remark

GUESSES = 5
PROBLEM_TEXT = {
    Hint.BLANK: "the board is blank",
    Hint.TOO_DARK: "the picture is too dark",
    Hint.GLARE: "glare hides the board",
    Hint.NO_BOARD: "no board is in view",
}
# Even when they may not be guessed, these take confidence from every word.
_AIMLESS = ("squiggle", "camouflage", SCRIBBLE)
# Against a named word's. More finds a card's rare word sooner, and takes more doodles of the usual ones.
GENERAL_WORD_ODDS = 0.1


class Candidates:
    """The words that may be guessed, and the way from the models' outputs to their chances."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        has_siglip: bool,
        examples: Mapping[str, Image] | None = None,
        unlearnt: Collection[str] = (),
        odds: Mapping[str, float] | None = None,
    ) -> None:
        """`examples` are taught words' fingerprints, and `odds` say how likely any word is to be a clue."""
        self.examples = examples or {}

        def is_known(word: str) -> bool:
            return word_embedding(word) is not None if has_siglip else word in weighing.LEARNT

        if unknown := [word for word in vocabulary.named if not is_known(word)]:
            more = f" and {len(unknown) - 10} more" if len(unknown) > 10 else ""
            raise Problem(f"The AI has never learnt {', '.join(unknown[:10])}{more}: take them off the list.")
        if not vocabulary.named:
            raise Problem("The list of words is empty.")
        weighed = list(filter(is_known, vocabulary.words))
        self.words = tuple(dict.fromkeys([*weighed, *self.examples]))
        self._weighed = len(weighed)
        weighed += [word for word in _AIMLESS if word not in weighed]
        odds = dict.fromkeys(vocabulary.general, GENERAL_WORD_ODDS) | dict(odds or {})
        self._priors = np.log([odds.get(word, 1) for word in weighed])
        self._is_learnt = np.isin(weighed, weighing.LEARNT)
        self._classes = [weighing.LEARNT.index(word) for word in np.array(weighed)[self._is_learnt]]
        self._weighing: weighing.Weighing | None = None
        if has_siglip:
            embeddings = np.array([word_embedding(word) for word in weighed])
            self._weighing = weighing.Weighing(weighed, embeddings, weighing.fitted(), unlearnt)

    def chances(self, outputs: Outputs) -> Image:
        """Returns the chance of each word, for one drawing. With no embedding, the network guesses alone."""
        if self._weighing and outputs.embedding is not None:
            logits = self._weighing.logits(outputs)[0]
        else:
            logits = np.full(len(self._priors), -np.inf)
            logits[self._is_learnt] = outputs.logits[0, self._classes]
        chances = softmax(logits + self._priors)[: self._weighed]
        chances = np.pad(chances, (0, len(self.words) - self._weighed))
        if self.examples:
            shares = taught.taught_chances(outputs, list(self.examples.values()), taught.fitted())
            chances *= 1 - shares.sum()
            chances[list(map(self.words.index, self.examples))] += shares
        return chances

    def guesses(self, outputs: Outputs) -> tuple[Guess, ...]:
        chances = self.chances(outputs)
        return tuple(
            Guess(self.words[index], float(chances[index])) for index in np.argsort(-chances)[:GUESSES]
        )


class Scanner:
    """Names drawings. Its vocabulary is a whole deck or list, never the clues in play."""

    def __init__(self, vocabulary: Vocabulary = Vocabulary(), has_siglip: bool = False) -> None:  # noqa: B008
        self.network, self.has_siglip = Recogniser(), has_siglip
        # Replaced whole when a word is taught, so that a scan on another thread sees the old or the new.
        self.candidates = Candidates(vocabulary, has_siglip)

    @cached_property
    def tower(self) -> PictureTower | None:
        return PictureTower(tower_folder(Tower.PICTURES)) if self.has_siglip else None

    def warm_up(self) -> None:
        """Loads SigLIP now, which the first scan would otherwise wait for."""
        if self.tower:
            self.tower.embedding(np.zeros((16, 16, 3), np.uint8))

    def outputs_of(self, subject: Subject) -> Outputs:
        return outputs_of(subject, self.network, self.tower)

    def scan(self, picture: Image) -> Recognition:
        return self.guess(read_picture(picture))

    def guess(self, extraction: Extraction) -> Recognition:
        if extraction.problem:
            return Recognition((), extraction.problem, extraction.remarks)
        candidates, first = self.candidates, extraction.subject
        unwritten = partial(writing.without_writing, outputs_of=self.outputs_of)
        subject, outputs, held_word, is_clean = unwritten(first, self.outputs_of(first))
        if is_clean and not extraction.is_upright:
            turned, seen = orientation.upright(
                subject, outputs, self.network, self.outputs_of, lambda each: candidates.chances(each).max()
            )
            if turned is not subject:
                # A word may be legible only now.
                subject, outputs, holds_word, _ = unwritten(turned, seen)
                held_word |= holds_word
        remarks = (*extraction.remarks, *[Remark.WRITING] * held_word)
        return Recognition(candidates.guesses(outputs), None, remarks, subject, outputs)
