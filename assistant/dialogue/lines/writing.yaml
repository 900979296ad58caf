# A word that is written on a board, where it should have been drawn.
boards:
  writing:
    first: Is that writing? Nice try! I only go by what's drawn.
    say:
      - Lovely handwriting, but it doesn't count.
      - I'll pretend I can't read.
      - Words, again? I'm looking at the drawing.
    brief: Writing doesn't count.

check:
  writing: There's a word on it, and writing doesn't count.
