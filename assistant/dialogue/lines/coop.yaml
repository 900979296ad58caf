coop:
  welcome:
    first: Welcome to Co-Op, {names}! One of you tells the other what to draw, using only shapes, letters, sizes and positions. “A square with a triangle on top” is fine. “A wall with a roof” gives it away. If I guess six of ten, you win.
    say: Here we go again! Ten fresh cards.
    brief: Co-Op. Shapes only.
  welcome_mystery:
    first: >-
      Welcome to Co-Op, {names}! I'll dictate a mystery in shapes, and you draw it. Then I look at the drawing with fresh eyes,
      and guess. Six of ten wins.
    say: Here we go again! Ten fresh mysteries.
    brief: Co-Op. I dictate.
  rules: >-
    One of you holds a secret clue, and tells the other what to draw, using only shapes, letters, sizes, counts and positions.
    If I guess the drawing, the card goes face up, and if not, face down. You swap each round.
    After ten rounds, you need more cards up than down.
  take_card:
    first: >-
      Round {round}. {giver} gives the clues, and {drawer} draws. {giver}, take a card and read its {colour} clue in secret.
      Say “start timer” when you're ready, and “we're done” to finish early.
    say:
      - Round {round}. {giver}, take a card. {drawer} draws. Say when.
      - Round {round}. A card for {giver}, and {drawer} draws.
      - Round {round}. {giver} describes a new card. Ready, {drawer}?
      - Round {round}. Your card, {giver}. Your pen, {drawer}.
      - Round {round}. {giver} takes a card, and {drawer} takes orders.
    brief: Round {round}. {giver} gives, {drawer} draws.
    again: Round {round}. {giver} gives the clues, and {drawer} draws. Say “start timer” when you're ready.
    help: &ready_help >-
      {giver} gives the clues and {drawer} draws. Say “start timer” to begin.
      You can also turn the referee on or off, say “fouls cost the card” or “fouls cost time”, or say “you give the clues”.
  ready:
    say:
      - Round {round}. {giver} describes, {drawer} draws. Say when.
      - Round {round}. {giver} talks, {drawer} draws. Ready?
      - Round {round}. {giver} gives the orders. Ready, {drawer}?
      - Round {round}. Words by {giver}, pictures by {drawer}. Say when.
    brief: Round {round}. {giver} gives, {drawer} draws.
    help: *ready_help
    first: Round {round}. {giver} gives the clues, and {drawer} draws. Say “start timer” when you're ready.
  ready_mystery:
    first: >-
      Mystery {round}. Say “start” for the first step. After each one, say “next”, “repeat”, “back” or “start over”.
    say:
      - Mystery {round}. Start afresh, and say “start”.
      - Mystery {round}. Say “start” when you're ready.
      - Mystery {round}. I like this one. Say “start”.
      - Here's mystery {round}. Say “start”.
      - Mystery {round}. Trust me, and say “start”.
    brief: Mystery {round}.
  drawing:
    say: One describes, one draws. Shapes only!
    help: >-
      Say “we're done”, or put the board in the holder, to finish early.
      You can also pause the timer, ask what was just said, or ask for a hint.
  step:
    say: "{step}"
    help: This is step {number}. Say “next”, “repeat”, “back” or “start over”.
  last_step:
    say:
      - "{step} That's all. Say “done”."
      - "{step} That's the last step."
      - "{step} And that's it."
      - "{step} Then you're done."
    brief: "{step} That's all."
    help: That was the last step. Say “done”, “repeat”, “back” or “start over”.
    first: "{step} That's the last step. Say “done” when you've drawn it."
  start_over: From the top, with a clean start.
  tally: "{up} face up, {down} face down."
  face_up:
    - Face up! That's {up} up, {down} down.
    - One for you! {up} up, {down} down.
    - That card's yours. {up} up, {down} down.
    - Face up! It's {up} to {down}.
  face_down:
    - Face down. That's {up} up, {down} down.
    - There goes a card. {up} up, {down} down.
    - One against. {up} up, {down} down.
  replayed: That card doesn't count, so we'll play the round again.
  one_more:
    - One more and you've won!
    - You still need just one.
    - One card from victory.
    - Just one more. I'm trying, honestly.
  decider: It all comes down to the last card!
  need_them_all:
    - You need every card that's left.
    - No more room for misses.
    - "Keep going: you need them all."
    - Still alive! Every card counts.
    - Nearly there. No slips now.
  win_is_safe: That's enough, so the win is yours! Let's see how high you can go.
  win_is_gone: You can't win now, but every card still counts towards your best score.
  won: You win! What a team.
  drawn: All square. So close, but a draw isn't a win, so this one's mine.
  lost:
    - I win, by being bad at this. It's a hollow victory.
    - You lose, and it's entirely my fault.
  best_so_far: Your best so far is {best} face up.
  new_best: That beats your old best of {best}!
  warning:
    first: Careful! Shapes, sizes and positions only.
    say:
      - Shapes only!
      - Careful, that's a give-away.
      - Ahem. Shapes, please.
      - I heard that!
      - That's not a shape!
      - Tut, tut. Shapes only.
    brief: ""
  referee_on: The referee is on.
  referee_off: The referee is off.
  read_back: "I heard: {instruction}"
  about_step: "{answer}"
  host_gives: I'll give the clues, and you draw.
  players_give: You give the clues.

