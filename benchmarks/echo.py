"""Players interrupt the host in simulated rooms: with no echo canceller, with WebRTC's, and with ours.

python -m benchmarks.echo [--engine NAME] [--cases N]
"""

import argparse
from contextlib import closing
from dataclasses import replace

import numpy as np
import soxr

from assistant.audio.echo import Echo
from assistant.audio.messages import CLIP_RATE_HZ, Captured, Played
from assistant.audio.speech import Speak
from assistant.audio.synthesiser import Synthesiser
from fixtures import voices
from fixtures.rooms import seconds, through_a_room
from intents.engine import ENGINE_NAMES, open_engine
from intents.expectation import Choice, Expectation
from intents.heard import Verdict
from intents.library import Sentences
from intents.listener import Listener
from intents.recordings import SAMPLE_RATE_HZ

BLOCK = 320
PLAYER_RMS = 0.03
GREETING = "Welcome to the game. Three players tonight, and the first to the end of the track wins."
LINES = (
    "Round three is a challenge. Draw with your eyes shut, and no peeking until the buzzer sounds.",
    "Take a card, keep it to yourself, and pick up your marker when everyone has read their clue.",
    "Ana moves one, to five. Ben stays on six. Cy moves four, and leads on nine! Wipe your boards.",
)
ALONE = (
    "Three, two, one, draw!", "Ten seconds.", "Markers down!", "Say start timer when you're ready.",
    "Got it!", "Is it a bicycle? Yes or no?", "You fooled me!", "Paused.", "Ben, you're next.",
    "The bets are in!",
)  # fmt: skip
COMMANDS = (
    ("Stop", "stop"),
    ("Start the timer", "start_timer"),
    ("Stop", "stop"),
    ("What's the score?", "score"),
    ("Place plus token on Ben", "place_token"),
)
EXPECTATION = Expectation(
    topics=frozenset({"start", "tokens"}), players=tuple(Choice(name, name) for name in ("Ana", "Ben", "Cy"))
)
# How much louder the host is than the player, at the microphone. None is a headset: no echo at all.
ECHO_DB = (None, 0, 10)
SPEAKERS = voices.FLITE + voices.ESPEAK[:2] + voices.CHILDREN[2:3]


def cancelled(played, captured):
    echo, cleaned = Echo(), []
    for at in range(0, len(played), BLOCK):
        if played[max(0, at - 5 * BLOCK) : at + BLOCK].any():
            echo.note(Played(at / SAMPLE_RATE_HZ, played[at : at + BLOCK], more_follows=False))
        cleaned.append(echo.remove_from(Captured(at / SAMPLE_RATE_HZ, captured[at : at + BLOCK])))
    return np.concatenate(cleaned)


def cancelled_by_webrtc(played, captured):
    # Tests use this module's rooms without the bench extra.
    from pywebrtc_audio import EchoCanceller

    return EchoCanceller(SAMPLE_RATE_HZ).process(captured, played)


CANCELLERS = {"none": lambda _, captured: captured, "webrtc": cancelled_by_webrtc, "ours": cancelled}


def intents_heard(engine, samples, line, line_end, expectation=EXPECTATION):
    listener = Listener(engine, Sentences.builtin())
    listener.expect(expectation)
    listener.host_says(line)
    heard = listener.feed(samples[:line_end])
    listener.host_stopped()
    heard += listener.feed(samples[line_end:]) + listener.flush()
    return [command.intent for each in heard if each.verdict is Verdict.ACCEPT for command in each.commands]


def false_commands(engine, canceller, echo_db, clips, chance):
    """The host talks alone in one room, with pauses of all lengths, and short commands are live."""
    pauses = [np.zeros(seconds(chance.uniform(1.5, 8)), np.float32) for _ in clips]
    played = np.concatenate([part for pair in zip(clips, pauses, strict=True) for part in pair])
    echo = through_a_room(played, chance)
    gain = 0 if echo_db is None else PLAYER_RMS * 10 ** (echo_db / 20) / echo[played != 0].std()
    cleaned = canceller(played, (echo * gain + chance.normal(0, 5e-4, len(echo))).astype(np.float32))
    expectation, start, count = (
        replace(EXPECTATION, topics=frozenset({"start", "timer", "done", "yes_no"})),
        0,
        0,
    )
    for text, clip, pause in zip(ALONE, clips, pauses, strict=True):
        sound = cleaned[start : start + len(clip) + seconds(1.2)]
        count += bool(intents_heard(engine, sound, text, len(clip), expectation))
        start += len(clip) + len(pause)
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument("--cases", type=int, default=10, help="for each loudness of echo")
    parser.add_argument("--rooms", type=int, default=1, help="in which the host talks alone")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cancellers", nargs="+", choices=CANCELLERS, default=list(CANCELLERS))
    options = parser.parse_args()
    engine, chance = open_engine(options.engine, threads=1), np.random.default_rng(options.seed)
    with closing(Synthesiser()) as host:
        greeting, *lines = (
            soxr.resample(host.render(Speak(text, 175)) * 0.64, CLIP_RATE_HZ, SAMPLE_RATE_HZ)
            for text in (GREETING, *LINES, *ALONE)
        )
    lines, alone = lines[: len(LINES)], lines[len(LINES) :]
    print("echo over player | canceller | command heard | wrong command | echo removed | host obeyed")
    for echo_db in ECHO_DB:
        results = {name: [] for name in options.cancellers}
        for case in range(options.cases):
            (text, intent), line = COMMANDS[case % len(COMMANDS)], lines[case % len(lines)]
            # The canceller has heard one line before, as it has in any game.
            start = len(greeting) + seconds(2)
            played = np.concatenate(
                [greeting, np.zeros(seconds(2)), line, np.zeros(seconds(1))], dtype=np.float32
            )
            echo = through_a_room(played, chance)
            gain = 0 if echo_db is None else PLAYER_RMS * 10 ** (echo_db / 20) / echo[start:].std()
            captured = (echo * gain + chance.normal(0, 5e-4, len(echo))).astype(np.float32)
            player = voices.speak(text, SPEAKERS[(case + options.seed) % len(SPEAKERS)])
            at = start + seconds(chance.uniform(1, 2.5))
            captured[at : at + len(player)] += player * (PLAYER_RMS / player.std())
            for name, rows in results.items():
                cleaned = CANCELLERS[name](played, captured)
                found = intents_heard(engine, cleaned[start:], LINES[case % len(LINES)], len(line))
                removed_db = 20 * np.log10(captured[start:at].std() / cleaned[start:at].std())
                rows.append((intent in found, bool(set(found) - {intent}), removed_db))
        for name, rows in results.items():
            heard, wrong, removed_db = zip(*rows, strict=True)
            level = "no echo" if echo_db is None else f"{echo_db:+} dB"
            counts = f"{sum(heard)}/{len(rows)} | {sum(wrong)}/{len(rows)}"
            rooms = [np.random.default_rng([options.seed, room]) for room in range(options.rooms)]
            obeyed = sum(false_commands(engine, CANCELLERS[name], echo_db, alone, room) for room in rooms)
            removed = f"{np.median(removed_db):.0f} dB"
            print(level, name, counts, removed, f"{obeyed}/{len(rooms) * len(ALONE)}", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
