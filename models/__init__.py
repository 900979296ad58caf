"""Finding, downloading and converting models, and the sketch network with its training."""
