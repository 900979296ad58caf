"""The command line. Each command is a module that is imported only when it is used, to start quickly."""

import io
import os
import signal
import sys
from importlib import import_module
from types import FrameType

import click

from assistant.terminal.screens import note
from models.errors import Problem, raise_if_runtime_is_missing

COMMANDS = {
    "play": "play",
    "demo": "demo",
    "guess": "guess",
    "hear": "hear",
    "doctor": "doctor",
    "setup": "setup",
    "print": "print_kit",
}
SIGNAL_EXIT_BASE = 128


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"assistant.cli.{COMMANDS[cmd_name]}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        plays = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version"))
        return super().parse_args(ctx, ["play", *args] if plays else args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="sketchhost")
def sketchhost() -> None:
    """An offline host for Pictionary vs. AI and classic Pictionary. With no command, it plays."""


def _leave(number: int, frame: FrameType | None) -> None:
    # A second signal must not cut the closing of devices short.
    signal.signal(number, signal.SIG_IGN)
    sys.exit(SIGNAL_EXIT_BASE + number)


def _run() -> int:
    try:
        return sketchhost.main(prog_name="sketchhost", standalone_mode=False) or 0
    except ImportError as error:
        raise_if_runtime_is_missing(error)
        raise


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows writes to a pipe or a file in a code page, which would lose the letters of many names.
            stream.reconfigure(errors="replace", encoding="utf-8" if sys.platform == "win32" else None)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and (
            name != "SIGHUP" or signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN
        ):
            signal.signal(getattr(signal, name), _leave)
    try:
        sys.exit(_run())
    except click.ClickException as error:
        note(f"sketchhost: {' '.join(error.format_message().split())}")
        sys.exit(error.exit_code)
    except Problem as problem:
        note(f"sketchhost: {problem}")
        sys.exit(1)
    except BrokenPipeError:
        # Whoever was reading has gone, and Python would complain again as it closed the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
