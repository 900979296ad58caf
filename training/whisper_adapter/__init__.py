"""Trains the small change to Whisper's encoder that lets it hear through a room and other talk."""
