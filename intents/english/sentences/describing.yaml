# Asking after drawings that one can't see, and finding the camera.
language: en
intents:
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
