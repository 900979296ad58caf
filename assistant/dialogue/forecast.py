"""The lines that the host is likely to need next, likeliest first, so that they can be rendered ahead."""

from assistant.dialogue.lines import Line, fill, line, wordings
from assistant.dialogue.shared.timing import WARNING_SECONDS
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from assistant.game.scoring import Token


def likely_texts(talk: Talk) -> list[str]:
    def naming(*keys: str) -> list[Line]:
        return [line(key, name=name, token=Token.MINUS) for key in keys for name in talk.players]

    placings = [
        line(key, token=token, on=name, first=token, first_on=name)
        for key in ("tokens.placed", "tokens.placed_pair")
        for token in Token
        for name in talk.players
    ]
    endings = [line("timer.ended"), line("timer.up"), line("timer.warning", seconds=WARNING_SECONDS)]
    verdicts = [line("verdict.got"), line("verdict.missed")]
    likely = {
        Phase.READY: [line("timer.count_in"), *endings],
        Phase.DRAWING: [*endings, *naming("versus.one_done", "tokens.ask"), *placings],
        Phase.TOKENS: [*placings, *naming("tokens.ask_other", "boards.ask_to_show"), *verdicts],
        Phase.SCANNING: verdicts,
    }
    return [
        talk.pronounced(fill(variant, said.values))
        for said in likely.get(talk.stage, ())
        for variant in wordings()[said.key].say
    ]
