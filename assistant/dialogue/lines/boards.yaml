# Asking for boards, guessing, and verdicts.
boards:
  ask:
    first: "{name}, your board in the holder, please. Logo up, and hands clear."
    say: ["{name}, your board, please.", "{name}, you're next.", "Let's see yours, {name}."]
    brief: "{name}'s board."
    help: &board_help >-
      I'm waiting to see {name}'s drawing. If I don't notice it, say “scan now”.
      You can also say “skip {name}”, or tell me whose board it is.
  ask_to_show:
    first: "{name}, hold your drawing up to the camera, and keep it still."
    say: ["{name}, hold yours up.", "{name}, you're next.", "Let's see yours, {name}."]
    brief: "{name}'s board."
    help: *board_help
  ask_phone: "{name}, send me your drawing from your phone."
  ask_picture:
    first: "{name}, show me your board: give me a picture of it, or draw it on the page."
    say: ["{name}, your board, please.", "{name}, you're next.", "Let's see yours, {name}."]
    brief: "{name}'s board."
    help: Type slash show and the name of a picture of {name}'s board, or use the page. Or say “skip {name}”.
  handed_in: "{name}'s drawing is next."
  early: I'll keep that one for {name}.
  turning: Let me turn it round.
  skipped: Skipping {name}. That board scores for nobody.
  again:
    first: Okay, another look. That's for a wrong or hidden board, mind, not a second try.
    say: Okay, another look.
  check_again: Take back the verdict, and look at {name}'s board again?
  as_thought: Yes, I have it as {name}'s.
  reassigned: Oh, it's {name}'s!
  description: "{name}'s drawing: {description}."
  undescribed: I have no description of {name}'s drawing.

guess:
  ask_sure:
    first: "{name} drew {word:a}! Am I right? Say yes or no."
    say: ["{name} drew {word:a}! Am I right?", "That's {word:a}! Right, {name}?", "Easy, {name}: {word:a}! Yes?"]
    brief: "{word:A}, {name}?"
    help: &verdict_help >-
      I guessed {word:a} for {name}'s board. Say yes or no, or “it was” and your clue.
      If I saw the wrong board, say “scan again”.
  ask_unsure:
    say: ["Hmm. Is it {word:a}, {name}?", "Tricky one, {name}. Could it be {word:a}?", "Maybe {word:a}, {name}?"]
    brief: Maybe {word:a}, {name}?
    help: *verdict_help
  ask_no_idea:
    say:
      - No idea, {name}! Say “it was”, and your clue.
      - You've beaten me, {name}. No idea! Say “it was”, and your clue.
    brief: No idea, {name}. It was?
    help: I have no idea what {name} drew, and that's a miss. Say “it was” and your clue, or just say no.
  others: My second guess was {word:a}, and then {third:a}.
  no_others: That was my only idea.
  no_reason: I can't tell you any more. It was a feeling.
  reason: What counted most was {reason}.
  tell_sure: ["{name} drew {word:a}!", "That's {word:a}, {name}!"]
  tell_unsure: ["Hmm, {name}. I'll say {word:a}.", "For {name}'s, my guess is {word:a}."]
  tell_no_idea: ["{name}, I have no idea!"]

verdict:
  got: {say: [Got it!, I knew it!, Lovely drawing!, Hooray!], brief: Got it.}
  missed: {say: [Oh dear., You fooled me!, Missed it., Never mind!], brief: Missed.}
  got_known: ["And {word:a} it is!", "{word:A}! I got it."]
  nearly: It was {word:a}! That was my {place} guess.
  too_shy: It was {word:a}! That crossed my mind, but I didn't say it, so it's a miss.
  missed_known: ["It was {word:a}! I'd never have guessed.", "Ah, it was {word:a}. I missed that one."]
  missed_quietly: And that's not it.
  never_learnt: I've never learnt to recognise “{word}”, so that board scores for nobody.
  check_clue: Was {name}'s clue “{word}”?
  check_change: Change the verdict on {name}'s board?
  now_got: So I did get {name}'s.
  now_missed: So I missed {name}'s.
  rescored: That changes the score. {standing}
  taken_back: That changes things, so put the movers back. {standing}

aim:
  far: a lot
  near: a bit
  closer: "{amount:cap} closer."
  farther: "{amount:cap} farther back."
  left: Board {amount} to your left.
  right: Board {amount} to your right.
  up: Board {amount} higher.
  down: Board {amount} lower.
  hold_still: Hold it still.
  too_dark: It's too dark. A brighter room would help, with no shadow on the board.
  glare: There's glare. Tilt the board a little.
  blank: That side is blank.
  covered: A hand is in the way.
  no_board: I can't see a board.

check:
  show: Give me a picture of it, and I'll tell you.
  clean: It's clean.
  not_clean: There's still ink on it.
  ink_left: There are traces of an old drawing. A damp cloth will shift them.
  fine: "It looks fine: clear lines, and all inside the edges."
  runs_off_edge: It runs off the edge.
  upside_down: The board is upside down.
  sideways: The board is on its side.
  tiny: It's very small. There's room to draw bigger.
  faint: The lines are faint. Any dark, round-tipped marker works.

refused:
  board_blank: That board is blank.
  board_too_dark: It's too dark for me to see that board. Try more light.
  board_glare: There's too much glare on that board. Tilt it a little.
  board_no_board: I can't see a board.
  board_covered: Something is covering that board.
  board_done: I've already had {name}'s board.
  verdict_first: One board at a time!
  judging_alone: I know that clue, so I'll judge it myself.
  no_drawing_wanted: I'm not waiting for a drawing from you.
  nothing_handed_in: You haven't handed a drawing in.
  no_board_seen: I haven't just looked at a board.
  no_verdict_yet: There's no verdict to change yet.
  no_guess_yet: I haven't guessed anything yet.
  clue_too_long: That's a lot for a clue. Say “it was”, and just the clue.
