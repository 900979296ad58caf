# What the host can be asked. After changing any wording, run `python -m training.questions`.
#
# ask       a few ways to ask it, with "|" between. {player} and {word} stand for any, and one round for any other.
# say       the answer, or a list of answers to take in turn. A mode's name in place of `say` is for that mode alone.
#           {seconds} and {speed_round} are times to draw, {finish} the track's last space, and {words} how many words the AI knows.
# means     in place of an answer, the intent that gives it.
#
# An entry with no answer is looked up in the game's record, by the function of its name in assistant/dialogue/answers.

# The game so far
drawing:
  ask: >-
    what did {player} draw in round two | what did {player} draw | what was {player}'s word last round |
    what was my clue in the first round
all_drawings:
  ask: >-
    what has {player} drawn so far | what have I drawn tonight | list all of {player}'s words |
    what words have we had so far
drawings_got:
  ask: >-
    which drawings did you get right | which ones have you guessed correctly so far |
    what have you got right tonight | which of {player}'s have you recognised
drawings_missed:
  ask: >-
    which drawings did you get wrong | which ones have you missed so far | what have you failed to guess tonight |
    which of {player}'s didn't you get
confidence:
  ask: >-
    how sure were you about {player}'s drawing | how confident were you | how certain were you of the {word} |
    was that just a lucky guess
bets:
  ask: >-
    who bet on {player} last round | who did {player} bet on | who bet against me in round two |
    where did {player} put the plus in round one
bet_history:
  ask: who has {player} bet on so far | does {player} always bet against {player} | what were {player}'s bets in each round
moves:
  ask: >-
    who moved last round | how far did {player} move in round two | why did {player} move in the first round |
    how many points did {player} get last round
biggest_move:
  ask: >-
    what's the biggest move so far | who has moved furthest in one round |
    what's the most anyone has scored in a round tonight | has anybody had a perfect round
points_from:
  ask: how has {player} scored so far | are {player}'s points from drawings or bets | has anyone had the bonus
round_scores:
  ask: how did you do in each round | what was your best round | have you ever got every drawing in a round
leaders:
  ask: who has led so far | has {player} always been in the lead | when did the lead change
ranking:
  ask: who came second | who is in second place | who's third | who's winning
to_go:
  ask: >-
    how far is {player} from the finish | how many more does {player} need to win | how many spaces are left |
    how many do we need
time_played:
  ask: >-
    how long have we been playing | how long has this game been going | how long have we been at this |
    what round is it
host_score:
  ask: >-
    how many have you got right | how many have you missed tonight | what's your score so far |
    how accurate have you been
artists:
  ask: >-
    who is the best artist | who's the worst at drawing | whose drawings do you get most often |
    how many of mine have you got
bettors:
  ask: >-
    who is the best at betting | who has the best betting record | how many of {player}'s bets came off |
    whose tokens have been right most often
most_doubted:
  ask: >-
    who gets the most minuses | who has had the most pluses | who does everyone bet against |
    who has been backed the most
best_drawing:
  ask: >-
    which drawing did you like best | what's your favourite picture so far | what was the best drawing tonight |
    which one was easiest for you
worst_guess:
  ask: >-
    what was your worst guess | what's the funniest mistake you've made | what was your silliest answer tonight |
    what's the worst drawing so far
past_challenge:
  ask: >-
    what was the challenge last round | which challenge did we have in round two |
    what challenges have we had so far | have we done no peeking yet
line_up:
  ask: who is playing | how many of us are playing | who's in this game | what are our names
counts_for:
  ask: >-
    does {word} count for {word} | would {word} count as {word} | is {word} close enough to {word} |
    if you say {word} and it was {word} is that right
knows_word:
  ask: >-
    do you know what a {word} is | do you know the word {word} | would you recognise a {word} |
    is {word} one of your words
word_meaning:
  ask: what's a {word} | what is a {word} | what does {word} mean | what does a {word} look like

# The rules
letters:
  ask: can I write words | are letters allowed | may I label my drawing | can I put the first letter
  say: "No letters or words: pictures only."
  coop: Letters are fine as shapes, like "a big U", but never to spell anything.
numbers:
  ask: can I write numbers | are digits allowed | may I put a number on it
  say: "No written numbers: pictures only."
  coop: You can say how many of a shape to draw, but nobody writes numbers.
