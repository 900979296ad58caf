"""Rewrites intents/english/questions.npz from the wordings. It takes a few seconds, and needs no torch."""

import numpy as np

from intents.english import CLASSIFIER_FILE, QUESTION_WEIGHTS_FILE
from models.encoder.model import Encoder
from training.questions.fit import fit

print(f"Fitted to {fit(Encoder(np.load(CLASSIFIER_FILE)), QUESTION_WEIGHTS_FILE)} sentences.")
