import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from assistant.cli import options
from assistant.dialogue.commands.expecting import expectation_for
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.outcome import Phase
from assistant.storage.home import cause_of
from assistant.terminal.screens import printable
from intents.expectation import Expectation
from intents.heard import Heard, Verdict
from intents.templates.library import Sentences
from intents.text.encoding import text_of
from intents.understanding import overhear
from models.errors import Problem

if TYPE_CHECKING:
    from intents.engines.transcript import Engine

Found = dict[str, Any]
NOTHING: Found = {"text": "", "intent": None, "asked": None, "slots": {}}
NO_TIME: Found = {"start": 0.0, "end": 0.0}
NO_LINE: Found = {"line": 0}


@click.command("hear")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--text", is_flag=True, help="Each FILE is text, and each of its lines is judged as speech is.")
@click.option("--mode", type=click.Choice(list(MODES)), default="versus", help="The game being played.")
@click.option(
    "--phase", type=click.Choice([phase.value for phase in Phase]), default="ready", help="Its phase."
)
@click.option("--players", default="Ana,Ben,Cy", metavar="Ana,Ben,Cy", help="The names to listen for.")
@click.option("--sentences", metavar="FILE", help="Use this hassil file alone, with no wake word.")
@options.engine
@options.wake
@options.as_json
def command(
    files: tuple[str, ...],
    text: bool,
    mode: str,
    phase: str,
    players: str,
    sentences: str | None,
    as_json: bool,
    **flags: Any,
) -> int:
    """Run recordings, or lines of text, through the path that live sound takes."""
    settings, status = options.settings_with(**flags), 0
    if sentences:
        library = Sentences.from_file(Path(sentences))
        expected = Expectation(topics=library.topics, wake_word=None)
    else:
        library = Sentences.builtin()
        expected = expectation_for(mode, phase, options.names_in(players), settings.wake_word)
    expected = replace(expected, pause_seconds=settings.speech_pause_seconds)
    if text:
        read, nowhere = partial(_in_text, library=library, expected=expected), NO_LINE
    else:
        from intents.engines import open_engine

        engine = open_engine(options.engine_name(settings))
        read, nowhere = partial(_in_recording, engine=engine, library=library, expected=expected), NO_TIME
    for file in files:
        for found in _lines(read(Path(file)), nowhere):
            status |= "problem" in found
            print(json.dumps({"file": file, **found}) if as_json else _as_text(file, found), flush=True)
    return status


def _in_recording(
    path: Path, engine: "Engine", library: Sentences, expected: Expectation
) -> Iterator[tuple[Found, Heard]]:
    from intents.listening.listener import hear_recording

    for heard in hear_recording(path, engine, library, expected):
        yield {"start": round(heard.start, 2), "end": round(heard.end, 2)}, heard


def _in_text(path: Path, library: Sentences, expected: Expectation) -> Iterator[tuple[Found, Heard]]:
    try:
        text = text_of(path.read_bytes())
    except OSError as error:
        raise Problem(f"Can't read it: {cause_of(error)}.") from error
    if "\0" in text:
        raise Problem("It is not text. To hear a recording, leave out --text.")
    for number, line in enumerate(StringIO(text, newline=None), start=1):
        yield {"line": number}, overhear(line.strip(), expected, library)


def _lines(utterances: Iterable[tuple[Found, Heard]], nowhere: Found) -> Iterator[Found]:
    silent = True
    try:
        for place, heard in utterances:
            silent, found = False, place | NOTHING | {"text": heard.text}
            key = "asked" if heard.verdict is Verdict.ASK else "intent"
            commands = [found | {key: said.intent, "slots": dict(said.slots)} for said in heard.commands]
            yield from commands or [found]
    except Problem as problem:
        yield nowhere | NOTHING | {"problem": str(problem)}
    else:
        if silent:
            yield nowhere | NOTHING


def _as_text(file: str, found: Found) -> str:
    if "problem" in found or not (found.get("end") or found.get("line")):
        return printable(f"{file}: {found.get('problem', 'no speech')}")
    place = f"line {found['line']}" if "line" in found else f"{found['start']:.1f}-{found['end']:.1f} s"
    slots = "".join(f" {slot}={value}" for slot, value in found["slots"].items())
    meaning = f"asks about {found['asked']}" if found["asked"] else found["intent"] or "no command"
    return printable(f"{file} {place}: “{found['text']}” -> {meaning}{slots}")
