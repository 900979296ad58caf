import sys
import threading
from contextlib import ExitStack
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

from assistant.app.host import Host
from assistant.app.loop import Loop
from assistant.app.scans import Scans
from assistant.cli import options, seeing
from assistant.cli.new_game import TEAMS_EXAMPLE, GameFlags, draft_from
from assistant.decks import Strictness
from assistant.dialogue.events import Begun, PhonesOpened, Resumed
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.state.preferences import SPACES_RANGE, Memory, Route
from assistant.dialogue.step import new_talk
from assistant.storage.home import home_folder
from assistant.storage.keeper import Keeper
from assistant.storage.memory import load_memory
from assistant.storage.settings import Settings
from assistant.terminal.keyboard import forward_lines, read_lines
from assistant.terminal.screens import JsonScreen, Screen, note
from models.errors import Problem
from models.loading import put_off_loading

FILE = click.Path(path_type=Path, readable=False)
# The models of hearing and seeing wait this long at most for the host to begin its greeting.
GREETING_SECONDS = 5.0


@click.command("play")
@click.option("--mode", type=click.Choice(list(MODES)), help="The game to play.")
@click.option("--players", metavar="Ana,Ben,Cy", help="Who plays, in seating order. Skips the spoken set-up.")
@click.option(
    "--teams",
    metavar=TEAMS_EXAMPLE,
    help="The two to four teams of Classic, with or without their players. Skips the spoken set-up.",
)
@click.option("--challenges/--no-challenges", default=None, help="Twists in some rounds of Versus.")
@click.option("--spaces", type=click.IntRange(*SPACES_RANGE), help="The length of the track.")
@click.option(
    "--clues", type=click.Choice([route.value for route in Route]), help="How clues reach the players."
)
@click.option("--deck", type=FILE, metavar="FILE", help="Your own words to deal: a list or a CSV.")
@click.option("--track", type=FILE, metavar="FILE", help="Your own board, for Classic.")
@click.option(
    "--strictness", type=click.Choice([level.value for level in Strictness]), help="For guesses in Classic."
)
@options.words
@click.option("--seed", type=int, help="Makes challenges, rolls and deals repeatable.")
@click.option("--resume", is_flag=True, help="Carry on with the last game.")
@click.option(
    "--accessible/--no-accessible", default=None, help="Describe drawings and guide aim. Remembered."
)
@options.mic
@options.speaker
@options.headphones
@options.camera
@options.engine
@options.wake
@click.option("--lan", is_flag=True, default=None, help="Let phones on the home network join.")
@click.option("--port", type=int, help="The port of the pages; 0 takes any.")
@click.option("--plain", is_flag=True, default=None, help="Line-by-line output, for screen readers.")
@click.option("--typed", is_flag=True, help="Open no microphone, and take lines from standard input.")
@options.as_json
def command(
    words: str,
    seed: int | None,
    resume: bool,
    accessible: bool | None,
    typed: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Host a game."""
    game_flags = GameFlags(**{field.name: flags.pop(field.name) for field in fields(GameFlags)})
    settings, home = options.settings_with(**flags), home_folder()
    guessable = seeing.chosen_words(words)
    draft = draft_from(game_flags, guessable)
    keeper = Keeper(home, settings)
    scans = seeing.scans_for(guessable, keeper)
    scans.guesser.include(draft.options.words if draft.mode != "classic" else ())
    talk = new_talk(draft, settings, _memory(home), seed)
    if accessible is not None and accessible != settings.accessible:
        talk = talk.prefer(accessible=accessible)
    host = Host(talk)
    with ExitStack() as closing:
        closing.callback(keeper.journal.close)
        opening = Resumed(keeper.journal.resume()) if resume else _begun(keeper, asks=not draft.complete)
        if typed and not (sys.stdin and sys.stdin.isatty()):
            loop = Loop(host, keeper, scans, JsonScreen() if as_json else Screen())
            loop.begin(opening)
            for text in read_lines():
                loop.type(text)
                if loop.finished:
                    break
        else:
            live = replace(settings, mic="none") if typed else settings
            _play_live(host, keeper, scans, live, opening, as_json, closing)


def _memory(home: Path) -> Memory:
    try:
        return load_memory(home)
    except Problem as problem:
        note(str(problem))
        return Memory()


def _begun(keeper: Keeper, *, asks: bool) -> Begun:
    try:
        return Begun(keeper.journal.peek() if asks else None)
    except Problem as problem:
        note(str(problem))
        return Begun()


def _play_live(
    host: Host,
    keeper: Keeper,
    scans: Scans,
    settings: Settings,
    opening: Begun | Resumed,
    as_json: bool,
    closing: ExitStack,
) -> None:
    from assistant.app.devices import Devices
    from assistant.app.live import Inbox, Keyed, LiveLoop

    inbox = Inbox()
    if settings.speaker != "none":
        put_off_loading(GREETING_SECONDS)
    devices = Devices(settings, scans, inbox.put, keeper.picture, closing, home=home_folder())
    note(f"Table page: {devices.pages.table_url()}")

    def typed(text: str) -> None:
        inbox.put(Keyed(text))

    plain = settings.plain or host.talk.preferences.accessible
    if as_json or plain or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        screen = JsonScreen() if as_json else Screen()
        threading.Thread(target=forward_lines, args=[typed], daemon=True).start()
    else:
        from assistant.terminal.panel import Panel

        screen = panel = Panel()
        room = devices.room if settings.mic != "none" else None
        panel.open(
            closing,
            typed=typed,
            leave=lambda: inbox.put(sys.exit),
            level=lambda: room.level if room and not room.muted else None,
        )
    loop = LiveLoop(host, keeper, scans, screen, devices, inbox)
    opened = devices.open_to_phones() if settings.lan else None
    connected = frozenset({*devices.names, "screen"})
    host.talk = host.talk.connecting(devices=connected, open_to_phones=isinstance(opened, PhonesOpened))
    if host.talk.options.route is Route.PHONE and not settings.lan:
        note("Phones can't join yet. Say “use phones”, or start with --lan.")
    loop.begin(opening)
    if opened:
        loop.handle(opened)
    loop.run()
