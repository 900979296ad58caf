# A first game, what suits a family, past games, and the AI's own guesses and words.
language: en
lists:
  nth:
    values:
      - {in: first, out: "1"}
      - {in: second, out: "2"}
      - {in: third, out: "3"}
      - {in: fourth, out: "4"}
      - {in: fifth, out: "5"}
      - {in: last, out: last}
  length:
    values:
      - {in: "(short|shorter|quick)", out: short}
      - {in: "(normal|full|regular)", out: normal}
      - {in: "(long|longer)", out: long}
intents:
  greet:
    data:
      - sentences: ["(hello|hi|good evening|good morning|good afternoon) [there]"]
  thanks:
    data:
      - sentences: ["(thanks|thank you) [very much]"]
  list_modes:
    data:
      - sentences: ["(what|which) games (are there|do you have|can we play)"]
  never_played:
    data:
      - sentences: ["(I've|we've|I have|we have) never played [this] [before]", "(it's|this is) (my|our) first (time|game)"]
  pick_nth:
    data:
      - sentences: ["[the] {nth} one"]
  practice_round:
    data:
      - sentences: ["[let's] (do|play|have|try) a practice round"]
        slots: {switch: "on"}
      - sentences: ["skip the practice [round]", "no practice [round]"]
        slots: {switch: "off"}
  set_length:
    data:
      - sentences:
          - "[let's play|let's have|make it|play] a {length} game"
          - "[let's play|make it|play] first to {space:length} [wins]"
  set_easy:
    data:
      - sentences: ["[give us] (easy|easier) (words|clues) [for {player}]", "give {player} (easy|easier) (words|clues)"]
        slots: {switch: "on"}
      - sentences: ["(normal|harder|no more easy) (words|clues) [for {player}]"]
        slots: {switch: "off"}
  kids_game:
    data:
      - sentences: ["[let's play|make it] [a] (kids|kid's|children's) (game|mode)"]
        slots: {switch: "on"}
      - sentences: ["(kids|kid's|children's) (game|mode) off"]
        slots: {switch: "off"}
  set_music:
    data:
      - sentences: ["[turn|switch] [the] music {switch}", "(turn|switch) {switch} the music"]
      - sentences: ["no [more] music"]
        slots: {switch: "off"}
  last_winner:
    data:
      - sentences: ["who won (last time|the last game)"]
  records:
    data:
      - sentences: ["(what are|tell us|tell me) the records", "who has won the most [games]"]
  head_to_head:
    data:
      - sentences: ["who has won more {player} or {player:other}", "how often has {player} beaten {player:other}"]
  show_gallery:
    data:
      - sentences: ["show [us|me] the (drawings|gallery|pictures)"]
  save_keepsake:
    data:
      - sentences: ["(save|print) (this|the) (game|drawings) [for the fridge]"]
  second_guess:
    data:
      - sentences: ["what (was|were) your (second|other) (guess|guesses)"]
  why_guess:
    data:
      - sentences: ["why did you (think|say|guess) that"]
  learn_word:
    data:
      - sentences: ["learn this [it's|it is|this is] [a|an] {word}", "learn the word {word}"]
  list_words:
    data:
      - sentences: ["(what|which) words have (we taught you|you learnt|you learned)"]
  forget_word:
    data:
      - sentences: ["forget the word {word}"]
