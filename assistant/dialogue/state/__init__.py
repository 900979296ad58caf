"""The frozen data that a `Talk` is made of."""
