"""From a steady 720p frame to guesses, beside SigLIP under torch, and what watching costs.

The peer needs the `siglip` extra. Times are processor time, which a busy machine doesn't lengthen.
"""

import time

import cv2
import numpy as np

from fixtures.data import shared_data
from models.siglip.files import REPOSITORY, Tower, prepare
from training.simulated.crayons import coloured_in, under_a_camera
from training.sketch.drawings import read_drawings
from vision.camera.watcher import Watcher
from vision.guessing.scanner import Scanner
from vision.ink.extraction import read_picture
from vision.results import Want
from vision.simulated.scenes import Scene, photograph


def milliseconds(jobs, turns=20):
    """Each job is some work and its inputs. They take turns, since a machine's speed drifts."""
    times = {name: [] for name in jobs}
    for turn in range(turns + 1):
        for name, (work, inputs) in jobs.items():
            started = time.process_time()
            work(inputs[turn % len(inputs)])
            times[name].append(1000 * (time.process_time() - started))
    return {name: each[1:] for name, each in times.items()}


def siglip():
    """Only its picture tower: the words' embeddings would be worked out beforehand."""
    import torch
    from transformers import SiglipVisionModel, logging

    logging.set_verbosity_error()
    # A second thread spins while it waits, which would be counted against it.
    torch.set_num_threads(1)
    model = SiglipVisionModel.from_pretrained(REPOSITORY).eval()

    def embedding(frame):
        pixels = cv2.cvtColor(cv2.resize(frame, (224, 224), interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2RGB)
        with torch.inference_mode():
            return model(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 127.5 - 1).pooler_output[0].numpy()

    return embedding


def measure():
    drawings = read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"])[::345]
    random = np.random.default_rng(0)
    doodles = [photograph(drawing.strokes, seed) for seed, drawing in enumerate(drawings)]
    sheets = [under_a_camera(coloured_in(drawing.strokes, random), random) for drawing in drawings * 4]
    coloured = [cv2.resize(sheet, (960, 720)) for sheet in sheets if read_picture(sheet).found.coloured_in]
    prepare(Tower.PICTURES)
    light, both = Scanner(), Scanner(has_siglip=True)
    jobs = {
        "the network alone": (light.scan, doodles),
        "both models, a doodle": (both.scan, doodles),
        "both models, upside down": (both.scan, [np.rot90(frame, 2).copy() for frame in doodles]),
        "both models, coloured in": (both.scan, coloured),
    }
    scene, watcher = Scene(0, plain=True), Watcher(light)
    watcher.want(Want.BOARD)
    frames = [scene.frame(None) for _ in range(40)]
    watching = milliseconds({"frame": (lambda frame: watcher.feed(frame, time.monotonic()), frames)})
    print(f"Watching a still scene: {np.median(watching['frame']):.1f} ms a frame")
    try:
        embedding = siglip()
    except (ImportError, OSError) as error:
        print(f"{REPOSITORY} was not timed: it needs the `siglip` extra and a download ({error})")
    else:
        jobs["peer"] = embedding, doodles
    ours = milliseconds(jobs)
    peer = np.median(ours.pop("peer", np.nan))
    print(f"{REPOSITORY} under torch: {peer:.0f} ms")
    for name, each in ours.items():
        usual = np.median(each)
        print(f"A scan, {name}: {usual:.0f} ms, {peer / usual:.1f} times as fast; slowest {max(each):.0f}")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    measure()
