"""The clips of the hearing benchmark. Each set has a half for tuning and a half for reporting."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import yaml

from assistant.dialogue.expecting import expectation_for
from assistant.dialogue.lines import wordings
from benchmarks import voices
from benchmarks.data import shared_data
from benchmarks.echo import through_a_room
from intents.expectation import Choice, Expectation
from intents.heard import Command
from intents.library import Sentences
from intents.recordings import SAMPLE_RATE_HZ, Samples, read_all, read_blocks

TABLES = (
    ("Ana", "Ben", "Cy"), ("Dee", "Omar", "Mary Jane"), ("Priya", "Tom", "Grace"),
    ("José", "Siobhán", "Xiuying"),
)  # fmt: skip
# The synthesisers read English spelling, so they are given these names as they sound.
AS_SAID = {"Cy": "Sigh", "José": "Ho-zay", "Siobhán": "Shivawn", "Xiuying": "Shyo Ying", "Ana": "Anna"}
ORDER_NOISE_DB = (6, 9, 12, 15, 18, 21, 24)
COMMAND_NOISE_DB, TALK_BELOW_DB = 12, 12
HOST_VOICE = "espeak:en-us:50:175"
BLANKS = {"team": "Owls", "names": "Ana, Ben and Cy", "token": "plus", "colour": "red", "category": "action"}
BLANKS |= dict.fromkeys(("name", "player", "on", "giver", "drawer", "whose", "by", "first", "other"), "Ben")
BLANKS |= dict.fromkeys(("word", "guess", "second"), "bicycle")
PHRASES = yaml.load(Path(__file__).with_name("hearing_phrases.yaml").read_text("utf-8"), yaml.BaseLoader)


@dataclass(frozen=True)
class Case:
    group: str
    name: str
    samples: Samples
    expectation: Expectation
    # Each is an intent and its slots' values, as `describe` writes them.
    wanted: tuple[str, ...] = ()
    sentences: Sentences = field(default_factory=Sentences.builtin)
    host_says: str = ""


@dataclass(frozen=True)
class Share:
    """Which clips to take."""

    tuning: bool
    most: int | None

    def half(self, items: Sequence) -> list:
        return list(items[0 if self.tuning else 1 :: 2])

    def of(self, items: Sequence) -> list:
        half = self.half(items)
        return Random(0).sample(half, len(half))[: self.most]


def describe(command: Command) -> str:
    return (
        " ".join([command.intent, *command.slots.values()]).lower()
        if command.intent != "order"
        else _order(command.slots)
    )


def expecting(
    phase: str, players: Sequence[str] = TABLES[0], wake_word: str = "Picasso", mode: str = "versus"
) -> Expectation:
    return expectation_for(mode, phase, list(players), wake_word)


def orders(share: Share, levels_db: Sequence[int | None] = (None, *ORDER_NOISE_DB)) -> Iterator[Case]:
    folder = shared_data() / "speech" / "orders"
    labels, sentences = json.loads((folder / "labels.json").read_text()), order_sentences()
    for level_db in levels_db:
        for name in share.of(sorted(labels)):
            samples = read_all(folder / name)
            if level_db is not None:
                samples = _mixed(samples, _stretch(_kitchen(), len(samples), f"{name}{level_db}"), level_db)
            group = "clean" if level_db is None else f"{level_db} dB"
            yield Case(group, name, samples, Expectation(wake_word=None), (_order(labels[name]),), sentences)


@cache
def order_sentences() -> Sentences:
    return Sentences.from_file(shared_data() / "speech" / "orders" / "sentences.yaml")


def answers(share: Share) -> Iterator[Case]:
    for word, path in _words(share, ("yes", "no", "stop")):
        group, wanted = ("yes, no, stop", (word,)) if word in ("yes", "no", "stop") else ("other words", ())
        yield Case(group, f"{word}/{path.name}", read_all(path), expecting("verdict"), wanted)


def guesses(share: Share) -> Iterator[Case]:
    """Every other word is tried against one of the two secrets, and each secret against the other."""
    for index, (word, path) in enumerate(_words(share, ("cat", "bed"))):
        for secret in ("cat", "bed") if word in ("cat", "bed") else (("cat", "bed")[index % 2],):
            group, wanted = ("right guesses", (f"guess {word}",)) if word == secret else ("wrong guesses", ())
            yield Case(group, f"{word}/{path.name} for {secret}", read_all(path), _guessing(secret), wanted)


def guessing_talk(share: Share) -> Iterator[Case]:
    for index, (name, samples) in enumerate(_minutes(replace(share, most=min(share.most or 20, 20)))):
        yield Case("minutes", name, samples, _guessing(("cat", "bed")[index % 2]))


def wake_words(share: Share) -> Iterator[Case]:
    for path in share.of(sorted((shared_data() / "speech" / "wake" / "computer").iterdir())):
        yield Case("computer", path.name, read_all(path), expecting("ready", wake_word="computer"), ("wake",))


def talk(share: Share) -> Iterator[Case]:
    for name, samples in _minutes(share):
        for phase in ("ready", "tokens"):
            yield Case(f"minutes in {phase}", name, samples, expecting(phase))


def commands(share: Share) -> Iterator[Case]:
    """The halves have different voices. Every clip is heard in quiet, in noise and over other talk."""
    lines = [(phase, *entry) for phase, entries in PHRASES["commands"].items() for entry in entries.items()]
    for phase, text, meaning, voice, table in _cast(lines, share.half(voices.available()), share.most or 200):
        speech = np.pad(voices.speak(_named(text, table, AS_SAID), voice), SAMPLE_RATE_HZ)
        name, wanted = f"{_named(text, table)} {voice}", tuple(_named(meaning, table).lower().split("; "))
        for group, samples in (
            ("quiet", speech),
            ("noise", _mixed(speech, _stretch(_kitchen(), len(speech), name), COMMAND_NOISE_DB)),
            ("talk", _mixed(speech, _stretch(_babble(share.tuning), len(speech), name), TALK_BELOW_DB)),
        ):
            yield Case(group, name, samples, expecting(phase, table), wanted)


def near_misses(share: Share) -> Iterator[Case]:
    """The halves have different sentences."""
    lines = share.half([(phase, text) for phase, texts in PHRASES["near_misses"].items() for text in texts])
    for phase, text, voice, table in _cast(lines, voices.available(), share.most or 200):
        samples = np.pad(voices.speak(_named(text, table, AS_SAID), voice), SAMPLE_RATE_HZ // 2)
        yield Case("near misses", f"{_named(text, table)} {voice}", samples, expecting(phase, table))


def echoes(share: Share) -> Iterator[Case]:
    """The host's lines through a room, with no echo canceller. A second of silence follows each."""
    for index, (line, expectation) in enumerate(share.of(host_lines())):
        played = np.pad(voices.speak(line, HOST_VOICE), (0, SAMPLE_RATE_HZ))
        echo = through_a_room(played, np.random.default_rng(index)).astype(np.float32)
        yield Case("lines", line, echo * (0.3 / np.abs(echo).max()), expectation, host_says=line)


