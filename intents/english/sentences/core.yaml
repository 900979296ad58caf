# The commands of every round. A block is live while its intent is. One with a topic is a short answer,
# which means something only after the question of that name.
# `examples` prime Whisper while their block is live. Keep them few: each word slows every utterance.
language: en
expansion_rules:
  timer: "[the|our] (timer|clock)"
  plus_or_minus: "[a|the|my|his|her|their] {token} [token]"
  target: "({player:on}|{player:on}'s [drawing|board|picture])"
  onto: "(on|onto|to|for)"
  it_was: "(it was|it's|it is|that was|mine was|(my|the) (clue|word|card) (was|is)|I drew|I was drawing|it was (meant|supposed) to be|it's (meant|supposed) to be)"
  finished: "(done|finished)"
lists:
  token:
    values:
      - {in: "(plus|positive)", out: plus}
      - {in: "(minus|negative)", out: minus}
  word:
    wildcard: true
intents:
  start_timer:
    data:
      - metadata: {examples: ["Start timer."]}
        sentences:
          - "(start|begin|run) <timer> [now]"
          - "[let's] start [the] (round|countdown|drawing|race|game)"
          - "let's (start|go|draw|begin) [<timer>]"
          - "(we're|we are|I'm|I am|everyone's|everyone is|everybody's) [all] ready [to draw]"
          - "(start|ready|ready set draw|ready set go|ready steady go|timer start)"
  pause_timer:
    data:
      - metadata: {examples: ["Pause the timer."]}
        sentences:
          - "(pause|stop|hold|freeze) <timer>"
          - "pause [the game|the round]"
          - "time out"
      - requires_context: {topic: timing}
        sentences: ["(hang|hold) on", "[let's] take a break", "let's finish (later|after dinner|tomorrow)"]
  resume_timer:
    data:
      - metadata: {examples: ["Resume."]}
        sentences:
          - "(resume|continue|unpause) [<timer>|the game|the round]"
          - "(carry on|keep going)"
  restart_timer:
    data:
      - sentences:
          - "(restart|reset) <timer>"
  time_left:
    data:
      - sentences:
          - "how (much time|long|many seconds) [is|are|is there|do we have|have we got|do I have] (left|to go|remaining)"
          - "how (much time|long) [do we have|have we got|do I have]"
          - "how much longer"
          - "(time left|time remaining|time check|what's left on <timer>)"
  done:
    data:
      - metadata: {examples: ["We're done.", "{player} is done."]}
        sentences:
          - "[we're|we are|I'm|I am|everyone's|everyone is|everybody's] [all] <finished> [drawing]"
          - "(we've|we have|I've|I have) [all] finished [drawing]"
          - "({player} is|{player}'s|{player} has) <finished>"
          - "{player} finished"
          - "(markers|pens) down"
  place_token:
    data:
      # A name after "plus on" would make Whisper favour that player.
      - metadata: {examples: ["Plus on her.", "The AI will get {player}'s.", "She places minus token on him."]}
        sentences:
          - "[place|put|I place|I put|I'll put|I'll place|I'm putting|I want|I'd like to put|and] <plus_or_minus> <onto> <target>"
          - "{player:by} [places|puts|place|put|is putting|wants] <plus_or_minus> <onto> <target>"
          - "{player:by}'s {token} [token] [goes|is] <onto> <target>"
          - "[my|the] {token} [token] (goes|is) <onto> <target>"
          - "({token} {player:on}|{player:on} {token})"
          - "{player:on} gets <plus_or_minus>"
          - "give {player:on} <plus_or_minus>"
      - sentences: ["(and|but) not {player:on}'s [drawing|board|picture]"]
        slots: {token: minus}
  move_token:
    data:
      - sentences:
          - "(move|change|switch) <plus_or_minus> (to|onto) <target>"
          - "(move|change|switch) {player:by}'s {token} [token] (to|onto) <target>"
          - "{player:by} moves <plus_or_minus> (to|onto) <target>"
  place_both:
    data:
      - sentences:
          - "[place|put] both [my|of my] [tokens] on <target>"
          - "{player:by} (places|puts) both [tokens] on <target>"
  pick:
    data:
      - requires_context: {topic: pick}
        sentences:
          - "[on] {player}"
  "yes":
    data:
      - metadata: {examples: ["Yes."]}
        sentences:
          - "(yes|yeah|yep|yup) [it is|it was|that's it|that's right|you got it|we do|we have|I did]"
          - "that's true"
          - "(correct|that's right|that's correct|that's it|you got it|you're right)"
      - requires_context: {topic: confirm}
        sentences:
          - "(sure|okay|go ahead)"
  "no":
    data:
      - metadata: {examples: ["No."]}
        sentences:
          - "(no|nope|nah) [it isn't|it's not|it is not|it wasn't|that's wrong|that's not it|sorry|thanks|we don't]"
          - "(wrong|incorrect|that's wrong|that's not it|that's not right|not quite|you missed it)"
      - requires_context: {topic: confirm}
        sentences:
          - "(cancel|never mind)"
  reveal_clue:
    data:
      - sentences:
          - "[no|nope|wrong] <it_was> [a|an|the] {word}"
          - "(no|nope) (a|an) {word}"
  score:
    data:
      - sentences:
          - "[what's|what is|what are|tell me|tell us|read] the (score|scores)"
          - "what's (my|our) score"
          - "(score|scores)"
          - "(who's|who is) (winning|in the lead|ahead)"
  repeat:
    data:
      - sentences:
          - "repeat [that]"
          - "say [that|it] again"
          - "(what did you say|one more time|pardon)"
  undo:
    data:
      - metadata: {examples: ["Undo."]}
        sentences:
          - "undo [that|the last move]"
          - "take (that|it) back"
  help:
    data:
      - sentences:
          - "help"
          - "what can (I|we) say"
          - "what (do|should) (I|we) (do|say) [now|next]"
  stop:
    data:
      - metadata: {examples: ["Stop."]}
        sentences:
          - "stop [talking]"
          - "(be quiet|shut up)"
