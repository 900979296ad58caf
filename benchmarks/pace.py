"""How long a four-player round of Versus takes outside its drawing, through PortAudio, with prompt players.

python -m benchmarks.pace [--peer COMMIT] [--engine NAME] [--voice NAME] [--rounds N] [--eager]

Every player waits for the host to finish, and then speaks at once. Boards are shown by `/show`: when the host
has asked for each or, with --eager, as soon as it begins to answer the last thing said.
"""

import argparse
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from assistant.coop.recipes import draw, recipes
from benchmarks.checkouts import add_options, checkouts
from fixtures import rig as rigs
from vision.simulated.scenes import Scene

PLAYERS = ("Ana", "Ben", "Tom", "Grace")
DRAW_SECONDS = 3
# A player takes this much silence for the end of the host's turn.
PROMPT_SECONDS = 0.5
ANSWER_SECONDS = 8
ECHO_GAIN = 0.3
# What is drawn, and what its drawer says of the guess.
BOARDS = (
    ("house", "Yes."),
    ("fish", "No, it was a whale."),
    ("bicycle", "Yes."),
    ("sun", "No, it was a snowflake."),
)


def bets_of(seat):
    return f"Plus on {PLAYERS[(seat + 1) % len(PLAYERS)]} and minus on {PLAYERS[(seat + 2) % len(PLAYERS)]}."


def is_a_check(answer, said):
    """The host asks whether it heard right, and so says the end of it back."""
    *others, last = said.lower().rstrip(".").split()
    return bool(others) and last in answer.lower() and answer.endswith("?")


class Players:
    def __init__(self, game, speaker, is_eager):
        self._game, self._speaker, self._is_eager = game, speaker, is_eager
        self.repeats = 0

    def let_the_host_finish(self):
        self._speaker.wait_for_quiet(PROMPT_SECONDS)

    def _wait_for_a_word(self, since):
        rigs.wait_until(lambda: self._speaker.first_word_after(since), "the host's voice")

    def act(self, text, seat, aloud):
        """Returns once the host's answer has begun. What isn't answered is said again in another voice."""
        for attempt in range(3):
            before = len(self._game.lines)
            self._game.say(text, seat + attempt) if aloud else self._game.type(text)
            ended = time.perf_counter()
            try:
                rigs.wait_until(lambda since=before: self._game.lines[since:], "an answer", ANSWER_SECONDS)
            except TimeoutError:
                self.repeats += 1
            else:
                self._wait_for_a_word(ended)
                if is_a_check(self._game.lines[before]["say"], text):
                    self.repeats += 1
                    self.let_the_host_finish()
                    self.act("Yes.", seat, aloud)
                return
        raise SystemExit(f"The host didn't answer “{text}”:\n{self._game.transcript()}")

    def play_a_round(self, pictures, number, aloud):
        """Typed, it is hurried through, and only teaches the host that the table knows the rules."""

        def turn(text, seat, is_spoken=True, before_a_board=False):
            if aloud:
                self.act(text, seat, is_spoken)
                if not (before_a_board and self._is_eager):
                    self.let_the_host_finish()
            else:
                self._game.type(text)
                time.sleep(0.4)

        self.act("Start the timer.", 0, aloud)
        self._game.wait_for(phase="tokens", round=number)
        self._wait_for_a_word(time.perf_counter())
        self.let_the_host_finish()
        # Who is asked first moves one seat each round.
        seats = np.roll(range(len(PLAYERS)), 1 - number).tolist()
        for seat in seats:
            turn(bets_of(seat), seat, before_a_board=seat == seats[-1])
        for seat, (picture, (_, verdict)) in enumerate(zip(pictures, BOARDS, strict=True)):
            turn(f"/show {picture}", seat, is_spoken=False)
            self._game.wait_for(phase="verdict", round=number)
            turn(verdict, seat, before_a_board=seat < len(BOARDS) - 1)
        self._game.wait_for(phase="ready", round=number + 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_options(parser)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--eager", action="store_true", help="show each board without being asked")
    parser.add_argument("--transcript", action="store_true", help="print what the host said")
    options = parser.parse_args()
    if not rigs.is_available():
        raise SystemExit(f"This benchmark {rigs.NEEDS}.")
    with tempfile.TemporaryDirectory() as folder, rigs.Rig() as rig:
        scene, pictures = Scene(0, plain=True), [Path(folder, f"{word}.png") for word, _ in BOARDS]
        for picture in pictures:
            cv2.imwrite(str(picture), scene.frame(scene.face(draw(recipes()[picture.stem], 0))))
        rig.add_echo(ECHO_GAIN)
        speaker = rig.record("room")
        flags = (
            f"--players={','.join(PLAYERS)}",
            "--camera=none",
            "--spaces=100",
            "--no-challenges",
            "--seed=1",
        )
        for number, checkout in enumerate(checkouts(options, Path(folder))):
            with checkout.host(
                rig, Path(folder, f"home-{number}"), *flags, draw_seconds=DRAW_SECONDS
            ) as game:
                game.wait_until_listening()
                players, seconds = Players(game, speaker, options.eager), []
                players.play_a_round(pictures, 1, aloud=False)
                game.type("/stop")
                players.let_the_host_finish()
                first_line = len(game.lines)
                for round_number in range(2, 2 + options.rounds):
                    began = time.perf_counter()
                    players.play_a_round(pictures, round_number, aloud=True)
                    seconds.append(time.perf_counter() - began - DRAW_SECONDS)
            said = [line["say"] for line in game.lines[first_line:]]
            print(*said * options.transcript, sep="\n")
            print(
                f"{checkout.name}: {np.mean(seconds):.1f} s a round outside drawing",
                f"({', '.join(f'{each:.1f}' for each in seconds)}),",
                f"{len(' '.join(said).split()) / options.rounds:.0f} of the host's words,",
                f"{players.repeats} commands said again or confirmed",
                flush=True,
            )


if __name__ == "__main__":
    main()
