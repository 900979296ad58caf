"""Sound to the log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

RATE_HZ, FFT_SAMPLES, HOP_SAMPLES, BANDS = 16_000, 400, 160, 80
# Whisper sees 80 dB below the loudest point, and everything quieter as silence.
RANGE_DECADES = 8.0


def log_mel(samples: Floats, frames: int) -> Floats:
    """Returns the spectrogram as [bands, frames], padded with silence."""
    sound = np.pad(np.pad(samples, (0, FFT_SAMPLES)), (FFT_SAMPLES // 2, 0), mode="reflect")
    windows = np.lib.stride_tricks.sliding_window_view(sound, FFT_SAMPLES)[::HOP_SAMPLES][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(FFT_SAMPLES + 1)[:-1].astype(np.float32))) ** 2
    mel = np.full((BANDS, frames), -10.0, np.float32)
    # einsum, because a BLAS call would leave its threads spinning.
    mel[:, : len(power)] = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-10))
    scaled: Floats = (np.maximum(mel, mel.max() - RANGE_DECADES) + 4) / 4
    return scaled


@cache
def _filters() -> Floats:
    """Triangles of equal area on Slaney's scale, which is linear to 1 kHz (15 mels) and logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE_HZ / 2 / 1000) / log_step, BANDS + 2)
    edges_hz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * log_step))
    low, peak, high = edges_hz[:-2, None], edges_hz[1:-1, None], edges_hz[2:, None]
    hz = np.fft.rfftfreq(FFT_SAMPLES, 1 / RATE_HZ)
    triangles = np.maximum(0, np.minimum((hz - low) / (peak - low), (high - hz) / (high - peak)))
    return np.asarray(triangles * 2 / (high - low), np.float32)
