"""Questions about a game in progress, and whether each gets its fact."""
