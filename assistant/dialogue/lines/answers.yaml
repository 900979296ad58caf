# One sentence for each rule question. `about.mode` stands in for `about` in that mode.
answers:
  letters: "No letters or words: pictures only."
  letters.coop: Letters are fine as shapes, like "a big U", but never to spell anything.
  numbers: "No written numbers: pictures only."
  numbers.coop: You can say how many of a shape to draw, but nobody writes numbers.
  symbols: You can, but I read every mark as part of the picture, so arrows usually mislead me.
  symbols.classic: Arrows and symbols are fine, as long as they aren't letters or numbers.
  speaking: Chat all you like, but keep your clue to yourself.
  speaking.coop: The clue giver talks in shapes, sizes and positions, and never says what anything is.
  speaking.practice: "Talk all you like: I only go by the drawing."
  speaking.classic: The picturist stays silent, and the guessers shout all they like.
  gestures: "No miming or sign language: the drawing has to do the work."
  sounds_like: 'No ears for "sounds like": just draw the thing itself.'
  sounds_like.classic: No ear for "sounds like", but you may draw a word that sounds the same.
  homophones: Puns are lost on me, so draw the thing itself.
  homophones.classic: Yes, you may draw a word that sounds the same, like a flower for flour.
  syllables: I see one picture at a time, so draw the whole thing as one.
  syllables.classic: Yes, you may split the word into syllables and draw each one.
  dashes: No dashes for the letters.
  filling: Yes, colour it in if you like, though clear outlines help me most.
  filling.classic: Colour in all you like, if you have the time.
  erasing: Yes, while there's time, but wipe it well, because I read smudges as lines.
  erasing.classic: Yes, but the timer keeps running.
  marker: Any dark, round-tipped marker works.
  marker.classic: Anything that your team can see.
  which_way_up: Draw with the logo or the printed mark at the top, and stay inside the white area.
  which_way_up.classic: Any way up that your team can make out.
  cleaning: Wipe with a damp cloth, because I read leftovers as lines.
  cleaning.classic: A damp cloth does it.
  all_play: In Classic, All Play means that both teams draw the same word at once, and the first to guess it rolls.
  all_play.classic: Both picturists draw the same word at once, and the first team to guess it rolls and goes on.
  nobody_gets_it: A drawing that I miss scores only for the minus tokens on it.
  nobody_gets_it.coop: The card goes face down, and you swap roles.
  nobody_gets_it.practice: You just get another word.
  nobody_gets_it.classic: Nobody moves, and the turn passes to the other team without a roll.
  wild: In Classic, a Wild square lets the picturist pick any category on the card.
  wild.classic: The picturist looks at the card and picks any category.
  categories: Each card has a red clue and a blue clue, and you use one colour for the whole game.
  categories.classic: Yellow is Object, blue is Person, Place or Animal, orange is Action, green is Difficult, red is Pop Culture, and purple is Catch-All.
  catch_all: Catch-All is Classic's purple category, where the word can be anything.
  picturist: In this game everybody draws, every round.
  picturist.coop: One gives clues and the other draws, and you swap every round.
  picturist.practice: You draw every word yourself.
  picturist.classic: The picturist is whoever draws, and it changes with every word that a team sketches.
  rolling: There's no die in this game.
  rolling.classic: You roll only after guessing a word, and then you go on with a new one.
  exact_roll: No, reaching the finish or passing it is enough.
  exact_roll.coop: There's no track in Co-Op, only ten cards.
  exact_roll.practice: There's no track in Practice.
  sharing: Yes, there's room for everyone on a square.
  sharing.coop: There's no track in Co-Op, only ten cards.
  sharing.practice: There's no track in Practice.
  winning: The first to reach the finish wins.
  winning.coop: You win with more of the ten cards face up than face down.
  winning.practice: There's nobody to beat but your own best score.
  winning.classic: Reach Finish, then be first to guess an All Play on your own turn.
  strictness: Another name for the same thing counts, like bike for bicycle.
  strictness.classic: 'That''s yours to agree: say "exact words", "word forms" or "near enough".'
  guesses: Only my first guess counts, and "no idea" is a miss.
  guesses.practice: I keep guessing until I get it or the time is up.
  guesses.classic: As many as you can shout before the time is up.
  tokens: Put your plus on a drawing that you think I'll get, and your minus on one that you think I'll miss.
  tokens.coop: &no_tokens There are no tokens in this game, only in Versus and Free Play.
  tokens.practice: *no_tokens
  tokens.classic: *no_tokens
  both_tokens: Yes, both may go on one drawing, as long as it isn't yours.
  both_tokens.coop: *no_tokens
  both_tokens.practice: *no_tokens
  both_tokens.classic: *no_tokens
  own_token: No, neither token may go on your own drawing.
  own_token.coop: *no_tokens
  own_token.practice: *no_tokens
  own_token.classic: *no_tokens
  moving_tokens: Yes, you can move a token until the last one is down.
  moving_tokens.coop: *no_tokens
  moving_tokens.practice: *no_tokens
  moving_tokens.classic: *no_tokens
  all_tokens: Everyone must place both tokens, every round.
  all_tokens.coop: *no_tokens
  all_tokens.practice: *no_tokens
  all_tokens.classic: *no_tokens
  scoring: You move one if I get your drawing, one for each token that was right, and one more if I get yours despite everyone's minus.
  scoring.coop: Each drawing that I get turns a card face up, and each miss turns one face down.
  scoring.practice: Each word that I get in time is a point.
  scoring.classic: Guess the word, roll the die, and move that many squares.
  tie: Those who finish together race to draw one card, and the first drawing that I get wins.
  tie.coop: "Five all isn't a win: you need at least six cards face up."
  tie.practice: You need to pass your best score to beat it.
  tie.classic: If both teams shout it together, settle it between you and tell me who got it.
  challenges: Challenges are twists for Versus, like drawing with your eyes shut.
  challenges.versus: With challenges on, about one round in three has a twist, like drawing with your eyes shut.
  describing: In Co-Op, the clue giver may use shapes, sizes, counts and positions, but never what the thing or its parts are.
  describing.coop: Shapes, sizes, counts and positions are fair, but never what the thing or its parts are.
  peeking: The part of me that guesses sees only the drawing, never the clue.
  peeking.classic: I know the word only when I deal it, so that I can listen for it.
  unknown_word: A clue that I've never learnt scores for nobody.
  unknown_word.coop: A clue that I've never learnt doesn't count, and you take another card.
  unknown_word.practice: I only give you words that I know.
  unknown_word.classic: If I don't hear the right guess, just tell me that your team got it.
  second_try: "No second tries: scanning again is only for a wrong or hidden board."
  second_try.practice: Keep drawing, and I'll keep guessing until the time is up.
  second_try.classic: A missed word is gone, and you get a new one on your next turn.
  players: Versus takes three to eight, Co-Op two, Practice one, and Classic two teams.
