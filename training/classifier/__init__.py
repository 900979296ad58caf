"""Makes the classifier from the examples. Only `fit` and `network` need torch."""
