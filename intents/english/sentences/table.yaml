# Questions about the game, boards, clues, and putting things right.
language: en
expansion_rules:
  board: "(board|drawing|picture|paper)"
  spaces: "{count} [space|spaces|square|squares]"
lists:
  count:
    values:
      - {in: "(one|a|1)", out: "1"}
      - {in: "(two|2)", out: "2"}
      - {in: "(three|3)", out: "3"}
      - {in: "(four|4)", out: "4"}
      - {in: "(five|5)", out: "5"}
      - {in: "(six|6)", out: "6"}
  direction:
    values:
      - {in: "(back|backwards|down)", out: back}
      - {in: "(forward|forwards|ahead|up)", out: forward}
  name:
    wildcard: true
intents:
  how_to_play:
    data:
      - sentences:
          - "how do (we|you|I) play [this|this game]"
          - "(what are|explain|tell us|tell me) the rules"
  where_are_we:
    data:
      - sentences:
          - "where (are we|were we|am I)"
          - "whose turn is it"
          - "(what|which) round is (it|this)"
  where_are_tokens:
    data:
      - sentences:
          - "where are the tokens"
          - "read [out] the tokens"
  who_is_left:
    data:
      - sentences:
          - "(who's|who is) (left|next)"
          - "who are we waiting for"
  ask_name:
    data:
      - sentences:
          - "(what's|what is) (your name|the wake word)"
  ask_colours:
    data:
      - sentences:
          - "(what|which) (colour|color) (am I|is {player})"
  spell:
    data:
      - sentences:
          - "spell (that|it)"
          - "how do you spell (that|it)"
  why:
    data:
      - sentences:
          - "why"
          - "why (did|didn't) {player} move [<spaces>]"
          - "explain [the] (score|scores|moves)"
  explain_challenge:
    data:
      - sentences:
          - "(what's|what is|explain) the challenge"
  skip:
    data:
      - sentences:
          - "skip {player}['s <board>]"
          - "skip (this|that|my) (one|<board>)"
  scan_now:
    data:
      - sentences:
          - "scan [it|this|the board|my board] now"
          - "scan (it|this|the board|my board)"
  scan_again:
    data:
      - sentences:
          - "scan [it|that|the board|my board] again"
          - "(rescan|look again)"
  whose_board:
    data:
      - sentences:
          - "(that's|that is|that was|it's) {player}'s <board>"
  next_board:
    data:
      - sentences:
          - "(this is|here's|here is) {player}'s <board>"
          - "scan {player}'s <board> [next|first]"
  describe:
    data:
      - sentences:
          - "describe {player}'s [<board>] [again]"
          - "describe (the|all the) (drawings|boards) [again]"
          - "describe [it|this|(this|the) <board>]"
          - "what (does|did) {player}'s [<board>] look like"
      - slots: {aspect: clarity}
        sentences:
          - "(which|whose) [one|<board>] is [the] (clearest|messiest)"
          - "is {player}'s [<board>] (any good|clear)"
          - "how clear is {player}'s [<board>]"
      - slots: {aspect: shapes}
        sentences:
          - "more detail (on|about) {player}'s [<board>]"
          - "describe ({player}'s [<board>]|it) in [more] detail"
          - "describe the shapes"
  check_clean:
    data:
      - sentences:
          - "is (my|this|the) board (clean|blank)"
  check_drawing:
    data:
      - sentences:
          - "how does (mine|my <board>) look"
          - "describe (mine|my <board>)"
      - slots: {aspect: camera}
        sentences:
          - "(where's|where is) the camera"
      - slots: {aspect: aim}
        sentences:
          - "am I holding (it|this|my <board>) (right|properly)"
  learn_holder:
    data:
      - sentences:
          - "(this is|here is|here's|learn|find) the holder"
          - "(we moved the holder|the holder has moved)"
  forget_holder:
    data:
      - sentences:
          - "(forget the holder|we have no holder)"
  choose_camera:
    data:
      - slots: {camera: phone}
        sentences:
          - "use (my|a|our|the|this) phone (as|for) (the|a|your) (camera|webcam)"
          - "(use|switch to) (my|a|the) (phone|phone's) camera"
      - slots: {camera: webcam}
        sentences:
          - "(use|switch to|go back to) the (webcam|laptop's camera|computer's camera) [again]"
          - "stop using (my|the) phone as (the|a) camera"
  move_player:
    data:
      - sentences:
          - "move ({player}|<a_team>) {direction} [by] <spaces>"
          - "move ({player}|<a_team>) <spaces> {direction}"
  leave:
    data:
      - sentences:
          - "{player} (has to go|has to leave|is leaving|has left|isn't playing|is not playing)"
          - "remove {player} [from the game]"
  join:
    data:
      - sentences:
          - "add [player] {name} [to the game]"
          - "{name} (wants to play|is joining [us]|joins the game)"
  table_keeps_score:
    data:
      - sentences:
          - "(we'll|we will|let us) keep [the] score [ourselves]"
  host_keeps_score:
    data:
      - sentences:
          - "you keep [the] score [again]"
  declare_winner:
    data:
      - sentences:
          - "{player} (won|wins|has won|is the winner|reached the finish)"
  declare_tie:
    data:
      - sentences:
          - "{player} and {player:other} [are] tied"
  got_it:
    data:
      - sentences:
          - "[I've|I] got it"
          - "hide (it|the clue|my clue)"
  my_clue:
    data:
      - sentences:
          - "(what's|what is|repeat|show|show me|tell me) (my|{player}'s) (clue|word) [again]"
  new_clue:
    data:
      - sentences:
          - "[give me] (a new|another|a different) (clue|word|card)"
          - "give {player} (a new|another|a different) (clue|word|card)"
  play_again:
    data:
      - sentences:
          - "[let's] play again"
          - "(rematch|another game|one more game)"
  new_game:
    data:
      - sentences:
          - "[start] [a] new game"
  quit:
    data:
      - sentences:
          - "(quit|exit) [the game]"
          - "(end the game|stop the game|goodbye)"
