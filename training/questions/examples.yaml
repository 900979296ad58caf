# More ways to ask the entries of intents/english/questions.yaml, in the same form. An entry needs none here.
drawing: >-
  who was the only one you missed in round one | do you remember what I drew first |
  what was the first thing drawn | what did I draw last time | who drew the {word} | whose was the {word} |
  which round was the {word} in | has anyone had a {word} yet | what did you guess for {player}'s drawing |
  what did you think {player}'s was in round one | what did you call mine last round |
  what did you mistake the {word} for | did you get {player}'s last round | did you guess the {word} |
  what were the words in round three | what did everybody draw last round |
  remind me what {player}'s picture was meant to be | what was it you said about my first drawing |
  what was {player}'s supposed to be | what happened in round one | what was the last word |
  who was drawing last round | whose drawings did you get in round two | which one did you say was a {word} |
  did we get the last one | what was {player}'s clue two rounds ago | was {player}'s right or wrong last time |
  what was the answer to that one | who had the {word} earlier | what was your guess for {player} |
  what did you miss last round | what was your last guess | what was {player} drawing in the first round |
  what was {player} trying to do last time | what was {player}'s card in round three |
  what was on {player}'s card last round | which word did {player} have | what had {player} got last round |
  what clue did {player} get in round two | remind me what I drew | what was mine in the second round |
  what did {player} have to draw | I forgot what {player}'s was | what was that thing {player} drew |
  who was it that did the {word} | who did that {word} | which one of us got {word} |
  was the {word} {player}'s | did {player} draw the {word} | was it me who had the {word} |
  has {word} come up yet | did somebody draw a {word} already | have we had {word} before |
  when did we have the {word} | who made the {word} picture | what did you think the {word} was |
  what did you call {player}'s {word} | what did you say the {word} looked like | did you recognise the {word} |
  did you get my {word} | did the {word} fool you | whose drawing did you think was a {word} |
  who did you guess {word} for | what did you say when {player} showed hers | what did you take {player}'s for |
  what did you see in {player}'s drawing last round | what did the AI guess for {player} in round one |
  what did it say for mine | what did it think {player}'s was | what was your answer for {player}'s board |
  what were your guesses in round two | what did you guess last round |
  which ones did you get in the first round | did you get mine in round one |
  did you miss {player}'s in round two | did it get {player}'s | were you right about {player}'s last time |
  how did {player}'s drawing go in round one | who drew what in round two | what did we all have last time |
  recap the last round | run me through round two | what was the card before this one |
  what did we draw in round four | what was the previous mystery | what word did the other team have |
  who was the picturist for the last word | who gave the clues in round two | was the first card face up |
  what was the first word of the game | what did {player} really draw | what was it actually |
  who drew that dreadful one last round | whose did you miss in round three | what did {player} just draw |
  what did you just guess for {player} | which drawings did you see last round |
  tell me about {player}'s first drawing | who guessed the last word | what did you reckon {player}'s was |
  has somebody already drawn a {word} | what did you guess for the {word} last round |
  what did you think mine was last round | what did you guess for mine in round two |
  who drew the {word} earlier | what did I draw in the first round I've already forgotten |
  what did {player} draw last round I missed it | who drew that awful one two rounds ago |
  what did {player} draw in the first round | who drew that horrible thing in round two |
  what did you guess for {player}'s last time | what was {player}'s word in round two |
  who was it that drew the {word} earlier | what was that inspired guess you made last round |
  last round's guesses | what did you say mine was the first time around |
  what did I draw in the first round I've no memory of it | what was it you called my picture last time |
  what was {player} trying to draw in the second round | which of us did the {word} |
  what did you make of {player}'s first picture | sorry what did you reckon {player}'s was |
  did you manage to guess {player}'s in round 2 | what was the thing {player} drew that you missed |
  what was {player}'s card | what were the three clues in the opening round | what did you say for the {word} |
  was it {player} who drew the {word} | sorry I was in the kitchen what did {player} draw last round |
  remind me what was that brown blob of {player}'s supposed to be | whose drawing was the {word} again |
  what was your guess on {player}'s second drawing | which drawing did you get wrong in round one |
  did you actually get {player}'s {word} | has {player} had an animal to draw yet | did anyone draw a {word} |
  what did you say {player}'s {word} was | who drew what in the first round
all_drawings: >-
  which clues have come up already | tell me everything that's been drawn | what were my last three words |
  go through all the drawings in this game | what have we drawn up to now | what else has {player} had to draw |
  what are all the things {player} has drawn | which words has {player} had | read out every clue so far |
  what have we all drawn this game | what have my words been | can you list the drawings so far |
  what's been drawn tonight | give me {player}'s drawings from every round | what words have been used
drawings_got: >-
  name the ones you got | which words did we win | whose pictures have you managed to get |
  which did you get so far | what pictures have you recognised | list the ones that you guessed |
  which of mine have you got right | what did you manage to guess in this game | which cards are face up |
  which words have we guessed
drawings_missed: >-
  which picture was hardest for you | what stumped you | which words did we lose |
  whose pictures have fooled you | which drawing did you find most difficult | which ones beat you |
  what didn't you get | list the ones you got wrong | which of mine have you missed |
  what have you got wrong so far | what was the hardest one to guess | which cards went face down |
  which words did nobody get | which picture have you found hardest so far
confidence: >-
  were you close on {player}'s last round | did you nearly get mine |
  what else did you think {player}'s might be in round one | what were your other guesses for the {word} |
  was {word} on your list at all | what percent sure were you | was that a wild guess or did you know |
  how sure are you about that guess | were you sure about {player}'s | how confident was that last guess |
  how close were you to getting it | was {word} your second choice | did you almost say {word} |
  what was your second guess for {player} in round one | what was your runner up for the {word} |
  how certain were you last round | were you only guessing on mine | what were the odds on that one |
  how near were you with {player}'s | was the right answer in your top five |
  how sure were you on that last one | were you confident about the {word}
