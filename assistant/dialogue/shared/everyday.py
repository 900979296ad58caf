"""The rows that every table begins and ends with."""

from assistant.dialogue.shared import (
    adjustments,
    cameras,
    connections,
    dealer,
    describing,
    easy,
    enquiries,
    games,
    memory,
    questions,
    repair,
    sharing,
    teaching,
    team_setup,
    timing,
)

# Whatever has the floor ahead of the game: a question, a lesson, a clue on its way, or a stopped timer.
FIRST = (*questions.ROWS, *teaching.ROWS, *connections.ROWS, *cameras.ROWS, *dealer.ROWS, *timing.ROWS)
LAST = (
    *repair.ROWS, *describing.ROWS, *enquiries.ROWS, *adjustments.ROWS, *easy.ROWS, *memory.ROWS,
    *games.ROWS, *sharing.ROWS, *team_setup.ROWS,
)  # fmt: skip
