"""Makes the reader from the examples. Only `fit` and `network` need torch."""