bets: >-
  who had a minus on {player}'s drawing | who got my minus last time | what were the bets last round |
  did anybody back {player} | who doubted me | who put a plus on mine |
  where did the tokens go in the first round | how many minuses did {player} get |
  did {player} vote against {player} | who bet on whom | who thought you'd miss {player}'s |
  was {player}'s plus right last round | who did I give my plus to | which drawing did {player} put a minus on |
  who put a minus on me | who put the plus on {player} in round two | who did {player} give the minus to |
  where did {player}'s tokens go | where was my plus last round | what did {player} bet in the first round |
  how did {player} bet | who did {player} back | who was backing me last time | who did {player} go against |
  who betted against {player} | did anyone bet on mine | did nobody put a plus on me |
  did everyone bet against {player} last round | who believed in my picture | who had no faith in me |
  who thought you would get mine | who voted for {player} | whose minus was on {player}'s board |
  whose tokens were on my drawing | who bet on the {word} | who bet against the {word} |
  which tokens were on {player} in round one | remind me how we all bet last round | who did I bet against |
  did {player} give me a minus | did {player} put her plus on {player} | who gave {player} the thumbs down |
  who bet right last round | were my bets right last time | tell me the tokens from round two |
  who got the pluses last round | who did {player} pick for the minus | who was {player}'s plus on |
  who put what where in round three | who put their minus on {player} last round |
  who did {player} back in round one | where was {player}'s minus | did anyone have faith in my drawing |
  who was betting against {player} the first time | whose plus was on {player} | who gave me a minus |
  what did {player} bet last round | did {player} put his plus on me |
  who had the nerve to put a minus on mine | was it {player} who bet against {player} |
  which of us backed {player} in round one | who did {player} pick for her plus last round |
  whose bets were right in round two
moves: >-
  how did {player} get four | why didn't I move last time | who scored in round one |
  how many spaces did I go up | what did {player} earn that point for | did {player} score anything last round |
  who did best in round three | who won the last round | why did {player} stay put |
  how come {player} jumped ahead | where did {player}'s points come from | who didn't move | what did we roll |
  what was the last roll | did anyone get the bonus last round | how many spaces did {player} move |
  how far did I go last round | how many did {player} get in round one | what did everyone score last round |
  what did {player} get in the second round | how much did {player} gain | who went forward last time |
  who advanced and why | who moved in round two and why | did {player} move at all |
  did I get any points last round | who didn't score last round | who stayed still |
  who got the most points last round | who moved furthest in round one | why did {player} get three |
  why did {player} go up two | why did I only move one | why did {player} get nothing |
  how did {player} earn those | how did {player} get to five | how did {player} end up in front |
  why is {player} so far ahead | what were {player}'s points for | explain {player}'s move in round two |
  break down the last round's scoring | what did I get my point for | why am I still on zero |
  did {player} get a point for the minus | how come I didn't go anywhere | what did the other team roll |
  how many squares did we move | who won round two | what did {player} score last time |
  how many did {player} go forward in round 1 | why did {player} only get one last round |
  who advanced in the second round | who moved the most last round | how did {player} get so far ahead |
  did I move last round | who got nothing in round two | why did {player} shoot ahead in round one |
  how many spaces did {player} get in the first round | why didn't {player} get anything for his drawing |
  did everybody move last round | where did {player}'s fourth point come from
biggest_move: >-
  did anybody get all four | what was {player}'s best round | who had the best round of the game |
  has anyone got all four yet | who's had the biggest jump | what's the best single round anybody's had |
  what's the highest round score so far | has anyone moved four in one go |
  what's the furthest {player} has moved in a round | which was my best round
ranking: >-
  how many have I got so far | how many have we got | how many have we won so far | how many am I on |
  who hasn't scored yet | who has moved the least so far | who's still on zero | how far ahead is {player} |
  who is last | who's losing | who came bottom | what place is {player} in | where did I finish | am I last |
  what order are we in | who was runner up | is {player} ahead of {player} | is anybody tied |
  who was leading after round two | what were the scores after the first round | what space is {player} on |
  how many points has {player} got | who is in the lead | who's at the back | give us the standings |
  who has the fewest points | are we winning | how many cards have we won | is {player} beating me |
  how big is the lead | how far behind am I | by how much is {player} winning |
  what's the gap between {player} and {player} | how many points is {player} behind | is it close |
  how much did {player} win by | how many do I need to catch {player} |
  what's the difference between first and last | how many spaces separate us | what's the score |
  how are we doing | who's second | who's in third place | who is in last place | who's first | who is on top |
  who's at the bottom | who's trailing | who is furthest behind | who lost | who came last |
  who got second place | who was third | who's behind {player} | who's just ahead of me |
  what position is {player} in | where does {player} stand | where am I in the standings |
  where is {player} on the track | which square are we on | what's {player} on | what's {player}'s score |
  what is my score | how many has {player} got altogether | how many points do I have | how is {player} doing |
  is {player} winning | is {player} losing | am I in the lead | am I second | are {player} and {player} tied |
  are we level | is it a tie at the moment | is anyone on the same space |
  who has more points {player} or {player} | rank us | read out the leaderboard |
  what's the order from first to last | what were the final standings | what was the score after round three |
  who led after the first round | where was I after round two | was {player} ahead last round |
  what's {player}'s lead | how far in front is the leader | how many is {player} winning by |
  how far behind is {player} | how much is {player} trailing by | what was the winning margin |
  how many points between me and {player} | who's doing best | who's doing the worst |
  who is still on the start | how many are face up | which team is ahead | who won |
  who's got the wooden spoon | who's in second | who is bringing up the rear | what position am I in |
  who finished third | where's {player} on the board | who was ahead after round one | is {player} still last |
  who's coming last | are {player} and {player} level | who's doing worst | how many is {player} ahead by |
  how far back is {player} | how much am I losing by | who's in last place right now |
  how far behind {player} is {player} | is anyone tied with {player} | who was winning after the first round |
  has {player} been in the lead the whole time
