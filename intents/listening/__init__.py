"""Sound to utterances: where each begins and ends, and whether it is the host's own echo."""
