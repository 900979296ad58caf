import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from assistant.cli import options
from assistant.dialogue.expecting import expectation_for
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.outcome import Phase
from assistant.terminal.screens import printable
from intents.expectation import Expectation
from intents.heard import Heard, Verdict
from intents.library import Sentences
from models.errors import Problem

NOTHING: dict[str, Any] = {"start": 0.0, "end": 0.0, "text": "", "intent": None, "slots": {}}


@click.command("hear")
@click.argument("recordings", metavar="AUDIO...", nargs=-1, required=True)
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
    recordings: tuple[str, ...],
    mode: str,
    phase: str,
    players: str,
    sentences: str | None,
    as_json: bool,
    **flags: Any,
) -> int:
    """Run recordings through the path that live sound takes."""
    from intents.engine import open_engine
    from intents.listener import hear_recording

    settings, status = options.settings_with(**flags), 0
    if sentences:
        library = Sentences.from_file(Path(sentences))
        expected = Expectation(topics=library.topics, wake_word=None)
    else:
        library = Sentences.builtin()
        expected = expectation_for(mode, phase, options.names_in(players), settings.wake_word)
    engine = open_engine(options.engine_name(settings))
    for recording in recordings:
        for found in _lines(hear_recording(Path(recording), engine, library, expected)):
            status |= "problem" in found
            print(
                json.dumps({"file": recording, **found}) if as_json else _as_text(recording, found),
                flush=True,
            )
    return status


def _lines(utterances: Iterable[Heard]) -> Iterator[dict[str, Any]]:
    silent = True
    try:
        for heard in utterances:
            silent = False
            when = NOTHING | {"start": round(heard.start, 2), "end": round(heard.end, 2), "text": heard.text}
            if heard.verdict is not Verdict.ACCEPT:
                yield when
                continue
            for said in heard.commands:
                yield when | {"intent": said.intent, "slots": dict(said.slots)}
    except Problem as problem:
        yield NOTHING | {"problem": str(problem)}
    else:
        if silent:
            yield NOTHING


def _as_text(recording: str, found: dict[str, Any]) -> str:
    if "problem" in found or not found["end"]:
        return printable(f"{recording}: {found.get('problem', 'no speech')}")
    slots = "".join(f" {slot}={value}" for slot, value in found["slots"].items())
    meaning = f"{found['intent'] or 'no command'}{slots}"
    return printable(f"{recording} {found['start']:.1f}-{found['end']:.1f} s: “{found['text']}” -> {meaning}")
