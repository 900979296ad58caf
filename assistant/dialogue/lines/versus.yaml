versus:
  welcome:
    first: "Welcome to Versus, {names}! First to move {spaces:#space} wins."
    say: Here we go again! Movers back to the start.
    brief: Versus, to {spaces}.
  rules: >-
    Everyone draws a secret clue against the timer. Then you each put a plus token on someone else's drawing that you
    think I'll get, and a minus on one that you think I'll miss. Then I guess. You move one if I get yours, one for each
    token that was right, and one more if I get yours when everyone else bet against it. First to {spaces} wins.
  colours: "That's {seats}."
  round: Round {round}.
  practice_round: First, a practice round. It won't count, and you can skip it.
  for_real: Straight in, then. This one counts!
  practice_over: That's all there is to it! Now for real.
  how_to_fix: If that's wrong, tell me, as in “{name} should be on five”.
  offer_back: Shall I move {name} back one?
  offer_forward: Shall I move {name} forward one?
  take_cards:
    first: >-
      Everyone take a card, and keep its {colour} clue secret.
      Say “start timer” when you're ready.
    say:
      - New cards. Say when.
      - Fresh cards. Say when.
      - Take a card. Ready?
      - Cards, everyone. Say when.
      - Clean slates, new cards.
      - Next cards, please.
      - Pick a card. Ready?
      - New clues. Say when.
      - Cards! Tell me when.
      - Help yourselves to cards.
      - Another card each.
      - Secret cards, please.
      - Everyone grab a card.
      - New cards, new hope.
      - Cards up. Say when.
      - A card each, please.
    brief: Cards.
    again: &ready_again Say “start timer” when everyone has a clue.
    help: &ready_help >-
      Say “start timer” when everyone has a clue. You can also ask “why?” about the last moves, add a player,
      or correct a mover, as in “move Ben back one”.
  some_take_cards:
    say: "{names}, take a card for its {colour} clue. Then say “start timer”."
    again: *ready_again
    help: *ready_help
  ready:
    say: [
      "Clues are out. Ready?", All dealt. Say when., Ready when you are., Start when you like., Just say when.,
      The timer awaits., "Clues dealt. Ready?", "All set? Say when.", Whenever you're ready., Tell me when.,
      Give me the word., "Shall we? Say when.", "Timer's ready. Are you?", On your signal.,
    ]
    brief: Clues are out.
    help: *ready_help
    first: Everyone has a clue. Say “start timer” when you're ready.
  drawing:
    say: Draw!
    help: Keep drawing! You can say “pause timer”, “time left”, or “we're done”.
  everyone_done: Is everyone done?
  one_done:
    first: "{name} is done."
    say: [
      "{name}'s finished.", "Thanks, {name}.", "{name}'s in.", "Quick work, {name}.", "{name}'s ready.",
      "That's {name}.", "{name} has finished.", "Done, {name}.", "{name}'s all done.", "Noted, {name}.",
      "{name} is finished.", "Very good, {name}.", "Speedy, {name}.", "Got yours, {name}.", "Thank you, {name}.",
      "Lovely, {name}.", "{name} can relax.", "Nicely timed, {name}.",
    ]
  some_stop: Markers down, {names}. {others}, keep going.
  show_first: Before the tokens, I'll look at each board and describe it. My guesses stay sealed.
  own_tokens: Place your tokens, and then I'll guess.
  challenge_skipped: No challenge this round, then.
  won:
    - "{name} wins! Congratulations!"
    - And the winner is {name}! Take a bow.
    - It's all over! {name} wins!
    - We have a champion, and it's {name}!
  place: "{name} on {space}"
  standing: "{places}. The finish is {spaces}."
  final_standing: "{name} won. {places}."
  all_at_start: Everyone is on the start.
  no_standing: You're keeping the score yourselves.
  shifted: "{name} is now on {space}."
  check_join: Add {name} to the game?
  joins: Welcome, {name}! You're {colour}, and you start on {space}.
  joins_later: Welcome, {name}! You're {colour}, and you start on {space}, from the next round.
  leaves: Bye, {name}! Thanks for playing.
  own_score: You keep the score, and I'll time and guess. When someone reaches the finish, tell me who won.
  host_score: I'm keeping score again. Tell me about any mover that's out of place.
  stains: {say: "Markers can stain, so cover the table.", brief: ""}
  wipe:
    say: Start every round with a clean board, since I read leftovers as lines. Ask “why?” if a move puzzles you.
    brief: ""
  phones_stop:
    - Time!
    - Hands off!
    - That's it!
    - Drawing's over!