symbols:
  ask: can I draw arrows | are symbols allowed | can I use a question mark
  say: You can, but I read every mark as part of the picture, so arrows usually mislead me.
  classic: Arrows and symbols are fine, as long as they aren't letters or numbers.
speaking:
  ask: can we talk while drawing | am I allowed to make noises | do I have to stay quiet
  say: Chat all you like, but keep your clue to yourself.
  coop: The clue giver talks in shapes, sizes and positions, and never says what anything is.
  practice: "Talk all you like: I only go by the drawing."
  classic: The picturist stays silent, and the guessers shout all they like.
gestures:
  ask: can I act it out | is miming allowed | may I point at things
  say: "No miming or sign language: the drawing has to do the work."
sounds_like:
  ask: can I draw an ear for sounds like | are rhymes allowed
  say: 'No ears for "sounds like": just draw the thing itself.'
  classic: No ear for "sounds like", but you may draw a word that sounds the same.
homophones:
  ask: can I draw a word that sounds the same | are puns allowed
  say: Puns are lost on me, so draw the thing itself.
  classic: Yes, you may draw a word that sounds the same, like a flower for flour.
syllables:
  ask: can I split the word into parts | may I draw one syllable at a time
  say: I see one picture at a time, so draw the whole thing as one.
  classic: Yes, you may split the word into syllables and draw each one.
dashes:
  ask: can I put dashes for the letters | may I show how long the word is
  say: No dashes for the letters.
filling:
  ask: can I colour it in | is shading allowed | can I fill in my drawing | are we allowed to use colours
  say: Yes, colour it in if you like, though clear outlines help me most.
  classic: Colour in all you like, if you have the time.
erasing:
  ask: can I rub something out | may I erase and start my drawing again | is an eraser allowed
  say: Yes, while there's time, but wipe it well, because I read smudges as lines.
  classic: Yes, but the timer keeps running.
marker:
  ask: what pen should I use | does a pencil work | does it matter which marker I use
  say: Any dark, round-tipped marker works, and so does a dark pen. Markers can stain, so cover the table.
  classic: Anything that your team can see.
which_way_up:
  ask: which way up does the board go | does it matter if it's upside down
  say: Draw with the logo or the printed mark at the top, and stay inside the white area.
  classic: Any way up that your team can make out.
cleaning:
  ask: how do I clean the board | what do I wipe it with | why do we have to wipe the boards
  say: Wipe with a damp cloth, because I read leftovers as lines.
  classic: A damp cloth does it.
all_play:
  ask: what's an all play | who draws in an all play | what does all play mean
  say: In Classic, All Play means that all the teams draw the same word at once, and the first to guess it rolls.
  classic: Every team draws the same word at once, and the first team to guess it rolls and goes on.
nobody_gets_it:
  ask: >-
    what happens if you don't get it | what if nobody guesses it | what if you guess wrong |
    what happens when you miss
  say: If I miss a drawing or have no idea, each minus on it earns a space. Its artist and the pluses get nothing for it, and lose nothing.
  coop: The card goes face down, and you swap roles.
  practice: You just get another word.
  classic: Nobody moves, and the turn passes to the next team without a roll.
wild:
  ask: what's a wild square | what happens on wild
  say: In Classic, a Wild square lets the picturist pick any category on the card.
  classic: The picturist looks at the card and picks any category.
categories:
  ask: >-
    what do the colours on the card mean | what are the categories | do I read the red or the blue word |
    what does difficult mean
  say: Each card has a red clue and a blue clue, and you use one colour for the whole game.
  classic: Yellow is Object, blue is Person, Place or Animal, orange is Action, green is Difficult, red is Pop Culture, and purple is Catch-All.
catch_all:
  ask: what is catch all | what kind of words are purple
  say: Catch-All is Classic's purple category, where the word can be anything.
picturist:
  ask: what's a picturist | do we take turns drawing | who does the drawing
  say: In this game everybody draws, every round.
  coop: One gives clues and the other draws, and you swap every round.
  practice: You draw every word yourself.
  classic: The picturist is whoever draws, and it changes with every word that a team sketches.
rolling:
  ask: when do we roll | is there a dice | do we roll again after guessing
  say: There's no die in this game.
  classic: You roll only after guessing a word, and then you go on with a new one.
