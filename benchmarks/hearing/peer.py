"""Our hearing beside what a Home Assistant user would build: faster-whisper, with hassil to match its text.

python -m benchmarks.hearing.peer [--sample N] [--beam N] [--threads N] [--processor-time]

The peer is base.en in int8, with the same templates, and is told the players' names. Where our listener
finds a request in a clip, the peer is given just that part. Both are timed on the same samples. It needs the
`bench` extra and, the first time, the `siglip` extra too, whose torch and transformers convert the model.
"""

import argparse
import time
from collections import Counter, defaultdict
from functools import cache
from itertools import islice

import hassil
import numpy as np
import yaml
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel

from fixtures.data import shared_data
from fixtures.hearing_cases import SETS, Share
from fixtures.hearing_outcomes import hear, outcomes
from intents.engines import open_engine
from intents.english import SENTENCES_FOLDER
from intents.english.phrases import ENDINGS, FILLERS
from intents.heard import Command, Heard, Verdict
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.grammar import grammar_for
from models.cache import cache_folder
from models.whisper.files import REVISIONS

COMPARED = ("commands", "answers", "orders", "own-words", "near-misses")
MARGIN_SECONDS = 0.3


class Peer:
    def __init__(self, threads, beam):
        folder = cache_folder() / "faster-whisper-base.en-int8"
        if not folder.exists():
            converter = TransformersConverter(
                "openai/whisper-base.en", copy_files=["tokenizer.json"], revision=REVISIONS["base"]
            )
            converter.convert(str(folder), quantization="int8")
        self._model, self._beam = (
            WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads),
            beam,
        )

    def transcribe(self, samples, expectation):
        names = [*dict.fromkeys(player.value for player in expectation.players), expectation.wake_word]
        segments, _ = self._model.transcribe(
            samples,
            language="en",
            beam_size=self._beam,
            temperature=0,
            without_timestamps=True,
            initial_prompt=", ".join(filter(None, names)) or None,
        )
        return "".join(segment.text for segment in segments).strip()


def matched(text, case):
    """Returns what hassil finds in the text, among the sentences that are live."""
    wanted = case.expectation
    lists = {
        name: hassil.TextSlotList.from_tuples([(choice.spoken, choice.value) for choice in choices])
        for name, choices in (("player", wanted.players), ("team", wanted.teams))
    }
    skipped = [*map(" ".join, FILLERS + ENDINGS[:3]), "okay", *filter(None, [wanted.wake_word])]
    found = hassil.recognize_best(text, _live_sentences(wanted), lists, skip_words=skipped)
    if found is None:
        return []
    slots = {name: str(entity.value).strip() for name, entity in found.entities.items()}
    return [Heard(Verdict.ACCEPT, (Command(found.intent.name, slots),), text)]


@cache
def _live_sentences(wanted):
    orders = [shared_data() / "speech" / "orders" / "sentences.yaml"] if wanted.intents is None else []
    merged = {
        "language": "en",
        "intents": defaultdict(lambda: {"data": []}),
        "lists": {},
        "expansion_rules": {},
    }
    for path in orders or sorted(SENTENCES_FOLDER.glob("*.yaml")):
        # Otherwise the intents `yes` and `no` would be booleans.
        file = yaml.load(path.read_bytes(), yaml.BaseLoader)
        for part in ("lists", "expansion_rules"):
            merged[part] |= file.get(part, {})
        for intent, entry in file["intents"].items():
            for block in entry["data"] if wanted.live(intent) else ():
                needed, barred = (
                    _topics(block.pop(f"{key}_context", {})) for key in ("requires", "excludes")
                )
                if not barred & wanted.topics and (not needed or needed & wanted.topics):
                    merged["intents"][intent]["data"].append(block)
    return hassil.Intents.from_dict(merged)


def _topics(context):
    topics = context.get("topic", ())
    return {topics} if isinstance(topics, str) else set(topics)


def request_in(case, heard):
    if (found := next((one for one in heard if one.commands), None)) is None:
        return case.samples
    start, end = max(found.start - MARGIN_SECONDS, 0), found.end + MARGIN_SECONDS
    return case.samples[round(start * SAMPLE_RATE_HZ) : round(end * SAMPLE_RATE_HZ)]


def clips(name, scene, count):
    if name == "answers":
        # The sample is of each word, and three of them are answers.
        return (case for case in SETS[name](Share(False, count // 3, (scene,))) if case.wanted)
    return islice(SETS[name](Share(False, count, (scene,))), count)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sample", type=int, default=21, help="clips of each set in each scene")
    parser.add_argument("--beam", type=int, default=1, help="the peer's; 1 is its fastest")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--processor-time", action="store_true", help="for a machine that is busy")
    options = parser.parse_args()
    clock = time.process_time if options.processor_time else time.perf_counter
    engine, peer = open_engine("whisper", options.threads), Peer(options.threads, options.beam)
    for name in COMPARED:
        seconds = []
        for scene in ("quiet", "table"):
            ours, theirs, total = Counter(), Counter(), 0
            for case in clips(name, scene, options.sample):
                heard = hear(case, engine)
                samples, began = request_in(case, heard), clock()
                engine.read(samples, grammar_for(case.sentences, case.expectation))
                between, text = clock(), peer.transcribe(samples, case.expectation)
                seconds.append((between - began, clock() - between))
                ours.update(outcomes(case, heard))
                theirs.update(outcomes(case, matched(text, case)))
                total += 1
            print(f"{name}, {scene}, of {total}: ours {dict(ours)}, the peer's {dict(theirs)}", flush=True)
        our_ms, their_ms = np.median(seconds, axis=0) * 1000
        print(
            f"{name}, decoding, median: ours {our_ms:.0f} ms, the peer's {their_ms:.0f} ms, "
            f"{their_ms / our_ms:.1f} times as long",
            flush=True,
        )


if __name__ == "__main__":
    main()
