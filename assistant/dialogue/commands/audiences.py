"""Keeps a command, and its answer, from those whom it doesn't concern."""

from dataclasses import replace

from assistant.dialogue.commands.buttons import has_the_right
from assistant.dialogue.commands.hearing import hear
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.commands.obeying import explain
from assistant.dialogue.effects import Caption, Say
from assistant.dialogue.events import Said, Source
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import dealer
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from intents.expectation import Harm
from intents.heard import Heard, Verdict


def hear_discreetly(talk: Talk, said: Said) -> Talk:
    """As `hear`, but a clue giver's typing stays off the screens, and a phone speaks for its player alone."""
    if said.source is Source.VOICE:
        return hear(talk, said)
    describing = bool(said.heard.text) and talk.mode.describing(talk)
    if describing and not _is_plainly_a_command(talk, said.heard):
        said = replace(said, heard=Heard(Verdict.IGNORE, text=said.heard.text))
    accepted = said.heard.verdict is Verdict.ACCEPT
    after = _from_phone(talk, said, said.seat) if said.seat and accepted else hear(talk, said)
    if describing:
        return after.but(outbox=tuple(each for each in after.outbox if not isinstance(each, Caption)))
    return after


def _is_plainly_a_command(talk: Talk, heard: Heard) -> bool:
    """Whether it fits now, and names no word. Anything else may be about the clue, as "it's a house" is."""
    live = {row.intent for row in talk.live_rows}
    fitting = all(command.intent in live and "word" not in command.slots for command in heard.commands)
    return heard.verdict is Verdict.ACCEPT and fitting


def _from_phone(talk: Talk, said: Said, seat: str) -> Talk:
    commands = said.heard.commands
    if not all(has_the_right(talk, seat, command.intent, command.slots) for command in commands):
        return explain(talk, Refused("ask_the_table"), seat)
    if commands[0].intent == "play_again" and talk.phase is Phase.OVER:
        # Others may still be looking at the drawings, so a rematch waits for every phone.
        talk = talk.marking(done=talk.marks.done | {seat})
        if talk.connections.phones.intersection(talk.players) - talk.marks.done:
            return talk
    after = hear(talk, said)
    asks = all(INTENTS[command.intent].harm is Harm.NONE for command in commands)
    return _answered_privately(talk, after, seat) if asks and dealer.can_whisper(talk, seat) else after


def _answered_privately(before: Talk, after: Talk, seat: str) -> Talk:
    """Sends what the room would have been told to the phone that asked."""
    lines = [each for each in after.outbox if isinstance(each, Say) and not each.private]
    if not lines or after.question != before.question:
        return after
    quiet = after.but(voice=before.voice, outbox=tuple(each for each in after.outbox if each not in lines))
    return dealer.whisper(quiet, seat, " ".join(each.text for each in lines))
