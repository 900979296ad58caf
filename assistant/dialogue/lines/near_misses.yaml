# A guess that was nearly the clue.
verdict:
  allow:
    say:
      - "Mind you, {name}, {guess:a} is very nearly {word:a}. Shall we count it?"
      - "{guess:A} for {name}'s {word} was so close, though. Does it count?"
    brief: Does {guess:a} count for {name}?
