"""Everything that is English about reading a command: its sentences, examples, small words and spelling."""

from pathlib import Path

SENTENCES_FOLDER = Path(__file__).with_name("sentences")
CLASSIFIER_FILE = Path(__file__).with_name("classifier.npz")
QUESTIONS_FILE = Path(__file__).with_name("questions.yaml")
QUESTION_WEIGHTS_FILE = Path(__file__).with_name("questions.npz")
