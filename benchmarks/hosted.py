"""The real program hosting a game on the rig, with what it prints kept for the asking."""

import json
import os
import subprocess
import sys
import threading
import time

from assistant.audio.child import die_with_parent
from benchmarks import voices
from benchmarks.rig import wait_until

PLAYER_VOICES = ("flite:slt", "flite:rms", "flite:awb")


class HostedGame:
    def __init__(self, rig, home, *arguments, **settings):
        home.mkdir(parents=True, exist_ok=True)
        (home / "settings.toml").write_text(
            "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
        )
        self._rig = rig
        self.lines, self.notes = [], []
        self._lines_taken = 0
        self.started_at = time.perf_counter()
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "assistant",
                "--json",
                "--port=0",
                "--players=Ana,Ben,Cy",
                *map(str, arguments),
            ],
            env=os.environ | rig.environment | {"SKETCHHOST_HOME": str(home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            process_group=0,
            preexec_fn=die_with_parent,
        )
        self._readers = [
            threading.Thread(target=self.lines.extend, args=[map(json.loads, self.process.stdout)]),
            threading.Thread(target=self.notes.extend, args=[self.process.stderr]),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        with self.process:
            for reader in self._readers:
                reader.join()

    def wait_until_listening(self):
        wait_until(lambda: any("Listening" in note for note in self.notes), self.transcript, seconds=240)

    def type(self, *texts):
        print(*texts, sep="\n", file=self.process.stdin, flush=True)

    def say(self, text, seat=0):
        self._rig.say(voices.speak(text, PLAYER_VOICES[seat % len(PLAYER_VOICES)]))

    def wait_for(self, *words, seconds=60, **state):
        """For lines with each of the words, in that state. Lines up to the last are then used up."""

        def place_of(word):
            for at, line in list(enumerate(self.lines))[self._lines_taken :]:
                if word in line["say"] and line.items() >= state.items():
                    return at + 1
            return None

        wanted = words or [""]
        wait_until(
            lambda: all(map(place_of, wanted)), lambda: f"{words} {state} in:\n{self.transcript()}", seconds
        )
        self._lines_taken = max(map(place_of, wanted))
        return self.lines[self._lines_taken - 1]

    def transcript(self):
        return "".join([*(f"{line['phase']}: {line['say']}\n" for line in self.lines), *self.notes])
