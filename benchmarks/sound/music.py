"""Whether the timer's music hurts hearing: the same commands in simulated rooms, with it and without.

python -m benchmarks.sound.music [--engine NAME] [--rooms N] [--echo-db DB…]
"""

import argparse

import numpy as np

from assistant.audio.messages import PlayMusic
from assistant.audio.music.timer_music import Music
from assistant.dialogue.commands.expecting import expectation_for
from assistant.dialogue.state.preferences import Preferences
from benchmarks.sound.simulated_room import BLOCK, Parlour, Span, host_saying, interruptions, marks
from fixtures.rooms import seconds
from intents.engines import ENGINE_NAMES, open_engine
from intents.listening.recordings import SAMPLE_RATE_HZ

OPENING = "Take a card, keep it to yourself, and pick up your marker. Three, two, one, draw!"
COMMANDS = {
    "Pause the timer.": "pause_timer",
    "How much time is left?": "time_left",
    "We're all done.": "done",
    "What's the score?": "score",
}
TIMER_SECONDS, COMMANDS_A_ROOM = 30, 10


def music_of_a_round():
    music = Music(SAMPLE_RATE_HZ)
    music.steer(PlayMusic(TIMER_SECONDS, TIMER_SECONDS, Preferences().volume ** 2))
    return np.concatenate([music.next_block(BLOCK) for _ in range(seconds(TIMER_SECONDS + 2) // BLOCK)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument("--rooms", type=int, default=8, help=f"with {COMMANDS_A_ROOM} commands in each")
    parser.add_argument(
        "--echo-db", type=int, nargs="+", default=[10, 20], help="the host's voice over a player's"
    )
    options = parser.parse_args()
    engine, expectation = open_engine(options.engine, threads=1), expectation_for("versus", "drawing")
    opening, music = host_saying(OPENING), music_of_a_round()
    lines = [Span(0, len(opening), OPENING)]
    print("host over player | music | obeyed | other commands")
    for echo_db, has_music in [(options.echo_db[0], False), *((each, True) for each in options.echo_db)]:
        played = np.concatenate([opening, music * has_music])
        spoken, totals = interruptions(COMMANDS), np.zeros(2, int)
        for seed in range(options.rooms):
            players, said = np.zeros_like(played), []
            for number, (clip, intent) in zip(range(COMMANDS_A_ROOM), spoken, strict=False):
                at = len(opening) + seconds(1.5 + seed % 10 / 10 + number * 2.9)
                players[at : at + len(clip)] = clip
                said.append(Span(at, at + len(clip), intent))
            obeyed, _ = Parlour(seed, echo_db).run(engine, expectation, "ours", played, lines, players)
            totals += marks(said, obeyed)
        right = f"{totals[0]} of {options.rooms * COMMANDS_A_ROOM}"
        print(f"{echo_db:+} dB", "on" if has_music else "off", right, totals[1], sep=" | ", flush=True)


if __name__ == "__main__":
    main()
