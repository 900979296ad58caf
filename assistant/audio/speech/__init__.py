"""Text to speech, and the queue of lines that the host is saying."""
