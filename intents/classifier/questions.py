"""Finds which of the host's known questions a text asks, and about whom, which round and which word.

The sentence's vector and its words are scored by a linear model, which `training.questions` fits to the
wordings in english/questions.yaml. Names, rounds and drawable things are replaced by stand-ins first.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from intents.classifier.mentions import Token
from intents.classifier.senses import Kind
from intents.english import QUESTION_WEIGHTS_FILE
from intents.english.phrases import SOME_PLAYER
from intents.english.questions import BEFORE_A_WORD, NO_THINGS, SOME_WORD
from intents.english.rounds import LAST, OF_ROUNDS, THIS, find_round
from intents.text.words import Phrase
from models.encoder.model import Encoder, Floats
from models.sketch.vocabulary import shipped_word

MOST_WORDS_IN_A_THING = 3
# A runner-up with this share of the best entry's chance is answered too. Lower makes answers ramble.
NEARLY_AS_LIKELY = 0.35
STEM_LETTERS = 4


class Question(NamedTuple):
    slots: dict[str, str]
    # The chance that `about`, or else `also`, is the entry meant.
    sureness: float


class _Model:
    def __init__(self) -> None:
        with np.load(QUESTION_WEIGHTS_FILE) as file:
            self.weights, notes = file["weights"].astype(np.float32), json.loads(file["notes"].tobytes())
        # By entry: how many drawable things its wordings name, at least and at most.
        self.entries: dict[str, list[int]] = notes["entries"]
        # The entries whose answers are plain facts, and so can be said beside another.
        self.facts = frozenset[str](notes["facts"])
        self.terms = {term: index for index, term in enumerate(notes["terms"])}

    def chances(self, encoder: Encoder, words: Phrase) -> Floats:
        return softmax(features(encoder, words, self.terms) @ self.weights)


_model = cache(_Model)


def read_question(text: str, tokens: Sequence[Token], encoder: Encoder) -> Question:
    """Returns the slots of `ask` for the likeliest entry, however unlikely that is."""
    model = _model()
    tokens = [token for token in tokens if not token.is_wake_word and token.plain != "?"]
    words = tuple(SOME_PLAYER if token.kind else token.plain for token in tokens)
    chances = model.chances(encoder, with_stand_ins(words))
    (sureness, about), (second, also) = nlargest(2, zip(chances.tolist(), model.entries, strict=True))
    least, most = model.entries[about]
    things = _drawable(words, NO_THINGS)
    if len(things) < least:
        things = _drawable(words, ("can",) * (words[0] == "can"), model.terms)
    meant = things[-most:] if most else []
    said = (text[tokens[thing.start].start : tokens[thing.stop - 1].end] for thing in meant)
    slots = {"about": about, **dict(zip(("word", "other_word"), said, strict=False))}
    for kind, names in ((Kind.PLAYER, ("player", "other")), (Kind.TEAM, ("team",))):
        slots |= zip(
            names, dict.fromkeys(token.value for token in tokens if token.kind is kind), strict=False
        )
    if named := find_round(words):
        slots["round"] = named.value
    if second >= NEARLY_AS_LIKELY * sureness and {about, also} <= model.facts:
        return Question(slots | {"also": also}, sureness + second)
    return Question(slots, sureness)


def with_stand_ins(words: Phrase) -> Phrase:
    """Returns the words with one name for every round, and one for every drawable thing."""
    if named := find_round(words):
        whole = OF_ROUNDS.intersection(words[named.start : named.end])
        some_round = (THIS if named.value == THIS else LAST, *["round"] * bool(whole))
        words = (*words[: named.start], *some_round, *words[named.end :])
    for thing in reversed(_drawable(words, NO_THINGS)):
        words = (*words[: thing.start], SOME_WORD, *words[thing.stop :])
    return tuple("a" if word == "an" else word for word in words)


def terms_of(words: Phrase) -> set[str]:
    """Returns the words, stems and pairs, which tell "who" from "how far" as the vector can't."""
    stems = (f"{word[:STEM_LETTERS]}-" for word in words if len(word) >= STEM_LETTERS)
    return {*words, *stems, *map(" ".join, pairwise(("^", *words, "$")))}


def features(encoder: Encoder, words: Phrase, terms: Mapping[str, int]) -> Floats:
    present, own = np.zeros(len(terms), np.float32), terms_of(words)
    present[[terms[term] for term in own if term in terms]] = len(own) ** -0.5
    return np.concatenate([encoder.embed(words), present])


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)


def _drawable(words: Phrase, left_out: Collection[str], usual: Collection[str] | None = None) -> list[range]:
    """Returns where the AI's words stand and, given the `usual` words, others that stand as things do."""
    found, start = [], 0
    while start < len(words):
        runs = [range(start, end) for end in range(min(start + MOST_WORDS_IN_A_THING, len(words)), start, -1)]
        opens = words[start] not in (*BEFORE_A_WORD, "my", "some")
        names = ((run, " ".join(words[start : run.stop])) for run in runs if opens)
        thing = next((run for run, name in names if name not in left_out and shipped_word(name)), None)
        if not thing and opens and usual and start and words[start - 1] in BEFORE_A_WORD:
            thing = next((run for run in runs if not any(words[at] in usual for at in run)), None)
        found += [thing] if thing else []
        start = thing.stop if thing else start + 1
    return found
