# How the host speaks, times and deals. These are remembered.
language: en
expansion_rules:
  accessible: "(accessible|accessibility|low vision) mode"
  enable: "(turn on|switch on|enable)"
  disable: "(turn off|switch off|disable)"
lists:
  switch:
    values: ["on", "off"]
  rate:
    range: {from: 80, to: 400, step: 5}
  seconds:
    range: {from: 10, to: 300, step: 5}
  minutes:
    values:
      - {in: "(one|a) minute", out: "60"}
      - {in: "two minutes", out: "120"}
      - {in: "three minutes", out: "180"}
  stretch:
    values:
      - {in: "(normal|the usual)", out: "1"}
      - {in: "(double|twice the)", out: "2"}
      - {in: "(triple|three times the)", out: "3"}
      - {in: "five times the", out: "5"}
      - {in: "ten times the", out: "10"}
      - {in: "(more|extra)", out: more}
      - {in: "less", out: less}
  challenge:
    values:
      - {in: "switch your hand", out: switch_hand}
      - {in: "no peeking", out: no_peeking}
      - {in: "helping hand", out: helping_hand}
      - {in: "hands free", out: hands_free}
      - {in: "[the] speed (round|rounds)", out: speed_round}
  route:
    values:
      - {in: "[the|our|my] (cards|box)", out: cards}
      - {in: "[the] screen", out: screen}
      - {in: "[a|my|his|her|their|our|the] (phone|phones)", out: phone}
      - {in: "[the|my] headphones", out: headphones}
      - {in: "[the] card codes", out: codes}
intents:
  change_rate:
    data:
      - sentences: ["(speak|talk) faster"]
        slots: {rate: more}
      - sentences: ["(speak|talk) (slower|more slowly)", "slow down", "you talk too fast"]
        slots: {rate: less}
      - sentences: ["(speak|talk) at {rate} [words (a|per) minute]", "[set] [the] speech rate [to] {rate}"]
  change_volume:
    data:
      - sentences: ["[speak|talk] louder", "volume up", "speak up", "(I|we) can't hear you"]
        slots: {volume: more}
      - sentences: ["[speak|talk] (quieter|softer|more quietly)", "volume down"]
        slots: {volume: less}
      - sentences: ["(full|maximum) volume"]
        slots: {volume: most}
      - sentences: ["(lowest|minimum) volume"]
        slots: {volume: least}
  change_detail:
    data:
      - sentences: ["more detail"]
        slots: {detail: more}
      - sentences: ["less detail", "be brief"]
        slots: {detail: less}
  set_accessible:
    data:
      - sentences:
          - "<enable> <accessible> [for {player}]"
          - "<accessible> [on] [for {player}]"
          - "{player} (needs|wants) <accessible>"
          - "(I'm|I am|{player} is) blind"
        slots: {switch: "on"}
      - sentences:
          - "<disable> <accessible> [for {player}]"
          - "<accessible> off [for {player}]"
        slots: {switch: "off"}
  stretch_time:
    data:
      - sentences:
          - "give (us|me|everyone|{player}) {stretch} time"
          - "{player} needs {stretch} time"
      - sentences: ["[make the] timer longer", "longer (timer|timers)", "add more time"]
        slots: {stretch: more}
  set_seconds:
    data:
      - sentences: ["set the timer (to|for) {seconds} seconds"]
      - sentences: ["set the timer (to|for) {minutes:seconds}"]
  set_timers:
    data:
      - sentences: ["(turn|switch) [the] (timer|timers) {switch}", "(turn|switch) {switch} [the] (timer|timers)", "timers {switch}"]
      - sentences: ["no (timer|timers|time limit)"]
        slots: {switch: "off"}
  set_challenges:
    data:
      - sentences: ["[turn|switch] [the] challenges {switch}", "(turn|switch) {switch} [the] challenges"]
      - sentences: ["no [more] challenges"]
        slots: {switch: "off"}
  allow_challenge:
    data:
      - sentences: ["(leave out|<disable>|no more) {challenge}"]
        slots: {switch: "off"}
      - sentences: ["(bring back|<enable>) {challenge}"]
        slots: {switch: "on"}
  skip_challenge:
    data:
      - sentences: ["(skip|leave out) (this|the|that) challenge"]
  choose_route:
    data:
      - requires_context: {topic: route}
        sentences: ["[on|from|with] {route}"]
      - sentences:
          - "(use|we'll use|we have) {route}"
          - "deal [the] [clues|words] (on|to) {route}"
          - "{player} (uses|will use|is using) {route}"
          - "deal {player}'s (clue|clues) (on|to) {route}"
      - sentences: ["we (have no|don't have [any]) cards", "[you] deal the (clues|words)"]
        slots: {route: screen}
  cannot_read:
    data:
      - sentences: ["I (can't|cannot) (read|see) (my|the) (card|cards|clue|screen)"]
  join_code:
    data:
      - sentences: ["[what's the|a new|give me the] code for {player}", "what's {player}'s code"]
