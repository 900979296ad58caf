"""Everything that is English about reading a command: its sentences, examples, small words and spelling."""

from pathlib import Path

SENTENCES_FOLDER = Path(__file__).with_name("sentences")
EXAMPLES_FOLDER = Path(__file__).with_name("examples")
READER_FILE = Path(__file__).with_name("reader.npz")
