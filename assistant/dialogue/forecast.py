"""The lines that the host is likely to need next, so that they can be rendered while it waits."""

from assistant.dialogue.lines import Line, fill, line, wordings
from assistant.dialogue.timekeeper import WARNING_SECONDS
from assistant.game.outcome import Phase
from assistant.game.scoring import Token


def likely_texts(stage: Phase, players: tuple[str, ...]) -> list[str]:
    placings = [line("tokens.placed", token=token, on=name) for token in Token for name in players]
    likely: dict[Phase, list[Line]] = {
        Phase.READY: [line("timer.count_in")],
        Phase.DRAWING: [
            line("timer.warning", seconds=WARNING_SECONDS),
            line("timer.up"),
            line("timer.ended"),
        ],
        Phase.TOKENS: placings,
        Phase.SCANNING: [line("verdict.got"), line("verdict.missed")],
    }
    return [
        fill(variant, said.values) for said in likely.get(stage, ()) for variant in wordings()[said.key].say
    ]
