"""Players interrupt the host in simulated rooms: with no echo canceller, with WebRTC's, and with ours.

python -m benchmarks.sound.echo [--engine NAME] [--rooms N] [--cancellers NAME…]
"""

import argparse
from itertools import cycle, islice

import numpy as np

from assistant.dialogue.commands.expecting import expectation_for
from benchmarks.sound.simulated_room import CANCELLERS, Parlour, Span, host_saying, interruptions, marks
from fixtures.rooms import seconds
from intents.engines import ENGINE_NAMES, open_engine

LINES = (
    "Round three is a challenge. Draw with your eyes shut, and no peeking until the buzzer sounds.",
    "Take a card, keep it to yourself, and pick up your marker when everyone has read their clue.",
    "Ana moves one, to five. Ben stays on six. Cy moves four, and leads on nine! Wipe your boards.",
)
# First, with nobody speaking, so that each canceller has learnt the room.
ALONE = (
    "Welcome to the game. Three players tonight, and the first to the end of the track wins.",
    "Say start the timer when you're ready, or ask me what's the score.",
    "Each of you draws a clue, and then bets on which drawings I will get.",
)
COMMANDS = {
    "Start the timer.": "start_timer",
    "What's the score?": "score",
    "Say that again.": "repeat",
    "Undo that.": "undo",
}
COMMANDS_A_ROOM = 10
# How much louder the host is than the player, at the microphone. None is a headset: no echo at all.
ECHO_DB = (None, 0, 10)


def staged(spoken, chance):
    """What the host plays and its lines; what the players say and mean."""
    played, lines, said = np.zeros(0, np.float32), [], []
    for text in (*ALONE, *islice(cycle(LINES), COMMANDS_A_ROOM)):
        clip = host_saying(text)
        lines.append(Span(len(played), len(played) + len(clip), text))
        played = np.concatenate([played, clip, np.zeros(seconds(chance.uniform(1.5, 3)), np.float32)])
    players = np.zeros_like(played)
    for line, (clip, intent) in zip(lines[len(ALONE) :], spoken, strict=False):
        at = line.start + seconds(chance.uniform(1, 2.5))
        players[at : at + len(clip)] = clip
        said.append(Span(at, at + len(clip), intent))
    return played, lines, players, said


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument("--rooms", type=int, default=5, help=f"with {COMMANDS_A_ROOM} commands in each")
    parser.add_argument("--cancellers", nargs="+", choices=CANCELLERS, default=["webrtc", "ours"])
    options = parser.parse_args()
    engine, expectation = open_engine(options.engine, threads=1), expectation_for("versus", "ready")
    print("echo over player | canceller | obeyed | other commands | gave way | stopped for its own echo")
    for echo_db in ECHO_DB:
        for canceller in options.cancellers:
            spoken, totals = interruptions(COMMANDS), np.zeros(4, int)
            for seed in range(options.rooms):
                played, lines, players, said = staged(spoken, np.random.default_rng(seed))
                obeyed, silences = Parlour(seed, echo_db).run(
                    engine, expectation, canceller, played, lines, players
                )
                fair = sum(any(one.start <= at <= one.end + seconds(0.3) for one in said) for at in silences)
                totals += [*marks(said, obeyed), fair, len(silences) - fair]
            level = "no echo" if echo_db is None else f"{echo_db:+} dB"
            right = f"{totals[0]} of {options.rooms * COMMANDS_A_ROOM}"
            print(level, canceller, right, *totals[1:], sep=" | ", flush=True)


if __name__ == "__main__":
    main()
