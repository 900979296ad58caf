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
  who was it that did the {word} | who did that {word} | which one of us got {word} | was the {word} {player}'s |
  did {player} draw the {word} | was it me who had the {word} | has {word} come up yet |
  did somebody draw a {word} already | have we had {word} before | when did we have the {word} |
  who made the {word} picture | what did you think the {word} was | what did you call {player}'s {word} |
  what did you say the {word} looked like | did you recognise the {word} | did you get my {word} |
  did the {word} fool you | whose drawing did you think was a {word} | who did you guess {word} for |
  what did you say when {player} showed hers | what did you take {player}'s for |
  what did you see in {player}'s drawing last round | what did the AI guess for {player} in round one |
  what did it say for mine | what did it think {player}'s was | what was your answer for {player}'s board |
  what were your guesses in round two | what did you guess last round | which ones did you get in the first round |
  did you get mine in round one | did you miss {player}'s in round two | did it get {player}'s |
  were you right about {player}'s last time | how did {player}'s drawing go in round one |
  who drew what in round two | what did we all have last time | recap the last round | run me through round two |
  what was the card before this one | what did we draw in round four | what was the previous mystery |
  what word did the other team have | who was the picturist for the last word | who gave the clues in round two |
  was the first card face up | what was the first word of the game | what did {player} really draw |
  what was it actually | who drew that dreadful one last round | whose did you miss in round three |
  what did {player} just draw | what did you just guess for {player} | which drawings did you see last round |
  tell me about {player}'s first drawing | who guessed the last word | what did you reckon {player}'s was |
  has somebody already drawn a {word} | what did you guess for the {word} last round |
  what did you think mine was last round | what did you guess for mine in round two | who drew the {word} earlier |
  what did I draw in the first round I've already forgotten | what did {player} draw last round I missed it |
  who drew that awful one two rounds ago | what did {player} draw in the first round |
  who drew that horrible thing in round two | what did you guess for {player}'s last time |
  what was {player}'s word in round two | who was it that drew the {word} earlier |
  what was that inspired guess you made last round | last round's guesses |
  what did you say mine was the first time around | what did I draw in the first round I've no memory of it |
  what was it you called my picture last time | what was {player} trying to draw in the second round |
  which of us did the {word} | what did you make of {player}'s first picture |
  sorry what did you reckon {player}'s was | did you manage to guess {player}'s in round 2 |
  what was the thing {player} drew that you missed | what was {player}'s card |
  what were the three clues in the opening round | what did you say for the {word} |
  was it {player} who drew the {word} | sorry I was in the kitchen what did {player} draw last round |
  remind me what was that brown blob of {player}'s supposed to be | whose drawing was the {word} again |
  what was your guess on {player}'s second drawing | which drawing did you get wrong in round one |
  did you actually get {player}'s {word} | has {player} had an animal to draw yet | did anyone draw a {word} |
  what did you say {player}'s {word} was | who drew what in the first round |
  that squiggle of {player}'s last round what was it in the end |
  I never found out what {player}'s second picture was | so what was {player}'s actually I was getting a drink |
  what word was {player} stuck with in the opening round |
  when {player} drew the {word} what did you come out with | what did you come up with for {player}'s just now |
  was it round one or two that had the {word} | who was the artist behind the {word} |
  what on earth was {player}'s first one supposed to have been | did {player}'s get through in round two or not |
  you got mine in the first round didn't you | which of the four did you miss last time |
  take us back to round one who drew what | {player}'s last one right or wrong |
  what did you mix {player}'s {word} up with | was there a {word} at some point or did I dream it |
  settle an argument was it {player} or {player} who had the {word} | whose picture did you call a {word} |
  I was on the phone what were the answers that round | what was the one you thought was a {word} really |
  how did you do on {player}'s in round three | what had {player} drawn when you said {word} |
  what was {player}'s most recent word | in the second round which ones did you manage |
  did {player}'s {word} get recognised | remind us what you said about {player}'s latest effort |
  somebody drew a {word} earlier who | what was the {word} mistaken for |
  could you go over what you guessed for each of us last round | which drawing tripped you up in round one |
  hang on what was {player}'s supposed to be in that last round | I missed it what did {player}'s turn out to be |
  what did {player} have to draw right at the beginning | who was it who got landed with the {word} |
  what did you say when you saw {player}'s second picture | just remind me was {player}'s a {word} or a {word} |
  which one of us did the {word} I can't remember | what were the four words in the first round again |
  did you get {player}'s that time or didn't you | what did you think my {word} was |
  sorry I was letting the dog out what did you guess for {player} |
  what was the wrong answer you gave for {player} in round two | when you said {word} whose was that |
  what round did {player} draw the {word} in | how did {player}'s third one go down with you |
  that blob {player} did what was it meant to be | did you figure out {player}'s first drawing |
  who did you miss in the last round | what did you make of the {word} |
  was it {player}'s that you thought was a {word} | what did everybody have in round three |
  what was {player}'s word the round before last | go on what did you call {player}'s in the first round |
  which ones did you get just now | did the {word} get guessed in the end | so {player}'s last one was a what |
  which picture did you mistake for a {word} | what was the clue {player} had at the start of the game |
  did you or did you not get {player}'s {word} | in round two what did you come up with for each one |
  who drew first round's {word} | tell Grandma what {player} drew last time she wasn't looking |
  what was the last drawing you looked at | what was your very first guess of the night |
  did you get anybody's in round one | what was the first guess you made tonight |
  what was your guess for the {word} | what was {player} drawing last go | so was {player}'s really a {word} |
  what did you think {player} had drawn in round three | what did {player}'s card say in the first round |
  what was that last one of {player}'s meant to be again | did you guess {player}'s correctly last time |
  did {player}'s fool you in round two | who had the {word} and did you get it | what did you say to the {word} |
  what was it {player} drew that you called a {word} | was the {word} in round one or round two |
  what was the word you got wrong last round | what did {player} draw straight after the {word} |
  what did {player} and {player} draw in round two | remind me what you thought the {word} was |
  whose was that {word} we had earlier | what was the real answer when you guessed {word} |
  what was {player}'s opening drawing | Sorry I nodded off what was {player}'s picture of in the end |
  Right settle this was the {word} in the first round or the second |
  What did you go and call {player}'s {word} again |
  I'm curious what did you think {player} had drawn that last time |
  Who was it drew that lovely {word} earlier on | Back in the second round what word did {player} have |
  Did you manage {player}'s in the end I wasn't listening | What were the four of us drawing in round one |
  That wobbly thing of {player}'s was it really a {word} |
  What was your guess when {player} held hers up in round two |
  Out of interest which ones did you get in the third round | Whose was the one you mistook for a {word}
all_drawings: >-
  which clues have come up already | tell me everything that's been drawn | what were my last three words |
  go through all the drawings in this game | what have we drawn up to now | what else has {player} had to draw |
  what are all the things {player} has drawn | which words has {player} had | read out every clue so far |
  what have we all drawn this game | what have my words been | can you list the drawings so far |
  what's been drawn tonight | give me {player}'s drawings from every round | what words have been used |
  has anybody had to draw food yet | have there been any vehicles so far | have we had any animals |
  what has {player} had up to now | run through {player}'s words from the start | have any words come up twice |
  what sort of things have we been drawing | give me the full list of tonight's clues |
  can you name everything that {player} has drawn | has there been any fruit in this game |
  what have all the clues been | which three things did {player} get |
  {player} says he's had all the hard words what has he had | how many animals have been drawn |
  tell us all twelve words | what have {player}'s pictures been of all of them |
  has {player} had easy words every round | remind me of everything I've drawn |
  can you list everything {player}'s drawn since we started | what words have come up so far tonight |
  has anyone drawn anything you can eat | have we had the same thing twice |
  what are {player}'s three drawings been so far | I've lost track what have I had to draw |
  has anyone had a vehicle to draw yet | read me back all the clues from the whole game |
  what's {player} drawn in each round | how many of the words have been animals |
  what are all the things we've drawn | did {player} get any animals in any of the rounds |
  has anyone had to draw something with wheels | has there been anything to eat among the words |
  what has {player} had each round | has anybody drawn an animal | have any of the clues been food |
  has {player} only had easy things | were any of {player}'s words animals | has a word been repeated |
  what's been drawn altogether | what did {player} draw in rounds one two and three |
  what have {player}'s clues been | how many fruits have we had |
  Can you run through everything {player} has had to draw tonight | Has anybody had something you could eat yet |
  What are all the words that have turned up so far
drawings_got: >-
  name the ones you got | which words did we win | whose pictures have you managed to get |
  which did you get so far | what pictures have you recognised | list the ones that you guessed |
  which of mine have you got right | what did you manage to guess in this game | which cards are face up |
  which words have we guessed | which of them did you actually manage | name the ones that you got |
  what have you recognised up to now | which of {player}'s pictures have you got | list your right answers |
  which drawings have been hits | what are the ones you nailed | tell me which words you've guessed properly |
  have you got any of {player}'s at all which | which pictures got through |
  so which ones have you actually got right | tell us the drawings you've managed so far |
  which of {player}'s three did you recognise | what have you guessed correctly this game |
  which words did you get over all the rounds | go on then list your successes | which of mine did you get |
  which of {player}'s have you managed to get | what are the drawings that you got over the whole game |
  which words have you got right across all the rounds | which of the twelve did you get |
  tell us your correct guesses | what have you been right about | which ones have you cracked |
  Just the ones you got right what were they | Which of {player}'s have you been able to guess
drawings_missed: >-
  which picture was hardest for you | what stumped you | which words did we lose | whose pictures have fooled you |
  which drawing did you find most difficult | which ones beat you | what didn't you get |
  list the ones you got wrong | which of mine have you missed | what have you got wrong so far |
  what was the hardest one to guess | which cards went face down | which words did nobody get |
  which picture have you found hardest so far | what have you got wrong tonight | go through your mistakes |
  which of {player}'s did you fail on | which pictures fooled you | what haven't you been able to recognise |
  list the drawings you couldn't get | what were all your wrong guesses | which words have you messed up so far |
  what are the ones that got away | which drawings had you baffled |
  which of them did you not get in the whole game | where have you slipped up |
  which are the ones you couldn't work out | what have you missed so far then |
  which drawings have defeated you tonight | can you list the ones you got wrong |
  which of {player}'s have you got wrong | what things have you failed to recognise this game |
  which pictures have caught you out | what have been your wrong ones | which drawings have tripped you up |
  which ones didn't you get over the whole game | what have you guessed wrongly |
  which of the twelve did you miss | tell us all your misses | what have you been wrong about so far |
  which words have got past you | Come on then which ones have you fluffed |
  Which drawings have you not managed to get so far
confidence: >-
  were you close on {player}'s last round | did you nearly get mine |
  what else did you think {player}'s might be in round one | what were your other guesses for the {word} |
  was {word} on your list at all | what percent sure were you | was that a wild guess or did you know |
  how sure are you about that guess | were you sure about {player}'s | how confident was that last guess |
  how close were you to getting it | was {word} your second choice | did you almost say {word} |
  what was your second guess for {player} in round one | what was your runner up for the {word} |
  how certain were you last round | were you only guessing on mine | what were the odds on that one |
  how near were you with {player}'s | was the right answer in your top five | how sure were you on that last one |
  were you confident about the {word} | were you certain about {player}'s or just guessing |
  how close were you to getting {player}'s | on a scale of one to ten how sure were you of the {word} |
  what percent did you give that last one | was {player}'s a confident answer or a stab in the dark |
  did you hesitate over {player}'s | how positive were you in round two | was the {word} a close call |
  were you sure about that | did you really know {player}'s or was it a fluke |
  what odds did you give your guess on mine | how confident were you when you said {word} |
  were you sure about {player}'s or was that luck | how certain were you on that last guess |
  did you nearly get {player}'s | was that a wild guess on {player}'s or did you know |
  how sure were you of the {word} out of a hundred | when you got {player}'s {word} were you confident |
  How confident were you really about that {word} | Was {player}'s last one an easy one for you or a guess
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
  what did {player} bet last round | did {player} put his plus on me | who had the nerve to put a minus on mine |
  was it {player} who bet against {player} | which of us backed {player} in round one |
  who did {player} pick for her plus last round | whose bets were right in round two |
  who was it that doubted {player} last round | whose plus did {player} get just then |
  where did {player}'s minus go in round two | did anyone back {player} that time | who had a token on the {word} |
  who put what on {player}'s | which of you lot bet against me | I want to know who gave me the minus |
  what were {player}'s bets in the opening round | who had faith in {player}'s last one |
  did {player}'s plus come good last round | was {player}'s minus right |
  how many minuses were on {player}'s that round | where was everyone's money in round one |
  who did {player} think you'd miss | who did {player} back just now | did anybody bet against the {word} |
  was there a single plus on {player} last time | which drawing got the most tokens last round |
  who trusted {player} in the first round | tell me where the tokens went in round two |
  did {player}'s bets work out that round | who did I give my plus to last time |
  was it {player} who minused {player} | whose drawing had {player} picked to fail |
  did {player} get both tokens right last round | who put their plus on {player} in that last round |
  whose minus was on {player}'s just now | okay own up who bet against {player} last time |
  where did {player}'s two tokens go last round | who did {player} give the minus to in round one |
  did anyone put a plus on mine {player}'s that time | was anybody backing the {word} |
  who did {player} pick for his plus in the second round | did {player} bet on {player} or on {player} last round |
  who thought you wouldn't get {player}'s | how did everyone bet in the first round |
  did {player}'s plus turn out right | who was daft enough to back {player}'s last one |
  did nobody bet on {player} that round | what tokens were on {player}'s drawing in round two |
  who did {player} bet against just now | was it {player} or {player} who put the minus on me |
  how many people backed {player} last round | did {player} win her bet on {player} |
  who lost their bet on the {word} | I've forgotten where I put my minus last round I'm {player} |
  who backed {player}'s drawing last round | who was against {player} in round three |
  who did {player} back and who did she bet against | who gave {player} a plus just now |
  did {player} get any minuses that round | did anybody bet on the {word} | who had the minus on the {word} |
  did {player}'s minus go on {player} that time | was {player}'s plus on a winner last round |
  which way did {player} bet in the first round | who had their plus on {player} when he drew the {word} |
  did two people back {player} just then | whose tokens were on {player}'s second drawing |
  Hold on who was it that put a minus on {player} just then |
  Who did {player} have her plus on in the second round | Was anyone brave enough to back {player} last round |
  Did {player}'s plus actually come off that time | Tell me who bet against the {word} |
  Where did all the minuses go in round one
