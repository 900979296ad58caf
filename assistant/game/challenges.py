"""The twists that a round of Versus may have."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from random import Random


class Challenge(StrEnum):
    NONE = "ready_set_draw"
    SWITCH_HAND = "switch_hand"
    NO_PEEKING = "no_peeking"
    HELPING_HAND = "helping_hand"
    HANDS_FREE = "hands_free"
    SPEED_ROUND = "speed_round"


SPECIAL = tuple(challenge for challenge in Challenge if challenge is not Challenge.NONE)
# "Now and then": more often, and a plain round starts to feel like the exception.
SPECIAL_ODDS = 1 / 3


def pick_challenge(
    round_number: int, seen: Sequence[Challenge], left_out: Collection[Challenge], chance: Random
) -> Challenge:
    """Draws a round's challenge. None comes back until all that are allowed are seen, nor twice running."""
    allowed = [challenge for challenge in SPECIAL if challenge not in left_out]
    if round_number == 1 or not allowed or chance.random() >= SPECIAL_ODDS:
        return Challenge.NONE
    fewest = min(map(seen.count, allowed))
    due = [challenge for challenge in allowed if seen.count(challenge) == fewest]
    return chance.choice([challenge for challenge in due if challenge not in seen[-1:]] or due)
