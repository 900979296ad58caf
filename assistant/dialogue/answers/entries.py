"""Answers a question by its entry in intents/english/questions.yaml."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from assistant.dialogue.answers import bets, drawings, progress, words
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, fill, line, plain, read_yaml
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import clues, hints
from assistant.dialogue.talk import Slots, Talk
from assistant.game.outcome import Phase
from intents.english import QUESTIONS_FILE

LookUp = Callable[[Talk, Slots], Sequence[Line]]
OF_THE_GAME: Mapping[str, LookUp] = {
    look_up.__name__: look_up for look_up in (*drawings.LOOK_UPS, *bets.LOOK_UPS, *progress.LOOK_UPS)
}
LOOK_UPS = {**OF_THE_GAME, **{look_up.__name__: look_up for look_up in words.LOOK_UPS}}


@cache
def entries() -> Mapping[str, Mapping[str, Any]]:
    return dict(read_yaml(QUESTIONS_FILE))


def mode_name(talk: Talk) -> str:
    """Returns the mode that is being played or, in set-up, the one that has been chosen."""
    return talk.mode.view(talk).mode or talk.mode.name


def answer(talk: Talk, request: Request) -> Talk:
    """Answers `about`, and then `also`: a second entry that the question may as well have meant."""
    talk = _answer(talk, request, request.slots.get("about", ""))
    with suppress(Refused):
        if "also" in request.slots and talk.phase is not Phase.SETUP:
            return _answer(talk, request, request.slots["also"])
    return talk


def _answer(talk: Talk, request: Request, about: str) -> Talk:
    if not (entry := entries().get(about)):
        return talk.say("answer.unknown")
    if "means" in entry:
        return carry_out(talk, request.meaning(entry["means"]))
    if about in OF_THE_GAME and talk.phase is Phase.SETUP:
        talk = talk.say("answer.not_begun")
        return talk.tell(_written(talk, entries()["winning"])) if about == "to_go" else talk
    if about == "word_meaning" and (word := words.possible_secret(talk, request.slots)):
        own = talk.secrets.get(request.seat or "")
        if not request.seat:
            return hints.explain(talk, word)
        talk = clues.next_hint(talk, word)[0] if own and own.word == word else talk
    told = LOOK_UPS[about](talk, request.slots) if about in LOOK_UPS else [_written(talk, entry)]
    # Two entries may have a line in common.
    return talk.tell(*(each for each in told if plain(each) not in talk.voice.this_turn))


def _written(talk: Talk, entry: Mapping[str, Any]) -> Line:
    """Returns the entry's answer for this mode. Of several, it is the first that hasn't been said."""
    written, chosen = entry.get(mode_name(talk), entry["say"]), talk.preferences
    usual = talk.phase is Phase.SETUP and chosen.timers
    seconds = getattr(chosen, talk.mode.seconds_preference) if usual else talk.mode.seconds_allowed(talk)
    values = {
        "seconds": line("answer.seconds", seconds=round(seconds)) if seconds else line("answer.no_timer"),
        "finish": len(talk.mode.view(talk).track[1:]) or chosen.spaces,
        "speed_round": chosen.speed_round_seconds,
        "words": f"{len(talk.vocabulary.words):,}",
    }
    variants = [fill(each, values) for each in ([written] if isinstance(written, str) else written)]
    fresh = (each for each in variants if each not in talk.notes.said)
    return line("answer.written", answer=next(fresh, variants[talk.voice.line_id % len(variants)]))