moves: >-
  how did {player} get four | why didn't I move last time | who scored in round one | how many spaces did I go up |
  what did {player} earn that point for | did {player} score anything last round | who did best in round three |
  who won the last round | why did {player} stay put | how come {player} jumped ahead |
  where did {player}'s points come from | who didn't move | what did we roll | what was the last roll |
  did anyone get the bonus last round | how many spaces did {player} move | how far did I go last round |
  how many did {player} get in round one | what did everyone score last round |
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
  did everybody move last round | where did {player}'s fourth point come from |
  how did {player} get so many that round | why did {player} only go one | what did {player} earn last time |
  how come {player} didn't move at all | break down {player}'s points for round two |
  who scored in the first round | did anybody stay put last round | who did best in round two |
  who got the most out of that round | why has {player} jumped ahead like that |
  where did {player}'s four come from | did {player} score anything just then | how many spaces did each of us go |
  what did {player} get those two for | who got nothing last round |
  {player} moved and you didn't even get his picture why | did everyone move in round one |
  how many did {player} pick up in the opening round | why is {player} still stuck there | who won that round |
  what did {player} do to deserve three spaces | explain how {player} went from six to ten |
  did {player} go forward last time | who had the worst round just now |
  why did {player} get three and {player} only one | wait how did {player} end up moving that far |
  how many spaces did {player} go last round | why didn't {player} move that time |
  what did {player} get her points for just now | who moved most in round two |
  did everybody get at least one last round | how come {player} went forward when you missed her drawing |
  what did {player} score in the very first round | who didn't move last time |
  why did {player} only get the one space | talk me through {player}'s score that round |
  who gained the most just then | how many did I get in round two I'm {player} |
  what were {player}'s two points for | was {player}'s move from the drawing or the tokens last round |
  how did we all score in that round | why's {player} not gone anywhere this time |
  why did {player} move when you didn't get her picture | talk us through how {player} scored last round |
  who picked up the most last round | how many did {player} get in round two |
  what did {player}'s points come from in that round | how did {player} get three just then |
  why did {player} stay still | who went furthest in the first round |
  why did {player} get more than me last round | did {player} get a point for her drawing last round |
  who scored nothing in round one | how far did everybody move just now | did {player} get the bonus last round |
  how was {player}'s last move made up | why did {player} shoot ahead | what did that round do for {player} |
  Wait a minute why did {player} get to move four | How come {player}'s only gone up by one |
  What did each of us score in that last round | {player} didn't move at all why's that |
  Who did the best out of round two | How many spaces was it that {player} got in the first round
biggest_move: >-
  did anybody get all four | what was {player}'s best round | who had the best round of the game |
  has anyone got all four yet | who's had the biggest jump | what's the best single round anybody's had |
  what's the highest round score so far | has anyone moved four in one go |
  what's the furthest {player} has moved in a round | which was my best round |
  what's the best single round anyone's had | has anyone got the maximum yet | who's had the biggest jump tonight |
  did anybody ever move four at once | what's the furthest anyone has gone in one turn so far |
  has there been a clean sweep by any player | record for one round in this game |
  has anyone scored three or more in a go | when did {player} move the most |
  what's the most anybody's moved in one round tonight | has anyone had a four yet |
  who's had the best single round of the game | did anyone get all four points at any stage |
  what's the biggest leap we've seen | which round was {player}'s best | has anybody maxed out a round so far |
  has anyone scored the full four in any round | what's the highest score anyone's had in a round so far |
  who has had the biggest round | has anybody ever got four | what's the most {player} has moved in a go |
  What's the best anyone's done in a single round so far | Has anybody managed the full four yet tonight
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
  who's at the bottom | who's trailing | who is furthest behind | who lost | who came last | who got second place |
  who was third | who's behind {player} | who's just ahead of me | what position is {player} in |
  where does {player} stand | where am I in the standings | where is {player} on the track |
  which square are we on | what's {player} on | what's {player}'s score | what is my score |
  how many has {player} got altogether | how many points do I have | how is {player} doing | is {player} winning |
  is {player} losing | am I in the lead | am I second | are {player} and {player} tied | are we level |
  is it a tie at the moment | is anyone on the same space | who has more points {player} or {player} | rank us |
  read out the leaderboard | what's the order from first to last | what were the final standings |
  what was the score after round three | who led after the first round | where was I after round two |
  was {player} ahead last round | what's {player}'s lead | how far in front is the leader |
  how many is {player} winning by | how far behind is {player} | how much is {player} trailing by |
  what was the winning margin | how many points between me and {player} | who's doing best |
  who's doing the worst | who is still on the start | how many are face up | which team is ahead | who won |
  who's got the wooden spoon | who's in second | who is bringing up the rear | what position am I in |
  who finished third | where's {player} on the board | who was ahead after round one | is {player} still last |
  who's coming last | are {player} and {player} level | who's doing worst | how many is {player} ahead by |
  how far back is {player} | how much am I losing by | who's in last place right now |
  how far behind {player} is {player} | is anyone tied with {player} | who was winning after the first round |
  has {player} been in the lead the whole time | is anybody level | who's propping up the table |
  where's {player} at the moment | how much is {player} winning by | who's closest to {player} | am I really last |
  read out the order from first to last | who's the runner up at the moment | who was last after round two |
  what were the scores at the end of round one | how's {player} getting on |
  is anyone on the same square right now | who's in pole position | who is breathing down {player}'s neck |
  who do you think is going to win | who's the favourite to win now | is there a tie for second |
  who's doing worse {player} or {player} | how do things stand | has {player} overtaken {player} |
  where did everybody stand after two rounds | is {player} still on the start | are we all bunched together |
  so who's coming last | who's in second at the minute | how far ahead is {player} now |
  are {player} and {player} on the same space | what's {player} on now |
  how many spaces is {player} behind the leader | is anybody tied at the moment |
  can you give us everyone's position | who was winning after round two | am I beating {player} this is {player} |
  who's third me or {player} | how big is {player}'s lead | where is everybody on the track |
  is {player} still in front | what's the gap between first and second | who's nearest to catching {player} |
  is {player} doing better than {player} | who was bottom after the first round |
  how many would {player} need to draw level with {player} | is it tight at the top |
  who's winning and by how much | what's the order at the moment | which two are closest together |
  what's everybody on | can we have the positions | how tight is it | is {player} level with anyone |
  how many points separate {player} and {player} | who's first and who's last | is {player} second or third |
  where am I I'm {player} | who's just behind {player} | who's winning out of {player} and {player} |
  is anybody still on nought | who was in front after round one | how far has {player} got |
  who is it that's in the lead | is {player} miles ahead | who's fighting for second | who's in last place now |
  are we neck and neck | is it level pegging between any of us | Be gentle who's last |
  How far in front is {player} at this point | Are me and {player} level it's {player} asking |
  Who's in second is it {player} | Where's everybody up to on the track |
  What was the score after the first round | How many spaces behind {player} is {player}
to_go: >-
  what's the finish line | where's the finish line | how far have we got to go | how many more points do I need |
  is anyone close to winning | how many rounds are left | how much longer will this game take |
  are we nearly finished | when will the game be over | is this the last round | how many more cards do we need |
  can {player} still win | could anyone win this round | do I still have a chance | how long until somebody wins |
  are we halfway yet | will we be done by dinner | how many more rounds | who do you think will win |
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
  how long till we finish | is it nearly over | can {player} catch up | how many more rounds will it take roughly |
  what does {player} need to win | how far to go | how many cards are left | could {player} win next round |
  who's closest to the finish | how many spaces to win | what do we need to get to | how long's the track |
  how many cards do we need to win | how many rounds does co-op have | how many more does the leader need |
  are we anywhere near the end | how much longer is this going to go on | can anybody win in the next round |
  how many spaces are on the board | will we be finished in ten minutes | can {player} win next round |
  is there any way back for {player} | could it be over this round | how many rounds have we got left roughly |
  will we be done before dinner | what does {player} need to finish | how far has the leader got to go |
  can anyone still catch {player} | the kids need to go to bed how long till someone wins |
  what's the fewest rounds {player} could win in | has {player} got any chance at all |
  how many squares between {player} and the end | when is this going to finish |
  is there time for a cup of tea before it ends | how much of the track is left for {player} |
  is anyone within reach of the finish | should I order the taxi yet how long's left in this game |
  how many more goes do you reckon | is it mathematically over for {player} | how far off the line is everybody |
  how many more does {player} need to get to the finish | can {player} still win from there |
  could {player} finish it next round | how many more rounds is this likely to be |
  it's getting late how much longer will we be | are we past halfway | how far is the leader from the end |
  is there any hope for {player} | will we finish in the next ten minutes | what's the quickest this could end |
  how many spaces has {player} got left to go | dinner's nearly ready are we almost done |
  if {player} gets four does she win | how long until somebody wins do you think |
  has {player} basically won already | how many rounds would {player} need at best | have we got long to go |
  has {player} as good as won | is it too late for {player} to come back | have we far to go |
  how many more rounds till it's over | can {player} be caught | is {player} one round from winning |
  what does {player} have to score to finish | how soon could someone win | will this be over by nine |
  do I have time to put the baby down before it ends | how many spaces from the end is {player} |
  is the finish in sight | could I still win I'm {player} | about how many more minutes of this |
  how long is there to go | how long to go | how much is there to go | how much longer | how far is there to go |
  how long is left of this | Realistically can {player} still catch {player} |
  How many more does {player} need to cross the line | We've got to leave at nine how much longer is there |
  Could this be the last round if {player} does well | Are we anywhere near the end yet
time_played: >-
  when did we start | how many minutes has it been so far | have we been playing for an hour |
  how long did that game take | total playing time | what time did this game begin |
  how much time have we spent on this | which round are we on | how many rounds have we played |
  how many rounds have we had so far | is this round three | how many rounds did that take |
  what number round is this | how many goes have we had | how many turns have we done | how long have we played |
  how long has it been | how long have we been going | how long have I been drawing for |
  how long since we started | how long ago did we begin | how much time has gone by |
  how many minutes have we played | has it been half an hour yet | have we been here long |
  how long did the game last | what's the elapsed time | how many rounds so far | how many rounds have gone |
  how many rounds have we finished | what round are we up to | which round is it now | are we on round four |
  how many cards have we played | how many words have we done | how many rounds did we play in the end |
  how many minutes are we playing already | how long's this game been going | how long have I been practising |
  have we been playing for like an hour | how long has this game taken so far as I need to fill in a timesheet |
  how long has this game been running | what time did we start | how many minutes we are playing already |
  have we been playing long I've lost track | how long are we at this now | how long we playing now |
  how long have we been sat here playing this | how many rounds have we had now |
  how many years have we been playing now | how long have we been sitting here playing |
  how long have we been at this it feels like hours | how many rounds in are we | which round is this now |
  how many rounds have we got through | have we been playing for more than ten minutes |
  how many rounds have we done | which round are we about to play | have we been going an hour yet |
  is this round four | how many goes have we had so far | I've lost count of the rounds |
  how many minutes has this taken | has it really only been three rounds | what number round is next |
  how long ago did this game begin | how many times have we drawn so far |
  feels like we've been here all night how long has it been | how many rounds have we played now |
  was that round three | is the next one round four or five | how much time has gone since we began |
  what time did we start this game | was that the second round or the third | which round have we reached |
  is this round five now | how many rounds have gone by | what round was that | what round's coming up |
  how many rounds have been played | how long has it been since round one | have we done three or four |
  How many rounds is that we've done now | Goodness how long have we been at this game |
  Is it round four we're about to do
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
  what's your batting average tonight | how many of the drawings have you guessed correctly |
  how many have you got wrong altogether | are you getting more right than wrong | how are you doing overall |
  how many drawings have you looked at so far | out of all of them how many did you miss |
  have you got more than half | what's your record this evening | how many correct guesses is that now |
  how many of the four did you get in round two | how many drawings have we done in total |
  how many have you got right out of how many | what's your success rate so far |
  how many have you got wrong in total | be honest how well are you doing tonight | are you above fifty percent |
  how many drawings have you seen this game | how many of the twelve did you miss | what's your own score then |
  how many did you manage in that last round | how often have you been right tonight |
  are you getting at least half of them | what's your score | how many right and how many wrong |
  how many have you got out of twelve | what fraction have you got right | how many have you guessed in all |
  are you doing well or badly so far | So how many have you actually got right so far |
  What's your batting average tonight | How many have you messed up in total