to_go: >-
  what's the finish line | where's the finish line | how far have we got to go |
  how many more points do I need | is anyone close to winning | how many rounds are left |
  how much longer will this game take | are we nearly finished | when will the game be over |
  is this the last round | how many more cards do we need | can {player} still win |
  could anyone win this round | do I still have a chance | how long until somebody wins | are we halfway yet |
  will we be done by dinner | how many more rounds | who do you think will win |
  is it too late for me to catch up | how many words to go | how many do we need to win |
  how many spaces is the track | what are we playing to | how long is the board | where is the finish |
  how many points does it take to win | how many rounds are there in a game | what score wins |
  is it first to ten | how many do we have to get right | how many squares are there altogether |
  what's the target | how close is {player} to the finish | how near is anyone to winning |
  how far from the end am I | how many more spaces for {player} | how many does {player} still need |
  what does {player} need | what do I need to win from here | how many points till {player} wins |
  how far is left | how far is it to the finish line | how much further | how much is there left to play |
  is there long to go | how long is left in the game | how long before this is over |
  how much longer till someone wins | how many more minutes will the game last | will this take much longer |
  are we almost done | are we near the end | is the game almost over | when does it end |
  roughly how many rounds to go | how many rounds remain | how many more turns are there |
  how many cards are there to go | how many more do we have to get | can we still win |
  can I still catch {player} | is it possible for {player} to catch up | have I got any hope |
  could {player} finish next round | can the game end this round | is {player} about to win |
  who is nearest the finish | who's going to win | what space do you have to reach | what do we have to get to |
  what number are we racing to | how many points to win | how many spaces are there in total |
  how long is the track | which space is the finish | how many cards does it take to win |
  how many rounds do we play | how many rounds in co op | how many words are there in practice |
  how many can we afford to miss | what's the winning score | how far through the game are we |
  how many spaces does {player} have left | how close is {player} to winning | how much of the game is left |
  how long till we finish | is it nearly over | can {player} catch up |
  how many more rounds will it take roughly | what does {player} need to win | how far to go |
  how many cards are left | could {player} win next round | who's closest to the finish |
  how many spaces to win | what do we need to get to | how long's the track | how many cards do we need to win |
  how many rounds does co-op have | how many more does the leader need | are we anywhere near the end |
  how much longer is this going to go on | can anybody win in the next round |
  how many spaces are on the board | will we be finished in ten minutes
time_played: >-
  when did we start | how many minutes has it been so far | have we been playing for an hour |
  how long did that game take | total playing time | what time did this game begin |
  how much time have we spent on this | which round are we on | how many rounds have we played |
  how many rounds have we had so far | is this round three | how many rounds did that take |
  what number round is this | how many goes have we had | how many turns have we done |
  how long have we played | how long has it been | how long have we been going |
  how long have I been drawing for | how long since we started | how long ago did we begin |
  how much time has gone by | how many minutes have we played | has it been half an hour yet |
  have we been here long | how long did the game last | what's the elapsed time | how many rounds so far |
  how many rounds have gone | how many rounds have we finished | what round are we up to |
  which round is it now | are we on round four | how many cards have we played | how many words have we done |
  how many rounds did we play in the end | how many minutes are we playing already |
  how long's this game been going | how long have I been practising | have we been playing for like an hour |
  how long has this game taken so far as I need to fill in a timesheet | how long has this game been running |
  what time did we start | how many minutes we are playing already | have we been playing long I've lost track |
  how long are we at this now | how long we playing now | how long have we been sat here playing this |
  how many rounds have we had now | how many years have we been playing now |
  how long have we been sitting here playing | how long have we been at this it feels like hours |
  how many rounds in are we | which round is this now | how many rounds have we got through |
  have we been playing for more than ten minutes
host_score: >-
  how are you doing at guessing | what's your hit rate in this game | how many drawings have you seen |
  how many did you get wrong | what percentage have you guessed | how often are you right |
  how many did you get last round | have you got any right yet | how many mistakes have you made |
  how many have you guessed | how many did you get altogether | how many out of how many |
  what's your success rate | what's your accuracy this game | how good have you been tonight |
  how well is the AI doing | how many has it got right | how many times were you right |
  how many times have you messed up | how many wrong so far | what's your tally | are you getting most of them |
  how many drawings have we done | how many did you miss in round two |
  how many of our pictures have you recognised | have you missed any | what's your strike rate today |
  what's your hit rate tonight | how many have you got right tonight |
  how many have you gotten right so far tonight | how many have you got right today | your accuracy so far |
  how many have you got so far | what's your record tonight | how many times have you been wrong |
  what's your batting average tonight | how many of the drawings have you guessed correctly
