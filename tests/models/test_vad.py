import sys

import numpy as np
import pytest

from fixtures import voices
from models import vad
from models.errors import Problem


def test_speech_is_told_from_hiss():
    detector = vad.SpeechDetector()
    hiss = np.random.default_rng(0).normal(0, 0.05, 32 * vad.FRAME_SAMPLES).astype(np.float32)
    speech = voices.speak("Start the timer, please.", voices.ESPEAK[0])[: len(hiss)]
    chances = [
        [detector.chance_of_speech(frame) for frame in sound.reshape(32, -1)] for sound in (hiss, speech)
    ]
    assert max(chances[0]) < 0.5 < np.median(chances[1])


WRONG_FILE = f"""
import pathlib, sys
file = pathlib.Path(sys.argv[sys.argv.index("--target") + 1], {vad.MEMBER!r})
file.parent.mkdir(parents=True)
file.write_text("something else")
"""


@pytest.mark.parametrize(
    ("scripts", "cause"),
    [([], "neither pip nor uv"), (["exit(1)"], "connection"), (["exit(1)", WRONG_FILE], "checksum")],
)
def test_a_failed_download_names_its_cause_and_keeps_nothing(tmp_path, monkeypatch, scripts, cause):
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path))
    monkeypatch.setattr(vad, "_installers", lambda: [[sys.executable, "-c", script] for script in scripts])
    with pytest.raises(Problem, match=cause):
        vad.prepare()
    assert not vad.model_path().exists()
