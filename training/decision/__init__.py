"""Fits Whisper's confidence and the decision's chance, on the tuning halves of the benchmarks."""
