"""The cues and the timer's music, all synthesised."""
