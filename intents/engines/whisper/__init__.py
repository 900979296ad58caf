"""The Whisper engine: a free reading, the nearest live sentence, and how far to trust it."""
