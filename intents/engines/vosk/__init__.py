"""The Vosk engine, for small machines."""