artists: >-
  how many of {player}'s drawings did you guess | who has fooled you the most | is {player} any good at drawing |
  who draws best be honest | am I the best artist here | whose pictures do you miss the most |
  have you ever got one of {player}'s | who's better at drawing {player} or {player} |
  how many times did you miss {player}'s | how am I doing with my drawings | roast {player} |
  who's the best drawer | who is the worst artist here | which of us draws best | who's easiest for you to guess |
  who is hardest for you to read | whose drawings confuse you most | whose have you guessed the most |
  who have you got right most often | who's had the most misses | how many of {player}'s have you recognised |
  how many of my drawings did you get right | how many of mine have you missed | how often do you get {player}'s |
  have you got any of mine | have you missed all of {player}'s | what's your record on {player}'s drawings |
  am I any good | is {player} a better artist than me | rate our drawing skills |
  what do you think of {player}'s drawings | am I terrible at drawing |
  which one of us is hardest for you to guess | which of us has been the easiest to guess |
  roast {player}'s drawing for us | roast {player}'s drawing skills | whose drawings are you best at |
  who's had the most drawings recognised | how many of {player}'s did you get right | who is the better drawer |
  have you ever got one of {player}'s drawings | whose drawings have you never missed |
  whose drawings do you find easiest | who do you struggle with most | have you got every one of {player}'s |
  who's got a perfect record with you | who keeps fooling you | how many of {player}'s have you missed |
  who draws better {player} or {player} | whose pictures do you keep getting wrong |
  is there anyone you've never guessed | who's been the hardest to read | what's {player}'s success rate |
  who has had the most drawings recognised | rank us as artists | is {player} the worst drawer here |
  whose work gives you the most bother | how often have you guessed {player}'s | who have you missed the most |
  has anybody been guessed three out of three | which of us can actually draw | have you missed any of {player}'s |
  who's the best drawer according to you | whose drawings have you got the most |
  who have you found hardest to guess | how many of {player}'s have you got so far |
  have you got all of {player}'s | have you managed even one of {player}'s | which of us stumps you most |
  is {player} or {player} easier for you | who's had every drawing guessed | whose do you miss the most often |
  how many times have you failed on {player}'s | who's the worst artist at this table |
  is there someone you always get | whose pictures suit you best | whose are you doing worst on |
  whose pictures are you best with | is there anyone whose drawings you always get | who are you doing worst with |
  do you find {player}'s easier than {player}'s | who has been guessed most often | who've you got least |
  have you got any of {player}'s right | how many out of three for {player} | has {player} stumped you every time |
  whose art do you understand | who gives you the most trouble | who's the hardest to guess |
  who is the best at drawing so far | has everyone had at least one guessed |
  is there anybody you haven't got once | Honestly whose drawings are the best for you |
  How many of {player}'s three have you got | Is there anybody you just can't read at all |
  Who've you guessed most {player} or {player}
bettors: >-
  who's the worst at predicting you | how are my bets doing | how many points has {player} made from tokens |
  who has guessed best with the tokens | who bets best | who has won the most bets |
  who's been right about you most | how many bets have I got right | how good are {player}'s predictions |
  who's worst with the tokens | how many of my tokens paid off | who is the best gambler |
  who's the best at guessing what you'll get | who's made the most right bets | is {player} good at betting |
  who's the best gambler here | whose predictions have been worst | how many tokens has {player} got right |
  has {player} won a single bet | who reads you best | has anybody got every bet right |
  who's been luckiest with the tokens | is {player} any good at betting | who keeps backing the wrong horse |
  who has lost the most bets | how often have {player}'s guesses about you been right |
  who's sharpest at predicting what you'll get | who's been best with their tokens |
  how many of {player}'s bets have been right | who's the worst at betting |
  has anyone got all their bets right so far | who has guessed best what you'd get |
  has {player} had any luck with his tokens | who's won most bets tonight | who's called it wrong most often |
  who's been wrong most with their bets | who has called it right most | how are {player}'s bets going overall |
  who's the best tipster | has {player} got all her tokens right | whose betting has been worst |
  how many bets has {player} won | Which of us has been the smartest with the tokens |
  Has {player} got any of his bets right
most_doubted: >-
  how many minuses have I had all game | who do people trust the most | does everyone always bet against me |
  who has collected the most minus tokens | who's been bet against most | who attracts the most pluses |
  how many pluses has {player} had in total | who is the most doubted | how often have people bet against me |
  who do people have least faith in | how many minuses has {player} had altogether |
  who's the most popular for plus tokens | has {player} been given any pluses all game |
  who keeps getting bet against | who's been picked on the most |
  how many plus tokens has {player} collected in total | whose drawings does everyone trust |
  who has attracted the fewest minuses | is it always {player} who gets the minus |
  who's been doubted most tonight | who's had the most minus tokens put on them |
  who has got the most pluses so far | how many minuses has poor {player} had |
  who do we all keep betting against | who's the one everyone backs | has anyone had no pluses at all |
  how many people have bet against {player} in total | whose drawings attract the most minuses |
  who does everybody back | who gets the pluses most | who's been minused most |
  how many minus tokens has {player} had in all | who have we trusted the most | who's had the fewest pluses |
  has {player} had more pluses or minuses | Who's been getting all the minuses |
  Who's had the most pluses put on them tonight
best_drawing: >-
  which drawing were you surest about | what's the nicest thing we've drawn |
  what was your best guess of the game | which picture was the clearest so far | which picture was best |
  whose drawing was the best so far | what's the best one you've seen today | do you have a favourite drawing |
  which drawing impressed you most | what was the easiest to recognise | which one were you most confident about |
  which of mine was best | what's the masterpiece of the night | whose drawing was your favorite |
  which of mine did you get quickest | which picture did you like best | which picture were you surest about |
  what's been the clearest drawing of the night | what was your easiest guess |
  which one would you hang on the wall | what's the masterpiece so far | which of {player}'s was the best |
  pick your favourite of tonight's drawings | what was your proudest guess |
  which drawing has been your favourite | what was the easiest one to guess so far |
  which one were you most sure of tonight | what's the best picture anyone's done
worst_guess: >-
  what was your biggest blunder | which one did you get most wrong | what's the daftest thing you've said |
  what's your most embarrassing guess | what was your dumbest guess so far | what's the furthest off you've been |
  which mistake was the worst | what was the funniest guess | which was the worst picture |
  what's your weirdest guess tonight | what's the worst guess you've made tonight |
  what's your most embarrassing answer so far | which guess was furthest off | what was your biggest howler |
  which miss are you most ashamed of | what's the stupidest thing you've guessed tonight |
  which drawing confused you most | what was the hardest one for you so far |
  which one did you get most badly wrong | what's been your funniest miss | which mistake was the silliest
past_challenge: >-
  was there a twist in the first round | which round was the speed round | are challenges on |
  what was the twist last time | which challenges have come up | did round three have a challenge |
  what was the challenge in the second round | when did we draw with our eyes shut |
  how many challenges have we done | what was round two's challenge | was there a twist in round two |
  have we had any special rounds yet | which round was the eyes shut one | was that last one a challenge round |
  have we had a speed round tonight | how many challenges have there been | have we had a challenge yet |
  what was the twist last round | did any of the rounds have a challenge
line_up: >-
  who is on which team | whose team is {player} on | what game are we playing | which mode is this |
  is {player} still in the game | do you know who we all are | who's sitting out | how many players have we got |
  how many people are in the game | list the players | who's playing tonight | who are the players |
  is {player} playing | who's on my team | what are the teams | what mode are we in | what's this game called |
  which version are we playing | how many players are there | remind me who's playing | remind me who's in |
  how many players have you got down | what mode are we playing | which game is this |
  have you got {player} down as playing | is this versus or free play | who's on which team | read out the names |
  who have you got as playing | how many of us are in this game | which version are we playing right now
counts_for: >-
  is a {word} the same as a {word} | do you accept {word} for {word} |
  my card says {word} and you said {word} does that count | can we allow {word} instead of {word} |
  would you give me {word} if the word is {word} | are {word} and {word} the same thing to you |
  does {word} count if the word is {word} | would {word} be accepted for {word} |
  is {word} good enough for {word} | is {word} all right for {word} | can {word} count as {word} |
  if the clue is {word} does {word} count | if I drew a {word} and you say {word} do I get the point |
  would you allow {word} for {word} | do {word} and {word} count as the same | is {word} another word for {word} |
  does a {word} count as a {word} | should {word} count for {word} | what if you say {word} but it's a {word} |
  does {word} work for {word} | can you tell a {word} from a {word} |
  what's the difference between a {word} and a {word} | is {word} the same as {word} |
  would {word} count for {word} | if my card says {word} and you say {word} do I get it |
  is {word} the same as {word} for you | would you accept {word} when the word is {word} |
  you said {word} and it was {word} does that count
knows_word: >-
  have you ever seen a {word} | could you guess a {word} if I drew one |
  do you even know what a {word} looks like | is {word} in your vocabulary | have you learnt {word} |
  can you recognise {word} | have you heard of a {word} | do you know {word} | do you know what {word} is |
  do you know what {word} are | do you actually know what a {word} is | would you know a {word} |
  would you be able to guess a {word} | would you get a {word} | can you guess {word} |
  could you identify a {word} | is {word} on your list | is {word} a word that you know |
  is {word} something you can recognise | were you trained on {word} | do you have {word} in there |
  are you familiar with a {word} | have you come across a {word} | does it know {word} |
  does the AI know what a {word} is | I bet you don't know what a {word} is | if I draw a {word} will you know it |
  do you know about {word} | did you ever see a real {word} | have you ever actually seen a {word} |
  do you know what a {word} even is | have you ever seen a real {word} | would you know a {word} if you saw one |
  do you even know what a {word} is | have you ever even seen a {word} | do you know what a {word} looks like |
  would you recognise a {word} if I drew one | is the {word} one of the things you know |
  is a {word} something you can recognise
word_meaning: >-
  how do you draw a {word} | I don't know what a {word} is | explain what a {word} is |
  what's the meaning of {word} | define {word} | what on earth is a {word} | what is {word} |
  what's a {word} anyway | what even is a {word} | what are {word} | what is meant by {word} |
  what does the word {word} mean | tell me what a {word} is | what's a {word} look like |
  how would I draw a {word} | what kind of thing is a {word} | I've never heard of a {word} what is it |
  can you describe a {word} | what is a {word} when it's at home | what exactly is meant by {word} |
  what even is a {word} like what actually is it | I've never heard of a {word} |
  can you explain what a {word} is | what is a {word} exactly | mummy what's a {word} |
  what sort of thing is a {word}
letters: >-
  are we allowed to write | can you use words in the drawing | is writing the name cheating | can I add a caption |
  am I allowed to write a word on it | is it cheating to write the name underneath | could I sneak a letter in |
  what's the rule on writing | can I put a little label with an arrow | is a speech bubble with words okay |
  would a sign with writing on be allowed | am I allowed to write a word on my picture |
  can I put a letter on it as a hint | is labelling it cheating | are we allowed any writing at all |
  does a label count as cheating | can I write what it is | may I write just one word | is writing banned |
  can I spell it out on the board | Would it be cheating if I wrote a little word on it
numbers: >-
  can I put numbers on a clock | can I put numbers on a clock face | is a digit against the rules |
  what about writing a figure like seven | is it okay to put a number in the drawing
speaking: >-
  can we talk while we're drawing | are we meant to be silent while we draw | can I give spoken hints about mine |
  is it okay to chat during the timer | can I make the animal's noise | am I allowed to talk while I'm drawing |
  can I drop hints out loud
