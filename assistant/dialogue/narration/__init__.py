"""What the host says unasked: its prompts, and the story of the game."""
