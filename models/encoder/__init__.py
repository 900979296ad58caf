"""A small sentence encoder, all-MiniLM-L6-v2. A caller's adapter fine-tunes it without changing its file."""
