# Classic. `word` is only ever filled in once the word is over.
classic:
  welcome: ["Classic Pictionary! {teams}.", "Pencils ready for Classic! {teams}."]
  alone: "{names}: with no team-mate, you'll need to borrow a guesser."
  rules: >-
    Your picturist draws the word for your square, with no letters, numbers or talking. Guess it in time, and you roll
    and go again. Miss it, and the turn passes. On an All Play all teams draw at once. To win, reach Finish and guess
    first on your own turn.

  ask_teams:
    say: "{teams}. Happy with that?"
    help: >-
      Say yes, or “shuffle”, or “swap {first} and {second}”, or name both sides with “against” between them.
      For a new name, say “call {first}'s team the Tigers”.
  how_to_split: Name both sides with “against” between them, or say “shuffle”.
  ask_die:
    say: Will you roll your own die?
    help: Say yes to call your own rolls. Say no, and I'll roll.
  ask_die_and_board:
    say: Will you use your own die and board?
    help: Say yes to roll and move for yourselves, and tell me where you land. Say no, and I'll do both.

  who_plays:
    first: Who's playing? Tell me all your names or, for a crowd, just say “four teams”.
    say: Who's playing?
    help: List everyone in one go, as in “Ana, Ben and Cy”. Or say “three teams”, or “the teams are”, and their names.
  teams_are: "The teams are {teams}."
  for_a_crowd: "Then we'll play Classic, in teams: {teams}."
  check_teams: "{teams}. Is that right?"
  name_teams: Tell me how many teams, as in “four teams”, or name them, as in “the teams are Owls, Foxes and Bears”.
  no_roll_call: There's no roll call, so anyone can just join in.
  category_off: I'll leave out {category}. Its squares count as the next colour.
  category_on: "{category} is back in."
  all_of_you: all of you
  picturist: the picturist
  picturists: the picturists
  team_titles: the|team
  shifted: "{team} are now on {space}."
  team: "{team}, with {names}"
  against: ", against "
  names: "{names}"
  square: "{colour}"
  all_play_square: "{colour}, All Play"
  category: "{colour:cap}: {category}"
  other_category: "This time it's {category}"
  no_category: It could be anything
  wild_square: A Wild square
  any_category: Any category
  at_start: "{team} are at the start"
  at_finish: "{team} are at the finish"
  on_square: "{team} are on {where}"
  standing:
    first: "{first}, and {last}. The finish is {finish}."
    say: "{first}, and {last}."
  standing_on_own_board: "{first}, and {last}."

  roll_to_start:
    say: "{team}, roll to see who starts. What did you get?"
    help: Say “we rolled a four”, or “roll for us”, or “{team} go first”.
  tied_roll: That's a tie, on {pips}. Again!
  opened: "{team} win the roll, {high} to {low}."
  first: "{team} go first."
  roll:
    first: "{team}, roll your die, and tell me the number."
    say:
      - Your roll, {team}.
      - "{team}, what do you roll?"
      - Roll away, {team}.
      - "{team}, the die is yours."
      - Give it a shake, {team}.
      - What's the roll, {team}?
      - Roll, {team}. Think six.
      - "{team} to roll."
    help: Say “we rolled a four”, or “roll for us”. Or say “you roll”, and I'll roll from now on.
  roll_and_land:
    first: "{team}, roll and move. Then tell me the square, as in “blue”, “blue, All Play”, “wild” or “finish”."
    say: ["Roll and move, {team}. Where do you land?", "Your roll, {team}. Which square?"]
  where_landed:
    first: Where does that land you? Say it as in “blue”, “blue, All Play”, “wild” or “finish”.
    say: ["Which square is that?", "Where does that land you?"]
  rolled:
    say:
      - "{team} roll a {pips}, to {position}."
      - A {pips} takes you to {position}.
      - You roll a {pips}, and land on {position}.
      - It's a {pips}. On to {position}.
      - "The die says {pips}: square {position}."
      - A {pips}, and you're on {position}.
    brief: "{pips}, to {position}."
    first: "{team} roll a {pips}, to square {position}."
  rolled_home: "{team} roll a {pips}, and reach the finish!"
  rolled_only: "{team} roll a {pips}."
  own_die_hint: Say “we have our own die”, and I'll always wait for your roll.
  own_board_hint: Say “we have our own board”, and I'll always ask where you land.
  check_square: Is your mover on another square, then?
  die_on: Your die it is. Call out each roll.
  die_off: I'll roll from now on.
  board_on: Your board it is. Tell me where you land.
  board_off: I'll keep the board from now on.

  turn:
    say:
      - "{names} draws for {team}. {category}."
      - "{names}, you're drawing for {team}. {category}."
      - "{category}. The pencil goes to {names}."
      - "{names} is up. {category}."
      - Your pencil, {names}. {category}.
      - "{category}, drawn by {names}."
      - Step up, {names}. {category}.
    brief: "{names}. {category}."
  all_play:
    first: All Play! {names} draw the same word at once, and the first team to guess it rolls. {category}.
    say:
      - All Play! {names}, you're both drawing. {category}.
      - It's an All Play, with {names}. {category}.
      - All Play! {names} go head to head. {category}.
      - "Everybody in: All Play! {names} draw. {category}."
    brief: All Play. {names}. {category}.
  final:
    first: All Play, for the game! {team} win if they guess first. {names}, you're both drawing. {category}.
    say:
      - All Play, and {team} can win it here! {names} draw. {category}.
      - "{team} play for the game! All Play, with {names}. {category}."
      - Match point, {team}! All Play, with {names}. {category}.
      - "This one's for the game, {team}. All Play: {names}. {category}."
      - Another chance to win, {team}! All Play, with {names}. {category}.
    brief: All Play, for the game. {names}. {category}.
  turn_by_team:
    first: "{team}, choose a picturist, and a new one for each word. {category}."
    say:
      - "{team}, send up a picturist. {category}."
      - A new picturist, {team}. {category}.
      - "{category}, drawn for {team}."
      - Pass the pencil on, {team}. {category}.
    brief: "{team}. {category}."
  all_play_by_team:
    first: All Play! One from each team draws the same word at once, and the first team to guess it rolls. {category}.
    say:
      - All Play! Every team draws. {category}.
      - It's an All Play. A picturist from each team, please. {category}.
    brief: All Play. {category}.
  final_by_team:
    first: All Play, for the game! {team} win if they guess first. Every team draws. {category}.
    say:
      - All Play, and {team} can win it here! {category}.
      - Match point, {team}! Every team draws. {category}.
    brief: All Play, for the game. {category}.
  take_card:
    first: Take a new card, and read the {colour} word to yourself. Say “start timer” when you're ready, and tell me who gets it.
    again: Say “start timer” when you've read the {colour} word.
    say:
      - Take a card, and say “start timer”.
      - New card, then “start timer”.
      - New card. Say when.
      - Take a card. Ready?
      - A fresh card, please.
      - Pick a card, and say when.
      - Read your word. Ready?
      - Next card, please.
      - Card up. Ready?
      - Grab a card, and say when.
      - Have a peek at a card.
      - New word. Say when.
      - Help yourself to a card.
      - Top card, please. Say when.
      - Another card. Ready?
      - Card first, then say when.
      - A new card awaits.
      - Pull a card. Ready?
      - Read a card, quietly.
      - See what the cards say.
      - Fresh card. Poker face.
      - Take a card. Don't groan.
      - Card, please. Then say when.
      - Choose your card. Ready?
      - New card. Keep it hidden.
      - Next word, please. Say when.
      - Take a card, and think fast.
      - One card, please. Ready?
      - Peek at a card, and say when.
      - Your card awaits. Say when.
      - New card. Good luck.
      - Take a card. I'll wait.
      - Fresh word, please. Ready?
      - Read a new card. All set?
      - A card, a plan, then say when.
      - Card time. Say when.
    brief: Take a card.
    help: "{names}, read the {colour} word on a new card, then say “start timer”. On your own board, correct me as in “we're on blue”."
  start_when_ready:
    say:
      - Ready? Say “start timer”.
      - Ready when you are.
      - Just say when.
      - Start when you like.
      - Tell me when.
      - All set?
      - Give me the word.
      - On your signal.
      - Whenever you're ready.
      - The timer awaits.
      - Shall we?
      - Guessers ready?
      - Pencil ready?
      - Say when.
      - Deep breath, and say when.
      - Got a plan? Say when.
      - Eyes on the paper. Ready?
      - Ready to shout?
      - Sharpen up, and say when.
      - I'll wait for your word.
      - Take a moment, then say when.
      - Thinking caps on. Ready?
      - Ready, artists?
      - You say go.
      - Your call.
      - Standing by.
      - Timer's ready. Are you?
      - In your own time.
      - Quiet, please. Ready?
      - Good luck. Say when.
    brief: Ready?
    first: Say “start timer” when you're ready.
  pick:
    first: "{name}, take a card, and pick any category you like. Tell me which, as in “category action”."
    say:
      - Take a card, {name}. Which category?
      - Any category you like, {name}. Which?
      - Read a card, {name}, and name a category.
      - Your choice, {name}. Which category?
  pick_dealt:
    first: "{name}, pick any of the six. Say its category, not the word, as in “category action”."
    say:
      - Which category, {name}?
      - Name your category, {name}.
      - Your choice, {name}. Which category?
      - Pick a category, {name}.
  chosen:
    - "{category} it is."
    - The category is {category}.
    - "{category}. Bold choice."
    - "{category}. Good luck!"
    - Going for {category}.
    - "{category}, then."
  chosen_own_word: That one is from your own words, so it could be anything.
  share: "{name}, let {other} in on the word, quietly. Then say “start timer”."
  pass_phone:
    first: Pass the phone to {names}. When you have it, tap “Show the word”, or say “show my word”.
    say: Pass the phone to {names}.
  new_word: [Here's another., A fresh word coming up.]

  drawing:
    say: Draw, and shout your guesses!
    help: Shout your guesses! When one is right, say “{team} got it”. You can also say “pause the timer” or “we give up”.
  wrong_guess: ["Not {guess}.", "{guess:cap}? No."]
  relayed_guess: "Is it {guess}?"
  time_up: ["Time's up!", "Time! Pencils down."]
  last_guess:
    say: Time is up.
    help: If they got it in time, say “{team} got it”.
  did_they:
    say:
      - Did {team} get it?
      - "{team}, did you get it?"
      - Any luck, {team}?
      - Did you have it, {team}?
      - Was it guessed, {team}?
      - Got there, {team}?
      - Did you crack it, {team}?
      - Well, {team}? Did you get it?
      - In time, {team}?
      - Did {team} make it?
    help: Say yes or no. If I hear nothing, I'll take it as a no.
  did_anyone:
    say:
      - Did anyone get it?
      - Anybody get that?
      - Did any team have it?
      - Any winners?
      - Did someone crack it?
      - Was it guessed?
    help: Name the team, or say no. If I hear nothing, I'll take it as a no.
  on_the_buzzer: I heard it right on the buzzer. Does it count?
  which_team:
    say: ["That's it! Who was first, {teams:or}?", "Somebody has it! {teams:or}?"]
    help: Say {teams:or}. If I stopped you by mistake, say “nobody”, and the timer goes on.
  guessed:
    say: [
      "{team} got it!", "Well done, {team}!", "Nicely drawn, {team}!", "That's one for {team}!",
      "Good work, {team}!", "{team} have it!", "Sharp, {team}!", "Bravo, {team}!", "{team} strike!",
      "Lovely stuff, {team}!", "{team} crack it!", "Quick thinking, {team}!", "Too good, {team}!",
      "Great minds, {team}!", "{team} make it look easy!", "Beautifully done, {team}!",
    ]
  guessed_word:
    say:
      - "{word:cap}! {team} got it."
      - It's {word}! Well done, {team}.
      - "{word:cap} is right! That's one for {team}."
      - "{word:cap}! Bravo, {team}."
      - "{team} have it: {word}!"
      - "{word:cap}! Great minds, {team}."
  took_the_die:
    first: That wins you the die, and the turn.
    say:
      - You take the die.
      - The die changes hands.
      - Stolen! The die is yours.
      - Daylight robbery!
      - And you pinch the turn.
      - What a steal!
    brief: ""
  die_not_game:
    first: That wins you the die, but not the game. You have to do it again on your own turn.
    say:
      - That's the die. Now do it on your own turn.
      - The die is yours. One more wins it.
      - Stolen! Do that again, and you win.
  missed:
    first: No luck. Nobody moves, and {team} take their turn without a roll.
    say:
      - Bad luck. Over to {team}.
      - Not this time. Your turn, {team}.
      - A tough one. {team}, you're up.
      - Art is hard. Over to {team}.
      - I'm sure it was obvious. {team} next.
      - So near, I expect. {team}, your go.
      - Blame the pencil. Over to {team}.
      - Misunderstood genius. {team}, you're on.
      - That stays a mystery. {team} next.
      - Never mind. Your chance, {team}.
    brief: Over to {team}.
  missed_by_all:
    first: Nobody got it, so nobody moves, and the turn passes to {team}.
    say:
      - That stumped you all. Over to {team}.
      - Nobody got it. Your turn, {team}.
      - All those artists, and no answer. {team} next.
      - A mystery to all. {team}, you're up.
  missed_word:
    say:
      - It was {word}. Over to {team}.
      - The word was {word}. Your turn, {team}.
      - Bad luck, it was {word}. {team}, you're up.
      - That was {word}, apparently. Over to {team}.
      - "{word:cap}! Obviously. Your go, {team}."
      - Believe it or not, {word}. {team} next.
  last_missed: Nobody got that one.
  last_missed_word: It was {word}.
  check_give_up: Give up on this word?
  check_take_back: Shall I take that last word back, as a miss?
  check_late: I'd already called that one. Give it to {team}?
  overruled: ["You're the judges. It doesn't count.", "Fair enough, it doesn't count."]
  word_is_out: That word is out of the bag, so we'll play the turn again with a new one.
  won: ["{team} win! Congratulations, {names}!", "And that's the game! {team} win. Well drawn, {names}!"]

  check_join: Put {name} with {team}?
  joins: "{name} is with {team}."
  leaves: Bye, {name}! Thanks for playing.

team_name: {1: Owls, 2: Foxes, 3: Bears, 4: Sharks}

strictness_name:
  exact: Exact
  forms: Word forms
  near: Near enough

strictness:
  exact: Only the exact word counts.
  forms: Any form of the word counts, unless you ask for “exact” or “near enough”.
  near: Near enough is good enough.

undo:
  Land: "Undone: that square."
  StartWord: "Undone: the timer hasn't started."
  GotIt: "Undone: {team} haven't got it yet."
  SomeoneGotIt: "Undone: nobody has got it yet."
  Miss: "Undone: the word is still in play."
  JoinTeam: "Undone: {player} hasn't joined {team}."
  LeaveTeam: "Undone: {player} is back."

refused:
  team_count: Classic takes two to four teams, and I count {count}.
  category_left_out: We've left out {category}.
  last_category: That would leave no category at all.
  empty_team: "{team} would have no players."
  teams_alike: "{names} sound too alike. Try another name."
  last_of_team: "{player} is all that's left of {team}."
  no_such_roll: A roll is from one to six.
  no_roll_due: You only roll after a right guess.
  not_their_roll: It's {team} who are moving.
  not_their_word: This word is for {team} alone. It isn't an All Play.
  not_your_team: A phone can only play for its own team.
  not_wild: You only pick the category on a Wild square.
  category_first: Pick a category first.
  which_colour: An All Play has a colour too, as in “blue, All Play”.
  not_picturist: "{name} isn't drawing this one."
  not_a_guesser: This word isn't yours to guess.
  word_from_the_box: The word is on your card, so I don't know it.
  start_timer_first: No word is in play yet. Say “start timer” first.
  say_who_got_it: Tell me who got it, or say “we give up”.
  already_counted: I've counted that one.
  nothing_counted: I haven't counted a guess, so there's nothing to take back.
  people_guess: In Classic, you do the guessing.