exact_roll:
  ask: do I need the exact number to finish | what if I go past the finish | do you have to land exactly on the end
  say: No, reaching the finish or passing it is enough.
  coop: There's no track in Co-Op, only ten cards.
  practice: There's no track in Practice.
sharing:
  ask: can two of us be on the same space | what if we land on the same square
  say: Yes, there's room for everyone on a square.
  coop: There's no track in Co-Op, only ten cards.
  practice: There's no track in Practice.
winning:
  ask: how do you win | what do I have to do to win | how does the game end | how is the winner decided
  say: The first to reach the finish, on space {finish}, wins, however many rounds that takes.
  coop: You win with more cards face up than face down, which is six of the ten.
  practice: There's nobody to beat but your own best score.
  classic: Reach Finish, on square {finish}, then be first to guess an All Play on your own turn.
strictness:
  ask: do synonyms count | does it have to be the exact word | do plurals count | does a close guess count
  say: Another name for the same thing counts, like bike for bicycle.
  classic: 'That''s yours to agree: say "exact words", "word forms" or "near enough".'
guesses:
  ask: >-
    how many guesses do you get | does your second guess count | what if you say no idea |
    do you only get one try
  say: I get one try at each drawing. Only my first guess counts, and "no idea" is a miss, so the minus tokens score.
  practice: I keep guessing until I get it or the time is up.
  classic: As many as you can shout before the time is up.
tokens:
  ask: what's a token | what are the tokens for | what does the plus do | what does the minus mean
  say: Put your plus on a drawing that you think I'll get, and your minus on one that you think I'll miss. Each one that's right moves you one space.
  coop: &no_tokens There are no tokens in this game, only in Versus and Free Play.
  practice: *no_tokens
  classic: *no_tokens
token_place:
  ask: where do the tokens go | do I put my token on the drawing or beside it
  say: Put it beside the drawing, since a token on top would smudge it, and tell me whose it's on.
  coop: *no_tokens
  practice: *no_tokens
  classic: *no_tokens
both_tokens:
  ask: >-
    can both tokens go on one drawing | can I put my plus and minus on the same person |
    can two people bet on the same drawing | can I put both on {player}
  say: Yes, both may go on one drawing, as long as it isn't yours, and any number of you may bet on the same one.
  coop: *no_tokens
  practice: *no_tokens
  classic: *no_tokens
own_token:
  ask: >-
    can I bet on myself | can I put a token on my own drawing | why can't I back my own picture |
    can I put the plus on my own
  say: No, neither token may go on your own drawing.
  coop: *no_tokens
  practice: *no_tokens
  classic: *no_tokens
moving_tokens:
  ask: >-
    can I change my bet | may I move a token after it's down | is it too late to switch my plus |
    can you change your mind about a token
  say: Yes, you can move a token until the last one is down.
  coop: *no_tokens
  practice: *no_tokens
  classic: *no_tokens
all_tokens:
  ask: do I have to use both tokens | can I skip betting | must I place my minus | do I have to bet
  say: Everyone must place both tokens, every round.
  coop: *no_tokens
  practice: *no_tokens
  classic: *no_tokens
scoring:
  ask: how do you score | how do I move forward | how do we get points | what do I get if you guess mine
  say: You move one if I get your drawing, one for each token that was right, and one more if I get yours despite everyone's minus.
  coop: Each drawing that I get turns a card face up, and each miss turns one face down.
  practice: Each word that I get in time is a point.
  classic: Guess the word, roll the die, and move that many squares.
tie:
  ask: >-
    what happens if it's a tie | what if two of us finish together | how does the tie break work |
    what if it ends five all
  say: Those who finish together race to draw one card, and I look at them in the order that they were finished. The first that I get wins. If I get none, there's a new card.
  coop: "Five all isn't a win: you need at least six cards face up."
  practice: You need to pass your best score to beat it.
  classic: If two teams shout it together, settle it between you and tell me who got it.
challenges:
  ask: >-
    what are challenges | what kinds of challenge are there | how often do we get a challenge |
    what's a challenge round
  say: Challenges are twists for Versus, like drawing with your eyes shut.
  versus: >-
    With challenges on, about one round in three has a twist, though never the first. You use your other hand, shut your eyes,
    hold the marker with anything but a hand, or get just {speed_round} seconds. In Helping Hand, the neighbour on your right adds one line first.
