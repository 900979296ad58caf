"""Finding the wake word in a text."""

from collections.abc import Sequence

from intents.text.sounds import sound_distance
from intents.text.words import POSSESSIVE, Word, plain_words

WAKE_DISTANCE = 0.16


def wake_spans(words: Sequence[Word], wake_word: str | None) -> list[tuple[int, int]]:
    """Where the wake word is, however it is spelt: "Pikaso", "pick a so"."""
    if not wake_word:
        return []
    wanted = plain_words(wake_word)
    letters, spans = len("".join(wanted)), list[tuple[float, int, int]]()
    for start in range(len(words)):
        for end in range(start + 1, min(start + len(wanted) + 2, len(words)) + 1):
            said = tuple(word.plain for word in words[start:end])
            if said == wanted:
                spans.append((0.0, start, end))
            elif abs(len("".join(said)) - letters) <= 3 and POSSESSIVE not in said:
                distance = sound_distance(" ".join(said), wake_word)
                # A near sound counts only inside one word, which is not the wake word with an ending.
                if distance <= (WAKE_DISTANCE if len(said) == len(wanted) else WAKE_DISTANCE / 2):
                    spans += (
                        []
                        if said[-1][:-1] == wanted[-1] and said[-1][-1] in "sd"
                        else [(distance, start, end)]
                    )
    chosen: list[tuple[int, int]] = []
    for _, start, end in sorted(spans):
        owns = end < len(words) and words[end].plain == POSSESSIVE
        if not owns and all(end <= other_start or start >= other_end for other_start, other_end in chosen):
            chosen.append((start, end))
    return sorted(chosen)
