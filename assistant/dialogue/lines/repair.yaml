# Misunderstandings, corrections, breaks and lessons.
missed:
  again: ["Sorry, I missed that.", "I didn't catch that."]
  typed: Sorry, I don't know that one.
  did_you_mean: "{labels}?"
  which_player: Which player?
  yes_or_no: Sorry, was that a yes or a no?
  choices: ["You could say {choices:or}.", "Try {choices:or}."]
  quoted: “{label}”
  try_help: I'm still not getting it. Say “help”, and I'll tell you what fits.
  one_by_one: Let's make it easy. Anyone can answer yes or no.

repair:
  sorry: [Sorry!, My mistake., Right you are.]
  as_heard: "That's what I have: {label}."
  sounds_the_same: Those sound the same to me. Type “change {name} to”, and then the right spelling.
  check_name: Call {player} {name} from now on?
  renamed: "{name} it is. Sorry about that."

# Why a command doesn't fit. Each follows "I can't do that".
now:
  setup: until the game has begun
  ready: before the drawing starts
  drawing: while you're drawing
  showing: until I've seen every board
  tokens: until the tokens are down
  scanning: while I'm waiting for a board
  verdict: until this one is settled
  over: now that the game is over

lesson:
  drawing_1:
    say: Teach me! Draw {thing} three to five times, a little differently each time. Show me the first.
    help: &lesson_help Show me a drawing of {thing}. After three, say “done”. Or say “never mind”.
  drawing_2: {say: "That's one. Another, please.", help: *lesson_help}
  drawing_3: {say: "Two. And another.", help: *lesson_help}
  drawing_4: {say: "Three! Show me another, or say “done”.", help: *lesson_help}
  drawing_5: {say: "Four. One more, or say “done”.", help: *lesson_help}
  learnt: Now I know {thing}, and I'll remember.
  dropped: We'll leave that lesson.
  list: You've taught me {things}.
  none: You haven't taught me any words yet. Say my name, then “learn this”, and what it is.
  which: That could be {things:or}. Tell me again, in full.
  forgotten: I've forgotten {thing}.

refused:
  not_now: I can't do that {now}.
  not_this_game: That isn't part of {mode}.
  other_game: “{label}” isn't part of {mode}.
  not_understood: I don't know that one.
  no_question: I haven't asked a yes or no question.
  not_asked: I haven't asked for that just now.
  problem: "{fault}"
  nothing_to_correct: I have nothing just now that I could change. “Undo” takes back the last move.
  too_late_to_undo: The game has moved on since your last move. Ask the table to undo it.
  named_by_phone: "{name}'s phone knows them by that name, so it has to stay until the next game."
  same_drawing: I've seen that one. Draw it again, a little differently.
  too_few_drawings: I need {fewest} drawings, and I have {count}.
  word_known: I know {word:a} already!
  word_not_taught: You didn't teach me {thing}.
  word_unlearnable: A word needs a letter or a digit, and {most} characters at most.
  seconds_range: The timer takes a whole number of seconds, from {least} to {most}.
  volume_range: The volume goes from one to ten.
  rate_range: I can speak at {least} to {most} words a minute.
  spaces_range: That takes a number of spaces, from {least} to {most}.
  space_range: The track runs from {least} to {most}.
  pips_range: A roll is from {least} to {most}.
  players_range: I can host from {least} to {most} players.
  track_too_short: It can't end there, with {name} already on {space}.