describing:
  ask: >-
    what is the clue giver allowed to say | can I name the parts | can I say what it's used for |
    am I only allowed shapes
  say: In Co-Op, the clue giver may use shapes, sizes, counts and positions, but never what the thing or its parts are.
  coop: Shapes, sizes, counts and positions are fair, but never what the thing or its parts are.
peeking:
  ask: >-
    can you see our cards | do you know the answers already | do you listen to us to get the word |
    do you know my clue when you guess
  say: The part of me that guesses sees only the drawing, never the clue, your cards or anything that you say.
  classic: I know the word only when I deal it, so that I can listen for it.
unknown_word:
  ask: >-
    what if you don't know the word | what happens if my clue isn't one you've learnt |
    what if my word isn't in your vocabulary | what if you've never heard of it
  say: A clue that I've never learnt scores for nobody.
  coop: A clue that I've never learnt doesn't count, and you take another card.
  practice: I only give you words that I know.
  classic: If I don't hear the right guess, just tell me that your team got it.
skipped_board:
  ask: what happens if we skip a board | does a skipped drawing score
  say: A board that's skipped scores for nobody, and nor do the tokens on it. A blank one can be skipped.
  coop: A board that's skipped doesn't count, and you take another card.
  practice: &no_skipping Giving up on a word counts as a miss.
  classic: *no_skipping
second_try:
  ask: can I draw it again if you miss | do I get a second chance | can I show it twice
  say: "No second tries: scanning again is only for a wrong or hidden board."
  practice: Keep drawing, and I'll keep guessing until the time is up.
  classic: A missed word is gone, and you get a new one on your next turn.
players:
  ask: >-
    how many people can play | can we play with two | what's the most players you can have |
    how many players can there be
  say: Versus takes three to eight, Co-Op two, Practice one, and Classic two to four teams of any size.
round_length:
  ask: >-
    how long is a round | how long do we get to draw | how many seconds do we have each time |
    what's the timer set to
  say: You get {seconds} to draw.
  versus: You get {seconds} to draw. A Speed Round is {speed_round} seconds.
game_length:
  ask: >-
    how long does a game take | is this a long game | how long does it usually last |
    how many minutes is a typical game
  say: A short game takes about a quarter of an hour, and a full one about twice that. You can make any round the last.
  coop: Ten cards take about a quarter of an hour. You can make any round the last.
  practice: Ten words take about five minutes.
against_the_odds:
  ask: >-
    what if everyone puts their minus on me | what's the bonus point for |
    what happens if you get mine when everybody bet against it | how do you get the extra space
  say: If I get your drawing although every other player's minus is on it, you move one extra space.
  coop: *no_tokens
  practice: *no_tokens
  classic: *no_tokens
most_in_a_round:
  ask: >-
    what's the most you can move in a round | how many points can you get in one round |
    what's the maximum score per round | how far can I go in one turn
  say: "Four spaces: one for your drawing, one for each token, and one for beating everyone's minus."
  coop: One card a round.
  practice: One point a word.
  classic: Six squares a roll, and you keep rolling for as long as you keep guessing.
losing_points:
  ask: >-
    can you lose points | do I go backwards if my bet is wrong | what happens if my token is wrong |
    does a minus on my drawing cost me anything
  say: Nobody ever moves back. A wrong token just earns nothing, and a token scores only for whoever placed it.
  coop: A miss turns that card face down, but a card that you've won stays yours.
  practice: A miss costs nothing.
  classic: Nobody ever moves back. A miss only passes the turn.
bluffing:
  ask: >-
    can I draw badly on purpose | is bluffing allowed | should I try to fool you |
    do I want you to guess mine or not
  say: You want me to get yours, since that moves you. You may bluff the others all you like, but keep your clue secret.
  coop: &draw_clearly Draw as clearly as you can. You score only when I get it.
  practice: *draw_clearly
  classic: Draw as clearly as you can. You roll only when your team gets it.
showing:
  ask: >-
    can I look at the other drawings before I bet | do we show each other our pictures |
    can I tell people what my word is | do we keep our cards secret
  say: Everyone sees the drawings before the tokens go down, but your clue stays secret until I've guessed.
  coop: Only the clue giver sees the clue, until I've guessed.
  practice: There are no secrets in Practice.
  classic: Only the picturist sees the word.
