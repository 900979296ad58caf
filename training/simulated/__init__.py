"""Simulated drawings and image files, for training, tests and benchmarks."""
