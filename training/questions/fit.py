"""A logistic regression from a wording's vector and words to its entry."""

import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import yaml
from scipy import sparse

from intents.classifier.questions import features, softmax, terms_of, with_stand_ins
from intents.english import QUESTIONS_FILE
from intents.english.phrases import SOME_PLAYER
from intents.english.questions import OTHER_MATTERS
from intents.text.words import Phrase, plain_words
from models.encoder.files import REVISION
from models.encoder.model import Encoder, Floats

EXAMPLES_FILE = Path(__file__).with_name("examples.yaml")
# A question may name a word that the AI doesn't know, and so gets no stand-in.
UNKNOWN_WORDS = plain_words(
    "wombat gazebo quark catapult gondola pagoda lasso trellis marmoset turbine gravity sneeze ferret "
    "plinth dynamo quiche gargoyle tundra"
)
# Nor do these get one, as they may mean themselves.
AMBIGUOUS_WORDS = plain_words("camera camera laptop microphone robot clock computer pencil table")
# How much the words weigh against the vector.
TERM_WEIGHT = 0.8
STEPS, LEARNING_RATE, MOMENTUM, WEIGHT_DECAY = 150, 60, 0.95, 1e-5


def wordings() -> dict[str, list[str]]:
    """Returns each entry's own wordings and its further examples."""
    entries, more = (yaml.safe_load(path.read_bytes()) for path in (QUESTIONS_FILE, EXAMPLES_FILE))
    if strays := more.keys() - entries.keys():
        raise ValueError(f"{EXAMPLES_FILE.name} has examples for no entry: {', '.join(sorted(strays))}")
    joined = {name: f"{entry['ask']}|{more.get(name, '')}" for name, entry in entries.items()}
    return {name: [each.strip() for each in text.split("|") if each.strip()] for name, text in joined.items()}


def digest(asked: dict[str, list[str]]) -> str:
    """Returns a fingerprint of the wordings and of the encoder, since the weights suit no other."""
    return hashlib.sha256(json.dumps([asked, REVISION]).encode()).hexdigest()


def fit(encoder: Encoder, path: Path) -> int:
    """Writes the model, and returns how many sentences it was fitted to."""
    asked, chance, entries = wordings(), Random(0), yaml.safe_load(QUESTIONS_FILE.read_bytes())
    # A written answer holds the words that its questions are likely to.
    answers = {name: entry["say"] for name, entry in entries.items() if isinstance(entry.get("say"), str)}
    samples = [
        (words, index)
        for index, (name, own) in enumerate(asked.items())
        for each in filter(None, [*own, answers.get(name)])
        for words in _filled(each, chance)
    ]
    counts = Counter(term for words, _ in samples for term in terms_of(words))
    terms = sorted(term for term, count in counts.items() if count > 1 or not {" ", "-"} & {*term})
    columns = {term: index for index, term in enumerate(terms)}
    rows = sparse.vstack([sparse.csr_array(features(encoder, words, columns)[None]) for words, _ in samples])
    scales = np.ones(rows.shape[1], np.float32)
    scales[-len(terms) :] = TERM_WEIGHT
    weights = (
        _regress(sparse.csr_array(rows * scales), np.array([index for _, index in samples])) * scales[:, None]
    )
    things = {name: [each.count("{word}") for each in own] for name, own in asked.items()}
    looked_up = [name for name in entries if entries[name].keys() == {"ask"} and not min(things[name])]
    notes = {
        "entries": {name: [min(own), max(own)] for name, own in things.items()},
        "facts": sorted({*answers, *looked_up} - {OTHER_MATTERS}),
        "terms": terms,
        "digest": digest(asked),
    }
    np.savez_compressed(
        path, weights=weights.astype(np.float16), notes=np.frombuffer(json.dumps(notes).encode(), np.uint8)
    )
    return len(samples)


def _filled(wording: str, chance: Random) -> list[Phrase]:
    text = wording.replace("{player}", SOME_PLAYER)
    kinds = (("cat",), UNKNOWN_WORDS, AMBIGUOUS_WORDS)
    texts = (_with_words(text, kind, chance) for kind in kinds)
    return [with_stand_ins(plain_words(each)) for each in dict.fromkeys(texts)]


def _with_words(text: str, words: Phrase, chance: Random) -> str:
    return re.sub("{word}", lambda _: chance.choice(words), text)


def _regress(rows: sparse.csr_array, labels: np.ndarray) -> Floats:
    wanted = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    # Halfway to equal entries: one with many examples is also asked more often.
    shares = (np.bincount(labels) ** -0.5)[labels, None].astype(np.float32)
    shares /= shares.sum()
    weights = np.zeros((rows.shape[1], wanted.shape[1]), np.float32)
    velocity = np.zeros_like(weights)
    for _ in range(STEPS):
        gradient = rows.T @ ((softmax(rows @ weights) - wanted) * shares) + WEIGHT_DECAY * weights
        velocity = MOMENTUM * velocity - LEARNING_RATE * gradient
        weights += velocity
    return weights
