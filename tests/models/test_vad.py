import numpy as np

from fixtures import voices
from models import vad


def test_speech_is_told_from_hiss():
    detector = vad.SpeechDetector()
    hiss = np.random.default_rng(0).normal(0, 0.05, 32 * vad.FRAME_SAMPLES).astype(np.float32)
    speech = voices.speak("Start the timer, please.", voices.ESPEAK[0])[: len(hiss)]
    chances = [
        [detector.chance_of_speech(frame) for frame in sound.reshape(32, -1)] for sound in (hiss, speech)
    ]
    assert max(chances[0]) < 0.5 < np.median(chances[1])
