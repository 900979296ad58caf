# Answers to the host's questions before a game.
language: en
lists:
  mode:
    values:
      - {in: "(versus|[pictionary] (versus|vs) AI)", out: versus}
      - {in: "free play", out: free}
      - {in: "(co-op|coop|co op|cooperative)", out: coop}
      - {in: "practice", out: practice}
      - {in: "classic [pictionary]", out: classic}
  colour:
    values: [red, blue, green, yellow, purple, orange, pink, teal]
  clue_colour:
    values: [red, blue]
  name:
    wildcard: true
  names:
    wildcard: true
  letters:
    wildcard: true
intents:
  choose_mode:
    data:
      - requires_context: {topic: mode}
        sentences:
          - "{mode} [mode]"
      - requires_context: {topic: between_games}
        sentences:
          - "([let's] play|switch to|we want) {mode} [mode]"
      - sentences:
          - "(let's play|switch to) {mode} [mode]"
  name_players:
    data:
      - requires_context: {topic: names}
        sentences:
          - "[it's|we are|we're|the players are] {names} [are playing|is playing]"
      - requires_context: {topic: only_colours}
        sentences:
          - "no (it's|we are|we're) {names}"
  count_players:
    data:
      - sentences:
          - "(there are|we're|we are) {count} [of us|players]"
          - "{count} (of us|players)"
  use_colours:
    data:
      - sentences:
          - "[just] use (colours|colors)"
  rename:
    data:
      - sentences:
          - "[no] (change|rename) {player} to {name}"
          - "[no] [it's] {name} not {player}"
          - "[no] not {player} [but|it's] {name}"
  choose_colour:
    data:
      - sentences:
          - "{player} (is|wants|wants to be|takes) {colour}"
  spell_name:
    data:
      - sentences:
          - "[no] {player} is (spelt|spelled) {letters}"
          - "spell {player} [as] {letters}"
  pronounce:
    data:
      - requires_context: {topic: read_back}
        sentences:
          - "[no] {player} is pronounced {name}"
      - metadata: {wake: true}
        sentences:
          - "(pronounce|say) {player} (as|like) {name}"
  choose_clue_colour:
    data:
      - requires_context: {topic: clue_colour}
        sentences:
          - "[the] {clue_colour} [clues|ones|side]"
      - sentences:
          - "(use|play) [the] {clue_colour} clues"
