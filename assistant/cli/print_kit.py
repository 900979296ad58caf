from pathlib import Path

import click

from assistant.cli import options
from assistant.printing.kit import PAPERS, PARTS, write_kit
from assistant.storage.track_file import read_track
from assistant.terminal.screens import note, printable


@click.command("print")
@click.option(
    "--out", default="sketchhost-kit.pdf", metavar="FILE", show_default=True, help="The PDF to write."
)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@click.option(
    "--only", type=click.Choice(list(PARTS)), multiple=True, help="Print only this part. Repeatable."
)
@click.option("--track", metavar="FILE", help="Your own board, for Classic.")
def command(out: str, paper: str, only: tuple[str, ...], track: str | None) -> None:
    """Write the printable kit: cards, boards, tokens, tracks and a holder."""
    from assistant.printing.kit.sheets import missing_letters

    settings = options.settings_with()
    wake_word = settings.wake_word
    if (not only or "commands" in only) and (missing := missing_letters(wake_word)):
        note(f"The kit's font can't print {' '.join(missing)}, so the wake word is left for you to write in.")
        wake_word = "_" * 14
    pages = write_kit(
        Path(out),
        paper,
        only or None,
        wake_word=wake_word,
        spaces=settings.spaces,
        classic_track=read_track(Path(track)) if track else None,
    )
    print(printable(f"Wrote {pages} page{'s' * (pages > 1)} to {out}."))