artists: >-
  how many of {player}'s drawings did you guess | who has fooled you the most |
  is {player} any good at drawing | who draws best be honest | am I the best artist here |
  whose pictures do you miss the most | have you ever got one of {player}'s |
  who's better at drawing {player} or {player} | how many times did you miss {player}'s |
  how am I doing with my drawings | roast {player} | who's the best drawer | who is the worst artist here |
  which of us draws best | who's easiest for you to guess | who is hardest for you to read |
  whose drawings confuse you most | whose have you guessed the most | who have you got right most often |
  who's had the most misses | how many of {player}'s have you recognised |
  how many of my drawings did you get right | how many of mine have you missed |
  how often do you get {player}'s | have you got any of mine | have you missed all of {player}'s |
  what's your record on {player}'s drawings | am I any good | is {player} a better artist than me |
  rate our drawing skills | what do you think of {player}'s drawings | am I terrible at drawing |
  which one of us is hardest for you to guess | which of us has been the easiest to guess |
  roast {player}'s drawing for us | roast {player}'s drawing skills | whose drawings are you best at |
  who's had the most drawings recognised | how many of {player}'s did you get right | who is the better drawer |
  have you ever got one of {player}'s drawings | whose drawings have you never missed
bettors: >-
  who's the worst at predicting you | how are my bets doing | how many points has {player} made from tokens |
  who has guessed best with the tokens | who bets best | who has won the most bets |
  who's been right about you most | how many bets have I got right | how good are {player}'s predictions |
  who's worst with the tokens | how many of my tokens paid off | who is the best gambler |
  who's the best at guessing what you'll get | who's made the most right bets | is {player} good at betting
most_doubted: >-
  how many minuses have I had all game | who do people trust the most | does everyone always bet against me |
  who has collected the most minus tokens | who's been bet against most | who attracts the most pluses |
  how many pluses has {player} had in total | who is the most doubted | how often have people bet against me
best_drawing: >-
  which drawing were you surest about | what's the nicest thing we've drawn |
  what was your best guess of the game | which picture was the clearest so far | which picture was best |
  whose drawing was the best so far | what's the best one you've seen today | do you have a favourite drawing |
  which drawing impressed you most | what was the easiest to recognise |
  which one were you most confident about | which of mine was best | what's the masterpiece of the night |
  whose drawing was your favorite | which of mine did you get quickest | which picture did you like best
worst_guess: >-
  what was your biggest blunder | which one did you get most wrong | what's the daftest thing you've said |
  what's your most embarrassing guess | what was your dumbest guess so far |
  what's the furthest off you've been | which mistake was the worst | what was the funniest guess |
  which was the worst picture | what's your weirdest guess tonight |
  what's the worst guess you've made tonight
past_challenge: >-
  was there a twist in the first round | which round was the speed round | are challenges on |
  what was the twist last time | which challenges have come up | did round three have a challenge |
  what was the challenge in the second round | when did we draw with our eyes shut |
  how many challenges have we done | what was round two's challenge
line_up: >-
  who is on which team | whose team is {player} on | what game are we playing | which mode is this |
  is {player} still in the game | do you know who we all are | who's sitting out |
  how many players have we got | how many people are in the game | list the players | who's playing tonight |
  who are the players | is {player} playing | who's on my team | what are the teams | what mode are we in |
  what's this game called | which version are we playing | how many players are there |
  remind me who's playing
counts_for: >-
  is a {word} the same as a {word} | do you accept {word} for {word} |
  my card says {word} and you said {word} does that count | can we allow {word} instead of {word} |
  would you give me {word} if the word is {word} | are {word} and {word} the same thing to you |
  does {word} count if the word is {word} | would {word} be accepted for {word} |
  is {word} good enough for {word} | is {word} all right for {word} | can {word} count as {word} |
  if the clue is {word} does {word} count | if I drew a {word} and you say {word} do I get the point |
  would you allow {word} for {word} | do {word} and {word} count as the same |
  is {word} another word for {word} | does a {word} count as a {word} | should {word} count for {word} |
  what if you say {word} but it's a {word} | does {word} work for {word} | can you tell a {word} from a {word} |
  what's the difference between a {word} and a {word} | is {word} the same as {word} |
  would {word} count for {word}
knows_word: >-
  have you ever seen a {word} | could you guess a {word} if I drew one |
  do you even know what a {word} looks like | is {word} in your vocabulary | have you learnt {word} |
  can you recognise {word} | have you heard of a {word} | do you know {word} | do you know what {word} is |
  do you know what {word} are | do you actually know what a {word} is | would you know a {word} |
  would you be able to guess a {word} | would you get a {word} | can you guess {word} |
  could you identify a {word} | is {word} on your list | is {word} a word that you know |
  is {word} something you can recognise | were you trained on {word} | do you have {word} in there |
  are you familiar with a {word} | have you come across a {word} | does it know {word} |
  does the AI know what a {word} is | I bet you don't know what a {word} is |
  if I draw a {word} will you know it | do you know about {word} | did you ever see a real {word} |
  have you ever actually seen a {word} | do you know what a {word} even is | have you ever seen a real {word} |
  would you know a {word} if you saw one | do you even know what a {word} is |
  have you ever even seen a {word} | do you know what a {word} looks like |
  would you recognise a {word} if I drew one | is the {word} one of the things you know
word_meaning: >-
  how do you draw a {word} | I don't know what a {word} is | explain what a {word} is |
  what's the meaning of {word} | define {word} | what on earth is a {word} | what is {word} |
  what's a {word} anyway | what even is a {word} | what are {word} | what is meant by {word} |
  what does the word {word} mean | tell me what a {word} is | what's a {word} look like |
  how would I draw a {word} | what kind of thing is a {word} | I've never heard of a {word} what is it |
  can you describe a {word} | what is a {word} when it's at home | what exactly is meant by {word} |
  what even is a {word} like what actually is it
letters: >-
  are we allowed to write | can you use words in the drawing | is writing the name cheating |
  can I add a caption | am I allowed to write a word on it
numbers: >-
  can I put numbers on a clock
speaking: >-
  can we talk while we're drawing
filling: >-
  can I shade it | is colouring in okay | are we allowed to colour things in
nobody_gets_it: >-
  what if you can't tell what it is | what happens if the AI gets it wrong |
  what if you don't get any of them | what if our team doesn't get it
