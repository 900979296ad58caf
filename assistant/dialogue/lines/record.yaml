# Changing the past, coming back, and what a new game keeps.
repair:
  check_ends_game: That would have ended the game, so what we've played since won't count. Change it anyway?
  check_drops_play: That changes what came next, so we'd go back to there, and lose what we've played since. Change it anyway?
  turned: That changes how the round ended.
  in_round: "Round {round}: {said}"
  whose_board: Whose board was that?
  namesake: the other {name}

verdict:
  check_spelling: "{word:cap}?"

versus:
  offer_old_space: "{name} was on {space}. Carry on from there? If not, it's level with last place."
  rejoins: Welcome back, {name}! You're {colour}, and you're on {space}.
  rejoins_later: Welcome back, {name}! You're {colour}, and you're on {space}, from the next round.

undo:
  Rejoin: "Undone: {player} isn't playing."

own_words:
  easy: Easy words come from my own list, so yours is set aside for whoever has them.
  dictated: I dictate only the things that I know how to draw, so your list is set aside while I give the clues.
  cards: The clues are on your cards, so your list is set aside.
  translate: If it's in another language, write each word with its English, as in “gato = cat”.
  some_unknown: This game leaves out {count:#word} on your list that I can't guess.
  all_unknown: I can't guess any of the words on your list, so this game uses mine.

refused:
  later_move_depends: I can't change that now, because a later move depends on it. “Undo” goes back a move at a time.
  too_late_to_correct: The game has moved on since then. Tell me again, in full.
  no_verdict_then: I judged no such board in round {round}.
  round_range: The rounds so far run from {least} to {most}.
