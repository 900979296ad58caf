"""Words, names and the wake word, however they are spelt."""
