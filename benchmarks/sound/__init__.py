"""The echo canceller and the music, in simulated rooms."""