def host_lines() -> list[tuple[str, Expectation]]:
    """Every wording, with every topic live at once, which is harder than any one phase."""
    topics = Sentences.builtin().topics
    table = replace(expecting("verdict"), topics=topics - {"names"}, teams=(Choice("Owls", "Owls"),))
    return [
        (
            re.sub(r"\{(\w+)[^}]*\}", lambda found: BLANKS.get(found[1], "three"), text),
            replace(table, topics=topics) if key.startswith("setup") else table,
        )
        for key, wording in wordings().items()
        for text in (*wording.say, wording.first, wording.brief, wording.help)
        if text and re.search(r"\w\w", re.sub(r"\{[^}]*\}", "", text))
    ]


def _cast(lines: list[tuple], speakers: Sequence[str], count: int) -> Iterator[tuple]:
    pairs = [(*line, voice) for line in lines for voice in speakers]
    chance = Random(0)
    chance.shuffle(pairs)
    return ((*pair, chance.choice(TABLES)) for pair in pairs[:count])


def _named(text: str, table: Sequence[str], respelt: dict[str, str] | None = None) -> str:
    names = {letter: (respelt or {}).get(name, name) for letter, name in zip("ABC", table, strict=True)}
    return re.sub(r"\b[ABC]\b", lambda letter: names[letter[0]], text)


def _order(slots) -> str:
    return json.dumps(dict(slots), sort_keys=True)


def _guessing(secret: str) -> Expectation:
    return replace(expecting("drawing", (*TABLES[0], "Dee"), mode="classic"), secrets=(secret,))


def _words(share: Share, targets: tuple[str, ...]) -> Iterator[tuple[str, Path]]:
    for folder in sorted((shared_data() / "speech" / "words").iterdir()):
        paths = share.of(sorted(folder.iterdir()))
        # So that a few common words don't outweigh all the others.
        for path in paths if folder.name in targets else paths[:10]:
            yield folder.name, path


def _minutes(share: Share) -> Iterator[tuple[str, Samples]]:
    for name in share.of(list(_talk())):
        yield name, _talk()[name].astype(np.float32)


@cache
def _talk() -> dict[str, np.ndarray]:
    return {
        f"{path.stem} {minute}": block.astype(np.float16)
        for path in sorted((shared_data() / "speech" / "talk").iterdir())
        for minute, block in enumerate(read_blocks(path, 60 * SAMPLE_RATE_HZ))
    }


@cache
def _kitchen() -> Samples:
    return read_all(shared_data() / "speech" / "noise" / "kitchen.flac")


@cache
def _babble(tuning: bool) -> Samples:
    return np.array_split(read_all(shared_data() / "speech" / "talk" / "meetings.opus"), 2)[
        0 if tuning else 1
    ]


def _stretch(samples: Samples, length: int, seed: str) -> Samples:
    start = Random(seed).randrange(len(samples) - length)
    return samples[start : start + length]


def _mixed(speech: Samples, other: Samples, ratio_db: float) -> Samples:
    """As the orders' own benchmark mixes: by the loudest 2,048 samples of each."""
    speech_power, other_power = (
        (sound[: len(sound) // 2048 * 2048].reshape(-1, 2048) ** 2).sum(1).max() for sound in (speech, other)
    )
    mixed = speech + other * np.sqrt(speech_power / other_power / 10 ** (ratio_db / 10))
    return (mixed * (0.5 / np.abs(mixed).max())).astype(np.float32)
