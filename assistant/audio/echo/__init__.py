"""Takes the host's own sound out of what the microphone captures."""
