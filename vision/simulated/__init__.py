"""Simulated boards, photographs and videos, for the demo, tests and benchmarks. Training uses none."""
