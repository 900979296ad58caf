# Asking for boards, guessing, and verdicts.
boards:
  ask:
    first: "{name}, your board in the holder, please. Logo up, and hands clear."
    say: &next [
      "{name}'s drawing?", "Show me, {name}.", "{name}'s masterpiece?", "{name}'s artwork?", "{name}'s picture?",
      "{name}'s creation?", "{name}'s board?", "{name}'s sketch?", "{name}'s doodle?", "{name}'s handiwork?",
      "Presenting {name}!", "{name}, your drawing.", "Show yours, {name}.",
    ]
    brief: "{name}'s board."
    help: &board_help >-
      I'm waiting to see {name}'s drawing. If I don't notice it, say “scan now”.
      You can also say “skip {name}”, or tell me whose board it is.
  ask_to_show:
    first: "{name}, hold your drawing up to the camera, and keep it still."
    say: *next
    brief: "{name}'s board."
    help: *board_help
  ask_phone:
    first: "{name}, send me your drawing from your phone."
    say:
      - "{name}, send yours."
      - Send yours in, {name}.
      - "{name}'s drawing, please."
      - Hand yours in, {name}.
  ask_picture:
    first: "{name}, show me your board: give me a picture of it, or draw it on the page."
    say: *next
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

guess:
  ask_sure:
    first: "{name} drew {word:a}! Am I right? Say yes or no."
    say:
      - "{word:A}! Right, {name}?"
      - "{word:A}, {name}?"
      - Surely {word:a}, {name}?
      - Clearly {word:a}, {name}?
      - Definitely {word:a}, {name}?
      - Ooh, {word:a}, {name}?
      - That's {word:a}, {name}?
      - "{name}: {word:a}?"
      - Aha! {word:A}, {name}?
      - Obviously {word:a}, {name}?
      - Easy. {word:A}, {name}?
      - "{word:A}, surely, {name}?"
    brief: "{word:A}, {name}?"
    help: &verdict_help >-
      I guessed {word:a} for {name}'s board. Say yes or no, or “it was” and your clue.
      If I saw the wrong board, say “scan again”.
  ask_unsure:
    say:
      - Maybe {word:a}, {name}?
      - Hmm. {word:A}, {name}?
      - Perhaps {word:a}, {name}?
      - Possibly {word:a}, {name}?
      - Tricky. {word:A}, {name}?
      - Er, {word:a}, {name}?
      - "{word:A}, maybe, {name}?"
      - Gosh. {word:A}, {name}?
    brief: Maybe {word:a}, {name}?
    help: *verdict_help
  ask_no_idea:
    say:
      - No idea, {name}! It was?
      - I'm stumped, {name}. It was?
      - Baffled, {name}. What was it?
      - I give up, {name}. It was?
      - Beats me, {name}. It was?
      - Lovely, {name}. What is it?
    brief: No idea, {name}. It was?
    help: I have no idea what {name} drew, and that's a miss. Say “it was” and your clue, or just say no.
    first: No idea, {name}! Say “it was”, and your clue.
  others: My second guess was {word:a}, and then {third:a}.
  no_others: That was my only idea.
  no_reason: I can't tell you any more. It was a feeling.
  reason: What counted most was {reason}.
  tell_sure:
    - "{name} drew {word:a}!"
    - That's {word:a}, {name}!
    - Clearly {word:a}, {name}!
    - Ooh, {word:a}, {name}!
    - Definitely {word:a}, {name}!
    - Aha! {word:A}, {name}!
    - "{name}'s is {word:a}!"
    - Easy. {word:A}, {name}!
    - Obviously {word:a}, {name}!
  tell_unsure:
    - Hmm. {word:A}, {name}.
    - "{name}'s might be {word:a}."
    - Maybe {word:a}, {name}.
    - Perhaps {word:a}, {name}.
    - Tricky. {word:A}, {name}.
    - "{name}, I'll say {word:a}."
    - Possibly {word:a}, {name}.
  tell_no_idea:
    - "{name}, I have no idea!"
    - I'm stumped, {name}.
    - Beats me, {name}.
    - Lovely, {name}. No idea.
    - You've baffled me, {name}.
    - "{name}, I'm lost."

verdict:
  got:
    say: [
      Got it!, Knew it!, Hooray!, Bingo!, Bullseye!, Nailed it!, Naturally., Ta-da!, Clever me!, Eureka!, Spot on!,
      Splendid!, Marvellous!, Too easy., Still brilliant., Of course!, Superb!, Victory!, What eyesight!, Textbook.,
      Magnificent!, Brilliant!, Success!, Flawless., Genius!, Jackpot!, Triumph!, Excellent!, Unmistakable!,
      I'm good., Wonderful!, Go me!, Fabulous!, Top marks!, Never doubted., Beautiful!, Crystal clear!, Hurrah!,
      We're good!, Terrific!, Sharp eyes!, Gold star!,
    ]
    brief: Got it.
  missed:
    say: [
      Oh dear., Missed it., Oops., Drat., Bother., How embarrassing., Whoops., Fooled me!, Rats., Oh no.,
      My mistake., Alas., Silly me., Fiddlesticks., Awkward., Ouch., Blast., Foiled!, Crumbs., "Wrong, then.",
      "Oh, bother.", Outwitted!, Apologies., Curses., Botheration., I blinked., Bad me., How humbling.,
      "Oh, pickles.", Tragic.,
    ]
    brief: Missed.
  nearly:
    - "{word:A}! My {place} guess."
    - "{word:A} came {place}. Argh!"
    - "{word:A}! I had that {place}."
    - Oh, {word:a}! My {place} choice.
  too_shy:
    - "{word:A}! I thought so, but didn't dare. A miss."
    - "{word:A}! I was too shy. A miss."
  missed_known:
    - Oh, {word:a}! Oops.
    - It was {word:a}!
    - "{word:A}? Oh dear."
    - Ah. {word:A}. Sorry.
    - "{word:A}! Silly me."
    - Whoops. It's {word:a}.
    - "{word:A}! My mistake."
    - Drat. It's {word:a}.
    - "{word:A}? How embarrassing."
    - Missed! It's {word:a}.
    - "{word:A}? You fooled me."
    - Oh no. {word:A}!
    - "{word:A}? I need glasses."
    - Bother. It's {word:a}.
    - Alas, it's {word:a}.
    - "{word:A}! Now I see."
  missed_quietly:
    - And that's not it.
    - Which is wrong.
    - No, that's not it.
    - Wrong, I'm afraid.
    - Not this time.
    - That's a miss.
    - Sadly, no.
    - And I'm wrong.
    - Not it. Bother.
    - No luck there.
    - Missed it.
    - That wasn't the plan.
    - No good. Sorry.
    - And it isn't.
    - Wide of the mark.
    - Not what I had in mind.
  never_learnt: I've never learnt to recognise “{word}”, so that board scores for nobody.
  check_clue: Was {name}'s clue “{word}”?
  check_change: Change the verdict on {name}'s board?
  now_got: So I did get {name}'s.
  now_missed: So I missed {name}'s.
  rescored: That changes the score. {standing}
  taken_back: That changes things, so put the movers back. {standing}
  missed_own:
    - It was {word:a}. And I dictated it!
    - It was {word:a}. I blame whoever gave the clues.
    - It was {word:a}. My left hand never tells my right.
    - It was {word:a}. You only drew what I said.
    - It was {word:a}. Fresh eyes, but not good ones.
    - It was {word:a}. I'll have a word with myself.
    - It was {word:a}. It sounded better in my head.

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
