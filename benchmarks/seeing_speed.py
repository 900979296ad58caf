"""From a steady 720p frame to guesses, beside a general image model, and what watching costs.

The peer needs the `siglip` extra. Both get two threads.
"""

import time

import cv2
import numpy as np

from fixtures.data import shared_data
from models.sketch.drawings import read_drawings
from vision.results import Want
from vision.scanner import Scanner
from vision.simulated.scenes import Scene, photograph
from vision.watcher import Watcher

PEER = "google/siglip-base-patch16-224"


def milliseconds(work, inputs):
    work(inputs[0])
    times = []
    for each in inputs:
        started = time.perf_counter()
        work(each)
        times.append(1000 * (time.perf_counter() - started))
    return np.array(times)


def siglip():
    """Only its image half: the words' embeddings would be worked out beforehand."""
    import torch
    from transformers import SiglipVisionModel, logging

    logging.set_verbosity_error()
    torch.set_num_threads(2)
    model = SiglipVisionModel.from_pretrained(PEER).eval()

    def embed(frame):
        pixels = cv2.cvtColor(cv2.resize(frame, (224, 224), interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2RGB)
        with torch.inference_mode():
            return model(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 127.5 - 1)

    return embed


def measure():
    drawings = read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"])[::115]
    frames = [photograph(drawing.strokes, seed) for seed, drawing in enumerate(drawings)]
    scanner = Scanner()
    ours = milliseconds(scanner.scan, frames)
    print(
        f"Frame to guesses: median {np.median(ours):.1f} ms, 95th percentile {np.percentile(ours, 95):.1f} ms"
    )

    scene, watcher = Scene(0, plain=True), Watcher(scanner)
    watcher.want(Want.BOARD)
    quiet = milliseconds(
        lambda frame: watcher.feed(frame, time.monotonic()), [scene.frame(None) for _ in range(40)]
    )
    print(f"Watching a still scene: median {np.median(quiet):.1f} ms a frame")
    try:
        peer = np.median(milliseconds(siglip(), frames[:20]))
    except (ImportError, OSError) as error:
        print(f"{PEER} was not timed: it needs the `siglip` extra and a download ({error})")
    else:
        print(f"{PEER}: median {peer:.0f} ms, {peer / np.median(ours):.1f} times as long")


if __name__ == "__main__":
    cv2.setNumThreads(2)
    measure()