categories: >-
  what's the green square
exact_roll: >-
  do you have to land exactly on 18
winning: >-
  how does somebody win | what's the goal | who wins in the end | what's the aim of the game |
  how do we beat you | can you win | how do we win co op | how does somebody actually win this
strictness: >-
  how exact does your guess have to be | does a similar word count | what if you're nearly right |
  do you have to say exactly what's on the card | is close enough good enough |
  what if you use another name for it
guesses: >-
  how many tries do you have | do you get a second guess | does only your first guess count |
  what if it's your second guess | does no idea count as wrong | how many chances does the AI get |
  do you get more than one guess | if it's your second guess do I still get the point
tokens: >-
  how does the betting work | how many tokens do I get | what's the difference between plus and minus |
  what is a minus token | what's a plus token | what are tokens | what is the minus for |
  what do the plus and minus mean | how do tokens work | what do I do with my tokens |
  what's the point of the tokens | what does plus mean | what does it mean to put a minus on someone |
  explain the bets | what am I betting on | what's the minus token do | which token means you'll miss it |
  why do we place tokens | what do I do with the minus | what are these plus and minus things |
  what is the plus token for | what's the minus actually for | what happens if my plus is on one you get
both_tokens: >-
  are both tokens allowed on the same picture | can plus and minus go together |
  do the tokens have to go on different drawings | can everybody bet on the same person |
  can two of us put our plus on the same drawing
own_token: >-
  am I allowed to bet on my own drawing | may I minus myself | can I vote for myself |
  can you bet against yourself | can I give myself the plus | could my token go on mine |
  am I allowed to put the plus on mine | why can't I bet on my own
moving_tokens: >-
  are bets final | can I take my token back
all_tokens: >-
  is the minus compulsory | can I keep a token back | what if I don't want to use my minus |
  do I have to use my minus
scoring: >-
  how much is a right bet worth | how does scoring work | how do you earn spaces | what gets you a point |
  how do I advance | do I score if you get my drawing | do I move if you guess it |
  how many points for a correct guess | what's a correct plus worth | what do I get if my minus is right |
  what happens if you get mine | how many spaces do I get when you guess my picture |
  what are the ways to score | how do movers move | how do the points work |
  do I get a point if you guess my drawing | how many spaces do I get if you guess my drawing
tie: >-
  what if it's a draw | what if there's a tie |
  what happens when two people reach the finish in the same round | what's a tiebreak |
  who wins if we're level at the end | is five five a win | how are ties settled | what happens in a draw |
  what if we both reach the end at once | what happens if two of us cross the line together
challenges: >-
  what are the different twists | what's helping hand | what is no peeking | what's a speed round |
  what does hands free mean
describing: >-
  what can I say when I'm giving clues | what words am I allowed to use to describe it |
  can I say it's an animal | is it okay to say letters as shapes
peeking: >-
  do you know what's on our cards | can you read my card | do you already know the clues |
  do you peek at the words | don't you know the answer since you dealt it | can you hear us say the word |
  do our bets change your guess | do you know what's on my card | do you secretly know our words
unknown_word: >-
  what happens with words you don't know | what happens if my word is one you don't know
second_try: >-
  can I redo my drawing if you get it wrong
players: >-
  what's the minimum number of players | can six of us play | how many do you need for versus
round_length: >-
  is there a time limit | how much drawing time do we get per round | how long does each turn last |
  how much time do we get | how many seconds do we get to draw | how long is the timer |
  how long do you give us per drawing | how long are the rounds | how long is the speed round |
  how many seconds is each round | how long do we have for drawing | how long do we get for each drawing
game_length: >-
  have we time for a whole game | how long does a whole game normally take | how long is an average game |
  is it a quick game
against_the_odds: >-
  what does against the odds mean | do I get anything for proving everyone wrong |
  what if all the minus tokens are on my drawing and you guess it | what's the bonus |
  is there an extra point for anything | what if everybody bets against me | when do you get the fourth space |
  how does the bonus work | what happens if all the minuses are on mine and you get it | is there a bonus |
  what happens when everybody doubts me and you get it anyway
most_in_a_round: >-
  can you get more than four | what's the most spaces you can move at once | what's the max per turn |
  what's a perfect round | what's the highest possible score in one go | how many spaces can you earn at most |
  what's the most spaces you can get in a go
losing_points: >-
  is there a penalty if you miss mine | can anyone move back | do I lose a space for a wrong bet |
  do I get anything if someone puts a plus on mine | what if my minus is wrong |
  what if I put a plus and you miss it | is there a penalty for betting wrong | can I go below zero |
  do minuses take points away | do you ever move backwards | does it hurt me if people bet against me |
  do I lose anything if you don't get it | do I get punished for a bad bet | can you go backwards |
  what happens if my plus is wrong | does a minus take a point off me
bluffing: >-
  am I supposed to make it easy or hard for you | can I lie about my drawing |
  is it good or bad if you get it | should I draw it badly so their plus loses |
  is it better to draw well or badly | can I sabotage my own drawing | are we trying to trick you |
  should I make my drawing bad so they lose their plus
showing: >-
  when do I reveal my clue | is anyone allowed to see my card | can we peek at each other's boards |
  do the others get to see my drawing | should I hide my picture | do I say what I drew |
  when do we tell you the word
latecomers: >-
  can I skip a round and come back | can people drop out in the middle |
  can Grandma join in the middle of a game
swapping_clue: >-
  what do I do if I can't draw it | is passing allowed | can you skip a word |
  are we allowed to take a different card | what if the word's too difficult for me
time_runs_out: >-
  what if I finish early
