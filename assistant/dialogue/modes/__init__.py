"""One module for each way to play. `base` says what a mode is, and `catalogue` lists them."""