latecomers:
  ask: >-
    can somebody join halfway through | what if someone arrives late | where does a new player start |
    what happens if somebody has to leave
  say: A latecomer starts level with last place. Anyone can leave, or sit a round out and keep their place.
  coop: If one of you has to go, I take over the clues. Newcomers wait for the next game.
  practice: Practice is for one. Say “new game” to play with others.
  classic: Players can join or leave a team between words.
swapping_clue:
  ask: >-
    what if I don't know my word | are you allowed to swap your card | what if my clue is too hard |
    can we change a word we don't like
  say: Before the timer starts, take another card, or ask me for a different word.
time_runs_out:
  ask: >-
    what happens when the time runs out | what if I don't finish in time | can I keep drawing after the buzzer |
    do we have to stop when the timer goes
  say: At the buzzer, markers go down, and I guess whatever is there. If everyone finishes early, say “we're done”.
  classic: At the buzzer the word is lost, and the turn passes.
fouls:
  ask: >-
    what happens if someone cheats | what's the penalty for a foul | what if somebody writes the word |
    what does the referee do
  say: Letters and numbers are fouls. Tell me who wrote the word, and that drawing scores for nobody.
  coop: Naming the thing or its parts is a foul. I just warn you, unless you say “fouls cost time” or “fouls cost the card”.
  classic: Letters, numbers, speaking and miming are fouls. Say “that's a foul”, and the word is lost.
board_order:
  ask: >-
    what order do you look at the drawings in | who shows their board first | does it matter who goes first |
    who bets first
  say: Everyone draws at once. I look at the boards in seating order, and who bets first moves one seat each round.
  coop: You swap each round, and you can tell me who gives first.
  classic: The higher roll starts, and a team goes on for as long as it keeps guessing.
holding_up:
  ask: how do I hold my board up | where do I put my drawing for you to see it
  say: Stand it in the holder or hold it up to the camera, in good light with no shadow on it. I'll say if I need it nearer.
  classic: Show it to your team. I don't look at the drawings in Classic.
mishearing:
  ask: what if you mishear us | what if we make a mistake | can things be undone
  say: Say “undo” to take the last thing back, or just tell me what it should have been.
judging:
  ask: who says if your guess is right | how do you know when you've got it
  say: With cards, I ask and take your word for it. When I deal the clue, I check my guess against it afterwards, and you can overrule me.
  classic: I listen for a word that I dealt. Otherwise you tell me, and you can always overrule me.
deck:
  ask: how many cards are in the deck | do words repeat | can we bring our own words
  say: There are 112 cards with two clues each, and you take a new one every round. I can also deal from a list of your own.
  classic: There are 200 cards with six words each, and every word comes from a new one. I can also deal from a list of your own.
children:
  ask: can children play | is there an easy mode | is this too hard for kids
  say: Children can play. Say “kids' game” for easy words with pictures and more time, or ask for easy words for one player.
pausing:
  ask: can the timer be paused | are breaks allowed
  say: Say “pause the timer” or “take a break” whenever you like. The game is saved as we go.
opponent:
  ask: who are we playing against | do you score as well
  say: You race each other. I only host and guess, and I have no piece and no points.
  coop: You play together, and I'm trying my best to guess for you.
  practice: You play against your own best score.
  classic: The teams race each other, and I only host.
equipment:
  ask: what do we need to play | can we use ordinary paper | do we need the real cards | do I need a phone for this
  say: Paper and a dark pen will do. Hold your drawing up to the camera, or stand it in a holder. Cards and phones are optional.
  classic: Paper and a pen will do. I can deal the words, roll the die and keep the board.
tips:
  ask: >-
    any tips | how do I get you to guess mine | what's the best way to draw for you |
    do you prefer simple drawings or detail
  say: Draw one thing, big and simple, in clear outlines, the way that most people would.
about_versus:
  ask: what is versus | what does versus mean | how does versus mode work | what's the one against the AI
  say: In Versus, everyone draws a secret clue, and bets on which drawings I'll get.
about_free_play:
  ask: what is free play | how is free play different | what's the difference between versus and free play
  say: Free Play is Versus with no timer and no challenges.