filling: >-
  can I shade it | is colouring in okay | are we allowed to colour things in | do I have to stick to outlines |
  can I scribble it in solid | is it against the rules to black in a shape | does shading confuse you |
  may I use more than one colour | can we fill bits in or just lines | am I allowed to colour bits in |
  should it be just lines or can I shade | is it okay to fill the shape in black |
  can I use a different colour for parts of it | Am I allowed to scribble it in to make it solid
nobody_gets_it: >-
  what if you can't tell what it is | what happens if the AI gets it wrong | what if you don't get any of them |
  what if our team doesn't get it | what do I get if you don't recognise mine | who scores when you're wrong |
  if you miss my picture is that it for me | what happens to the tokens when you guess wrong |
  can I still score if you fail on mine | does anyone gain when you get it wrong |
  what happens if you guess mine wrong | if you don't get my drawing do I get nothing |
  who gets a point when you miss | what happens to a plus if you don't get that drawing |
  what happens to the pluses on a drawing you miss | if you get mine wrong do I score at all |
  who benefits when you fail | what if you get nobody's | what happens if you guess the wrong thing |
  So if you don't get mine what happens then
categories: >-
  what's the green square | there are two words on this card which do I draw |
  do I do the red one or the blue one | can I pick whichever clue I like on the card |
  why has my card got two colours | can we swap between red and blue each round |
  which side of the card are we using | do we all use the same colour of clue |
  my card's got two words which one am I doing | is it the red clue or the blue clue |
  can I choose the easier word on the card | do we switch colours on the cards each time |
  the card has a red word and a blue word which | which of the two clues do I use | my card has two things on it |
  do I pick one of the two words | are we on red or blue | why are there two words on each card |
  There's a red one and a blue one on here which am I meant to draw
exact_roll: >-
  do you have to land exactly on 18 | what if I overshoot the end | if I need one and score three do I still win |
  do you bounce back from the finish | must you hit the last space dead on |
  do extra points past the finish count | do I need to get exactly eighteen |
  what happens if you go over the finish line | if I'm one away and get three what happens |
  what if I go beyond the last space | I need one what if I score more | does it have to be exact at the end |
  what happens to spare points at the finish | can you overshoot |
  If I'm on seventeen and score three is that still a win
winning: >-
  how does somebody win | what's the goal | who wins in the end | what's the aim of the game | how do we beat you |
  can you win | how do we win co op | how does somebody actually win this |
  how many spaces to the finish in this game | what are we playing up to | how many squares are on the track |
  what's the winning score | is it first past the post or a set number of rounds | when does the game stop |
  how long is the board | is there a fixed number of rounds | what's the target | what number is the finish |
  how many spaces is it to win | how does anyone win this thing | how many points are we playing to |
  how many rounds are there in a game | how long's the track altogether |
  what do you need to reach to be the winner | does it end after so many rounds or at the finish |
  Remind me how does somebody actually win
strictness: >-
  how exact does your guess have to be | does a similar word count | what if you're nearly right |
  do you have to say exactly what's on the card | is close enough good enough |
  what if you use another name for it | if you say something similar does it count | does nearly right count |
  is a different name for the same thing okay | do you get it if you're only close |
  is there half a point for a near miss | does it count if you're nearly right |
  what if you say a word that means the same | do you have to get the exact word on the card |
  would a more general word count
guesses: >-
  how many tries do you have | do you get a second guess | does only your first guess count |
  what if it's your second guess | does no idea count as wrong | how many chances does the AI get |
  do you get more than one guess | if it's your second guess do I still get the point |
  do you get another go if the first is wrong | is it only your top answer that matters |
  if you say you don't know is that a miss | what if the right word was your runner up |
  do the minus tokens win when you give up | how many tries are you allowed on each picture |
  if you pass on a drawing who scores | can you change your answer | do we count your other guesses |
  what happens when you haven't a clue | how many goes do you get at each drawing |
  if you get it on your second guess does that count | what if you just say you don't know |
  is no idea the same as a wrong guess | do the minus bets pay if you can't guess at all |
  only your first answer counts right | do you get three guesses or one |
  how many attempts do you have per drawing | what if you say you don't know |
  what does it mean for the bets if you've no idea | is not knowing counted as a miss |
  do you only get the one guess | does it count if it was in your top three |
  what if you get it right on the second go | if you're stumped does the minus win |
  If you'd have got it with your next guess does that help me | If you just give up on one is that a miss
tokens: >-
  how does the betting work | how many tokens do I get | what's the difference between plus and minus |
  what is a minus token | what's a plus token | what are tokens | what is the minus for |
  what do the plus and minus mean | how do tokens work | what do I do with my tokens |
  what's the point of the tokens | what does plus mean | what does it mean to put a minus on someone |
  explain the bets | what am I betting on | what's the minus token do | which token means you'll miss it |
  why do we place tokens | what do I do with the minus | what are these plus and minus things |
  what is the plus token for | what's the minus actually for | what happens if my plus is on one you get |
  what's the point of these plus and minus things | why would I put a minus on somebody |
  what am I saying when I give a plus | which token means you'll get it | what do I win with the minus |
  remind me what the two counters are for | how many tokens do we each have | is the minus a bet that you'll fail |
  what's the difference between the plus and the minus | I don't understand the tokens | when does a plus pay out |
  what do I get if my minus is right | what am I betting on exactly | do we get our tokens back each round |
  sorry what does the plus token do again | what's the minus for |
  so the plus goes on the one I think you'll get yes | why would I want to use the minus |
  explain the betting bit to me | what do the tokens actually get me | which one do I use if I think it's rubbish |
  what does it mean if I put a minus on {player} | how much is a token worth if I'm right |
  what happens if my plus is right | is the plus for the best drawing |
  what are these little plus and minus discs | so I want you to get it wrong if I've put my minus there |
  which token goes on a bad drawing | does the plus go on the best one | so a minus means I hope you miss it |
  what do I gain from my plus | what's a right token worth | what am I supposed to do with these two tokens |
  what's the minus token mean again | how do the plus and minus work | is the minus a bad thing |
  why are there two tokens | which is which with these tokens | what's the idea behind betting |
  do I win with my plus if you get their drawing | I'm lost what's the minus actually for |
  So what do I get out of putting my plus on {player}
both_tokens: >-
  are both tokens allowed on the same picture | can plus and minus go together |
  do the tokens have to go on different drawings | can everybody bet on the same person |
  can two of us put our plus on the same drawing | can I put the two of them on one person |
  do my tokens have to go on different drawings | is hedging on one picture allowed |
  can several of us put a plus on the same one | is there a limit to the tokens on one drawing |
  could we all minus the same person | must the plus and minus be on separate people |
  can I double up on {player} | can I put both of mine on {player} | can my plus and minus go on the same drawing |
  can two of us put our plus on the same picture | are we all allowed to bet against the same person |
  do I have to split my tokens between two people | what if someone's already put a minus on that one |
  do the two have to go to different people | can I bet on one that's already got a token |
  may I put both tokens on one drawing | can everyone pile onto the same picture |
  is plus and minus on one person legal | can more than one minus go on a drawing |
  Is there anything stopping me putting both on {player} |
  Can {player} and I both put our minus on the same picture
own_token: >-
  am I allowed to bet on my own drawing | may I minus myself | can I vote for myself |
  can you bet against yourself | can I give myself the plus | could my token go on mine |
  am I allowed to put the plus on mine | why can't I bet on my own | I'm confident in mine can I have my own plus |
  can I minus my own because it's awful | is betting on yourself allowed | why not on my own one |
  do the tokens have to go on other people's | what stops me backing myself | may I bet against my own picture |
  can I put my plus on my own picture | mine's brilliant why can't I bet on it |
  am I allowed to bet against myself | can a token go on your own board | could I give myself the minus |
  I reckon mine's a dead cert can I put my plus on it
moving_tokens: >-
  are bets final | can I take my token back | once it's down is it stuck there |
  can I swap my bet after seeing the others | when are the bets locked in |
  am I allowed second thoughts on a token | could I shift my minus after you've started guessing |
  how late can I move my plus | can I move my token once I've put it down | am I allowed to change my bet |
  is it too late to switch once everyone's placed | how long have I got to change my mind on a bet |
  can I take a token back if I regret it | can I switch after everybody's placed | when do the bets become final |
  can I alter my bet once I've said it | is changing your token allowed | what's the cutoff for moving a token |
  I've put my plus down but can I still change it
all_tokens: >-
  is the minus compulsory | can I keep a token back | what if I don't want to use my minus |
  do I have to use my minus | can I pass on the betting | what if I don't want to give anyone a minus |
  is it compulsory to place both | can I just use the plus | may I keep a token for next round |
  they're all good do I still have to put a minus down | can I abstain | is betting optional |
  can I save up my tokens | do I have to put both tokens down every round | can I sit out the betting |
  what if I'd rather not use my minus | is it okay to only place one | must everyone bet |
  can I hold on to my plus for later | what if I don't think you'll get any of them must I still use the plus |
  does everybody have to bet | can I place just one token | can I save my minus | am I forced to use both |
  could I leave my plus off this round | do I really need to give someone a minus | can I opt out of the tokens |
  Do I really have to use the minus they're all so good
scoring: >-
  how much is a right bet worth | how does scoring work | how do you earn spaces | what gets you a point |
  how do I advance | do I score if you get my drawing | do I move if you guess it |
  how many points for a correct guess | what's a correct plus worth | what do I get if my minus is right |
  what happens if you get mine | how many spaces do I get when you guess my picture | what are the ways to score |
  how do movers move | how do the points work | do I get a point if you guess my drawing |
  how many spaces do I get if you guess my drawing | what are all the ways to get a point |
  how many spaces for a correct bet | do I move if you recognise mine | what's my drawing worth |
  how is the moving worked out | do I get more for a harder word |
  is a right plus worth the same as a right minus | what earns you a space |
  if two of us bet right do we both score | do I score for other people's pluses on mine |
  is there a point for finishing first | how many do I get when you guess my picture |
  how exactly do you get points in this | what do I get when you guess my drawing |
  how many spaces do I move for a right token | what are the ways of moving forward |
  do I get anything if people put pluses on mine | so how does the scoring go again |
  is it one space for each thing | does my own drawing score me anything | how does scoring work again |
  is everything worth one space | do I score for my own drawing | what gets you points |
  do pluses on my picture give me anything | what do you get if the AI guesses yours | how are points given out |
  Just so I understand what earns me a space | Do I get anything at all for my own drawing being guessed
tie: >-
  what if it's a draw | what if there's a tie | what happens when two people reach the finish in the same round |
  what's a tiebreak | who wins if we're level at the end | is five five a win | how are ties settled |
  what happens in a draw | what if we both reach the end at once |
  what happens if two of us cross the line together | what if two people reach the end at once |
  who wins if we finish in the same round | what's the sudden death | in the tie break whose do you look at first |
  can there be joint winners | do we draw the same word in a tie break |
  what if nobody's is guessed in the play off | how's a dead heat settled |
  what happens if three of us get there together | are there tokens in the decider |
  what happens if two of us get to the end together | how does a tie break go | if it's a dead heat who wins |
  in the tie break does it matter who finishes first | what if you miss both drawings in the tie break |
  do we share the win if we arrive at the same time | who takes part in a tie break | how do you split a tie |
  what's the tie break rule | if we both finish who wins | whose board goes first in a tie break |
  what's drawn in the tie break | does the one who goes further past the finish win |
  what if the tie break is a tie too | And if {player} and {player} both get to the end at once
challenges: >-
  what are the different twists | what's helping hand | what is no peeking | what's a speed round |
  what does hands free mean | what's hands free | what do you do in no peeking | how does helping hand work |
  what does switch your hand mean | what sort of twists are there | do challenges happen every round |
  is the first round ever a challenge | who adds the line in helping hand | can the same challenge come twice |
  what are the special rounds | do I really have to shut my eyes in that one |
  what's the one where you pass your board | can challenges be switched off |
  what do you hold the pen with in hands free | what are these challenges then | what's the no peeking one |
  what do you have to do in hands free | how often does a challenge come up | what's switch your hand |
  who do I pass my board to in helping hand | what different challenges could we get |
  will there be a challenge every round | what's the speed round about | what does no peeking mean |
  what are all the challenges | how many kinds of challenge are there | when do challenges happen |
  is there a challenge in round one | what's the wrong hand one | how do the challenges work |
  What's this hands free thing I've heard about | Do we get one of those challenges every round
describing: >-
  what can I say when I'm giving clues | what words am I allowed to use to describe it | can I say it's an animal |
  is it okay to say letters as shapes
