# The card of voice commands. Under each heading: what to say, and the intent that it must be heard as.
- heading: Any time
  phrases:
    Help: help
    Say that again: repeat
    Undo: undo
    What's the score?: score
    Where are we?: where_are_we
    Can I draw letters?: rule_question
    Stop talking: stop
    New game: new_game
- heading: Drawing
  phrases:
    Start timer: start_timer
    Pause the timer: pause_timer
    Resume: resume_timer
    How much time is left?: time_left
    We're done: done
- heading: Tokens and boards
  phrases:
    Plus on Ben: place_token
    Ana places minus on Cy: place_token
    Where are the tokens?: where_are_tokens
    Scan now: scan_now
    "Yes": "yes"
    No, it was glasses: reveal_clue
    Why?: why
- heading: Classic
  phrases:
    Owls got it: team_got_it
    Nobody got it: nobody_got_it
    That doesn't count: overrule
    We rolled a four: rolled
    Blue, All Play: landed
    Category action: choose_category
    Near enough: set_strictness
- heading: Co-Op
  phrases:
    Give me a hint: hint
    You give the clues: set_giver
    Next step: next_step
- heading: Playing by ear
  phrases:
    Accessible mode: set_accessible
    Speak faster: change_rate
    Louder: change_volume
    Give Ana double time: stretch_time
    Use phones: choose_route
    What's my clue?: my_clue
    Spell that: spell
    Is my board clean?: check_clean
    How does mine look?: check_drawing
