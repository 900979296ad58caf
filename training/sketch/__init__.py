"""Training the sketch network. Needs the `train` extra; playing imports nothing from here."""
