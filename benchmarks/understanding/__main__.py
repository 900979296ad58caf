"""Reading by meaning, with perfect hearing, beside the listed sentences alone."""

import argparse
import copy
import json
import resource
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np
import yaml

from assistant.dialogue.commands.expecting import expectation_for
from fixtures.data import shared_data
from intents.expectation import Wake
from intents.heard import Verdict
from intents.templates.library import Sentences
from intents.understanding import overhear, understand, warm_up
from training.classifier import clinc

PHRASES = Path(__file__).with_name("phrases")
WAYS = (
    ("typed", understand, ""),
    ("with the wake word", overhear, "Picasso, "),
    ("with no wake word", overhear, ""),
)
# CLINC150's other lines are said in each of these in turn.
MOMENTS = (
    *(("versus", phase) for phase in ("setup", "ready", "drawing", "tokens", "scanning", "verdict", "over")),
    ("coop", "drawing"), ("classic", "ready"), ("classic", "drawing"),
)  # fmt: skip


def listed_only():
    sentences = copy.copy(Sentences.builtin())
    sentences.has_reader = False
    return sentences


def is_wanted(commands, wanted):
    """The same commands, with at least the slots that the phrase lists."""
    return len(commands) == len(wanted) and all(
        command.intent == one["intent"]
        and all(command.slots.get(slot, "").lower() == str(one[slot]).lower() for slot in {*one} - {"intent"})
        for command, one in zip(commands, wanted, strict=True)
    )


def outcome(heard, wanted):
    if heard.verdict is Verdict.IGNORE:
        return "ignored"
    right = is_wanted(heard.commands, wanted)
    if heard.verdict is Verdict.ASK:
        return "rightly asked" if right else "wrongly asked"
    return "done" if right else "wrong action"


def report(name, outcomes):
    counts = Counter(outcomes)
    shares = ", ".join(
        f"{kind} {count / counts.total():.1%} ({count})" for kind, count in counts.most_common()
    )
    print(f"  {name}, of {counts.total()}: {shares}")


def game_phrases(file, sentences, show):
    phrases = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)

    def judged(line, read, call=""):
        expected = expectation_for(line["mode"], line["phase"], phrases["players"])
        heard = read(call + line["say"], expected, sentences)
        wanted = line.get("do", [])
        result = outcome(heard, wanted)
        if show and result != ("done" if wanted else "ignored"):
            print(f"    {result}: {line['phase']} {heard.text!r} {heard.commands} {heard.score:.2f} {wanted}")
        return result

    def rules(line):
        expected = expectation_for(line["mode"], line["phase"], phrases["players"])
        return [expected.live(one["intent"]) for one in line["do"]]

    requests = phrases["requests"]
    dead = sum(not all(rules(line)) for line in requests)
    print(f"  {dead} requests are not live in their phase, and count as misses")
    report("requests, typed", [judged(line, understand) for line in requests])
    report("requests, with the wake word", [judged(line, overhear, "Picasso, ") for line in requests])
    free = [line for line in requests if all(rule and rule.wake is Wake.NEVER for rule in rules(line))]
    bare = {id(line): judged(line, overhear) for line in requests}
    report("requests, with no wake word", bare.values())
    report("  of those, the kinds that never need it", [bare[id(line)] for line in free])
    report("remarks, with no wake word", [judged(line, overhear) for line in phrases["remarks"]])


def clinc_lines(file, sentences, show, every):
    rows = [json.loads(line) for line in file.read_text("utf-8").splitlines()][::every]
    asking, verdict = [row for row in rows if row["intent"]], expectation_for("versus", "verdict")
    for name, read, call in WAYS:
        pairs = [(read(call + row["text"], verdict, sentences), row) for row in asking]
        report(f"the six kinds, {name}", [outcome(one, [{"intent": row["intent"]}]) for one, row in pairs])
        acted = [
            (one.commands[0].intent, row["intent"]) for one, row in pairs if one.verdict is Verdict.ACCEPT
        ]
        answers = sum(row["intent"] in ("yes", "no") for row in asking)
        print(f"    yes and no swapped: {sum({*pair} == {'yes', 'no'} for pair in acted)} of {answers}")
    outcomes = {False: [], True: []}
    for row, moment in zip([row for row in rows if not row["intent"]], cycle(MOMENTS), strict=False):
        heard = overhear(row["text"], expectation_for(*moment), sentences)
        outcomes[row["label"] in clinc.NEAR_COMMANDS].append(outcome(heard, []))
        if show and heard.commands:
            print(f"    {row['label']}: {moment} {heard.text!r} {heard.commands} {heard.score:.2f}")
    report("other lines, with no wake word", outcomes[False])
    report(f"lines of {', '.join(clinc.NEAR_COMMANDS)}", outcomes[True])


def cost():
    lines = yaml.load((PHRASES / "tuning.yaml").read_text("utf-8"), yaml.BaseLoader)["remarks"]
    expected = expectation_for("versus", "tokens")

    def times_ms(sentences):
        for line in lines:
            began = time.process_time()
            overhear(line["say"], expected, sentences)
            yield 1000 * (time.process_time() - began)

    import models.runtime  # noqa: F401  Hearing and seeing have loaded onnxruntime anyway.

    alone = listed_only()
    list(times_ms(alone))
    listed_ms, before_kb, began = np.array(list(times_ms(alone))), _resident_kb(), time.process_time()
    warm_up()
    loading_seconds = time.process_time() - began
    list(times_ms(Sentences.builtin()))
    added_ms = np.array(list(times_ms(Sentences.builtin()))) - listed_ms
    print(f"Processor time for each of {len(lines)} remarks: {np.median(listed_ms):.1f} ms by the sentences")
    print(f"  added by the reader: median {np.median(added_ms):.1f} ms, most {added_ms.max():.1f} ms")
    print(f"  loading it: {loading_seconds:.2f} s and {(_resident_kb() - before_kb) / 1000:.0f} MB")


def _resident_kb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["cost", "phrases", "clinc"], help="cost, phrases, clinc")
    parser.add_argument("--tuning", action="store_true", help="use the tuning halves, and show each miss")
    options = parser.parse_args()
    if "cost" in options.parts:
        cost()
    readers = {"With the reader": Sentences.builtin()}
    for name, sentences in (readers | ({} if options.tuning else {"Sentences alone": listed_only()})).items():
        print(name)
        if "phrases" in options.parts:
            game_phrases(
                PHRASES / f"{'tuning' if options.tuning else 'reporting'}.yaml", sentences, options.tuning
            )
        if "clinc" in options.parts:
            file = shared_data() / "text" / f"clinc-{'train' if options.tuning else 'valid'}.jsonl"
            clinc_lines(file, sentences, options.tuning, every=5 if options.tuning else 1)


if __name__ == "__main__":
    main()