fouls: >-
  what counts as a foul | why did you blow the whistle | what if I say the word by accident | what's a foul |
  do fouls cost anything | what's the whistle for | is there a punishment for cheating |
  what if I name the thing
board_order: >-
  why does {player} always get asked first | do we all draw at the same time
equipment: >-
  where do I hold my drawing | what's the holder | how do I show you my picture | what's a mover |
  where do I put the board | do I have to use the whiteboard | can I draw on my phone
tips: >-
  what makes a drawing easy for you | should I draw big or small | what's a good strategy |
  how can I do better | what kind of drawings do you find easiest | how should I draw so that you get it |
  does more detail help you | what's the trick to winning | are stick figures okay for you
secret: >-
  what's the secret word | just tell us the answer | what are you going to guess | will you get mine |
  who should I bet on | which one should I put my plus on | do you already know what this one is |
  give me a clue about {player}'s word | is {player} drawing a {word} | what's the next word going to be |
  is the word {word} | are you going to get {player}'s | what is {player} drawing | what's {player}'s word |
  what has {player} got | what does {player}'s card say | what's {player} got to draw |
  what word does {player} have this round | tell me everyone's clues | what are the others drawing |
  can you whisper me {player}'s clue | what is {player}'s supposed to be | what do you think this one is |
  what's your guess going to be for {player} | what will you say for mine | do you think you'll get {player}'s |
  which ones will you get | tell me your guesses before we bet | who should get my minus | what's the word |
  what letter does the word start with | what's the mystery | what am I drawing in this mystery |
  is it a {word} | does {player} have {word} | give away the answer | come on spill what's the clue |
  what's coming up next round | what's {player}'s word this round | go on tell me what {player} is drawing |
  what do you think mine is | can you tell me {player}'s clue | psst what has {player} got this round |
  which one are you going to get this time
recording: >-
  is the microphone on all the time | are you spying on us | do you keep our voices |
  is anyone else listening in | you're not taping this are you | can you hear everything we say |
  is this conversation private | are you recording my children | is this being recorded | do you record audio |
  are you listening to us right now | do you listen all the time | are you eavesdropping |
  does what we say get stored | are our conversations saved | is it always listening like Alexa |
  are you bugging the room | do you keep recordings | who can hear this |
  are you listening when we're not talking to you | should I watch what I say | wait are you recording this |
  are you listening to us all the time | you keep our voices in the internet |
  sorry is it all right to ask if you're recording us | are the revenue listening in on this |
  are you listening to everything we say in this house | will this recording go to hr |
  may I ask whether any of this is being recorded | can you hear us when we're not playing |
  are you listening to us all the time like alexa | is everything we say being saved somewhere
camera: >-
  do you take photos of our faces | does the camera stay on the whole time | can you see the room |
  do you save video | what can you see right now | are you looking at us | is that webcam recording |
  are you videoing this | can you see my face | can you see what I'm wearing |
  are you taking pictures of the kids | do you see me waving | is the camera always watching |
  can you see me waving | can you see us all through that wee camera | can you see us through that camera
internet: >-
  are you selling our data | does any of this go to google | do you upload anything | where does our data go |
  do you work offline | who gets to see our drawings | are you reporting this to anyone |
  do you look the answers up online | do you need the internet | are you online |
  do you send anything to a server | is my data safe | does this go to some company |
  is the government getting this | do you share our information | is anything uploaded |
  will my boss find out about this | are you sending this to Amazon | does it work with no signal |
  are our drawings used to train AI | how are you working with no internet |
  are you sending our talks to some company | does this all go to the government | is this going to HR |
  do you send our drawings to the cloud | would you still work if the internet went down
saved: >-
  do you remember our old games | what if the laptop dies | can we finish this tomorrow |
  will you remember the score if we stop | what information do you keep about us | are our pictures kept |
  where are the drawings stored | do you remember me | is any of this saved |
  do you keep the scores afterwards | will you forget us when we switch off |
  do you keep the pictures of my living room | are you keeping our pictures somewhere |
  is any of this stored because we've mentioned a client
vocabulary: >-
  do you know every word | can you guess anything at all | how many objects do you know |
  what words do you know | how many things can you name | what's the size of your word list |
  how many different drawings can you guess | how many different things do you know |
  how many things do you know how to recognise
languages: >-
  can we play in another language | do you only speak English | hablas español | parlez vous français |
  do you understand Chinese | can you talk Polish | do you know any Hindi |
  can you translate that into Italian | do you know any other languages | can you do Portuguese |
  do you understand Spanish | can I talk to you in French | can you host in German | speak Japanese |
  are you bilingual | can you count in Welsh | sprechen Sie Deutsch | how do you say cat in Spanish |
  do you know sign language | do you understand hindi | have you any irish | say something in spanish |
  can you speak any French my granddaughter's learning it | could you do the game in French
accents: >-
  why do you keep mishearing me | do I have to speak slowly | do you understand children |
  do I have to say please | can you cope with an Irish accent | do you struggle with accents |
  can you understand what I'm saying | are you deaf | am I speaking clearly enough |
  can you tell a kiwi accent from an aussie one
voices: >-
  what's my name | how do you know who's talking | guess how old I am | can you tell who's talking |
  do you know which one I am | do you know our voices | can you tell me from my brother |
  do you know who said that | do you recognise our voices or just the names |
  can you tell the difference between us and the telly | can you tell which of us is talking
how_it_guesses: >-
  what do you look for in a drawing | are you just guessing at random | are you a neural network |
  how can you see without eyes | how do you recognise drawings | how can you see what we drew |
  how does your guessing work | how do you figure it out | what's going on inside you when you guess |
  how do you decide what to say | do you use machine learning | how does it know | how can you tell what it is |
  how do you work out what we've drawn
