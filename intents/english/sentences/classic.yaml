# Classic: the teams, the die, the squares, and who guessed the word.
language: en
expansion_rules:
  a_team: "[the|team] {team}"
  guessed_it: "(got|have got|has got|get|have|guessed) (it|that|that one|the word) [first|right]"
  the_die: "(die|dice)"
  we_are_on: "(we're on|we are on|they're on|(we|they|<a_team>) (landed|land|are|is) on|landed on)"
lists:
  pips:
    range: {from: 1, to: 6}
  square:
    values:
      - {in: yellow, out: object}
      - {in: blue, out: person}
      - {in: orange, out: action}
      - {in: green, out: difficult}
      - {in: red, out: pop_culture}
      - {in: purple, out: catch_all}
  category:
    values:
      - {in: "(object|objects)", out: object}
      - {in: "(person|place|animal|person place [or] animal)", out: person}
      - {in: "(action|actions)", out: action}
      - {in: difficult, out: difficult}
      - {in: pop culture, out: pop_culture}
      - {in: "(catch all|catchall)", out: catch_all}
  strictness:
    values:
      - {in: "(exact|strict) [word|words|guesses] [only]", out: exact}
      - {in: "word (forms|form)", out: forms}
      - {in: "(near|close) enough", out: near}
intents:
  team_got_it:
    data:
      - sentences:
          - "<a_team> <guessed_it>"
          - "{player} (got|guessed) (it|that|that one|the word) [first|right]"
          - "give (it|that|that one) to <a_team>"
      - requires_context: {topic: [between_words, which_team]}
        sentences:
          - "[no] (it|that) was <a_team>"
      - requires_context: {topic: guessing}
        sentences:
          - "(we|they|she|he) (got|guessed) it"
          - "[yes] (correct|that's it|that is it|that's right|that's correct)"
      # Only the picturist knows a word from the box, so this is them calling it.
      - requires_context: {topic: boxed_word}
        sentences:
          - "[yes] [you] got it"
      - requires_context: {topic: which_team}
        sentences:
          - "<a_team> [did]"
          - "{player} [did]"
  nobody_got_it:
    data:
      - sentences:
          - "(nobody|no one|neither team) (got|guessed) it"
          - "(we|they|<a_team>) (didn't|did not) (get|guess) it"
      - requires_context: {topic: guessing}
        sentences:
          - "([we|I] give up|we pass)"
          - "(time's|time is) up"
      - requires_context: {topic: which_team}
        sentences:
          - "(nobody|no one|neither [team]) [did]"
  overrule:
    data:
      - sentences:
          - "(that|it) (doesn't|does not) count"
          - "(nobody|no one) said (that|it)"
          - "(overrule [that]|you misheard)"
  rolled:
    data:
      - metadata: {examples: ["We rolled a four."]}
        sentences:
          - "(we|I|they|<a_team>) (rolled|threw) [a] {pips}"
          # "Rolled a" and "roll the" are the same sounds.
          - "(we|I|they|<a_team>) roll (a|the) {pips}"
          - "(we|I|they|<a_team>) got a {pips}"
      - requires_context: {topic: die}
        sentences:
          - "[it's|rolled] [a] {pips}"
  roll_die:
    data:
      - sentences:
          - "roll (the <the_die>|for us)"
  landed:
    data:
      - metadata: {examples: ["Blue, All Play."]}
        sentences:
          - "[<we_are_on>|it's] [a|an] {square} all play [square]"
          - "[<we_are_on>|it's] [an] all play {square}"
        slots: {kind: all_play}
      - sentences:
          - "<we_are_on> [a|an] {square} [square]"
          - "{square} square"
          - "(it's|that's) [a|an] {square} (one|square)"
      - sentences:
          - "[<we_are_on>] [a] wild [square]"
        slots: {kind: wild}
      - sentences:
          - "[<we_are_on>|we reached|we're at] [the] finish [square] [{square}]"
        slots: {kind: finish}
      - requires_context: {topic: landing}
        sentences:
          - "[it's] {square}"
      - requires_context: {topic: landing}
        sentences:
          - "[it's] [an] all play"
        slots: {kind: all_play}
  choose_category:
    data:
      - sentences:
          - "[the] category [is] ({category}|{square:category})"
      - requires_context: {topic: wild}
        sentences:
          - "[(I|we) (pick|choose)|(I'll|we'll) take] ({category}|{square:category})"
  set_strictness:
    data:
      - metadata: {examples: ["Near enough."]}
        sentences:
          - "[(let's|we'll) (play|use)|use|[set] [the] strictness [to]] {strictness} [counts|count]"
  set_die:
    data:
      - sentences:
          - "([we'll|we will] (use|roll)|we have) our own <the_die>"
          - "(we'll|we will|let us) roll [the <the_die>] ourselves"
        slots: {switch: "on"}
      - sentences:
          - "you roll [the <the_die>] [from now on]"
        slots: {switch: "off"}
  set_board:
    data:
      - sentences:
          - "([we'll|we will] use|we have) our own (board|track)"
        slots: {switch: "on"}
      - sentences:
          - "use your (board|track)"
        slots: {switch: "off"}
  go_first:
    data:
      - sentences:
          - "<a_team> (go|goes|start|starts) first"
  set_picturist:
    data:
      - sentences:
          - "{player} (draws|will draw|is drawing) (instead|this one)"
          - "{player} is (the|our) picturist"
  join_team:
    data:
      - sentences:
          - "{name} (joins|is joining) <a_team>"
          - "(add|move) {name} to <a_team>"
  new_clue:
    data:
      - sentences:
          - "new (word|card)"
          - "(I|we) don't know this word"
  whose_word:
    data:
      - sentences:
          - "(who's|who is) (drawing|the picturist)"
          - "(what's|what is) the category"
          - "(what|which) (category|colour|color|square) (is it|are we on)"
  name_team:
    data:
      - sentences:
          - "[no] (call|name) {player}'s team [the] {name}"
          - "[no] {player}'s team is [called] [the] {name}"
  shuffle_teams:
    data:
      - sentences:
          - "(shuffle|mix) [up] [the teams|us up]"
  swap_players:
    data:
      - sentences:
          - "[no] (move|put) {player} [(to|on) the other (team|side)|over]"
          - "[no] (swap|switch) {player} (and|with|for) {player:other}"
  split_teams:
    data:
      - sentences:
          - "[no] [it's] {names} (against|versus) {names:others}"
