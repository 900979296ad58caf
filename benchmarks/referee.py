"""The referee on spoken instructions, through the real hearing."""

import argparse
import json
from dataclasses import replace

import numpy as np

from assistant.referee import Call, gives_away
from fixtures import voices
from fixtures.referee_instructions import instructions
from intents.recordings import SAMPLE_RATE_HZ
from models.cache import cache_folder

# Voices built from recordings of people, and eSpeak's, which are built from rules and are harder to make out.
VOICES = {"natural": ("flite", "piper"), "robotic": ("espeak",)}


def hear_all(spoken, fresh):
    """For each (text, voice), the utterances that hearing made of it in a Co-Op round."""
    from assistant.dialogue.expecting import expectation_for
    from intents.engine import open_engine
    from intents.library import Sentences
    from intents.listener import Listener

    path = cache_folder() / "referee-transcripts.json"
    known = json.loads(path.read_text()) if path.exists() else {}
    missing = [(text, voice) for text, voice in spoken if fresh or f"{voice} {text}" not in known]
    engine = open_engine("whisper", threads=1) if missing else None
    quiet = np.zeros(SAMPLE_RATE_HZ // 2, np.float32)
    for text, voice in missing:
        listener = Listener(engine, Sentences.builtin())
        listener.expect(replace(expectation_for("coop", "drawing"), transcribe=True, crowded=True))
        heard = listener.feed(np.concatenate([quiet, voices.speak(text, voice), quiet])) + listener.flush()
        known[f"{voice} {text}"] = [
            {
                "text": one.text,
                "scores": [float(score) for score in one.word_scores],
                "verdict": one.verdict.value,
                "intents": [command.intent for command in one.commands],
            }
            for one in heard
        ]
        path.write_text(json.dumps(known))
    return [known[f"{voice} {text}"] for text, voice in spoken]


def report(name, lines, called):
    shares = []
    for is_fair, kind in ((False, "give-aways"), (True, "fair ones")):
        calls = [call for line, call in zip(lines, called, strict=True) if line.is_fair == is_fair]
        shares.append(f"{sum(calls)} of {len(calls)} {kind} ({np.mean(calls):.1%})")
    print(f"  {name}: called {' and '.join(shares)}")


def measure(lines, speakers, options):
    spoken = [(line.text, speakers[index % len(speakers)]) for index, line in enumerate(lines)]
    heard = hear_all(spoken, options.fresh)
    for name, dealt in (("clue unknown", False), ("clue dealt", True)):
        called = [
            any(gives_away(one["text"], one["scores"], [line.clue] * dealt) is not Call.FAIR for one in parts)
            for line, parts in zip(lines, heard, strict=True)
        ]
        report(name, lines, called)
    for line, (_, voice), parts, call in zip(lines, spoken, heard, called, strict=True):
        if options.mistakes and call == line.is_fair:
            words = [pair for one in parts for pair in zip(one["text"].split(), one["scores"], strict=False)]
            print(f"    {voice}: {line.text} ->", *(f"{word}({score:.2f})" for word, score in words))
    fired = [(line, one) for line, parts in zip(lines, heard, strict=True) for one in parts if one["intents"]]
    print(f"  commands fired or asked about: {len(fired)}")
    for line, one in fired:
        print(f"    {line.text} -> {one['verdict']} {one['intents']} from {one['text']!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tuning", "reporting"), default="reporting")
    parser.add_argument("--voices", choices=VOICES, action="append", help="default: each kind in turn")
    parser.add_argument("--fresh", action="store_true", help="ignore the cached transcripts")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    options = parser.parse_args()
    lines = instructions(options.half)
    risky = sum("done" in line.text.lower() or "stop" in line.text.lower() for line in lines)
    print(f'{len(lines)} instructions, {risky} of them with "done" or "stop"')
    report("as written", lines, [gives_away(line.text, (), [line.clue]) is not Call.FAIR for line in lines])
    for kind in options.voices or VOICES:
        speakers = [voice for voice in voices.available() if voice.startswith(VOICES[kind])]
        print(f"{kind}: {len(speakers)} synthetic voices")
        if speakers:
            measure(lines, speakers, options)


if __name__ == "__main__":
    main()