training: >-
  where did you get your training data | did you go to school | how were you trained |
  where did you learn all this | how many pictures have you studied | what data did you learn from |
  who showed you all the drawings | were you trained on any drawings by blind people |
  how many drawings were you trained on | how many drawings did you have to look at to learn |
  how did you learn to recognise pictures if it isn't a rude question | who taught you to recognise drawings
learning: >-
  do you learn from your mistakes | are you getting used to my style | are you learning as we go |
  do you improve with practice | can you be taught | will you know it next time | can you learn new things |
  are you getting better as the game goes on
fairness: >-
  are you biased against me | you always pick on me | do you miss on purpose | are you letting {player} win |
  why do you hate my drawings | do you like {player} more than me | whose side are you on | are the dice fair |
  do you cheat | are you playing fair | is this fixed | are you favouring {player} |
  you're on {player}'s side aren't you | why do you always get {player}'s and not mine |
  do you have something against me | did you get that wrong deliberately | did {player} bribe you |
  can I bribe you | which of us do you like best | who's your favourite | do you let children win |
  are you doing this on purpose | I think you're cheating | were you letting my wife win |
  which of us is your favourite | do you ever cheat | you like {player} best don't you
maker: >-
  what company are you from | are you the official Mattel game | who is your creator | do you have parents |
  do you have any family | have you got brothers and sisters | who created you | who wrote you |
  who designed you | who owns you | who's your mum | where did you come from | are you made by Google |
  who built you anyway | who built you sef
being: >-
  are you alive | are you an AI | what are you exactly | are you a boy or a girl | are you a man or a woman |
  where do you live | where are you from | do you have a body | is that your real voice | are you real |
  are you a machine | are you a computer | is a human doing the guessing | is there a little person inside |
  are you male or female | do you live in the laptop | are you conscious | what do you look like |
  do you have eyes | are you the real painter | what kind of thing are you | is there a person in there |
  you are a real person or robot | do you live inside the laptop |
  is there a real person listening or is it all computer | which country have you come from |
  where are you from at all | who are your people where are you from | are you a real robot |
  are you a real person or a computer
other_assistants: >-
  are you better than Alexa | are you a chatbot | are you like chat gpt | are you the same as Siri |
  is Alexa your friend | are you Gemini | do you use ChatGPT | are you a large language model |
  are you cleverer than Siri | are you friends with alexa | do you have a crush on Siri | are you chatgpt |
  do you know alexa
age: >-
  how long have you been doing this | what age are you | are you old | how many years old are you |
  are you a baby | how old are you robot | how old are you anyway
feelings: >-
  did you sleep well | do you like this game | do you mind losing | do you get sad when you're wrong |
  do you sleep | do you dream | do you enjoy your job | do you get sick of bad drawings |
  did I hurt your feelings | do you need a break | are you happy | are you enjoying yourself |
  do you get lonely | are you bored of us | do you feel bad about that |
  does it upset you when we laugh at you | are you embarrassed | do you get annoyed |
  do you like drawing games | do you like being the host | do you ever rest | are you offended |
  how do you feel | do you feel bad when you get it wrong | do you ever get sick of looking at bad drawings |
  do you enjoy your work | can you feel pain when you look at these | do you go to sleep when we shut the lid |
  do you ever get lonely in there | do you dream about little drawings |
  do you get upset when we laugh at your guesses
food: >-
  fancy a beer | what's your favourite food | have you ever tasted pizza | want a cup of tea |
  do you go to the toilet | do you want a biscuit | what do you eat | are you thirsty |
  will you have some wine | have you had your dinner | have you been in this laptop all day without any dinner |
  can you get drunk is there a computer version
favourites: >-
  do you have any hobbies | who's your favourite painter | what team do you support | do you have a pet |
  what's your favourite film | what's your favourite thing to guess | what's your favourite word |
  do you like football | cats or dogs | who's your favourite artist | do you like art |
  which is your favourite place | what's your favourite song | are you a fan of any team |
  which is your favourite country | so are you a Packers fan or a Bears fan | Mets or Yankees |
  nigerian jollof or ghana jollof | what do you like drawing best
drawing_itself: >-
  can you play too | are you good at drawing | draw us something | can you draw a {word} |
  I'd like to see you try | you draw one then | could you draw better than us | do you ever get a turn |
  do you know how to draw | can you draw better than my dad | bet you couldn't draw any better
cost: >-
  is there a subscription | do they pay you for this
joke: >-
  tell me another joke | give us a riddle | knock knock | have you got a pun for us |
  tell the children a funny story | do you know any jokes | tell me a joke | got a joke for us |
  another joke please | let's hear a joke about drawing | be funny | can you tell jokes | tell us a story |
  say a dad joke | why did the chicken cross the road | can you tell us a joke while Mum's at the oven |
  tell the kids a joke | tell us a clean joke | know any jokes about artists
singing: >-
  do a funny voice | can you dance | make a silly noise | can you do a burp | can you do impressions |
  do you know any songs | give us a tune | can you whistle | do a robot voice | can you beatbox |
  can you do an accent | talk like a pirate | can you bark like a dog | sing a lullaby |
  do you know any lullabies | can you make a fart noise | can you do a different accent