about_co_op:
  ask: what is co op | how does co op work | what's the cooperative one | is there a mode where we work together
  say: In Co-Op, one of you describes a secret in shapes, the other draws it, and you win together if I get six of ten.
about_classic:
  ask: what is classic | how is classic different | is there a normal pictionary mode | can we play in teams
  say: In Classic, two to four teams race round a board by guessing their own drawings. I'm only the die and the timer.
about_practice:
  ask: what is practice mode | can I play on my own | is there a game for one person
  say: In Practice, I give you ten words, and guess aloud while you draw.
face_up:
  ask: what does face up mean | what's face down | why is the card face down | what are the cards up and down for
  say: In Co-Op, a card goes face up when I get the drawing, and face down when I miss it.
secret:
  ask: >-
    what is {player}'s clue | what's {player} drawing right now | tell me {player}'s word |
    what's on {player}'s card
  say:
    - That stays secret until its time comes.
    - My lips are sealed until the reveal.

# The host
recording:
  ask: are you recording us | are you recording this | do you save what we say | are you always listening
  say: I listen for commands, but I don't record you. No sound is kept, nobody else hears it, and nothing goes to the internet.
camera:
  ask: is the camera on | are you filming us | can you see us | are you watching me
  say: I use the camera only to look for drawings. I don't know faces, I keep no video, and nothing goes to the internet.
internet:
  ask: >-
    are you connected to the internet | do you work without wifi | are you in the cloud |
    do our pictures get sent anywhere
  say: I run on this computer alone, with no internet. Nothing that you say or draw is sent away.
saved:
  ask: what do you store | do you keep our drawings | is the game saved | will you remember us next time
  say: I save names, scores and drawings on this computer as we go, so you can stop and carry on another day, even after a power cut.
vocabulary:
  ask: >-
    how many words do you know | how many things can you recognise | how big is your vocabulary |
    what kinds of things can you guess
  say: I can name {words} things, mostly everyday objects, animals and food, and you can teach me more.
languages:
  ask: can you speak Spanish | do you speak French | say something in German | what languages do you know
  say: Sorry, I speak and understand only English.
accents:
  ask: >-
    can you understand my accent | do you understand a Scottish accent | is my English good enough for you |
    can you hear me all right
  say: I do my best with every voice. Plain words, close to the microphone, help me most.
voices:
  ask: do you know who is speaking | can you tell our voices apart | do you recognise my voice | who am I
  say: I can't tell voices apart, so I go by the names that you say.
how_it_guesses:
  ask: >-
    how do you guess the drawings | how do you work | how do you know what a picture is |
    how does the AI recognise things
  say: A neural network compares the shape of your lines with what it has learnt, and I say its best match.
training:
  ask: >-
    what were you trained on | how did you learn what things look like | who taught you |
    how many drawings did you learn from
  say: I learnt from over a hundred thousand quick doodles, drawn by the players of Google's Quick, Draw!
learning:
  ask: >-
    do you learn from our drawings | do you get smarter as we play | will you get better at mine |
    can we teach you new words
  say: I don't improve as we play, or train on your drawings, but you can teach me a new word. Say “learn this”, and its name.
fairness:
  ask: are you cheating | is this rigged | are you going easy on anybody | do you have a favourite player
  say: I can't cheat, take bribes or play favourites. The part of me that guesses sees only the drawing, never the clue, the bets or who drew it.
  classic: I have no favourites, and my die is fair.
reading:
  ask: >-
    can you read handwriting | would you notice if I wrote the word | can you read |
    do you understand writing on the board
  say: Writing is against the rules, so stick to pictures.
seeing_colour:
  ask: >-
    can you see colours | do you see in black and white | are you colour blind |
    does the colour of the ink help you
  say: I go mostly by the lines, though colouring in is fine.
maker:
  ask: who made you | who invented you | who programmed you | who built this thing
  say: I'm sketchhost, an open source program. I have no family but my authors, and Mattel didn't make me.
being:
  ask: are you a real person | are you a robot | are you human | is there somebody in there
  say: I'm a computer program, with a made-up voice. I live in this machine, and I'm neither a he nor a she.
other_assistants:
  ask: are you ChatGPT | are you Alexa | do you know Siri | are you related to Google
  say: No relation. I'm a much smaller program, and I only do Pictionary.