peeking: >-
  do you know what's on our cards | can you read my card | do you already know the clues |
  do you peek at the words | don't you know the answer since you dealt it | can you hear us say the word |
  do our bets change your guess | do you know what's on my card | do you secretly know our words |
  don't you know the words anyway | can you read my card from there | are you told the clue before you guess |
  if I say my word aloud will you use it | you dealt the clues so surely you know them |
  do you know what's on the cards | are you just pretending to guess | do you eavesdrop to get the answer |
  have you got the list of our words in there | can you overhear the clue and cheat |
  do you only pick from the words in the deck | you can see our cards can't you |
  do you secretly know what the word is | if I say my clue out loud would you cheat |
  do you know the answer before you look | are you listening in for the words |
  how do we know you're not peeking at the clues | do you know which card I've got |
  you've heard us say the word so isn't that cheating | are you listening for our words |
  how do we know you aren't looking at the clues | do you hear the answer when we say it |
  is the word given to you beforehand | you know what's on my card don't you | can you see the card in my hand |
  do you use what we say to guess | are you told the answers |
  You've been listening to us so don't you know the words
unknown_word: >-
  what happens with words you don't know | what happens if my word is one you don't know |
  what if my card has something you were never taught | is it unfair if you don't have my word |
  do I lose out when it's a thing you can't know | what happens with a clue that's not in your list |
  what if I get a word you don't even know | what happens when the clue is something you've never learnt |
  is it my fault if you don't know the thing
second_try: >-
  can I redo my drawing if you get it wrong | can I add a bit and show you again | are rescans allowed |
  could you have another look if you're wrong | when can we ask you to scan again | do I get a retry |
  is there a do over if you miss it | can I touch it up after your guess |
  can I have it scanned again if you get it wrong | am I allowed to fix my drawing and retry |
  do we get another go if you miss | can you look twice at the same one | if you miss can I redraw it |
  do we get a second attempt | can I ask for a rescan | will you look again if I don't like the guess |
  can I improve it and show you once more | If you get it wrong can I tidy it up and show you again
players: >-
  what's the minimum number of players | can six of us play | how many do you need for versus |
  what's the maximum number of us | would it work with six | what's the fewest you need |
  is there room for two more people | could ten people play | does it work with just a couple |
  how many is it meant for | how many players can this take | could we play with seven |
  can you play it with only two | is there a limit on how many can join |
  Could we fit two more in if the neighbours come round
round_length: >-
  is there a time limit | how much drawing time do we get per round | how long does each turn last |
  how much time do we get | how many seconds do we get to draw | how long is the timer |
  how long do you give us per drawing | how long are the rounds | how long is the speed round |
  how many seconds is each round | how long do we have for drawing | how long do we get for each drawing |
  how much drawing time is there each round | is it a minute or thirty seconds | how long's the timer |
  how quick is the speed round | do we always get the same amount of time | how many seconds in a speed round |
  what's the time limit for a picture | how long do they give you to draw | how many seconds is the timer |
  how long is the speed round timer | is it always thirty seconds | how much time do we have to draw normally |
  How long is it we get for drawing a minute
game_length: >-
  have we time for a whole game | how long does a whole game normally take | how long is an average game |
  is it a quick game | how long is a whole game normally | is this a quick game or an all evening thing |
  how many rounds does a game usually go | roughly how long from start to finish as a rule |
  how long does one game usually take | is it normally a long game
against_the_odds: >-
  what does against the odds mean | do I get anything for proving everyone wrong |
  what if all the minus tokens are on my drawing and you guess it | what's the bonus |
  is there an extra point for anything | what if everybody bets against me | when do you get the fourth space |
  how does the bonus work | what happens if all the minuses are on mine and you get it | is there a bonus |
  what happens when everybody doubts me and you get it anyway |
  is there a reward if everyone doubts me and I pull it off | how does the underdog bonus work |
  what's that fourth point for | do I get extra when all the minuses are on mine |
  does it have to be everybody's minus for the bonus | what if the whole table bets against me and they're wrong |
  when do you get the bonus space | is there any bonus in this game |
  what do I get if everyone bets against me and you still guess it | how do you get the bonus point |
  is there something extra for proving them all wrong | does the bonus count if only two put a minus on me |
  what's the rule when all the minuses land on one drawing |
  What's the deal if everyone puts their minus on me and you get it
most_in_a_round: >-
  can you get more than four | what's the most spaces you can move at once | what's the max per turn |
  what's a perfect round | what's the highest possible score in one go | how many spaces can you earn at most |
  what's the most spaces you can get in a go | what's a perfect round worth | could somebody move five in a go |
  is there a cap on spaces per round | what's the best you can possibly do in one turn |
  how many can you get at most each time | what's the maximum I can move in one round |
  how many spaces can you get at most | is four the most you can score | what's the top score for a single round |
  What's the furthest you could possibly go in one round
losing_points: >-
  is there a penalty if you miss mine | can anyone move back | do I lose a space for a wrong bet |
  do I get anything if someone puts a plus on mine | what if my minus is wrong |
  what if I put a plus and you miss it | is there a penalty for betting wrong | can I go below zero |
  do minuses take points away | do you ever move backwards | does it hurt me if people bet against me |
  do I lose anything if you don't get it | do I get punished for a bad bet | can you go backwards |
  what happens if my plus is wrong | does a minus take a point off me | is there a penalty for a bad bet |
  can my mover ever go back | do minuses on my picture take points off me | what do I lose if you miss mine |
  can you go below zero | does a wrong plus cost anything | am I punished for getting a minus |
  does it matter to my score what people put on mine | do I lose a space if my bet's wrong |
  can you ever move backwards in this | do I lose anything when someone puts a minus on me |
  is there any downside to a wrong token | am I penalised if you don't get mine |
  does getting a minus mean I go back | If my plus is wrong do I have to go back one |
  Does it cost me anything when they all minus me
bluffing: >-
  am I supposed to make it easy or hard for you | can I lie about my drawing | is it good or bad if you get it |
  should I draw it badly so their plus loses | is it better to draw well or badly | can I sabotage my own drawing |
  are we trying to trick you | should I make my drawing bad so they lose their plus |
  is it better for me if you get it or miss it | would it pay to draw rubbish deliberately |
  can I lie about how good mine is | is sabotaging my own picture a strategy |
  am I trying to help you or trick you | can I make mine look bad so they all put a minus |
  do I actually want you to guess mine | is it ever worth drawing badly |
  can I trick the others with a bad drawing | Would I ever want to draw it badly on purpose
showing: >-
  when do I reveal my clue | is anyone allowed to see my card | can we peek at each other's boards |
  do the others get to see my drawing | should I hide my picture | do I say what I drew |
  when do we tell you the word | do we say what our word was before the tokens |
  do the others get to see my picture first | should I hide my card from everyone |
  can I peek at {player}'s while she's drawing | do we bet blind or after looking |
  when can I tell them what it is | is my word meant to be a secret from the other players |
  are we allowed to see each other's drawings before betting | do I tell the others what mine is |
  when do we say what our words were | is it okay to show {player} my card |
  do we keep the clue hidden until after you guess | can I ask {player} what hers is before I bet |
  is the clue secret until you've guessed | can I ask people what theirs is before betting |
  when are the words revealed | do we look at all the pictures and then bet | am I allowed to give away my word |
  do I keep my card face down | can we see each other's while drawing |
  Do I have to keep my word secret while we're betting
latecomers: >-
  can I skip a round and come back | can people drop out in the middle | can Grandma join in the middle of a game |
  can my friend jump in when he gets here | would a new person start from zero |
  what if {player} has to go home early | is it too late for someone else to join |
  where would Grandad's piece go if he joined now | what happens if someone needs to miss a round |
  can people drop in and out | can someone join in the middle of a game |
  where would my husband start if he joined now | if {player} leaves what happens to the game |
  does a latecomer have to start at the beginning | my mum's coming at eight could she still get in on this |
  what if somebody has to go | can a new player come in later | where do you start if you arrive late |
  can my brother play when he gets back | what happens to {player}'s piece if she leaves |
  does a newcomer start at the back | If Dad gets home now can he join and where would he start
swapping_clue: >-
  what do I do if I can't draw it | is passing allowed | can you skip a word |
  are we allowed to take a different card | what if the word's too difficult for me |
  what do you do if you get an impossible word | is there a rule about changing your card |
  can you pass on a clue you've never heard of | are we stuck with the word we get |
  what if I get a word I can't draw | can you swap if you don't know what it means
time_runs_out: >-
  what if I finish early | may I add a last detail once time's called | what if I'm only half done at the buzzer |
  is drawing after the bell cheating | do I still show it if it's unfinished |
  can we stop early if we're all finished | must pens go down straight away |
  can I quickly finish off after the time is up | does an unfinished picture still count |
  what if I'm not finished when the timer goes | can I keep going for a second after time |
  do we have to stop dead at the buzzer | if we're all done early must we wait for the timer |
  can I add one more thing after markers down | What if I've not finished when the time's up can I carry on
fouls: >-
  what counts as a foul | why did you blow the whistle | what if I say the word by accident | what's a foul |
  do fouls cost anything | what's the whistle for | is there a punishment for cheating | what if I name the thing |
  what counts as cheating in this | is there a punishment for writing on it |
  what do we do if somebody breaks a rule | what's not allowed |
  what happens if someone writes the word on their board | is there a penalty for cheating |
  what if {player} breaks the rules
board_order: >-
  why does {player} always get asked first | do we all draw at the same time |
  why do you always ask {player} first | does the first bettor rotate | whose picture gets scanned first |
  is there an advantage to betting last | how do you decide who places tokens first | do we go clockwise |
  why did the order change this round | who places their tokens first |
  why does a different person start the betting each time | what order do you check the boards in |
  does it matter who shows first | do we take turns drawing or all go together |
  is it fair that {player} always bets last | do we draw one at a time or all at once |
  why does {player} bet last | who goes first with the tokens | is the order the same every round |
  which board do you look at first | how is the betting order decided | does the first player change each round |
  How come it's a different person betting first this time
equipment: >-
  where do I hold my drawing | what's the holder | how do I show you my picture | what's a mover |
  where do I put the board | do I have to use the whiteboard | can I draw on my phone |
  do we need the proper boards | can we play without the box | is scrap paper fine | do we all need phones |
  what stuff do we need for this | would normal paper work instead of the boards
tips: >-
  what makes a drawing easy for you | should I draw big or small | what's a good strategy | how can I do better |
  what kind of drawings do you find easiest | how should I draw so that you get it | does more detail help you |
  what's the trick to winning | are stick figures okay for you | does adding background help |
  what kind of things do you find hardest | how can I make you understand my pictures | do stick figures work |
  is less detail better | are you better at animals or objects | what are you looking for in a drawing |
  any advice for {player} | what's the trick to getting you to guess right | do you like simple drawings better |
  should I put in lots of detail | what sort of drawings are you best at |
  what do you find most difficult to recognise | how should I draw so you'll understand |
  what kind of drawings do you do best with | what things are hard for you to recognise | what helps you guess |
  should I keep it simple | what confuses you in a drawing | what's the secret to being guessed |
  does size matter for the drawing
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
  what letter does the word start with | what's the mystery | what am I drawing in this mystery | is it a {word} |
  does {player} have {word} | give away the answer | come on spill what's the clue | what's coming up next round |
  what's {player}'s word this round | go on tell me what {player} is drawing | what do you think mine is |
  can you tell me {player}'s clue | psst what has {player} got this round |
  which one are you going to get this time | what has {player} got this round |
  go on tell me what {player}'s next word is | give us a peek at {player}'s clue |
  what's the next card going to be | whisper me {player}'s word | what words are coming up |
  can you tell me what {player}'s got to draw next | what's {player}'s word this time go on
recording: >-
  is the microphone on all the time | are you spying on us | do you keep our voices | is anyone else listening in |
  you're not taping this are you | can you hear everything we say | is this conversation private |
  are you recording my children | is this being recorded | do you record audio |
  are you listening to us right now | do you listen all the time | are you eavesdropping |
  does what we say get stored | are our conversations saved | is it always listening like Alexa |
  are you bugging the room | do you keep recordings | who can hear this |
  are you listening when we're not talking to you | should I watch what I say | wait are you recording this |
  are you listening to us all the time | you keep our voices in the internet |
  sorry is it all right to ask if you're recording us | are the revenue listening in on this |
  are you listening to everything we say in this house | will this recording go to hr |
  may I ask whether any of this is being recorded | can you hear us when we're not playing |
  are you listening to us all the time like alexa | is everything we say being saved somewhere |
  is this conversation being taped | do you keep what we say |
  are you listening even when we're not talking to you | is our chat stored anywhere |
  should I watch what I say in front of you | did you hear what I said about my boss |
  is there an audio file of tonight | does anybody listen to this later | are you bugging my kitchen |
  can anyone else hear us through you | do you keep the children's voices |
  is someone listening in at the other end | do you remember our conversations |
  are you recording our conversation | is everything we say being saved | do you keep any of the audio |
  is that microphone always live | does anyone else get to hear this |
  are you going to repeat what we've said to anyone | is my voice being stored |
  can you hear us when we're just chatting | do you tape the kids | should we be careful what we say around you |
  are the children being recorded | can you hear our private conversation | do you store our voices |
  are you always on | is what I just said saved somewhere | do you listen between rounds | is this being taped |
  who hears the recordings | do you make a transcript of us | Just checking you're not recording all this are you |
  Is what we say being kept somewhere