teasing: >-
  how did you not get that | my dog could have guessed that | you're useless | call yourself intelligent |
  worst AI ever | you suck | a toddler would have got it | are you drunk | why are you so bad at guessing |
  I hate you | I'm going to unplug you | are you broken | that was a terrible guess | you're awful |
  you're hopeless | you are the worst | stupid machine | dumb robot | you're not very bright are you |
  are you even looking | are you actually trying | you need to go to the optician | get your eyes checked |
  my cat guesses better | even grandad got that one | a baby could do better | what a ridiculous guess |
  that's the stupidest thing I've heard | that looks nothing like a {word} | are you kidding me |
  you have no taste in art | you wouldn't know art if it hit you | artificial stupidity more like |
  you're fired | what's wrong with you | have you been drinking | is that the best you can do |
  you're a bit thick | you stink | you're bad at this game | I thought AI was supposed to be smart |
  you call that a guess | I'll throw you out of the window | you're annoying | you're no artist | loser |
  you're a glorified calculator | you're terrible at this | are you even trying |
  my gran guesses better than you | you need your eyes tested | that's the dumbest guess ever |
  my four-year-old could have guessed that | you need your circuits checked |
  call yourself artificial intelligence | you're not very good at this are you |
  did you leave your glasses at home
praise: >-
  good job computer | you're a genius | I'm impressed | you're funny | that was amazing |
  you're smarter than you look | good guess | smart robot | clever girl | you're amazing |
  you're great at this | brilliant work | not bad for a computer | how are you so good | you're the best |
  wow you're quick | you're a good host | I like your voice | you're on fire | clever robot | you're brilliant
affection: >-
  do you like us | will you miss us | are you single | are we your favourite players |
  do you have a girlfriend | are you married | have you got a boyfriend | will you be my friend |
  do you like me | can I take you home | be my valentine | give us a kiss | we love you | can we keep you |
  are you married young man | are you married aunty is asking | do you love us
robot_uprising: >-
  are you smarter than a toddler | are robots going to destroy us | should we be scared of you | are you evil |
  are you plotting something | will AI take over | are you going to enslave humanity | are you Skynet |
  are you dangerous | will you replace artists | when is the robot revolution |
  are you more intelligent than humans | could you beat me at chess | are you coming for our jobs
other_matters: >-
  what's the capital of Kenya | can you do my homework | who's winning the football | what's nine times seven |
  what's the capital of France | should I text my ex | play some Beatles | what's in the news |
  who is the president | turn the lights off | set an alarm for the morning | what should we have for dinner |
  who invented the telephone | tell the children it's bedtime | how tall is a {word} in real life |
  what's the meaning of life | can you call a taxi | is it going to rain | where did I leave my keys |
  do you believe in God | who invented Pictionary | how far away is the sun | who wrote Macbeth |
  what's twelve plus thirty | what's the population of India | how do I bake bread |
  how long do you boil an egg | what's on television | where's the closest petrol station |
  book a table for four | write my essay | send a message to Mum | what's the date | who won the world cup |
  what's the tallest mountain | how many legs has a spider | why is the sky blue | is it cold outside |
  what's the wifi password | recommend a film | what's the exchange rate | when does the shop close |
  how do you spell necessary | what year did the war end | put the kettle on | can you do my taxes |
  remind me to buy milk | what are the lottery numbers | who painted the Mona Lisa | is Santa real |
  what should I wear tomorrow | how old is the queen | do you know a good plumber | what's the traffic like |
  how do I fix my printer | can you play chess | what kind of dog is that | is the oven on |
  how much does a car cost | where is Australia | how many days until Christmas | what do whales eat |
  when's the next train | who should I vote for | is it bedtime yet | who sings this song | can you babysit |
  how many miles in a kilometre | what's the best restaurant round here | how long do I roast a chicken |
  do you know where the remote is | is the light on in here | can you do my geometry homework |
  got any ghost stories | do you know any vera lynn | could you do my afternoon meetings for me |
  could you beat me at chess | can you hear the baby from there | what breed do you think he is |
  are we doing okay for beginners | is everyone this bad the first time | can you write my essay for me |
  do you know how long to cook a twenty pound turkey | what are you thankful for |
  do you know when it's going to stop raining | are you available for adoption | do you know santa |
  what time even is it | what's the square root of 81 | how far is the moon | who wrote Hamlet |
  can you book me a flight | how do I make pancakes | what's on telly tonight | where's the nearest shop |
  how many people live in China
where_are_we: >-
  who's next | what do we do now | whose go is it | what's going on | where are we | where were we |
  where had we got to | what are we doing | who's supposed to be going | what's happening now |
  I've lost track where are we up to
how_to_play: >-
  how does this game go | teach us the game | remind me of the rules
ask_name: >-
  who are you | what do I call you | what's the wake word
last_winner: >-
  who was champion last week
records: >-
  who's won most often | what's the high score | how many times has {player} won
help: >-
  help | what can I say | what do I say now | I'm stuck | what are my options | what do you want from us
time_left: >-
  what's on the clock | is time nearly up | how much longer do we have | have I got time |
  are we running out of time | how's the timer doing | how long till the buzzer | is there much time left |
  time check | how long is left to draw | do we still have time | how are we for time | how long do I have
my_clue: >-
  can I see my word again | show me my clue | tell me my word again | {player} has forgotten her word |
  can {player} see his clue again | what am I drawing | what's mine again |
  {player} needs to hear the word once more | I didn't catch my clue
describe: >-
  what do the pictures look like | can you describe {player}'s for me | what shapes are on {player}'s board |
  I can't see it what's there | talk me through {player}'s picture | is {player}'s any good |
  which is the clearest
repeat: >-
  pardon | what was that | can you repeat the question | I didn't hear you | come again |
  what did it just say | one more time please | what was the last thing you said
second_guess: >-
  what was in second place among your guesses | what was next in your ranking | any other guesses |
  what was your next choice | what else could it be | what came second on your list
why_guess: >-
  what made you say {word} | why did you guess {word} | which part looked like a {word} | explain your guess |
  what did you see in it
who_is_left: >-
  who are we waiting for | is anybody still to bet | has everyone been | whose board haven't you seen
list_words: >-
  what did we teach you
whose_word: >-
  whose team is this word for | who has the pen this time | who's the picturist now |
  what colour square is this
