"""Finding, downloading, converting and running models."""
