"""A Versus game and a Co-Op game from set-up on, spoken through PortAudio in natural voices and own words.

Real talk is played between the commands. Nothing is typed but `/show`, which stands for a board going in.
"""

import argparse
import re
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from random import Random
from threading import Timer

import cv2
import numpy as np

from assistant.coop.recipes import picture, recipes
from assistant.dialogue.commands.labels import labels
from fixtures import phrases, voices
from fixtures.hearing_scenes import talk_minutes
from fixtures.hosted import HostedGame
from fixtures.rig import Rig, wait_until
from intents.listening.recordings import SAMPLE_RATE_HZ

SPEAKERS = ("kokoro:am_michael", "kokoro:bf_emma", "kokoro:af_bella", "kokoro:bm_george")
RESULTS = {
    "versus": ({"Tom": 2, "Grace": 4, "Omar": 5}, "Omar"),
    "coop": ({"faceup": 7, "facedown": 3}, "players"),
}
TALK_SECONDS, PATIENCE_SECONDS, MOST_TRIES = 2, 5, 4
# The host heard something, and did nothing.
NO_ANSWER = re.compile(
    r"Sorry|I'm listening|I'm all ears|You could say|Try |List everyone|I'm still not|.*didn't (catch|get)"
)
PLAINLY = {"yes": "Yes, that's right.", "no": "No, it isn't."}
YES_OR_NO = re.compile("a yes or a no|“Yes” or “No”")


class Table:
    """Players who answer the host's "did you mean…?", and say it again with the wake word when ignored.

    If the host speaks but still waits for a verdict, they give it plainly.
    """

    def __init__(self, rig, game):
        self.rig, self.game, self.speaker, self.counts = rig, game, rig.record("room"), Counter()
        self.chance, self.minutes = Random(0), list(talk_minutes().values())[1::2]

    def listen(self):
        """Waits for the host to finish. A line is printed a moment before it is heard."""
        time.sleep(0.8)
        self.speaker.wait_for_quiet(0.6)

    def chatter(self):
        minute = self.chance.choice(self.minutes).astype(np.float32)
        start = self.chance.randrange(len(minute) - TALK_SECONDS * SAMPLE_RATE_HZ)
        talk = minute[start : start + TALK_SECONDS * SAMPLE_RATE_HZ]
        self.listen()
        self.rig.say(np.pad(talk * (0.25 / max(np.abs(talk).max(), 0.01)), (0, SAMPLE_RATE_HZ)))

    def say(self, text, voice):
        """The host's first answer, if any."""
        samples = voices.speak(text, voice)
        self.listen()
        # A reminder that falls due while the player speaks is no answer to them.
        counts = []
        Timer(len(samples) / SAMPLE_RATE_HZ - 0.4, lambda: counts.append(len(self.game.lines))).start()
        self.rig.say(samples)
        before = counts[0]
        with suppress(TimeoutError):
            wait_until(lambda: self.game.lines[before:], "an answer", PATIENCE_SECONDS)
        return next((line["say"] for line in self.game.lines[before:]), None)

    def ask_for(self, text, meant, voice):
        intent, *values = meant.split()
        for tries in range(MOST_TRIES):
            answer = self.say(f"Picasso, {text}" if tries else text, voice)
            if answer and YES_OR_NO.search(answer) and intent in PLAINLY:
                self.counts["asked about"] += 1
                answer = self.say(PLAINLY[intent], voice)
            elif answer and (asked := _asked_about(answer)):
                right = intent in asked and all(value.lower() in answer.lower() for value in values)
                self.counts["asked about"] += 1
                answer = self.say(PLAINLY["yes"], voice) if right else None
            if answer and intent in PLAINLY and self.game.lines[-1]["phase"] == "verdict":
                print(f"  not taken: {text} ({answer})", flush=True)
                text = PLAINLY[intent]
                continue
            if answer and not NO_ANSWER.match(answer):
                self.counts["done at the first try" if not tries else "done when said again"] += 1
                return
            print(f"  not taken: {text} ({answer})", flush=True)
        raise SystemExit(f"“{text}” was never taken:\n{self.game.transcript()}")


def _asked_about(answer):
    """The intents whose label, with a question mark, is the whole answer."""
    return {
        name.partition(".")[0]
        for name, label in labels().items()
        for said in label.say
        if re.fullmatch(re.sub(r"\\{.*?\\}", r"[\\w ,]+", re.escape(said.rstrip("?…"))) + r"\?", answer)
        and re.search(r"[a-z]", re.sub(r"\{.*?\}", "", said))
    }


def play(mode, turns, folder):
    cv2.imwrite(str(board := folder / "board.png"), picture(recipes()["house"], 0))
    settings = {"rate_wpm": 350, "detail": "brief", "draw_seconds": 120, "coop_seconds": 120}
    with Rig() as rig, HostedGame(rig, folder / mode, "--camera=none", players=None, **settings) as game:
        game.wait_until_listening()
        table = Table(rig, game)
        for (text, meant), voice in zip(turns, cycle(SPEAKERS), strict=False):
            (folder / f"{mode}.txt").write_text(game.transcript())
            if meant == "-":
                table.say(text, voice)
                continue
            table.chatter()
            if game.lines[-1]["phase"] == "scanning":
                game.type(f"/show {board}")
                game.wait_until_in("verdict")
            table.ask_for(text, meant, voice)
        table.speaker.wait_for_quiet(1)
        result = game.lines[-1]["scores"], game.lines[-1]["winner"]
        (folder / f"{mode}.txt").write_text(game.transcript())
    print(
        f"{mode}: {result}, which is {'right' if result == RESULTS[mode] else 'WRONG'}; {dict(table.counts)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", help="versus, coop; both by default")
    modes, folder = parser.parse_args().modes, Path(tempfile.mkdtemp())
    print(f"The transcripts go to {folder}")
    for game in Path(phrases.__file__).with_name("games.txt").read_text("utf-8").split("\n= ")[1:]:
        mode, *lines = game.strip().splitlines()
        if mode in modes or not modes:
            play(mode, [line.split(" | ") for line in lines], folder)


if __name__ == "__main__":
    main()
