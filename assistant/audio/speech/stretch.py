"""Faster or slower speech at the same pitch, by overlapping pieces where their waves agree (WSOLA)."""

import numpy as np

from intents.listening.recordings import Samples

# At 22 kHz a piece spans two periods of a low voice, and the search one period.
HOP_SAMPLES = 256
SEARCH_SAMPLES = 128
UNNOTICEABLE_CHANGE = 0.05


def stretch(samples: Samples, speed: float) -> Samples:
    if abs(speed - 1) < UNNOTICEABLE_CHANGE:
        return samples
    piece = 2 * HOP_SAMPLES
    window = np.hanning(piece + 1)[:-1]
    source = np.pad(samples, (SEARCH_SAMPLES, 2 * piece + SEARCH_SAMPLES))
    length = round(len(samples) / speed)
    result = np.zeros(length + piece, np.float32)
    follows_on = SEARCH_SAMPLES
    for at in range(0, length, HOP_SAMPLES):
        earliest = round(at * speed)
        candidates = source[earliest : earliest + 2 * SEARCH_SAMPLES + piece]
        best = earliest + int(np.correlate(candidates, source[follows_on : follows_on + piece]).argmax())
        result[at : at + piece] += window * source[best : best + piece]
        follows_on = best + HOP_SAMPLES
    return result[:length]
