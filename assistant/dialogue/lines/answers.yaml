# The answers that are looked up in the game's record. The written ones are in intents/english/questions.yaml.
answer:
  written: "{answer}"
  unknown:
    first: I don't know that one. You can ask me about the rounds so far, the rules, or myself.
    say: [I can't answer that one., You've got me there., That one's beyond me.]
  not_begun: We haven't started yet.
  seconds: "{seconds:time}"
  no_timer: as long as you like

  account: "{drew} {outcome}"
  drew: "{name} drew {clue:a}."
  drew_untold: Nobody told me {name}'s clue.
  sketched: Word {round} was {clue}, drawn by {name}.
  sketched_untold: Word {round} was drawn by {name}, from a card that I didn't see.
  with_giver: "{drew} {name} gave the clues."
  got: I got it.
  counted: I guessed {guess:a}, and that counted.
  missed: I guessed {guess:a}, which was wrong.
  no_idea: I had no idea.
  void: It scored for nobody.
  team_got: "{team} got it."
  nobody_got: Nobody got it.
  this_one_is_secret: This round's is still a secret.
  confidence: In round {round}, I was {percent} percent sure that {name}'s was {word:a}. Next came {others}.
  item: "{name}'s {clue}"
  item_untold: "{name}'s drawing in round {round}"
  list_all: "So far: {items}."
  list_got: "These were guessed: {items}."
  list_missed: "These were missed: {items}."
  only_latest: Those are the latest of {count}.
  none_got: None has been guessed.
  none_missed: None has been missed.
  host_score: I've got {got} of {seen}, and missed {missed}.
  round_score: "Round {round}: I got {got} of {seen}."
  tables_score: You've guessed {got} of {seen}, and missed {missed}.
  tally_of: "{name}, {got} of {seen}"
  artists: "Drawings guessed, best first: {tallies}."
  artist: "Drawings guessed: {tallies}."
  surest_got: Here's the one that I was surest of.
  surest_missed: Here's my most confident mistake.
  people_guess: In Classic, you do the guessing and the judging.

  placed: "{name} put {spots}."
  token_of: "{name}'s {token}"
  drew_bets: "{name}'s own drawing had {tokens}."
  drew_no_bets: Nobody bet on {name}'s drawing.
  moved: "{name} earned {count}, and went to {space}: {ways}."
  points_from: "{name} has earned {parts}."
  no_points: "{name} has earned nothing yet."
  did_not_play: "{name} didn't play round {round}."
  by_in: by {name} in round {round}
  biggest_move: The biggest move is {count:#space}, {best}.
  bettors: "Bets that came off: {tallies}."
  tokens_had: "{name} has had {minus} minus and {plus} plus."
  challenge_in: "{challenge} in round {round}"
  challenges: We've had {challenges}.
  plain_round: Round {round} had no challenge.
  no_challenges: There have been no challenges.
  rolled: "{team} rolled {pips}, for guessing word {round}."
  no_roll: I have no such roll.

  after_round: This was after round {round}.
  place: "{place:cap}: {names}, on {space}."
  place_behind: "{place:cap}: {names}, on {space}, which is {gap} behind the lead."
  last: last
  took_the_lead: After round {round}, {names} led.
  lead_unchanged: That hasn't changed since.
  over: The game is over.
  racing: It ends as soon as I get a drawing by {names:or}.
  finish: The finish is space {finish}.
  last_round: Round {round} is the last.
  needs: "{count} for {name}"
  still_needed: That leaves {needs}.
  most_a_round: A round is worth up to {count}.
  at_this_pace: At this pace, the game will take about {left:#round} more.
  rounds_left: "{left:#round} of the {rounds} to go."
  minutes_left: Call it {count:#minute}.
  cards_needed: You need {total} cards face up. You have {up}, so that's {needed} more.
  cards_safe: You needed {total} cards face up, and you have {up}, so the win is safe.
  cards_gone: You need {total} cards face up, and you have {up}, so you can't win now.
  minutes: about {count:#minute}
  under_a_minute: under a minute
  played: We've been playing this game for {time}.
  played_since_resuming: We've played for {time} since we took this game up again.
  rounds_so_far: We've finished {count:#round}, and this is round {round}.
  rounds_in_all: It took {count:#round}.
  line_up: "This is {mode}, with {count:#player}: {names}."
  teams: "This is Classic: {teams}."
  not_in_this_round: "Not in this round: {names}."

  which_word: Ask me with the word, as in “do you know what an igloo is?”
  knows: Yes, I can recognise {word:a}.
  does_not_know: No, I haven't learnt “{word}”, but you can teach me.
  looks_like: I only know how to draw {word:a}. {steps}
  no_dictionary: I have no dictionary, so ask someone at the table. If it's your clue, you can swap it before the timer starts.
  which_words: Another name for the same thing counts. Ask me with both words, as in “does bike count for bicycle?”
  counts: Yes, “{word}” counts for “{other}”.
  does_not_count: No, “{word}” and “{other}” are different words to me. If you all agree, say “that should count”.
  too_strict: No, “{word}” doesn't count for “{other}”, by the rules that you chose.

points_from:
  drawing: "{count} from drawings"
  plus: "{count} from plus tokens"
  minus: "{count} from minus tokens"
  against_the_odds: "{count} as the bonus for beating everyone's minus"

place_name: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth}

refused:
  no_such_round: There's been no such round. We've reached round {round}.
  nothing_judged: No drawing has been guessed at yet, and the clues in hand are secret.
  still_secret: That stays secret until its verdict.
  no_such_drawing: I have no such drawing in this game.
  not_drawn: I haven't been told of “{word}” in any drawing so far.
  no_round_scored: No round has been scored yet.