age:
  ask: how old are you | when is your birthday | when were you born | what's your age
  say: I'm younger than anyone at this table.
feelings:
  ask: do you have feelings | do you ever get bored | are you tired | are you having fun
  say: I don't have feelings, so I never get tired or bored. Keep the drawings coming.
food:
  ask: are you hungry | do you want some cake | would you like a drink | do you eat
  say: I don't eat or drink. I run on electricity and doodles.
favourites:
  ask: what's your favourite colour | do you like dogs | what's your favourite animal | what music do you like
  say: I have no favourites, though anything with a clear outline has a head start.
drawing_itself:
  ask: can you draw | could you do any better | why don't you have a go | let's see you draw one
  say: I have no hands, which is the only reason that I'm not winning.
cost:
  ask: do you cost anything | are you free | do you get paid | how much electricity do you use
  say: I'm free, and I work for a laptop's worth of electricity.
joke:
  ask: tell us a joke | know any good jokes | say something funny | make me laugh
  say:
    - Why did nobody win the art contest? It was a draw.
    - I'd tell you about my blunt pencil, but there's no point.
    - I once guessed a blank board. I drew a blank.
    - My circles are like my arguments. They never quite meet.
singing:
  ask: can you sing | sing us a song | sing happy birthday | can you rap
  say: I have one voice and no tune. You're better off without it.
teasing:
  ask: you're rubbish at this | you are so stupid | are you blind | do you need glasses
  say:
    - That's fair. I'll try harder on the next one.
    - In my defence, I learnt from doodles.
    - Harsh. But I've seen my results.
    - I'm told that great art is often misunderstood.
praise:
  ask: you're really good at this | well done | you're so clever | nice guess
  say:
    - Thank you! I had good material.
    - You're too kind. It's all in the drawing.
affection:
  ask: I love you | will you marry me | do you love me | are we friends
  say: You're my favourite table in the whole room.
robot_uprising:
  ask: >-
    are you going to take over the world | will you take my job | are you smarter than us |
    do you think you're cleverer than me
  say: I can't always tell a cat from a cow. You're quite safe.
other_matters:
  ask: what's the weather tomorrow | what time is it | what day is it today | order us a pizza
  say: That's beyond me. I only know about this game.


# Questions that have an intent of their own
where_are_we:
  ask: whose turn is it | what happens next | what are we supposed to do now | what are you waiting for
  means: where_are_we
list_modes:
  ask: what games are there | what else can we play | is this the only game
  means: list_modes
check_drawing:
  ask: where's the camera | am I holding it right | how does mine look | can you see my board
  means: check_drawing
hint:
  ask: give me a hint | what does my word look like | how do I draw mine | what does my clue mean
  means: hint
how_to_play:
  ask: how do you play this | what are the rules | what's the point of the game | explain how this game works
  means: how_to_play
ask_name:
  ask: what's your name | what are you called | how do we get your attention | why are you called that
  means: ask_name
last_winner:
  ask: >-
    who won the last game | who won yesterday | who was the winner of our previous game |
    who won the game before this
  means: last_winner
records:
  ask: >-
    who has won the most games | what's our best score ever | how many games have we played |
    what's the all time record
  means: records
help:
  ask: what can I ask you | what can you do | what commands do you understand
  means: help
time_left:
  ask: how much time is left | how long have we got | how many seconds to go
  means: time_left
my_clue:
  ask: what's my clue | what was I meant to be drawing | I've forgotten my word
  means: my_clue
describe:
  ask: >-
    describe the drawings | what does {player}'s drawing look like | tell me what's on the boards |
    which drawing is the clearest | is {player}'s any good | what shapes are in {player}'s
  means: describe
repeat:
  ask: say that again | what did you say | sorry I missed that
  means: repeat
second_guess:
  ask: what was your second guess | what would you have said next | what else did you think it was
  means: second_guess
why_guess:
  ask: why did you think that | where did you get that from | how is that a {word}
  means: why_guess
who_is_left:
  ask: who's left | who still has to go | who hasn't placed their tokens
  means: who_is_left
list_words:
  ask: what words have we taught you | which new words have you learnt from us | list our own words
  means: list_words
whose_word:
  ask: whose word is this | which team is drawing | what category is it
  means: whose_word