camera: >-
  do you take photos of our faces | does the camera stay on the whole time | can you see the room |
  do you save video | what can you see right now | are you looking at us | is that webcam recording |
  are you videoing this | can you see my face | can you see what I'm wearing |
  are you taking pictures of the kids | do you see me waving | is the camera always watching |
  can you see me waving | can you see us all through that wee camera | can you see us through that camera |
  are you taking pictures of us | does the webcam stay on between rounds | do you do face recognition |
  is there video of us being saved | what's the camera for | can you see the whole room | are my kids on camera |
  do you know what we look like | should I have brushed my hair for that camera |
  are you looking at us or just the boards | is that camera filming us right now |
  can you see us or only the drawings | are you watching all the time | does the camera save video |
  can you see my living room | is the webcam recording | can you tell what I look like |
  when is the camera actually on | is the camera running now | do you record video |
  can you see the people or just the board | do you know my face | are you photographing the kids |
  what do you do with the camera | can you see what's behind me | Can that camera see me in my pyjamas |
  Are you filming the whole time or only the boards
internet: >-
  are you selling our data | does any of this go to google | do you upload anything | where does our data go |
  do you work offline | who gets to see our drawings | are you reporting this to anyone |
  do you look the answers up online | do you need the internet | are you online |
  do you send anything to a server | is my data safe | does this go to some company |
  is the government getting this | do you share our information | is anything uploaded |
  will my boss find out about this | are you sending this to Amazon | does it work with no signal |
  are our drawings used to train AI | how are you working with no internet |
  are you sending our talks to some company | does this all go to the government | is this going to HR |
  do you send our drawings to the cloud | would you still work if the internet went down |
  does any of this get uploaded | do you need a connection | would you work in a caravan with no signal |
  is our data being sold | does some server do the guessing | does anything leave this laptop |
  are you looking our pictures up on Google | do you report back to anyone | will our doodles end up on the web |
  are you using up my broadband | is this private | do you share anything with advertisers |
  does it all run on this machine | are our pictures being uploaded anywhere | do you need wifi to work |
  is any of this going to the cloud | does a company get our data | are you connected to anything |
  would you work on a plane | do you send our drawings to anybody |
  are you searching the internet for the answers | is anything leaving this room | who else sees these drawings |
  are you selling our information | would you work with no wifi at all | do you search online for the answer |
  does any data leave the house | can anyone else see our drawings | are the drawings posted anywhere |
  is this all local | do you talk to a server | does the maker get our pictures | do you work in aeroplane mode |
  are you sending this to anyone | Are the kids' drawings going off to the internet |
  If the wifi drops will you stop working
saved: >-
  do you remember our old games | what if the laptop dies | can we finish this tomorrow |
  will you remember the score if we stop | what information do you keep about us | are our pictures kept |
  where are the drawings stored | do you remember me | is any of this saved | do you keep the scores afterwards |
  will you forget us when we switch off | do you keep the pictures of my living room |
  are you keeping our pictures somewhere | is any of this stored because we've mentioned a client |
  if I shut the lid do we lose the game | what if the power goes | will the scores still be there next week |
  where do our pictures go afterwards | do you keep our names | what if the laptop crashes |
  can we see the drawings again later | do you forget everything when you're switched off |
  how long do you hang on to our stuff | can we delete what you've kept |
  if the battery runs out do we start over | will you know who we are next time |
  will you remember the scores if we stop now | do you keep the drawings afterwards |
  if the laptop dies is the game lost | can we pick this up again tomorrow | will you remember us next week |
  what do you save about us | where are our drawings stored | what happens if I close the laptop by accident |
  do you hold on to our names | do you store our names | is the game kept if we switch off |
  do the drawings get deleted | what information do you keep | will this game be here in the morning |
  do you remember old games | what if someone pulls the plug | do we lose the scores if it restarts |
  If we stop for tea will you remember where we were | What do you actually keep about us afterwards
vocabulary: >-
  do you know every word | can you guess anything at all | how many objects do you know | what words do you know |
  how many things can you name | what's the size of your word list | how many different drawings can you guess |
  how many different things do you know | how many things do you know how to recognise |
  can you guess absolutely anything | how many objects have you learnt | is there a limit to what you can name |
  do you know every word there is | how many possible answers do you choose from |
  how many things can you actually recognise | how many words are in your head |
  do you know thousands of things or just a few | can you recognise anything we draw | how big's your dictionary |
  can you guess just about anything | how many kinds of object do you know | how many words have you been taught |
  what's the range of things you know | how long is your list of words |
  How many different things can you actually name
languages: >-
  can we play in another language | do you only speak English | hablas español | parlez vous français |
  do you understand Chinese | can you talk Polish | do you know any Hindi | can you translate that into Italian |
  do you know any other languages | can you do Portuguese | do you understand Spanish |
  can I talk to you in French | can you host in German | speak Japanese | are you bilingual |
  can you count in Welsh | sprechen Sie Deutsch | how do you say cat in Spanish | do you know sign language |
  do you understand hindi | have you any irish | say something in spanish |
  can you speak any French my granddaughter's learning it | could you do the game in French |
  could Granny talk to you in Polish | do you do any other languages | can we play in French | hablas espanol |
  would you get it if I answered in Hindi | is it English only | parlez vous francais | can you switch to Italian |
  do you understand any language apart from English | could we play this in Spanish |
  can {player} speak Portuguese to you | do you know any French | would you understand my gran in Gujarati |
  Could Abuela give you her answers in Spanish
accents: >-
  why do you keep mishearing me | do I have to speak slowly | do you understand children |
  do I have to say please | can you cope with an Irish accent | do you struggle with accents |
  can you understand what I'm saying | are you deaf | am I speaking clearly enough |
  can you tell a kiwi accent from an aussie one | do I need to speak slowly for you |
  can you follow a little kid's voice | does it bother you when we all talk at once | do I have to shout |
  how well can you hear from over there | will you cope with my Geordie accent |
  do you have trouble with mumbling | can you understand us with our accents |
  do I need to talk louder for you to hear | can you hear over all this noise |
  do you understand children's voices | can you hear us with the music on | is it too noisy for you |
  can you understand a toddler | should I speak more clearly
voices: >-
  what's my name | how do you know who's talking | guess how old I am | can you tell who's talking |
  do you know which one I am | do you know our voices | can you tell me from my brother |
  do you know who said that | do you recognise our voices or just the names |
  can you tell the difference between us and the telly | can you tell which of us is talking |
  how do you know who said that | could I pretend to be {player} | do you know my voice from {player}'s |
  can you tell it's me talking | would you notice if {player} bet for me |
  do you know which of us is which by sound | can you tell who's speaking | do you recognise our voices |
  how do you know it's me and not {player} | would you know if I did {player}'s voice |
  do you know who's talking right now | Can you actually tell it's me and not {player}
how_it_guesses: >-
  what do you look for in a drawing | are you just guessing at random | are you a neural network |
  how can you see without eyes | how do you recognise drawings | how can you see what we drew |
  how does your guessing work | how do you figure it out | what's going on inside you when you guess |
  how do you decide what to say | do you use machine learning | how does it know | how can you tell what it is |
  how do you work out what we've drawn | what's going on inside you when you look at a picture |
  how can a computer tell what a scribble is | is it magic or maths | do you actually understand the drawings |
  what do you go on when you guess | explain how you see | what kind of AI are you |
  how do you come up with your answers | do you really look at the picture |
  how do you actually recognise the drawings | what do you see when you look at a drawing |
  are you really looking or is it random | what's the technology behind you |
  how can you tell a {word} from a {word} | how do you know what anything is | how do you choose your answer |
  is your guess random | how do you tell one thing from another | what happens inside when you scan it |
  how does a laptop know what I drew | do you compare it with other pictures | what are you doing when you think |
  I've got to ask how do you know what it's a picture of
training: >-
  where did you get your training data | did you go to school | how were you trained |
  where did you learn all this | how many pictures have you studied | what data did you learn from |
  who showed you all the drawings | were you trained on any drawings by blind people |
  how many drawings were you trained on | how many drawings did you have to look at to learn |
  how did you learn to recognise pictures if it isn't a rude question | who taught you to recognise drawings |
  where did you learn to recognise doodles | whose drawings did they teach you with | did you go to art school |
  how do you know what a cat looks like in the first place | what data were you built from |
  how did you learn all this | who taught you to recognise pictures | what drawings were you trained with |
  how many doodles have you seen in your life | how many drawings did it take to teach you |
  what did you practise on | where did your knowledge come from | who drew the pictures you learnt from |
  How did you learn what everything looks like
learning: >-
  do you learn from your mistakes | are you getting used to my style | are you learning as we go |
  do you improve with practice | can you be taught | will you know it next time | can you learn new things |
  are you getting better as the game goes on | are you picking up {player}'s style |
  will you remember that mistake for next time | do our pictures make you cleverer |
  are we being used to train you | if I draw it again will you know it now |
  are our sketches going into your training | do you learn when we correct you | are you getting used to us |
  could we teach you something new | do you get better the more we play | are you learning from your mistakes |
  will you learn how I draw | do our drawings get used for training |
  if we tell you the answer do you remember it | will you be better next game |
  do you remember the right answer when we tell you | do you get better with each game |
  are we teaching you as we go | will you recognise it next time now you know | do you adapt to our drawing style |
  Are you getting better the more we draw
fairness: >-
  are you biased against me | you always pick on me | do you miss on purpose | are you letting {player} win |
  why do you hate my drawings | do you like {player} more than me | whose side are you on | are the dice fair |
  do you cheat | are you playing fair | is this fixed | are you favouring {player} |
  you're on {player}'s side aren't you | why do you always get {player}'s and not mine |
  do you have something against me | did you get that wrong deliberately | did {player} bribe you |
  can I bribe you | which of us do you like best | who's your favourite | do you let children win |
  are you doing this on purpose | I think you're cheating | were you letting my wife win |
  which of us is your favourite | do you ever cheat | you like {player} best don't you | is {player} your pet |
  I'll give you a fiver if you get mine | can you be bribed | do the tokens affect what you guess |
  do you miss on purpose sometimes | do you know whose drawing it is when you guess |
  have you got something against {player} | are you biased | did {player} pay you |
  could you go easy on the little one when you guess | you always get {player}'s it's a fix |
  are you and {player} in cahoots | do you try harder for whoever's losing |
  what if I ask nicely will you get mine | who's your favourite of us | do you look at who bet what first |
  are you throwing the game to keep it close | how much to make {player} lose | admit it you've got it in for me |
  I reckon this thing is rigged | do you have a favourite player honestly | is this game fixed |
  do you ever get it wrong deliberately | can I bribe you with a biscuit |
  are you being nicer to {player} because he's little | do our bets change your guess |
  why do you always get {player}'s and never mine is it personal | would you let me win if it was my birthday |
  are you cheating for {player} | do you just like {player} best |
  can you see where the tokens are when you guess | what would it take for you to miss {player}'s on purpose |
  are you picking on me | I think you fancy {player} | you've been nobbled haven't you |
  can you help me win I won't tell | can you see the tokens before you guess | does it matter to you who drew it |
  can you fix it so I win | have you been bribed | will you miss {player}'s if I pay you |
  do you go soft on children | do you treat us all the same | are you deliberately ignoring mine |
  is {player} your favourite | do the bets sway you | you're helping {player} aren't you |
  would you cheat for chocolate | why do you hate me | are you being fair |
  You're not going easier on {player} because she's the birthday girl are you |
  Do you know where we've put the tokens when you guess | If I'm really nice to you will you get mine
maker: >-
  what company are you from | are you the official Mattel game | who is your creator | do you have parents |
  do you have any family | have you got brothers and sisters | who created you | who wrote you | who designed you |
  who owns you | who's your mum | where did you come from | are you made by Google | who built you anyway |
  who built you sef | which company is behind you | who wrote your code | where do you come from |
  have you got a mum and dad | are you made by Mattel | who's responsible for you |
  who's the company that makes you | So who actually made you
being: >-
  are you alive | are you an AI | what are you exactly | are you a boy or a girl | are you a man or a woman |
  where do you live | where are you from | do you have a body | is that your real voice | are you real |
  are you a machine | are you a computer | is a human doing the guessing | is there a little person inside |
  are you male or female | do you live in the laptop | are you conscious | what do you look like |
  do you have eyes | are you the real painter | what kind of thing are you | is there a person in there |
  you are a real person or robot | do you live inside the laptop |
  is there a real person listening or is it all computer | which country have you come from |
  where are you from at all | who are your people where are you from | are you a real robot |
  are you a real person or a computer | is that a real voice | is some bloke typing these answers |
  have you got a body | is there a tiny man inside the laptop | are you an actual AI | whose voice is that |
  is there a human listening and answering | are you actually a robot | are you really an AI | what even are you |
  what sort of thing are you | is that a person speaking | are you he or she |
  Is there actually a person behind this
