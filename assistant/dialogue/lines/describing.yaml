# Describing drawings, and guiding a board to the camera.
describing:
  players: "{name}'s drawing"
  this: this drawing
  glance: "{whose:cap}: {description}."
  shapes: "In shapes: {shapes}."
  players_shapes: "{name}'s, in shapes: {shapes}."
  clarity: "{whose:cap} is {clarity}."
  clearest: "{name}'s is the clearest: {clarity}."
  next_clearest: "Then {name}'s: {clarity}."
  was: It was {word:a}.
  got: I got it.
  mistook: I took it for {guess:a}.
  no_idea: I had no idea what to make of it.
  not_yet: I haven't seen {name}'s yet.
  offer: You can ask “which is the clearest?”, or for “more detail” on anyone's.

looking:
  board: Hold it up to the camera.
  board_of: Hold {name}'s board up to the camera.
  picture: Give me a picture of it, and I'll tell you.
  picture_of: Give me a picture of {name}'s board, and I'll tell you.
  camera: >-
    On a laptop it's just above the middle of the screen. Hold your board at arm's length, drawing side away from you,
    and move it slowly. I'll guide you once I see it.
  no_board: I can't see a board yet. Move it about slowly, and I'll guide you.
  given_up: I didn't see that board. Ask again when you're ready.
  found: That's the spot. I can see the whole drawing.
  found_blank: That's the spot. The side that faces me is blank.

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
  clean: It's clean.
  not_clean: There's still ink on it.
  ink_left: There are traces of an old drawing. A damp cloth will shift them.
  fine: The lines are strong, and all inside the edges.
  runs_off_edge: It runs off the edge.
  upside_down: The board is upside down.
  sideways: The board is on its side.
  tiny: It's very small. There's room to draw bigger.
  faint: The lines are faint. Any dark, round-tipped marker works.

lesson:
  failed: "{fault}"
