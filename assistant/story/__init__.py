"""What is worth remarking on in a game. Facts only: the wording is in dialogue/lines/story.yaml.

Everything here is a function of a game's states, oldest first, so it survives a resume and follows an undo.
Nothing here reads a clue or a guess before its board has been judged.
"""
