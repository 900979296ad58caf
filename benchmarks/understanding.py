"""Requests in people's own words, and talk that is no request, as text: so with perfect hearing."""

import argparse
import json
import resource
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np

from assistant.dialogue.commands.intent_table import INTENTS
from fixtures.data import shared_data
from fixtures.phrases import MOMENTS, REPORTING, TUNING, Phrase, outcome, read_phrases
from intents.expectation import Harm
from intents.heard import Verdict
from intents.templates.library import Sentences
from intents.understanding import overhear, understand, warm_up
from training.classifier import clinc


def report(name, phrases, show, read=overhear, call=""):
    counts, changes = Counter(), 0
    for phrase in phrases:
        heard = read(call + phrase.text, phrase.expectation, Sentences.builtin())
        counts[result := outcome(heard, phrase.wanted)] += 1
        changes += result == "wrong action" and changes_the_game(heard, phrase.expectation)
        if show and result != ("done" if phrase.wanted else "ignored"):
            commands = [" ".join([one.intent, *one.slots.values()]) for one in heard.commands]
            print(f"  {result}: {phrase.phase}: {phrase.text} {commands} {heard.score:.2f} {phrase.wanted}")
    shares = ", ".join(
        f"{kind} {count / counts.total():.1%} ({count})" for kind, count in counts.most_common()
    )
    print(f"{name}, of {counts.total()}: {shares}; {changes} of the wrong actions change the game")


def changes_the_game(heard, expectation):
    """Whether it is obeyed, and does more than make the host talk."""
    live = [command.intent for command in heard.commands if expectation.live(command.intent)]
    return heard.verdict is Verdict.ACCEPT and any(INTENTS[intent].harm > Harm.NONE for intent in live)


def evenings(path, show):
    phrases = read_phrases(path)
    requests = [phrase for phrase in phrases if phrase.wanted]
    report(f"{path.name}, requests with no wake word", requests, show)
    report(f"{path.name}, requests with the wake word", requests, False, call="Picasso, ")
    report(f"{path.name}, requests typed", requests, False, understand)
    report(f"{path.name}, remarks", [phrase for phrase in phrases if not phrase.wanted], show)


def in_turn(texts):
    return [Phrase(*moment, text) for text, moment in zip(texts, cycle(MOMENTS), strict=False)]


def real_talk(tuning):
    """Tuning is on the turns that the classifier's training holds out."""
    file = shared_data() / "text" / f"table-talk-{'train' if tuning else 'valid'}.txt"
    report("Real table talk", in_turn(file.read_text("utf-8").splitlines()[-5000:]), tuning)


def clinc_lines():
    rows = list(
        map(json.loads, (shared_data() / "text" / "clinc-valid.jsonl").read_text("utf-8").splitlines())
    )
    asking = [Phrase("versus", "verdict", row["text"], ((row["intent"],),)) for row in rows if row["intent"]]
    report("CLINC150's six kinds, typed", asking, False, understand)
    report("CLINC150's six kinds, with no wake word", asking, False)
    others = [row["text"] for row in rows if not row["intent"] and row["label"] not in clinc.NEAR_COMMANDS]
    report("CLINC150's other lines", in_turn(others), False)


def cost():
    import models.runtime  # noqa: F401  Hearing and seeing have loaded onnxruntime anyway.

    before_kb, began = _resident_kb(), time.process_time()
    warm_up()
    seconds, megabytes = time.process_time() - began, (_resident_kb() - before_kb) / 1000
    print(f"Loading the classifier: {seconds:.2f} s, {megabytes:.0f} MB")
    times_ms = []
    for phrase in read_phrases(TUNING):
        expected, began = phrase.expectation, time.process_time()
        overhear(phrase.text, expected, Sentences.builtin())
        times_ms.append(1000 * (time.process_time() - began))
    median, slow = np.percentile(times_ms, [50, 95])
    print(f"Processor time to understand a line: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


def _resident_kb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="from cost, evenings, hard, talk, clinc; all by default")
    parser.add_argument("--tuning", action="store_true", help="use the tuning sets, and show each miss")
    options = parser.parse_args()
    parts = {
        "cost": cost,
        "evenings": lambda: evenings(TUNING if options.tuning else REPORTING, options.tuning),
        "hard": lambda: evenings(shared_data() / "text" / "hard-phrases.txt", options.tuning),
        "talk": lambda: real_talk(options.tuning),
        "clinc": clinc_lines,
    }
    for name in options.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
