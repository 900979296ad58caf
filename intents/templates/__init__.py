"""A transcript to commands, exactly, by the hassil sentences."""
