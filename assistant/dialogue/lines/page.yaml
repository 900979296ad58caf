# Words on the pages and the terminal, and the names of things.
page:
  welcome: Welcome!
  round: Round {round}
  round_of: Round {round} of {rounds}
  practice_round: Practice round
  tiebreak: Tie-break
  wins: "{name} wins!"
  you_win: You win!
  ai_wins: The AI wins
  word_of: Word {round} of {rounds}
  score_of: "{score} of {rounds}"
  word_for: Word {round}, for {team}
  team_wins: "{team} win!"
  picturist: "{name} draws"
  gives: gives clues
  draws: draws
  draw: Draw
  race: Race to draw
  clue_of: "{name}'s clue"
  wild_card: "Wild: pick one"
  your_tokens: Place your tokens
  waiting_for: Waiting for {names}
  ready: Ready?
  shapes_only: Shapes only!
  what_is_it: What is it?
  their_word: "{team} are guessing"
  late: You start next round
  you_are_in: You're in!
  drawing_of: "{name}'s drawing"
  answer_heading: That's the word!
  result_heading: The round's result
  podium_heading: That's the game!
  gallery_heading: The gallery
  needs_paper: Fetch paper and a dark pen for everyone.
  needs_phones: Draw on your phones, or fetch paper and pens.
  usual_words: The game's own words
  your_list: Your list
  own_words: "{name}, {count:#word}"

mode_line:
  versus: Draw against the clock, then bet on what the AI will get.
  free: Versus with no timer and no challenges.
  coop: Describe it in shapes, and beat the AI together.
  practice: The AI guesses while you draw.
  classic: Two teams and a die. People do the guessing.
mode_players: {versus: 3 to 8 players, free: 3 to 8 players, coop: Best with 2 players, practice: 1 player, classic: Best with 4 or more}
earned: {drawing: Drawing guessed, plus: "Plus on {name}", minus: "Minus on {name}", against_the_odds: Beat every minus}

route_name: {cards: cards, screen: the screen, phone: phone, headphones: headphones, codes: card codes}
kind_name: {all_play: All Play, wild: Wild, finish: Finish}
square_name: {object: yellow, person: blue, action: orange, difficult: green, pop_culture: red, catch_all: purple}
category_name:
  object: Object
  person: Person, Place or Animal
  action: Action
  difficult: Difficult
  pop_culture: Pop Culture
  catch_all: Catch-All
ordinal: {1: first, 2: second, 3: third, 4: fourth, 5: fifth}
number: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
