"""People's names, matched by sound."""

from collections.abc import Iterable

from intents.english.spelling import VOWELS
from intents.expectation import Choice
from intents.text.sounds import readings, sound_distance
from intents.text.words import plain_words

# One near vowel in a name of three sounds (Dan, Don) is inside; one other consonant (Ben, Ken) is not.
ALIKE_DISTANCE = 0.13
# How far a spelling may be from a name and still mean it, and by how much it must beat the next name.
MATCH_DISTANCE = 0.21
MATCH_MARGIN = 0.05


def sound_alike(one: str, other: str) -> bool:
    """Whether two names are too close for the ear to be trusted with both at one table."""
    endings = {readings(name)[0][-1:] for name in (one, other)}
    # Leo and Lea, Mario and Maria: a last vowel is said clearly.
    told_apart = len(endings) == 2 and endings <= set(VOWELS)
    return sound_distance(one, other) <= (0 if told_apart else ALIKE_DISTANCE)


def nearest_name(
    spoken: str, choices: Iterable[Choice], within: float = MATCH_DISTANCE
) -> tuple[str, float] | None:
    """The value of the one choice that `spoken` sounds like, and its distance."""
    words, distances = plain_words(spoken), dict[str, float]()
    for choice in choices:
        if plain_words(choice.spoken) == words:
            return choice.value, 0.0
        if _comparable(spoken, choice.spoken):
            distances[choice.value] = min(
                sound_distance(spoken, choice.spoken), distances.get(choice.value, 1.0)
            )
    best, runner_up, *_ = sorted([*distances.values(), 1.0, 1.0])
    if best > within or runner_up - best < MATCH_MARGIN:
        return None
    return min(distances, key=distances.__getitem__), best


def _comparable(one: str, other: str) -> bool:
    """Whether two spellings are near enough in length to be worth comparing."""
    shorter, longer = sorted((len(readings(one)[0]), len(readings(other)[0])))
    return longer <= 2 * shorter + 1
