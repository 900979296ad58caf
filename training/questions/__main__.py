"""Rewrites intents/english/questions.npz from the wordings. It takes under a minute, and needs no torch."""

from intents.classifier.model import Classifier
from intents.english import QUESTION_WEIGHTS_FILE
from training.questions.fit import fit

print(f"Fitted to {fit(Classifier().encoder, QUESTION_WEIGHTS_FILE)} sentences.")
