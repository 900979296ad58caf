# For tables that don't fit the mould: ending early, sitting out, shared seats, more teams, helpers, fouls, and questions to the host.
language: en
intents:
  ask:
    data:
      - sentences: ["how long have we been playing"]
        slots: {about: time_played}
      - sentences: ["are you recording us"]
        slots: {about: recording}
  last_round:
    data:
      - sentences: ["[let's] make this the last (round|one|word)", "this is the last round"]
  finish_now:
    data:
      - sentences: ["(stop|finish) now and (tell us|say) who won", "(end|finish) the game (now|here)"]
  sit_out:
    data:
      - sentences: ["{player} (sits|will sit|is sitting) this (round|one) out", "(I'll sit|sit) this (round|one) out"]
  share_seat:
    data:
      - sentences:
          - "{player} and {player:other} (share a seat|play as one|play together)"
          - "{name} shares a seat with {player}"
  set_teams:
    data:
      - metadata: {examples: ["Four teams."]}
        sentences: ["[we have|we want|there are|classic with] {count} teams"]
      - metadata: {examples: ["The teams are Owls, Foxes and Bears."]}
        sentences: ["the teams are [called] {names}"]
  allow_category:
    data:
      - sentences: ["(leave out|no more) [the] {category} [category|words]"]
        slots: {switch: "off"}
      - sentences: ["bring back [the] {category} [category|words]"]
        slots: {switch: "on"}
  go_first:
    data:
      - sentences: ["{player} (goes|gives|gives the clues) first"]
  call_foul:
    data:
      - sentences: ["({player}|he|she) wrote the word", "that's a foul"]
  correct_verdict:
    data:
      - sentences: ["(that|{player}'s) should count", "[I'll|we'll] allow it"]
        slots: {verdict: "yes"}
  set_referee:
    data:
      - sentences: ["(fouls cost|a foul costs) (time|ten seconds)"]
        slots: {switch: "on", penalty: time}
      - sentences: ["(fouls cost|a foul costs) (the|a) card"]
        slots: {switch: "on", penalty: card}
      - sentences: ["(fouls cost|a foul costs) nothing"]
        slots: {switch: "on", penalty: none}
  set_helper:
    data:
      - sentences: ["{player:other} (helps|will help|is helping) {player}", "{player:other} (reads|will read) {player}'s (clue|clues)"]
      - sentences: ["no helper for {player}", "{player} doesn't need a helper"]
        slots: {switch: "off"}
  cannot_read:
    data:
      - sentences: ["{player} can't read [yet]", "(can|could) you whisper (it|my clue|my word) [to me]"]
  move_player:
    data:
      - sentences: ["give ({player}|[the] {team}|him|her) a point"]
        slots: {direction: forward, count: "1"}
      - sentences: ["give ({player}|[the] {team}|him|her) a head start"]
        slots: {direction: forward, count: "3"}
