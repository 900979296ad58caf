# Lines that every mode uses. None may hold the wake word, or the host would wake itself.
mode_name:
  versus: Versus
  free: Free Play
  coop: Co-Op
  practice: Practice
  classic: Classic

game:
  okay: [Okay., All right.]
  my_name: "I'd wake myself by saying it, so I'll spell it: {letters}"
  check_switch: Leave this game and play {mode}?
  listening: [I'm listening., I'm all ears.]
  hello: [Hello!, Hi there!]
  welcome: [You're welcome!, My pleasure., Any time!]
  break:
    first: Take your time. The game is saved, and I'll be here.
    say: [Take your time., No rush., I'll wait.]
  away: I'll keep out of your way until you say “we're back”.
  back: Welcome back!
  check_leave: Take {player} out of the game?
  everyone: Everyone
  example_name: Ana
  space: space
  over:
    say: ["Say “play again” for a rematch.", "Fancy a rematch? Say “play again”."]
    help: Say “play again”, name another game, as in “let's play Co-Op”, or say “quit”.
  offer_resume: Welcome back! I have an unfinished game of {mode} with {names}. Shall we carry on with it?
  resumed: "Here's where we were. {title}. {standing}"
  check_new: Leave this game and start a new one?
  check_quit: Finished for now? Shall I switch off?
  goodbye: Thanks for playing. Bye!
  goodbye_saved: I've saved the game. Bye for now!

setup:
  hello: Hello! If anyone can't see well, tell me, and I'll describe everything.
  hello_again: Welcome back!
  same_players:
    say: Same {many} as last time?
    help: Last time it was {names}. Say yes, or tell me who's playing.
  same_player: Is that {names} again?
  mode:
    say: "Which game: Versus, Free Play, Co-Op, Practice or Classic? Or shall I choose?"
    help: >-
      Say “you choose”, or name a game. Versus and Free Play are for three or more, Co-Op for two, Practice for one,
      and Classic for two to four teams.
  guided: Leave it to me.
  new_here: Then I'll teach you as we go.
  by_colours: Then I'll call you by colours.
  so_far: I have {names}.
  new_name: What's their name?
  not_names: me|myself|i
  no_cards: Then I'll put your clues on the screen.
  phones_instead: Or I can open the game to your home network, and send {whose} by phone, to be read out there. Shall I?
  them: them
  offer_practice: New to this? Ask me for a practice round.
  mode_chosen: ["{mode}, good choice.", "{mode} it is."]
  names:
    first: Who's playing? Tell me all your names.
    say: Who's playing?
    help: >-
      List everyone in one go, as in “Ana, Ben and Cy”. Or say “three of us”, and I'll call you by colours.
      For a crowd, say “four teams”.
  one_name: What's your name?
  names_again: Sorry about that.
  seat: "{name} in {colour}"
  read_back:
    say: I have {seats}. Is that right?
    help: >-
      Say yes or no. Or fix one name, as in “change {first} to”, “{first} is spelt” or “{first} is pronounced”.
      You can also add or remove a player, or swap colours, as in “{first} is green”.
  joining: That makes {count}. Say “yes” when everyone is in.
  alike: "{names} sound alike to me. Shall I call you {colours} instead?"
  alike_in_play: "{names} sound alike to me, so use your colours if I mix you up."
  offer_mode: "{why} Shall we play {mode} instead?"
  offer_again: "{why} Shall I take the names again?"
  challenges:
    say: Do you want challenges, like drawing with your eyes shut?
    help: Say yes, and about one round in three has a twist. Or say no.
  cards:
    say: Do you have the game's cards?
    help: >-
      Say yes if you have the boxed cards or printed ones. Say no, and I'll put clues on the screen.
      Or say “use phones”, or “use headphones”.
  no_score: No score yet. We're still setting up.
  rules: >-
    In Versus you all draw at once, and bet on which drawings I'll guess. Free Play is the same with no timer.
    In Co-Op one of you describes and the other draws. Practice is just you and me. Classic is for teams, and people guess.

holder:
  put_board:
    say: Put a board in the holder, so that I can see where it is.
    help: Stand any board in the holder and take your hand away. Or say “we have no holder”.
  found: Found it. I'll look for boards there. You can take that one out.
  none: No holder, then. Hold your drawing up to the camera when I ask.

status:
  help:
    first: "{advice} At any time you can ask for the score, where we are or how to play, or say repeat, undo or stop."
    say: "{advice} You can also say score, repeat, undo or stop."
    brief: "{advice}"
  crowded: While it's noisy, say my name before a one-word command.
  where: "{title}. {standing}"
  waiting_for: Still to go, {names}.
  waiting_for_nobody: I'm not waiting for anyone in particular.

timer:
  count_in: Three, two, one, draw!
  untimed: No clock this time. Draw, and tell me when you're done.
  warning: "{seconds:time}."
  left: "{seconds:time} left."
  will_have: You'll have {seconds:time}.
  added: "{seconds:time} more. That leaves {left:time}."
  removed: "{seconds:time} less. That leaves {left:time}."
  paused:
    say: Paused. You have {seconds:time} left. Say “resume” when you're ready.
    brief: Paused on {seconds}.
  held: I'm holding the timer at {seconds:time} until it's back, or until you tell me to resume.
  resumed: "{seconds:time} to go. Three, two, one, draw!"
  up: [Markers down!, "Time's up, markers down!"]
  ended: Markers down!

undo:
  done: [Undone., I've taken that back.]
  PlaceToken: "Undone: {by}'s {token} on {on}."
  Scan: "Undone: the scan of {player}'s board."
  Judge: "Undone: the verdict on {player}'s board."
  StartDrawing: "Undone: the round hasn't started."
  StopDrawing: "Undone: back to drawing."
  HandIn: "Undone: {player}'s drawing."
  Finish: "Undone: {player} is still drawing."
  Join: "Undone: {player} isn't playing."
  Leave: "Undone: {player} is back."

deal:
  look_away:
    first: Everyone but {name}, look away from the screen. {name:cap}, read your clue, then say “got it”.
    say:
      - Only {name} may look.
      - This one is just for {name}.
      - Look away, except {name}.
      - A peek for {name}. Others, don't.
      - Nobody looks but {name}.
      - A secret for {name} alone.
      - Just {name} may look now.
      - All but {name}, look away.
      - Only {name} may peek.
      - Eyes off, except {name}.
      - "{name:cap} alone may look."
      - No peeking, except {name}.
      - Only {name} can look.
    help: Only {name} may look at the screen. {name:cap}, say “got it” to hide your clue, or ask for a new clue.
  when_ready:
    first: "{name:cap}, when the others have looked away, say “show my clue”."
    say: ["{name:cap}, ask for your clue when nobody's looking.", "Say “show my clue” when you're ready, {name}."]
  whose: Whose clue?
  another_card: Go ahead, take another card.
  hint: Hint {number} of {count}. {step}
  no_hint: I have no hint for that clue. If the drawing hasn't started, you can ask for a different word.
  no_hint_dictating: The shapes are all that you get! You can ask me how big one is, or where it goes.
  no_picture: I have no picture of this one
  hint_on_screen: There you are. Everyone else, keep looking away.
  hint_for_a_card: I have hints only for a clue that I dealt you. If yours is on a card, ask someone to whisper, or take another.
  explained: Shh, that could be somebody's clue! If it's yours, help is coming the same way that the clue did.
  explained_on_screen: Shh, that could be somebody's clue! If it's yours, say “show my clue”, and it will have a picture.
  hint_sent: "{name}, there's a hint on your phone."
  spelt_on_phone: "{name}, it's spelt out on your phone."
  check_phone: "{name}, your clue is on your phone."
  join_phone:
    say: "{name}, scan the QR code on the table page, and your clue will be on your phone."
    help: Scan the QR code on the table page, or say “code for {name}”. Or say “{name} uses cards”.
  private_ways: >-
    Anyone who can't read a card can get clues in private. Say, for example, “{name} uses a phone”,
    “{name} uses headphones” or “{name} uses card codes”.
  no_phone:
    say: I can't reach {name}'s phone, so the clue is waiting. Open your page, {name}.
    help: Wake the phone, or scan {name}'s code on the table page, or say “code for {name}”. Or say “{name} uses cards”.
  no_headphones:
    say: I have no headphones for {name}'s clue, and I won't say it aloud. Plug them in, or choose another way.
    help: Start me with the headphones named in the settings. Or say “{name} uses a phone”, or “{name} uses cards”.
  listening: "{name} is listening to a clue."
  take_headphones: "{name}, put the headphones on, then ask “what's my clue?”"
  failed: "{name}'s clue didn't get through the headphones."
  show_code:
    say: "{name}, take a card and show its code to the camera."
    help: Hold the card's code up to the camera, about a hand's length away, and keep it still.
  code_read: I've read {name}'s card.
  new_clue: A new clue for {name}.

route:
  of_all: Clues
  of_one: "{name}'s clues"
  cards: "{whose} come from cards."
  screen: "{whose} go on the screen, while the others look away."
  phone: "{whose} go by phone."
  headphones: "{whose} go to the headphones."
  codes: "{whose} come from a card's code, and I'll pass them on privately."

phones:
  check: Phones need me to open the game to your home network. Shall I?
  open: "Phones can join now. Scan the QR code on the table page, or go to {address} and ask me for a code."
  unavailable: "I can't open the game to phones. {fault}"
  code: "{name}'s code is {digits}."
  check_new_code: "{name} has a phone already, and a new code locks it out. Go ahead?"
  joined: A phone has joined as {name}.

adjusted:
  rate: "{rate} words a minute."
  volume: Volume {percent} percent.
  detail_brief: I'll keep it short.
  detail_normal: I'll explain things once.
  detail_full: I'll explain things every time.
  accessible_on: Accessible mode is on. I'll describe the drawings before the tokens, and guide your aim.
  accessible_off: Accessible mode is off.
  accessible_on_for: Accessible mode is on for {name}. I'll describe the drawings before the tokens, and guide your aim.
  accessible_off_for: Accessible mode is off for {name}.
  stretch: "{name} gets {stretch} times as long."
  usual_time: "{name} gets the usual time."
  seconds: The timer is set to {seconds:time}.
  length: First to {spaces} wins.
  music_on: Music is on.
  music_off: Music is off.
  timers_on: Timers are on.
  timers_off: Timers are off. Tell me when you're done.
  challenges_on: Challenges are on. Expect one now and then.
  challenges_off: Challenges are off.
  challenge_on: "{challenge} is back in."
  challenge_off: I'll leave out {challenge}.
  clue_colour: "{colour:cap} clues."
  pronounced: "{name}. I'll say it that way."

device:
  microphone_lost: "{fault} Until I can hear, type or use the page."
  hearing_lost: "{fault} Until I can hear, type or use the page."
  speaker_lost: "{fault} Until I can speak, read my lines here."
  voice_lost: "{fault} Until I can speak, read my lines here."
  headphones_lost: "{fault} Private clues will wait."
  camera_lost: "{fault} Until I can see, give me a picture or draw on the page."
  back: The {device} is back.
  slept: The computer was asleep, so I stopped the clock.
  problem: "{fault}"
  disk_full: "I can't save the game: {fault}. We'll play on, and I'll keep trying."
  disk_back: I can save again, and the game is safe.
  settings_unsaved: "I can't remember that for next time: {fault}"

refused:
  nothing_to_undo: There's nothing to undo.
  nothing_said: I haven't said anything yet.
  nothing_to_spell: I haven't said a word or a name to spell.
  not_your_move: A phone can only play for its own player.
  not_playing: "{name} isn't in this round."
  no_timer: There's no timer running.
  too_little_time: The timer has only {seconds:time} left.
  already_running: It's running, with {seconds:time} left.
  already_started: You've started already.
  not_shown_yet: There's no clue on the screen.
  no_clue_yet: No clue yet for {name}.
  clue_unknown: I didn't deal {name} a clue.
  too_late_to_peek: I can only show a clue before the drawing starts.
  too_late_to_swap: Clues can only be swapped before the drawing starts.
  no_private_route: I have no private way to reach {name}, and I won't say it aloud.
  route_in_use: This round's clues are already out. Ask me again before the next one.
  phones_closed: Phones can't join yet. Say “use phones” first.
  no_camera: I have no camera. Give me a picture, or draw on the page.
  no_tokens_here: This game has no tokens.
  no_challenges_here: Free Play has no challenges.
  too_few: This game needs at least {fewest} players, and I count {count}.
  too_many: That's more than I can seat. The most is {most}.
  practice_is_solo: Practice is for one player.
  name_taken: There are two players called {name}. Give one a nickname.
  name_too_long: A name can have {most} characters at most.
  name_unsayable: Each name needs a letter or a digit, and no control characters.
  name_is_me: I need a name for “me”. Say all the names again, with yours.
  names_unclear: I couldn't pick out the names. Say just the names, with “and” between them.
  how_many: How many of you are there? Say, for example, “three of us”.
  no_such_colour: The colours are {colours}.
