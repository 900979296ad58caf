"""From a drawing to the chance of each word."""
