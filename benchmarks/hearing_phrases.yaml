# What the synthetic speakers say, by phase; model-written and model-labelled. A, B and C stand for players.
commands:
  ready:
    Start timer.: start_timer
    Start the timer, please.: start_timer
    Okay, start the timer.: start_timer
    We're ready.: start_timer
    Picasso, start timer.: start_timer
    What's the score?: score
    Who's winning?: score
    Say that again.: repeat
    Repeat.: repeat
    Undo.: undo
    Take that back.: undo
    Help.: help
    How do we play?: how_to_play
    Move A back one.: move_player A back 1
    B has to go.: leave B
    We'll keep score.: table_keeps_score
  drawing:
    Pause the timer.: pause_timer
    Picasso, pause.: pause_timer
    Resume the timer.: resume_timer
    How much time is left?: time_left
    We're done.: done
    A is done.: done A
  tokens:
    Place plus token on A.: place_token plus A
    Place minus token on B.: place_token minus B
    Plus on A.: place_token plus A
    Plus on C.: place_token plus C
    Minus on B.: place_token minus B
    Minus on C, please.: place_token minus C
    A places plus on B.: place_token A plus B
    B places minus on C.: place_token B minus C
    Um, put my plus on B.: place_token plus B
    Plus on A and minus on B.: place_token plus A; place_token minus B
    Minus on A, no, on C.: place_token minus C
    Picasso, minus on A.: place_token minus A
  scanning:
    Skip B.: skip B
    Scan again.: scan_again
    That's C's board.: whose_board C
  verdict:
    Yes.: "yes"
    No.: "no"
    Yes, that's right.: "yes"
    No, it isn't.: "no"
    No, it was a bicycle.: reveal_clue bicycle
    It was an umbrella.: reveal_clue umbrella
near_misses:
  ready:
    - Who started the timer?
    - Don't start the timer yet.
    - Don't start the timer.
    - Did you start the timer?
    - I didn't start the timer.
    - Should we start the timer?
    - Wait before you start the timer.
    - He started the timer.
    - We'll start the timer in a minute.
    - Where is the timer?
    - Start the dishwasher.
    - Start the car.
    - That's a smart timer.
    - We're not ready.
    - Are we ready?
    - I'm not ready yet.
    - Is everyone ready?
    - Nearly ready.
    - What a score!
    - What's the story?
    - What's the store called?
    - I don't know the score.
    - Who's whining?
    - A is winning.
    - Don't repeat that.
    - He always says that again.
    - I can't undo this knot.
    - Take that bag.
    - Help yourself.
    - Can you help me with the chairs?
    - That didn't help.
    - Stop kicking me.
    - Don't stop.
    - It's the next stop.
    - How do we pay?
    - B has to go first.
    - I have to go shopping.
    - Move the chair back.
    - It's a new game.
    - I saw a Picasso in Madrid.
    - Pick a card.
    - You're no Picasso.
  drawing:
    - Don't pause the timer.
    - Who paused the timer?
    - I'm not done.
    - Are you done?
    - I'm nearly done.
    - Well done.
    - A isn't done.
    - Is B done?
    - What have I done?
    - How much cake is left?
    - There's not much time left.
    - Pass the marker.
  tokens:
    - Don't put plus on A.
    - Who put minus on B?
    - Did you put plus on C?
    - Why is the minus on A?
    - I wouldn't put a plus on B.
    - Not minus on C.
    - Last time I had plus on A.
    - Should I put my minus on B?
    - Where's my plus token?
    - I lost my minus token.
    - Plus it's raining.
    - It's minus five outside.
    - Two plus two is four.
    - Put the kettle on.
    - Put it on the table.
    - Pass it on to A.
    - The drinks are on B.
    - Come on, C.
    - Mine is on the floor.
    - A, pass the crisps.
    - That's a plus.
    - Plus on the other hand.
    - Place the board on the table.
    - Blame it on B.
  scanning:
    - Don't skip B.
    - Why did we skip A?
    - Is that C's board?
    - That's not A's board.
    - I'm bored.
    - Never again.
    - Spain again.
    - Skip the dessert.
  verdict:
    - I don't know.
    - You know.
    - No idea.
    - No more crisps for me.
    - Yesterday.
    - I guess.
    - Say yes.
    - Is that right?
    - Nobody knows.
    - Let's go.
    - Turn right.
    - What's wrong?
    - Snow.
    - What a mess.
