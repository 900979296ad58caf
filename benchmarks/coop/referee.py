"""The referee on spoken instructions, through the real hearing."""

import argparse
from dataclasses import replace

import numpy as np

from assistant.coop.referee import Call, gives_away
from assistant.dialogue.commands.expecting import expectation_for
from fixtures import voices
from fixtures.referee_instructions import instructions
from intents.engines import open_engine
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.library import Sentences
from models import piper

# Voices built from recordings of people, and eSpeak's, which are built from rules and are harder to make out.
EVERY_VOICE = voices.ESPEAK + voices.CHILDREN + voices.FLITE + (f"piper:{piper.DEFAULT_VOICE}",)
VOICES = {
    "natural": [voice for voice in EVERY_VOICE if not voice.startswith("espeak")],
    "robotic": [voice for voice in EVERY_VOICE if voice.startswith("espeak")],
}


def hear(engine, text, voice):
    """The utterances that hearing makes of it in a Co-Op round."""
    quiet = np.zeros(SAMPLE_RATE_HZ // 2, np.float32)
    listener = Listener(engine, Sentences.builtin())
    listener.expect(replace(expectation_for("coop", "drawing"), transcribe=True, crowded=True))
    return listener.feed(np.concatenate([quiet, voices.speak(text, voice), quiet])) + listener.flush()


def report(name, lines, called):
    shares = []
    for is_fair, kind in ((False, "give-aways"), (True, "fair ones")):
        calls = [call for line, call in zip(lines, called, strict=True) if line.is_fair == is_fair]
        shares.append(f"{sum(calls)} of {len(calls)} {kind} ({np.mean(calls):.1%})")
    print(f"  {name}: called {' and '.join(shares)}")


def measure(lines, speakers, show_mistakes):
    engine = open_engine("whisper", threads=1)
    heard = [hear(engine, line.text, speakers[index % len(speakers)]) for index, line in enumerate(lines)]
    for name, dealt in (("clue unknown", False), ("clue dealt", True)):
        called = [
            any(gives_away(one.text, one.word_scores, [line.clue] * dealt) is not Call.FAIR for one in parts)
            for line, parts in zip(lines, heard, strict=True)
        ]
        report(name, lines, called)
    for line, parts, call in zip(lines, heard, called, strict=True):
        if show_mistakes and call == line.is_fair:
            words = [pair for one in parts for pair in zip(one.text.split(), one.word_scores, strict=False)]
            print(f"    {line.text} ->", *(f"{word}({score:.2f})" for word, score in words))
    fired = [(line, one) for line, parts in zip(lines, heard, strict=True) for one in parts if one.commands]
    print(f"  commands fired or asked about: {len(fired)}")
    for line, one in fired:
        intents = [command.intent for command in one.commands]
        print(f"    {line.text} -> {one.verdict.value} {intents} from {one.text!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=("tuning", "reporting"), default="reporting")
    parser.add_argument("--voices", choices=VOICES, action="append", help="default: each kind in turn")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    options = parser.parse_args()
    lines = instructions(options.set)
    risky = sum("done" in line.text.lower() or "stop" in line.text.lower() for line in lines)
    print(f'{len(lines)} instructions, {risky} of them with "done" or "stop"')
    report("as written", lines, [gives_away(line.text, (), [line.clue]) is not Call.FAIR for line in lines])
    for kind in options.voices or VOICES:
        if missing := sorted(set(VOICES[kind]) - set(voices.available())):
            raise SystemExit(
                f"These voices are not installed: {', '.join(missing)}. script/test sets them up."
            )
        print(f"{kind}: {len(VOICES[kind])} synthetic voices")
        measure(lines, VOICES[kind], options.mistakes)


if __name__ == "__main__":
    main()