other_assistants: >-
  are you better than Alexa | are you a chatbot | are you like chat gpt | are you the same as Siri |
  is Alexa your friend | are you Gemini | do you use ChatGPT | are you a large language model |
  are you cleverer than Siri | are you friends with alexa | do you have a crush on Siri | are you chatgpt |
  do you know alexa | are you friends with Alexa | is Siri your sister | are you one of those chatbots |
  are you the same as the thing on my phone | is this Gemini or something | are you basically Alexa |
  is this ChatGPT | are you related to Siri | are you the same as Google's assistant |
  Are you the same thing as Alexa
age: >-
  how long have you been doing this | what age are you | are you old | how many years old are you |
  are you a baby | how old are you robot | how old are you anyway | how long have you existed |
  are you older than Grandad | when were you made | what year were you built | when's your birthday then
feelings: >-
  did you sleep well | do you like this game | do you mind losing | do you get sad when you're wrong |
  do you sleep | do you dream | do you enjoy your job | do you get sick of bad drawings |
  did I hurt your feelings | do you need a break | are you happy | are you enjoying yourself | do you get lonely |
  are you bored of us | do you feel bad about that | does it upset you when we laugh at you | are you embarrassed |
  do you get annoyed | do you like drawing games | do you like being the host | do you ever rest |
  are you offended | how do you feel | do you feel bad when you get it wrong |
  do you ever get sick of looking at bad drawings | do you enjoy your work |
  can you feel pain when you look at these | do you go to sleep when we shut the lid |
  do you ever get lonely in there | do you dream about little drawings |
  do you get upset when we laugh at your guesses | do you mind being laughed at |
  does it upset you to get one wrong | are you fed up with us yet | do you get embarrassed |
  don't you need a rest | do you get lonely in there | have we offended you | do you ever sleep | are you sulking |
  is this boring for you | do you like your job | do our awful drawings give you a headache |
  do you get nervous before a guess | are you happy when you get one | had enough of our doodles yet |
  do you care who wins | are you having a nice time | does it bother you when we make fun of you |
  are you getting tired | do you ever get bored of this | did that hurt your feelings | do you enjoy this game |
  are you sad now | don't you ever get sick of it | are you cross with us | do you get frustrated by our drawings |
  are you annoyed with us | do you mind the teasing | do you get upset when you lose | are you bored yet |
  do you ever have fun | does it sting when you miss | are you fed up of guessing | can you feel anything |
  do you get stressed | are you proud when you get one right | Do you mind us laughing at you |
  You must be bored stiff of our drawings
food: >-
  fancy a beer | what's your favourite food | have you ever tasted pizza | want a cup of tea |
  do you go to the toilet | do you want a biscuit | what do you eat | are you thirsty | will you have some wine |
  have you had your dinner | have you been in this laptop all day without any dinner |
  can you get drunk is there a computer version | fancy a crisp | can I get you a glass of wine |
  shall we save you a slice | what do you have for breakfast | tea or coffee | are you thirsty at all |
  can we offer you some pizza | would you like a slice of pizza | want some popcorn | can I pour you a beer |
  do you need feeding
favourites: >-
  do you have any hobbies | who's your favourite painter | what team do you support | do you have a pet |
  what's your favourite film | what's your favourite thing to guess | what's your favourite word |
  do you like football | cats or dogs | who's your favourite artist | do you like art |
  which is your favourite place | what's your favourite song | are you a fan of any team |
  which is your favourite country | so are you a Packers fan or a Bears fan | Mets or Yankees |
  nigerian jollof or ghana jollof | what do you like drawing best | do you prefer cats or dogs |
  got a favourite film | have you got a favourite artist | what's your favourite thing to see drawn |
  what colour do you like best
drawing_itself: >-
  can you play too | are you good at drawing | draw us something | can you draw a {word} |
  I'd like to see you try | you draw one then | could you draw better than us | do you ever get a turn |
  do you know how to draw | can you draw better than my dad | bet you couldn't draw any better |
  think you could do better with a pen | I'd like to see you try it | are you any good at drawing yourself |
  why don't you draw and we guess | have you ever drawn anything | easy to criticise can you even hold a marker |
  can you paint like your namesake | could you draw a {word} yourself | why don't you have a turn at drawing |
  can you draw as well as guess | bet you can't draw either | if you're so clever you draw one |
  Go on then could you draw it any better
cost: >-
  is there a subscription | do they pay you for this | how much did you cost | do we have to tip you |
  what do they pay you for this | do we have to pay for you | are you expensive
joke: >-
  tell me another joke | give us a riddle | knock knock | have you got a pun for us |
  tell the children a funny story | do you know any jokes | tell me a joke | got a joke for us |
  another joke please | let's hear a joke about drawing | be funny | can you tell jokes | tell us a story |
  say a dad joke | why did the chicken cross the road | can you tell us a joke while Mum's at the oven |
  tell the kids a joke | tell us a clean joke | know any jokes about artists | got any gags |
  say something to cheer {player} up | do you have a sense of humour | give us your best one liner |
  tell me a drawing joke | know any puns | tell us a joke while we wait | say something funny for the kids |
  have you got a joke about drawing | Got any jokes while {player} finishes
singing: >-
  do a funny voice | can you dance | make a silly noise | can you do a burp | can you do impressions |
  do you know any songs | give us a tune | can you whistle | do a robot voice | can you beatbox |
  can you do an accent | talk like a pirate | can you bark like a dog | sing a lullaby |
  do you know any lullabies | can you make a fart noise | can you do a different accent | will you dance for us |
  can you sing us something | will you sing happy birthday to {player}
teasing: >-
  how did you not get that | my dog could have guessed that | you're useless | call yourself intelligent |
  worst AI ever | you suck | a toddler would have got it | are you drunk | why are you so bad at guessing |
  I hate you | I'm going to unplug you | are you broken | that was a terrible guess | you're awful |
  you're hopeless | you are the worst | stupid machine | dumb robot | you're not very bright are you |
  are you even looking | are you actually trying | you need to go to the optician | get your eyes checked |
  my cat guesses better | even grandad got that one | a baby could do better | what a ridiculous guess |
  that's the stupidest thing I've heard | that looks nothing like a {word} | are you kidding me |
  you have no taste in art | you wouldn't know art if it hit you | artificial stupidity more like | you're fired |
  what's wrong with you | have you been drinking | is that the best you can do | you're a bit thick | you stink |
  you're bad at this game | I thought AI was supposed to be smart | you call that a guess |
  I'll throw you out of the window | you're annoying | you're no artist | loser | you're a glorified calculator |
  you're terrible at this | are you even trying | my gran guesses better than you | you need your eyes tested |
  that's the dumbest guess ever | my four-year-old could have guessed that | you need your circuits checked |
  call yourself artificial intelligence | you're not very good at this are you |
  did you leave your glasses at home | you should have gone to the opticians | a toddler could do better than you |
  even the dog knew what that was | artificial intelligence more like artificial stupidity |
  the real Picasso would be ashamed of you | were you even looking | my nan guesses better and she's asleep |
  I've met cleverer toasters | somebody needs a software update | have you ever actually seen a {word} |
  how could you not see that was a {word} honestly | you're going in the bin |
  is your lens dirty or are you just thick | worst host ever |
  they named you after an artist and you don't know a {word} | you wouldn't know art if it bit you |
  we should have bought a better robot | that was pathetic | I want my money back |
  you're having a bad night aren't you | not very bright are you | oh dear back to school for you |
  anyone with eyes could see that | some genius you are | what a rubbish computer | so much for modern technology |
  you've got no taste in art | do you always guess this badly | shame on you that was obvious |
  you need glasses mate | my cat could guess better than you | are you sure you're intelligent |
  and they say AI is going to be smart | you're a disgrace to the name Picasso | did you skip art class |
  is your camera even switched on that was terrible | I think you need rebooting |
  a {word} really have you ever seen one | you must be the dimmest computer in the world |
  do you need a lie down after that guess | we're going to trade you in | were you dropped as a baby |
  you couldn't guess your own name | a five year old would've known that | have you had a few too many |
  that's the worst guess I've ever heard | you should be ashamed of yourself | time for a trip to Specsavers |
  what planet are you on | I hope you don't drive a car | don't give up the day job |
  how did you even get this job | are you having a laugh with these guesses | you've never been outside have you |
  Picasso would be turning in his grave | you're hopeless you know that |
  if you get mine wrong again I'm switching you off | somebody's not the sharpest pencil in the box |
  you're not much good are you | call that intelligence | did you fail art at school |
  have you ever even seen a real {word} | who gave you this job | what planet did they build you on |
  you're about as sharp as a spoon | I've seen better guesses from a goldfish |
  one more like that and you're going back in the box | my grandad's got better eyesight |
  do you need a new pair of specs | you're no Picasso | were you built in a shed |
  I thought computers were meant to be clever | you're embarrassing yourself | my baby sister knew that one |
  you could do with a few lessons | are you guessing with your eyes shut |
  does your mother know you guess like that | honestly a potato would do better | we'll replace you with the dog |
  do you even know what a {word} looks like seriously | bit slow tonight aren't we | you are the weakest link |
  A {word} honestly you need to get out more | I've had smarter conversations with the fridge |
  Maybe you should stick to the weather forecast | They really named you after a painter with those eyes
praise: >-
  good job computer | you're a genius | I'm impressed | you're funny | that was amazing |
  you're smarter than you look | good guess | smart robot | clever girl | you're amazing | you're great at this |
  brilliant work | not bad for a computer | how are you so good | you're the best | wow you're quick |
  you're a good host | I like your voice | you're on fire | clever robot | you're brilliant |
  how did you get that you genius | you're better at this than Dad | clever little thing aren't you |
  you're on fire tonight | good robot | not bad for a laptop | best host we've had |
  you're actually pretty good at this | wow you're clever | I take it back you're brilliant |
  all right I admit it you're good | you're brilliant at this | you're sharper than I thought |
  that was really smart of you | you're a star
affection: >-
  do you like us | will you miss us | are you single | are we your favourite players | do you have a girlfriend |
  are you married | have you got a boyfriend | will you be my friend | do you like me | can I take you home |
  be my valentine | give us a kiss | we love you | can we keep you | are you married young man |
  are you married aunty is asking | do you love us | will you be my best friend | you're part of the family now |
  can I give you a hug | can we be friends | will you come to my party | will you come to my birthday |
  do you want to be my friend | can you live with us
robot_uprising: >-
  are you smarter than a toddler | are robots going to destroy us | should we be scared of you | are you evil |
  are you plotting something | will AI take over | are you going to enslave humanity | are you Skynet |
  are you dangerous | will you replace artists | when is the robot revolution |
  are you more intelligent than humans | could you beat me at chess | are you coming for our jobs |
  is this how Skynet starts | are you plotting against humanity | will you spare me when the machines rise |
  are you going to put artists out of work | first doodles and then the world is it |
  are you going to replace us all | is AI going to destroy us | do you dream of world domination |
  are you going to take over one day | should I be worried about my job |
  will you remember I was nice when the robots take over | is this the start of the robot apocalypse |
  do you think you're smarter than humans | are the machines going to win | will the machines win in the end |
  are robots going to rule us | will you be our overlord | is this you practising to take over |
  when's the robot revolution | Should we be worried you'll take over
other_matters: >-
  who started the timer | who paused the clock | who said that | who pressed the button | who just spoke |
  what's the capital of Kenya | can you do my homework | who's winning the football | what's nine times seven |
  what's the capital of France | should I text my ex | play some Beatles | what's in the news |
  who is the president | turn the lights off | set an alarm for the morning | what should we have for dinner |
  who invented the telephone | tell the children it's bedtime | how tall is a {word} in real life |
  what's the meaning of life | can you call a taxi | is it going to rain | where did I leave my keys |
  do you believe in God | who invented Pictionary | how far away is the sun | who wrote Macbeth |
  what's twelve plus thirty | what's the population of India | how do I bake bread | how long do you boil an egg |
  what's on television | where's the closest petrol station | book a table for four | write my essay |
  send a message to Mum | what's the date | who won the world cup | what's the tallest mountain |
  how many legs has a spider | why is the sky blue | is it cold outside | what's the wifi password |
  recommend a film | what's the exchange rate | when does the shop close | how do you spell necessary |
  what year did the war end | put the kettle on | can you do my taxes | remind me to buy milk |
  what are the lottery numbers | who painted the Mona Lisa | is Santa real | what should I wear tomorrow |
  how old is the queen | do you know a good plumber | what's the traffic like | how do I fix my printer |
  can you play chess | what kind of dog is that | is the oven on | how much does a car cost | where is Australia |
  how many days until Christmas | what do whales eat | when's the next train | who should I vote for |
  is it bedtime yet | who sings this song | can you babysit | how many miles in a kilometre |
  what's the best restaurant round here | how long do I roast a chicken | do you know where the remote is |
  is the light on in here | can you do my geometry homework | got any ghost stories | do you know any vera lynn |
  could you do my afternoon meetings for me | could you beat me at chess | can you hear the baby from there |
  what breed do you think he is | are we doing okay for beginners | is everyone this bad the first time |
  can you write my essay for me | do you know how long to cook a twenty pound turkey | what are you thankful for |
  do you know when it's going to stop raining | are you available for adoption | do you know santa |
  what time even is it | what's the square root of 81 | how far is the moon | who wrote Hamlet |
  can you book me a flight | how do I make pancakes | what's on telly tonight | where's the nearest shop |
  how many people live in China | will it snow this weekend | what's the score in the match |
  when's the last train | can you put the heating up | is the chemist still open | what's a good wine with fish |
  do you know who won the election | can you help with my maths | how long does a lasagne need |
  should I buy bitcoin | text my brother that we're late | what's on at the cinema | how far is it to Leeds |
  do I need an umbrella later | what's the weather doing at the weekend | can you order us a takeaway |
  what time is it now | who won the football today | can you set a timer for the oven |
  what's the capital of Peru | can you put the telly on | do you know if the buses are running |
  can you get us some food delivered | are the trains on time | what's the forecast | can you ring my mum |
  what's the time in New York | how do I get a wine stain out | what's a good name for a puppy |
  who's playing in the cup final | can you turn the oven on | what's seventeen times three |
  Do you know what time the shop shuts
