# Each command in the host's own words: on its button, in "Minus on Ben?", and when it is offered.
# An entry is its words, or: say (the first of these whose slots are all given), group (none for what the host
# waits for), key (Space, Escape, or a letter that can be typed for it), and asks (a slot to type).
# `intent.value` stands in for `intent` where a slot has that value.
start_timer: {say: Start timer, key: Space}
pause_timer: Pause
resume_timer: Resume
restart_timer: {say: Restart the timer, group: Time}
remove_time: ["Take {seconds:time} off", Take time off]
add_time: {say: ["Add {seconds:time}", Add time], group: Time}
time_left: {say: Time left, group: Ask}
done: ["{player} is done", We're done]
take_break: Take a break
we_are_back: We're back
take_back: Change my drawing

place_token: "{token:cap} on {on}"
place_both: Both on {on}
place_all: Everyone's {token} on {on}
move_token: {say: ["{by}'s {token} to {on}", "Move the {token} to {on}"], group: Move a token}
same_as: Same as {player}
come_back: ["Come back to {player}", Come back to you]
pick: "{player}"
pick_token: "{token:cap}"
where_are_tokens: {say: "Where are the tokens?", group: Ask}
describe: {say: ["Describe {player}'s drawing", Describe the drawings], group: Ask}
describe.clarity: {say: ["Is {player}'s any good?", "Which is the clearest?"], group: Ask}
describe.shapes: {say: ["More detail on {player}'s", Describe the shapes], group: Ask}

"yes": {say: "Yes", key: "y"}
"no": {say: "No", key: "n"}
reveal_clue: {say: ["It was {word:a}", It was…], asks: word}
you_choose: You choose
pick_nth: Number {nth}

skip: {say: ["Skip {player}", Skip this board], group: Put things right}
scan_now: {say: Scan now, key: Space}
scan_again: {say: Scan again, group: Put things right}
turn_picture: {say: It was upside down, group: Put things right}
turn_picture.sideways: It was on its side
whose_board: {say: "That's {player}'s board", group: Put things right}
next_board: {say: "Here's {player}'s board", group: Put things right}
check_clean: {say: "Is my board clean?", group: Ask}
check_drawing: {say: "How does mine look?", group: Ask}
check_drawing.camera: {say: "Where's the camera?", group: Ask}
check_drawing.aim: {say: "Am I holding it right?", group: Ask}
learn_holder: {say: Find the holder, group: Game}
forget_holder: {say: We have no holder, group: Game}
choose_camera: {say: Use a phone as the camera, group: Game}
choose_camera.webcam: {say: Use the webcam, group: Game}
second_guess: {say: Your second guess, group: Ask}
why_guess: {say: "Why that guess?", group: Ask}
learn_word: {say: ["Learn {word}", Learn a word], group: Words, asks: word}
list_words: {say: Words we taught you, group: Words}
forget_word: {say: "Forget {word}", group: Words}

undo: {say: Undo, group: Put things right}
correct_name: You meant {player}
correct_token: You meant {token}
correct_verdict: {say: ["Change the verdict on {player}'s board", Change the last verdict], group: Put things right}
call_foul: ["A foul by {player}", A foul]
dispute_score: ["Check {player}'s score", Check the score]
move_player: {say: ["{player} {direction} {count}", "{team} {direction} {count}", "{player} {direction} one", Move somebody], group: Movers}
place_player: Put {player} on {space}
table_keeps_score: {say: We'll keep score, group: Game}
host_keeps_score: {say: You keep score, group: Game}
declare_winner: {say: "{player} won", group: Result}
declare_tie: {say: "{player} and {other} tied", group: Result}

score: {say: Score, group: Ask}
repeat: {say: Repeat, group: Ask}
help: {say: Help, group: Ask}
stop: {say: Stop talking, group: Speech, key: Escape}
wake: You called
greet: Hello
thanks: Thank you
why: {say: ["Why did {player} move?", "Why?"], group: Ask}
where_are_we: {say: "Where are we?", group: Ask}
who_is_left: {say: "Who's left?", group: Ask}
how_to_play: {say: "How do we play?", group: Ask}
never_played: New to the game
list_modes: List the games
rule_question: A question about the rules
ask: A question for me
explain_challenge: {say: "What's the challenge?", group: Ask}
ask_name: My name
ask_colours: Your colours
spell: {say: Spell that, group: Ask}
last_winner: {say: "Who won last time?", group: Past games}
records: {say: The records, group: Past games}
head_to_head: "{player} against {other}"
show_gallery: {say: Show the drawings, group: Game}
save_keepsake: {say: Save this game for the fridge, group: Game}

got_it: {say: Got it, key: Space}
my_clue: {say: ["{player}'s clue again", My clue again], group: Clues}
my_clue.screen: {say: Show my clue, key: Space}
my_clue.shared: {say: Show the word, key: Space}
my_clue.headphones: {say: "Read {player}'s clue", key: Space}
new_clue: {say: ["New clue for {player}", A new word], group: Clues}
hint: {say: ["Hint for {player}", A hint], group: Clues}
cannot_read: ["Another way to give {player} clues", Other ways to get a clue]
set_helper: ["{other} helps {player}", "A helper for {player}", A helper]
set_helper.off: No helper for {player}
choose_route: {say: ["{player}'s clues by {route}", "Clues by {route}"], group: Clues}
choose_clue_colour: {say: "Use the {clue_colour} clues", group: Clues}
join_code: {say: "Code for {player}", group: Players}
open_phones: {say: Let phones join, group: Players}
set_easy: {say: ["Easy words {switch} for {player}", "Easy words {switch}"], group: Clues}
kids_game: {say: "Kids' game {switch}", group: Game}

change_rate: Speak at {rate} words a minute
change_rate.more: {say: Faster, group: Speech}
change_rate.less: {say: Slower, group: Speech}
change_volume: {say: Louder, group: Speech}
change_volume.most: Full volume
change_volume.least: Lowest volume
change_volume.less: {say: Quieter, group: Speech}
change_detail: {say: More detail, group: Speech}
change_detail.less: {say: Less detail, group: Speech}
set_music: {say: "Music {switch}", group: Speech}
set_accessible: {say: ["Accessible mode {switch} for {player}", "Accessible mode {switch}"], group: Speech}
stretch_time: "{stretch} times as long to draw"
stretch_time.more: {say: ["More time for {player}", More time], group: Time}
stretch_time.less: {say: ["Less time for {player}", Less time], group: Time}
set_seconds: {say: ["Set the timer to {seconds:time}", Seconds to draw], group: Time, asks: seconds}
set_timers: {say: "Timers {switch}", group: Time}

choose_mode: {say: "{mode}", group: Mode}
set_length: First to {length}
set_length.short: {say: A short game, group: Length}
set_length.normal: {say: A full game, group: Length}
set_length.long: {say: A long game, group: Length}
last_round: {say: Make this the last round, group: Length}
finish_now: Stop and say who won
practice_round: {say: A practice round, group: Game}
practice_round.off: {say: Skip the practice, group: Game}
set_challenges: {say: "Challenges {switch}", group: Challenges}
allow_challenge: {say: "Bring back {challenge}", group: Challenges}
allow_challenge.off: {say: "Leave out {challenge}", group: Challenges}
skip_challenge: {say: Skip this challenge, group: Challenges}
resume_game: Carry on with the saved game
play_again: Play again
new_game: {say: New game, group: Game}
quit: {say: Quit, group: Game}

sit_out: {say: ["{player} sits this round out", Sit this round out], group: Players}
name_players: {say: ["The players are {names}", "Names, with commas"], asks: names}
count_players: {say: "{count} players", group: Players}
use_colours: {say: Use colours as names, group: Players}
choose_colour: {say: ["{player} is {colour}", "{player}'s colour"], group: Players, asks: colour}
rename: {say: ["Rename {player} to {name}", "Rename {player}", "Call somebody {name}"], group: Players, asks: name}
spell_name: Spell {player} as {letters}
pronounce: {say: ["Pronounce {player} as {name}", "Pronounce {player} as"], group: Players, asks: name}
join: {say: ["Add {name}", Add a player], group: Players, asks: name}
leave: {say: ["{player} has to go", Somebody has to go], group: Players}

set_giver: {say: You give the clues, group: Game}
set_giver.players: {say: We'll give the clues, group: Game}
set_referee: {say: "Referee {switch}", group: Game}
set_referee.none: Fouls cost nothing
set_referee.time: Fouls cost time
set_referee.card: Fouls cost the card
read_back: {say: Read that back, group: Ask}
next_step: {say: Next, key: Space}
previous_step: Back
first_step: Start over
ask_step: More about this step
ask_step.size: {say: "How big?", group: Ask}
ask_step.place: {say: "Where does it go?", group: Ask}
give_up: Give up

guess: {say: Guess, asks: word}
team_got_it: {say: ["{team} got it", "{player} got it", They got it], key: Space}
team_got_it.all_play: "{team} got it"
team_got_it.late: {say: "{team} got the last word", group: Put things right}
nobody_got_it: Nobody got it
overrule: {say: That doesn't count, group: Put things right}
whose_word: {say: "Who's drawing?", group: Ask}
rolled: {say: "Rolled {pips}", group: Our own die}
roll_die: {say: Roll for us, group: Our own die}
landed: {say: ["{square:cap}, {kind}", "{square:cap}", "{kind}"], group: Our own board}
choose_category: {say: "{category}", group: Put things right}
set_strictness: {say: "{strictness}", group: Strictness}
set_die: {say: Use our own die, group: Our own die}
set_die.off: {say: Use the host's die, group: Our own die}
set_board: {say: Use our own board, group: Our own board}
set_board.off: {say: Use the host's board, group: Our own board}
go_first: {say: ["{team} go first", "{player} goes first"], group: Players}
set_picturist: {say: "{player} draws instead", group: Players}
join_team: {say: ["Add {name} to {team}", "Add to {team}"], group: Players, asks: name}
name_team: {say: ["Call {player}'s team {name}", "Rename {player}'s team"], group: Players, asks: name}
set_teams: {say: ["The teams are {names}", "{count} teams", Teams], group: Players}
allow_category: {say: "Bring back {category}", group: Categories}
allow_category.off: {say: "Leave out {category}", group: Categories}
share_seat: ["{player} and {other} share a seat", "{player} and {name} share a seat", Share a seat]
shuffle_teams: Shuffle
swap_players: {say: ["Swap {player} and {other}", "Move {player}"], group: Players}
split_teams: "{names} against {others}"
