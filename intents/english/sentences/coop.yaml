# Co-Op, the host's own dictation, and Practice.
language: en
intents:
  set_referee:
    data:
      - sentences: ["[turn|switch] [the] referee {switch}", "(turn|switch) {switch} the referee"]
  read_back:
    data:
      - sentences: ["what did (she|he|they|{player}) [just] say", "read (that|it) back"]
  hint:
    data:
      - sentences: ["(give me|I need|can I have) a hint", "hint"]
  set_giver:
    data:
      - sentences: ["you give [the] clues", "(draw|let's draw) a mystery"]
        slots: {giver: host}
      - sentences: ["(we'll|we will|let us) give [the] clues"]
        slots: {giver: players}
  next_step:
    data:
      - sentences: ["next [step|one]", "(what's next|go on|then what|got it)"]
      - requires_context: {topic: dictation}
        sentences: ["okay"]
  previous_step:
    data:
      - sentences: ["[go] back [a step]", "previous step"]
  first_step:
    data:
      - sentences: ["start (over|again)", "from the (top|beginning)"]
  give_up:
    data:
      - sentences: ["[I|we] give up", "skip [(this|that|the) word]", "next word", "pass"]