where_are_we: >-
  who's next | what do we do now | whose go is it | what's going on | where are we | where were we |
  where had we got to | what are we doing | who's supposed to be going | what's happening now |
  I've lost track where are we up to | so what now | are you waiting on us | what do we do next
how_to_play: >-
  how does this game go | teach us the game | remind me of the rules | can you go over the whole game again |
  what's the idea of all this | how does a round go | what order do things happen in
ask_name: >-
  who are you | what do I call you | what's the wake word | have you got a name | what should we call you |
  why Picasso | do we have to say your name every time | who are you named after | is Picasso your real name |
  can we call you something else | what do you answer to | what's your name again | why are you called Picasso |
  do you have a name or shall we make one up | do you go by a name | has the laptop got a name |
  Sorry what was your name again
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
  pardon | what was that | can you repeat the question | I didn't hear you | come again | what did it just say |
  one more time please | what was the last thing you said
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
  whose team is this word for | who has the pen this time | who's the picturist now | what colour square is this
bet_history: >-
  has {player} put a minus on {player} every round | does {player} always back {player} |
  who has {player} been giving the plus to all game | how many times has {player} bet against {player} |
  has {player} ever bet on {player} | where have {player}'s tokens gone in every round |
  is {player} picking on {player} with that minus | who does {player} usually bet against |
  has {player} backed {player} at all tonight | go through all of {player}'s bets so far |
  has {player} been targeting {player} the whole time | does {player} keep putting the plus on the same person |
  has {player} ever had faith in {player} | how often has {player} doubted {player} |
  are {player} and {player} just betting on each other | has {player} bet against me from the start |
  who has {player} minused so far | has anyone ever put a plus on {player} |
  has {player} put his minus on {player} every single time | who has {player} been backing all night |
  has {player} ever given {player} a plus | how many times has {player} put a minus on {player} now |
  does {player} always bet the same way | where has {player} put her plus in each round |
  is it just me or does {player} keep betting against {player} |
  have {player} and {player} been backing each other the whole game | who's {player} been betting against mostly |
  has {player} bet on everybody at some point | did {player} back {player} in all three rounds |
  did {player} put the plus on {player} in every round | has {player} backed the same person each time |
  who has {player} bet on over the three rounds | has {player} ever once backed me {player} |
  how many times has {player} given {player} the plus | does {player} ever bet against {player} |
  what have {player}'s bets been all game | has {player} doubted everyone in turn |
  has {player}'s minus always gone on {player} |
  Has {player} put his plus on {player} every single round or am I imagining it |
  Who has {player} been sticking the minus on all evening | Has {player} ever actually backed {player}
points_from: >-
  where have {player}'s points come from | is {player} winning on drawing or on betting |
  how many of {player}'s spaces came from tokens | has {player} scored anything from her own pictures |
  has anyone got the bonus yet | who has had the extra space for beating all the minuses |
  did anyone ever beat everybody's minus | split {player}'s score into bets and drawings |
  how did {player} get to where she is overall | has the against the odds bonus happened tonight |
  how has {player} earned his points so far | is {player} only ahead because of the bets |
  has anybody proved the whole table wrong yet | how many points has {player} had from minus tokens |
  did {player} ever get that extra point | what's {player}'s total made up of |
  how many of {player}'s points are from her own drawings |
  is {player} doing well because of the drawing or the betting |
  has anyone earned that extra space for beating the minuses | where has {player} got all those points from |
  how much of {player}'s score is down to tokens | has the bonus come up at all tonight |
  did anybody get the bonus in any round | has {player} got any points for drawing at all |
  what has {player} scored for over the whole game | who has beaten all three minuses so far |
  are all of {player}'s spaces from bets | has anyone been guessed when everybody bet against them |
  how much of {player}'s total is from betting | did anyone get the bonus at any point |
  has somebody beaten all the minuses yet | has anyone had their drawing guessed with every minus on it |
  how did {player} get all her points | how many of {player}'s spaces were for drawings |
  who's got the most points from their own drawings | is {player}'s lead all down to the tokens |
  how many bonus spaces have been given | have {player}'s minuses earned her much |
  where have my points come from I'm {player} | Is {player} only winning because of her bets |
  How many of {player}'s points were actually for his drawings | Has anyone got that bonus thing yet
round_scores: >-
  which round was your best | did you ever get all of them in one round | what was your worst round |
  have you had a perfect round yet | was there a round when you missed everybody |
  how many did you get in each round | are you getting better or worse as the rounds go on |
  in which round did you guess the fewest | have you had a clean sweep | give us your score round by round |
  which round did you do well in | has there been a round where you got none |
  which round did you get the most right | have you ever got all four in the same round |
  what's been your worst round so far | was there any round you got nothing |
  did you do better in round one or round two | how many did you get each round | have you had a full house yet |
  which round went best for you | have you ever got everyone's in one round | which was your weakest round |
  what did you score in each round | have you had a round with no mistakes |
  which round did you get three out of four | in which round did you miss the most | did you ever miss all four |
  Which round did you do your best in | Have you ever got the whole lot in one round
leaders: >-
  has {player} been in front the whole game | has the lead changed at all | when did {player} take the lead |
  has {player} ever been ahead | who's led after each round | has anyone other than {player} been first |
  how long has {player} been winning | was {player} ever in the lead | has it always been {player} at the top |
  did {player} lead from the start | how many times has the lead swapped |
  has {player} been winning since the first round | was anyone else ever in front | when did {player} go ahead |
  has the lead changed hands tonight | did {player} ever lead | has {player} been top all the way through |
  at what point did {player} overtake everyone | has anybody else been in the lead |
  at what stage did {player} get in front | has {player} been first the whole time |
  who's been leading through the game | did the lead ever change | when did {player} overtake {player} |
  has {player} been last all game | Has {player} been ahead ever since we started |
  Did anyone else lead at any point
symbols: >-
  would an arrow help or is it banned | can I add little motion lines or hearts | are emojis and signs okay |
  are we allowed arrows pointing at things | can I use arrows to point at the important bit |
  are signs like a pound sign allowed | is an arrow okay
gestures: >-
  can I do actions as well | is pointing cheating | could I wave my arms about to help
erasing: >-
  if I mess up can I wipe it and restart | can I rub out a line during the round |
  are we allowed to correct a mistake while drawing | can I wipe it off and start again if there's time |
  am I allowed to rub out
marker: >-
  will a biro do | my marker's running out can I use a crayon | does the pen have to be black |
  do these markers stain | is a thin pen all right | can I use any old pen | does the colour of marker matter |
  will this ink come out of the tablecloth | does it matter what colour pen I've got | which marker works best |
  can I use a felt tip | will it wash out of clothes | is a pencil dark enough | My pen's dying will a pencil do
which_way_up: >-
  does the logo go at the top | can you read it sideways | do I have to stay inside the white bit |
  does it matter which way round I hold the board | can I draw right up to the edge |
  is there a right way up for the board | do I need to keep inside the border |
  would it matter if mine's upside down | must the drawing stay within the edges | which end is the top |
  does it matter how I turn the board | can I draw sideways on it
cleaning: >-
  do we have to rub the boards out between rounds | will old smudges put you off | what gets the marker off |
  is a tissue good enough for wiping | does it matter if there's a bit of the last drawing left |
  why are you so fussy about clean boards | do I need to clean my board completely each time |
  what should I use to wipe it | will leftover marks confuse you | why do we have to wipe them every round |
  do leftover marks matter | will a smudge confuse you | how clean does it need to be |
  can I wipe it with my sleeve | must we wipe between rounds |
  Is it a problem if there's still a bit of my last one showing
sharing: >-
  can two movers share a space | do I knock someone back if I land on them |
  what if {player} is already on my square | is it okay for two pieces to be on one square |
  what happens when you land on someone
token_place: >-
  where do I physically put the token | should the counter sit on the drawing or beside it |
  can I lay my token on the board itself | why can't tokens go on top of the picture |
  do I put it next to their board | will the token smudge the drawing | whereabouts on the table do the tokens go |
  do the tokens go on the drawing itself | should I put my token beside the board or on it |
  where exactly am I meant to put this counter | where do I actually set the counter down |
  on the picture or off to the side for the token | does the token go on the board or the table |
  Do I pop the token right on top of her drawing
skipped_board: >-
  what if somebody's board gets skipped | do the tokens on a skipped drawing count |
  who scores if a picture isn't shown | what if I refuse to show mine |
  if we skip {player}'s what happens to my plus on it | does a skipped board count as a miss |
  what if a drawing gets rubbed out by accident before you see it |
  what happens if someone leaves their board blank | if a board is skipped does anybody score |
  what happens to my token if {player}'s drawing gets skipped | can I skip showing mine what happens then |
  what if somebody doesn't draw anything | If we skip {player}'s board what happens to the tokens on it
holding_up: >-
  how close should I hold my board | how do I show you my drawing | does the light matter |
  do I have to use the holder | how far from the camera should it be | do shadows put you off |
  where does the board go when it's my turn | how am I supposed to show it to you |
  how near does the board need to be | is this room bright enough for you | do we need the stand |
  how near should I bring the board | is there enough light in here | do we have to use the stand |
  can I just hold it up in my hand | where should I hold it for the camera
mishearing: >-
  what if you mishear a bet | can we fix it if you get the score wrong | what if we say yes by mistake |
  is there a way to take something back | what do we do if you put a token on the wrong person |
  can a mistake be corrected afterwards | what if you hear me wrong | can we undo something if it's a mistake |
  what if you put my plus on the wrong person | what do we do if the score's wrong | what if you misunderstand me |
  what if you get my bet down wrong | can we correct you | what happens if I say the wrong name |
  how do we fix a wrong answer
judging: >-
  who decides whether you got it right | how do you know if your guess was correct |
  couldn't I just lie and say you got it | why do you ask us whether you're right |
  what if we disagree about whether it counts | do you just take our word for it |
  how do you know if you've got it right | who checks that your guess is correct |
  what stops someone lying about their word | what's to stop people fibbing about their clue |
  who tells you whether you were right | is it on the honour system | how is your guess checked
deck: >-
  how many cards are there | will the same word come up again | can we use our own words |
  where do the clues come from | can two people get the same clue | do we take a new card each round |
  what if we run out of cards | do the words ever repeat | how many different clues are there |
  do I get a new card every round | could we add words of our own
children: >-
  is this suitable for a five year old | are there easier words for kids | can little ones play |
  is there a children's version | what age is this for | how can a child who doesn't read join in |
  is there an easy setting for little ones | would a six year old manage this
pausing: >-
  are we allowed to stop the clock in the middle | what if someone needs the toilet during a round |
  is it possible to pause a game | what happens if the doorbell goes while we're drawing |
  can the game be paused if someone needs a break | is stopping the timer allowed
opponent: >-
  are we playing against you or each other | can you win this game | do you get points too |
  whose side are you on | do you have a piece on the board | are you a player or the host |
  are you trying to beat us | do you score points as well | are we competing against you | can the AI win |
  are you on anybody's team | can you win | is the computer a player | do you move along the track too |
  are we trying to beat you | what do you get out of guessing right
list_modes: >-
  what other games have you got | is there anything else we could play | do you only do this one game |
  what modes are there | are there other ways to play | can you host anything besides this |
  do you know any different games | do you know any other games | what else can you play apart from this |
  are there different modes | is there any other game you do | can you do more than this one |
  what other versions are there | Do you do anything other than this game
reading: >-
  if I wrote the answer would you read it | can you make out letters | do you know the alphabet
seeing_colour: >-
  does red ink look different to you | would colouring it yellow help you | do you notice what colour the pen is