free:
  welcome:
    first: Welcome to Free Play, {names}! No timer, and first to move {spaces:#space} wins.
    say: Here we go again! Movers back to the start.
    brief: Free Play, to {spaces}.
  rules: >-
    Everyone draws a secret clue, for as long as you like. Then you each put a plus token on someone else's drawing that
    you think I'll get, and a minus on one that you think I'll miss. Then I guess. You move one if I get yours, one for
    each token that was right, and one more if I get yours when everyone else bet against it. First to {spaces} wins.
  take_cards:
    first: >-
      Everyone take a card, and draw its {colour} clue.
      Say “we're done” when you've all finished.
    say:
      - New cards, and draw!
      - Take a card, and draw.
      - Fresh cards. Off you go.
      - Cards, everyone. No rush.
      - Pick a card. Get drawing!
      - New clues. Take your time.
      - Another card each. Draw!
      - Cards, then art.
      - Grab a card, and go.
      - Clean slates, new cards.
      - Next cards. Draw away!
      - A card each. Impress me.
      - New cards. Make it good.
      - Cards up, and draw.
    brief: Cards, and draw.
    help: &free_help Draw your clues, and say “we're done” when everyone has finished.
    again: *free_help
  some_take_cards:
    say: "{names}, take a card for its {colour} clue. Then draw, and tell me when you're all done."
    again: *free_help
    help: *free_help
  ready:
    say: [
      Clues are out. Draw!, All dealt. No rush., Off you go., Draw away!, Take your time., Impress me.,
      "Over to you, artists.", Get drawing!, Make it good., Let the art begin., In your own time., Away you go.,
      "Masterpieces, please.",
    ]
    help: *free_help
    first: Everyone has a clue. Draw, and tell me when you're done.

challenge:
  ready_set_draw:
    first: "Round {round} is Ready, Set, Draw: no twist."
    say: Round {round}. No twist.
  switch_hand:
    say: "Round {round}: Switch Your Hand! Use the other one."
  no_peeking:
    say: "Round {round}: No Peeking! Draw with eyes shut."
  helping_hand:
    first: >-
      Round {round} is a challenge: Helping Hand! Before the timer, pass your board to the right.
      Your neighbour adds one line, without knowing your clue, and passes it back.
    say: "Round {round}: Helping Hand! Pass right for one line."
  hands_free:
    say: "Round {round}: Hands Free! Draw without using hands."
  speed_round:
    say: "Round {round}: Speed Round! Very short timer."
challenge_name:
  switch_hand: Switch Your Hand
  no_peeking: No Peeking
  helping_hand: Helping Hand
  hands_free: Hands Free
  speed_round: Speed Round
challenge_rule:
  switch_hand: Draw with your other hand.
  no_peeking: Draw with your eyes shut.
  helping_hand: Before the timer, your neighbour on the right adds one line to your board.
  hands_free: Hold the marker with anything but a hand.
  speed_round: The timer is very short.

tokens:
  ask:
    first: "{name}, your tokens. A plus goes on a drawing you think I'll get, and a minus on one you think I'll miss. Say both, as in “plus on” a name, “minus on” a name."
    say: [
      "{name}, your tokens.", "{name}, tokens?", "{name}'s bets?", "Bets, {name}?", "Tokens, {name}?",
      "{name}'s tokens?", "{name}, predictions?", "Your bets, {name}.", "{name}, bets?", "{name}'s predictions?",
      "Predictions, {name}?", "{name}, your bets.", "Tokens, please, {name}.",
    ]
    brief: "{name}?"
    help: &token_help >-
      It's {name}'s turn. Say “plus on” and a name, then “minus on” and a name, but not your own.
      Anyone can go out of turn by saying their name first, or move a token until the last is down.
  ask_other:
    say:
      - "{name}'s {token}?"
      - "{token:cap}, {name}?"
    brief: "{token:cap}?"
    help: *token_help
  on_your_own: Place your tokens, and say “done” when they're down.
  placed: "{token:cap} on {on}."
  placed_pair: "{first:cap} {first_on}. {token:cap} {on}."
  placed_several: "{spots:cap}."
  placed_both: Both on {on}.
  placed_all: Everyone's {token} on {on}.
  which_token: Plus or minus?
  on_whom: "{token:cap} on {others:or}?"
  later: I'll come back to you, {name}.
  on_phones:
    first: Place your bets on your phones! Plus on a drawing that I'll get, minus on one that I'll miss.
    say: [
      Place your bets!, "Bets, please!", "Which will I get?", Time to bet!, "Plus and minus, everyone.",
      "Who do you trust?", "Tokens, everyone!", Back your favourite!, Betting is open!, "Predictions, please!",
      Pick your winners!, Tokens at the ready!, "Who's fooled me?",
    ]
  placed_by: "{name}'s {token} on {on}."
  down:
    say: [
      Bets closed!, All in!, No more bets!, Tokens down!, Locked in!, Bets are in!, My turn!, Showtime!,
      Here we go!, No going back!, Eyes on!, To the gallery!, Judgement time!,
    ]
    brief: ""
  spot: "{token} on {on}"
  of_player: "{name} has {spots}."
  ask_rest:
    say: "{token:cap}?"
    first: And your {token}?
    help: *token_help

move:
  by_1:
    - "{name} steps to {space}."
    - "{name} edges to {space}."
    - "{name} creeps to {space}."
    - "{name} inches to {space}."
    - "{name} tiptoes to {space}."
    - "{name} shuffles to {space}."
  by_2:
    - "{name} hops to {space}."
    - "{name} strolls to {space}."
    - "{name} skips to {space}."
    - "{name} trots to {space}."
    - "{name} glides to {space}."
    - "{name} marches to {space}."
    - "{name} climbs to {space}."
    - "{name} cruises to {space}."
  by_3:
    - "{name} leaps to {space}!"
    - "{name} races to {space}!"
    - "{name} zooms to {space}!"
    - "{name} gallops to {space}!"
    - "{name} charges to {space}!"
    - "{name} sprints to {space}!"
    - "{name} storms to {space}!"
    - "{name} bounds to {space}!"
  by_4:
    - "{name} rockets to {space}!"
    - "{name} soars to {space}!"
    - "{name} flies to {space}!"
    - "{name} blasts to {space}!"
  finishes: "{name} reaches the finish!"
  finish_together: "{name} reach the finish!"
  nobody:
    - Nobody moves!
    - Not a single space!
    - Everyone stays put.
  others: "{places}."
  to: "{name} to {space}"
  stays: "{name} stays"

why:
  moved: "{name} earned {count}: {ways}."
  stayed: "{name} earned nothing: the drawing didn't score, and neither did the tokens."
  drawing: I got the drawing
  plus: the plus on {name} was right
  minus: the minus on {name} was right
  against_the_odds: everyone else had bet against the drawing

tiebreak:
  begins: >-
    It's a tie between {names}! You'll race to draw the same clue. Drop your marker and say that you're done, with your name.
    I look at the boards in that order, and the first that I get wins.
  again:
    - I didn't get any of them! Start afresh, and we'll race again.
    - Not one! I'm just building the suspense. We race again.
    - Still nothing. Sorry! One more race.
  card: "{names}, turn one card face up for everyone. Then say “start timer”."
  word: You're all drawing {word:a}. Say “start timer” when you're ready.
  racing:
    say: Race!
    help: When you finish, say so with your name, as in “Ben is done”.
  who: Who finished, {names:or}?
  order:
    - Markers down! The order is {names}.
    - Markers down! I'll look at {names}, in that order.
    - Markers down! First to last, that's {names}.

refused:
  own_drawing: Not on your own drawing. {others:or}?
  no_tokens: No tokens are down yet.
  no_tokens_of: "{name} has no tokens down yet."
  tokens_down: "{name}'s tokens are down already."
  last_to_place: Everyone else has been, {name}. You can say “you pick”.
  too_late_to_practise: A practice round comes before the first one.
  no_moves_yet: Nobody has moved yet.
  no_challenge: There's no challenge this round.
  already_done: "{name} is already done."
  who_finished: First tell me who's done.
  race_order: In a tie-break I keep to the order of finishing, so {name} is next.
  end_of_track: "{name} can't go any further that way."
  too_few_left: That would leave only one player. Say “new game” to play something else.
