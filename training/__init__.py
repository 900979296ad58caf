"""All that makes the shipped weights and word lists. It is not in the wheel: see docs/training.md."""
