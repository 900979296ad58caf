"""The shipped sketch network: what it is shown, its words, and how it is trained."""
