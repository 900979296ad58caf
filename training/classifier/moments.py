"""The moments that the classifier is told of, and the intents that fit each, from the dialogue's tables."""

from collections import defaultdict

from assistant.dialogue.commands.expecting import MOMENTS
from assistant.dialogue.modes import setup
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.shared import questions
from assistant.game.outcome import Phase

# These are live at any moment while the host has a question of its own open.
ANSWERS = frozenset(row.intent for row in questions.ROWS)
# These are live only while the host dictates.
STEPS = frozenset({"next_step", "previous_step", "first_step", "ask_step"})
# What fits many moments, but is mostly said at these.
USUAL = {
    "start_timer": ("ready", "rolling"),
    "done": ("drawing", "dictating"),
    "reveal_clue": ("verdict",),
    "team_got_it": ("shouting",),
    "why_guess": ("verdict",),
    "second_guess": ("verdict",),
    "scan_again": ("scanning", "verdict"),
}
# Moments at which less is said than at the rest.
RARE = {"over": 0.6, "following": 0.3, "rolling": 0.6, "dictating": 0.7, "shouting": 0.7}


def odds_of(moment: str, intent: str) -> float:
    """How much of what is said with this intent is said at this moment, against the others that it fits."""
    return RARE.get(moment, 1) * (8 if moment in USUAL.get(intent, ()) else 1)


def fitting_intents() -> dict[str, frozenset[str]]:
    found = defaultdict[str, set[str]](set)
    for mode in (setup.MODE, *MODES.values()):
        for row in mode.table:
            for phase in row.phases:
                if not row.interrupts and (phase is Phase.SETUP) == (mode is setup.MODE):
                    found[MOMENTS.get((mode.name, phase), phase.value)].add(row.intent)
    found["following"], found["dictating"] = found["dictating"], found["dictating"] - STEPS
    return {
        name: frozenset(intents) for name, intents in found.items() if name not in ("showing", "tiebreak")
    }
