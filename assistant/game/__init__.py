"""The rules of each mode: state + move -> state + facts. No I/O, clock, chance or wording.

A move carries whatever chance decided (a roll, a card, a guess), so a list of moves replays a game exactly.
Each game has a `course`: how far play has come. The same move means the same only at the same course.
"""