practice:
  welcome:
    first: Welcome to Practice, {names}! Ten words. Draw where I can see, and I'll guess as you go.
    say: Ten more words!
  rules: I say a word and you draw it where I can see. I keep guessing until I get it or time is up. There are ten words.
  word:
    first: Your word is {word}. Say “start timer” when you're ready.
    say:
      - Next is {word}. Say “start”.
      - Now {word}. Say “start”.
      - Try {word}. Ready?
      - How about {word}? Say “start”.
      - Start afresh, with {word}. Ready?
      - This time, {word}. Say when.
    brief: "{word:cap}."
    help: Your word is {word}. Say “start timer”, or “next word” to pass.
  drawing:
    say: Your word is {word}.
    help: Keep drawing. Your word is {word}. You can pause the timer, or say “I give up”.
  guess:
    - "{word:A}?"
    - Is it {word:a}?
    - I see {word:a}.
    - Maybe {word:a}?
    - Ooh, {word:a}?
    - Not {word:a}?
    - Could be {word:a}.
  no_idea:
    - No idea yet. Keep going!
    - Hmm. Give me more.
    - Not yet. Add a detail?
  not_yet: I haven't got it yet. Add some detail, or say “I give up”.
  got:
    - Oh, it's {word:a}!
    - "{word:A}! Got it."
    - Of course, {word:a}!
    - "There it is: {word:a}!"
    - Aha, {word:a}!
    - "{word:A}! Lovely."
    - Now I see it. {word:A}!
    - "{word:A}, plain as day!"
  time_up:
    - Time's up. That one beat me.
    - Time! It was on the tip of my tongue.
    - Out of time. My fault, not yours.
    - Time's up. Too advanced for me.
    - Time! I needed one more second.
    - That's time. I'm sure it was lovely.
    - Time's up, and I'm none the wiser.
    - Time! I'll get the next one.
    - Out of time. I blame the lighting.
    - Time's up. You've stumped me.
  given_up:
    - We'll leave that one.
    - Fair enough. Moving on.
    - Never liked that word anyway.
    - Passed. I won't tell.
  tally: I've got {score} of {count}.
  new_best: That's the lot. {tally} Your best yet!
  finished: That's the lot. {tally} Your best is {best}.

refused:
  needs_a_pair: Giving the clues yourselves takes exactly two players.
  nothing_heard: I haven't heard an instruction yet.
  not_repeating: I'd better not repeat that one.
