"""Sound or typed text in, commands out."""
