# Correcting what was just said, half answers, and breaks.
language: en
expansion_rules:
  oops: "[no|oops|sorry|wait|no wait|oh]"
lists:
  verdict:
    values:
      - {in: "(yes|right|correct)", out: "yes"}
      - {in: "(no|wrong)", out: "no"}
  turn:
    values:
      - {in: "(upside down|the wrong way up)", out: upside_down}
      - {in: "(sideways|on its side)", out: sideways}
  too:
    values:
      - {in: "(many|much)", out: back}
      - {in: "(few|little)", out: forward}
  nth_round:
    values:
      - {in: "(round one|the first round)", out: "1"}
      - {in: "(round two|the second round)", out: "2"}
      - {in: "(round three|the third round)", out: "3"}
      - {in: "([the] last round|the round before|the previous round)", out: last}
  round:
    range: {from: 4, to: 30}
  space:
    range: {from: 0, to: 200}
intents:
  correct_name:
    data:
      - sentences:
          - "<oops> I (said|meant) {player} [not {player:other}]"
          - "<oops> [it's|it was] {player} not {player:other}"
          - "<oops> not {player:other} [but|I said|I meant] {player}"
      # "Sorry, Ben" is only an apology.
      - requires_context: {topic: just_bet}
        sentences:
          - "[oh|oops|sorry|wait] no [wait|sorry] [I mean|make (that|it)] [on] {player}"
          - "<oops> (I mean|make that|make it) [on] {player}"
          - "(oops|sorry|wait|actually) on {player}"
          - "[oh|oops|sorry|wait] [no] actually [no] {player}"
          - "{player} instead"
  correct_token:
    data:
      - sentences: ["<oops> I (said|meant|mean) {token} [not (plus|minus)]"]
  correct_verdict:
    data:
      - sentences:
          - "<oops> I said (yes|no) but it was {verdict}"
          - "<oops> I meant [to say] {verdict}"
          - "<oops> {player}'s [one|board|drawing] was [actually] {verdict}"
          - "<oops> {player}'s [one|board|drawing] [in|from] ({nth_round:round}|round {round}) was [actually] {verdict}"
          - "<oops> {player}'s [one|board|drawing] was [actually] {verdict} [in] ({nth_round:round}|round {round})"
      - requires_context: {topic: clue_told}
        sentences:
          - "<oops> I (said|meant) [a|an|the] {word}"
          - "(oops|[oh|no] (wait|sorry) [no]) it was [actually|really] (a|an|the) {word}"
  turn_picture:
    data:
      - sentences: ["<oops> (it was|it's|it is|that was|that's) {turn}"]
  dispute_score:
    data:
      - sentences:
          - "you gave {player} too {too:direction} [points|spaces]"
          - "(the score is|the scores are|that score is) wrong"
  place_player:
    data:
      - sentences:
          - "{player} (should be|is really|is actually) on [space] {space}"
          - "(put|move) {player} (on|to) [space] {space}"
          - "<a_team> (should be|are really|are actually) on [square] {space}"
          - "(put|move) <a_team> (on|to) [square] {space}"
  pick_token:
    data:
      - requires_context: {topic: pick_token}
        sentences: ["[the|a|my] {token} [token]"]
  same_as:
    data:
      - sentences: ["[the] same as {player}"]
  come_back:
    data:
      - sentences: ["come back to (me|{player}) [later]"]
  place_all:
    data:
      - sentences:
          - "(everybody's|everyone's) {token} [token] [is|goes] on <target>"
          - "(everybody puts|everyone puts|we all put) <plus_or_minus> on <target>"
  you_choose:
    data:
      - sentences:
          - "you (pick|choose|decide) [for me|for us]"
      - requires_context: {topic: shrug}
        sentences: ["(I|we) don't (know|mind|care)"]
  ask_step:
    data:
      - sentences: ["how (big|small|long) [is it]"]
        slots: {about: size}
      - sentences: ["where [does it go|is it]"]
        slots: {about: place}
      - sentences: ["I don't (understand|get it)", "what do you mean"]
        slots: {about: meaning}
  take_break:
    data:
      - sentences: ["(hang|hold) on", "[let's] take a break", "let's finish (later|after dinner|tomorrow)"]
  we_are_back:
    data:
      - sentences: ["(we're|we are|I'm|I am) back"]
  add_time:
    data:
      - sentences:
          - "add [another] {seconds} [more] seconds"
          - "(give us|give me) another {seconds} seconds"
          - "[give us|give me] {seconds} more seconds"
          - "add {minutes:seconds} [more]"
          - "(give us|give me) {minutes:seconds} more"
      - requires_context: {topic: timing}
        sentences: ["(give us|give me) {seconds} seconds"]
  remove_time:
    data:
      - sentences:
          - "take {seconds} seconds off [<timer>]"
          - "take {minutes:seconds} off [<timer>]"
  # After add_time, which has the same words while a timer runs.
  set_seconds:
    data:
      - sentences: ["(give us|give me) {seconds} seconds"]
