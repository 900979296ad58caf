# Drawing on the pages, and what only a page brings about.
pads:
  empty: "{name}'s pad is empty. Unless it's on paper, I'll skip it."
  photograph: "{name} is sending a photo."
  last_look: Time! One last look.
  not_passed_on: That would give it away, so I haven't passed it on.
  no_phones:
    say: Phones can't reach me just now. Shall I put the clues on the screen? Say “use the screen”, “use cards” or “use phones”.

word_list:
  read: "I have your list: {count:#word}."
  classic_only: Only Classic can use {words}, since I can't recognise them.
  more: "{count} more"
  unusable: I can't recognise any of them, so only Classic can use your list.
  too_late: A list can be given only while a game is being set up.
  dropped: Back to my own words.

refused:
  ask_the_table: That would change the game for everyone, so do it on the table's screen.
