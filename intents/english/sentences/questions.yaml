# Questions about the rules, which work in every mode. intents/english/questions.yaml answers them.
language: en
expansion_rules:
  we: "(I|we|you)"
  may: "((can|may) (I|we)|can the picturist|(am I|are we|are you) allowed to|is it okay to)"
  what_is: "(what's|what is|explain)"
  what_if: "what [happens] if"
  while: "while (drawing|I draw|we draw)"
intents:
  rule_question:
    data:
      - slots: {about: letters}
        sentences:
          - "<may> (draw|write|use) [any|a] (letter|letters|word|words)"
          - "(are|is) (letters|words|writing) allowed"
          - "<may> write"
      - slots: {about: numbers}
        sentences:
          - "<may> (draw|write|use) [any|a] (number|numbers|digits)"
          - "are numbers allowed"
      - slots: {about: symbols}
        sentences:
          - "<may> (draw|use) (arrows|an arrow|symbols)"
          - "are (arrows|symbols) allowed"
      - slots: {about: speaking}
        sentences:
          - "<may> (talk|speak|make noises) [<while>]"
          - "is (talking|speaking) allowed"
      - slots: {about: gestures}
        sentences:
          - "<may> (mime|gesture|point|act it out|use sign language|use gestures) [<while>]"
          - "(is|are) (miming|pointing|gestures|sign language) allowed"
      - slots: {about: sounds_like}
        sentences:
          - "<may> draw an ear [for sounds like]"
          - "<may> (use|do) sounds like"
      - slots: {about: homophones}
        sentences:
          - "<may> draw (a word|something) that sounds the same"
          - "are (homophones|puns) allowed"
      - slots: {about: syllables}
        sentences:
          - "<may> (split|break) [up] (the word|a word|it) [up] [into (syllables|parts)]"
          - "<may> draw (the syllables|syllables|it in parts)"
      - slots: {about: dashes}
        sentences:
          - "<may> (draw|use) (dashes|blanks) [for [the] letters]"
          - "<may> show how many letters [there are|it has]"
          - "are dashes allowed"
      - slots: {about: filling}
        sentences:
          - "<may> (colour|color|fill|shade) [it|things|shapes] in"
          - "is (shading|colouring in|coloring in) allowed"
      - slots: {about: erasing}
        sentences:
          - "<may> (erase|rub out|rub it out|rub something out)"
          - "is (erasing|rubbing out) allowed"
      - slots: {about: marker}
        sentences:
          - "(what|which) [kind of] (pen|marker) (should|can|do) <we> use"
          - "<may> use (a|any|a different) (pen|pencil|marker)"
      - slots: {about: which_way_up}
        sentences:
          - "which way up (does|should) (the|my) board go"
          - "(does it matter which|which) way [is] up"
      - slots: {about: cleaning}
        sentences:
          - "how do <we> clean (the|my|a) (board|boards)"
          - "why do <we> [have to] wipe (the|my|our) (board|boards)"
      - slots: {about: all_play}
        sentences:
          - "<what_is> [an|the] all play [square]"
          - "how does [an] all play work"
          - "what does all play mean"
          - "what happens (on|in) [an] all play"
      - slots: {about: nobody_gets_it}
        sentences:
          - "<what_if> (nobody|no one|neither team) (gets|guesses) (it|the word|the all play|an all play)"
      - slots: {about: wild}
        sentences:
          - "<what_is> [a|the] wild [square]"
          - "what does wild mean"
          - "what happens on [a] wild [square]"
      - slots: {about: categories}
        sentences:
          - "what do the (colours|colors) mean"
          - "what are the categories"
      - slots: {about: catch_all}
        sentences:
          - "<what_is> [a] catch all"
          - "what does catch all mean"
      - slots: {about: picturist}
        sentences:
          - "<what_is> (a|the) picturist"
          - "<may> draw twice [in a row]"
          - "how often does the picturist change"
      - slots: {about: rolling}
        sentences:
          - "when do <we> roll [the (die|dice)]"
          - "do <we> roll (first|again|now)"
      - slots: {about: exact_roll}
        sentences:
          - "do <we> need (an|the) exact (roll|number) [to finish]"
          - "do <we> have to land exactly [on [the] finish]"
      - slots: {about: sharing}
        sentences:
          - "can (both teams|two teams|two players|we) (share a|be on the same) (square|space)"
      - slots: {about: winning}
        sentences:
          - "how do <we> win"
          - "what happens at [the] finish"
          - "how does the game end"
      - slots: {about: strictness}
        sentences:
          - "do (plurals|word forms) count"
          - "does [the guess|it] have to be (exact|the exact word)"
          - "how (close|exact) does (the|a) guess have to be"
          - "<what_is> strictness"
      - slots: {about: guesses}
        sentences:
          - "how many guesses do (we|you|I) (get|have)"
          - "does (the|your) second guess count"
      - slots: {about: tokens}
        sentences:
          - "what (do the tokens do|are the tokens for)"
          - "how do [the] tokens work"
          - "<what_is> (the|a) (plus|minus) [token] for"
          - "what does (the|a) (plus|minus) [token] (do|mean)"
      - slots: {about: both_tokens}
        sentences:
          - "can both [my] tokens go on (one|the same) (drawing|board|player|person)"
          - "<may> (put|place) both [my] tokens on (one|the same) (drawing|board|player|person)"
      - slots: {about: own_token}
        sentences:
          - "<may> (put|place) (a|my) (token|plus|minus) on (myself|my own [drawing|board])"
          - "<may> (bet on|vote for) (myself|my own [drawing])"
      - slots: {about: moving_tokens}
        sentences:
          - "<may> (move|change) (a|my) (token|tokens)"
          - "<may> change my mind"
      - slots: {about: all_tokens}
        sentences:
          - "do <we> have to (place|use|put down) (both|all|my|our|both my) tokens"
          - "<may> keep (a|my) token"
      - slots: {about: scoring}
        sentences:
          - "how does [the] scoring work"
          - "how do <we> (score|move|get points)"
          - "how many spaces (can|do) <we> move"
      - slots: {about: tie}
        sentences:
          - "<what_if> (there's|there is|it's) a (tie|draw)"
          - "<what_if> we tie"
          - "how does (a|the) tie break work"
          - "<what_is> (a|the) tie break"
      - slots: {about: challenges}
        sentences:
          - "what are [the] challenges"
          - "<what_is> a challenge"
          - "how do [the] challenges work"
      - slots: {about: describing}
        sentences:
          - "what (can|may) the clue giver say"
          - "<may> (say what it is|name the parts)"
          - "what counts as giving it away"
      - slots: {about: peeking}
        sentences:
          - "do you know (my|the|our) (clue|clues|word)"
          - "(are you cheating|do you cheat)"
      - slots: {about: unknown_word}
        sentences:
          - "<what_if> you don't know (my|the) (clue|word)"
      - slots: {about: second_try}
        sentences:
          - "<may> (have|get) (a second|another) (try|go)"
          - "do <we> get (a second|another) (try|go|chance)"
      - slots: {about: players}
        sentences:
          - "how many (people|players) can play"
          - "how many (people|players) do <we> need"
