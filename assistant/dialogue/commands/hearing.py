"""What the host does with words: it obeys the sure, asks about the doubtful, and helps after a miss."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.commands.buttons import awaited_actions
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.commands.obeying import explain, obey, remind
from assistant.dialogue.effects import Caption, Do, Sound
from assistant.dialogue.events import Request, Said, Source
from assistant.dialogue.lines import line
from assistant.dialogue.narration.prompting import let_lapse
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared.questions import offer
from assistant.dialogue.state.parts import Question, Waiting
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from intents.expectation import Harm
from intents.heard import GUESS, Heard, Verdict
from intents.text.manner import manner_of

# Time for the command that a wake word or a remark so often comes before.
NUDGE_SECONDS = 4
MOST_OFFERED, MOST_NUDGES = 3, 3
ASKING = (Phase.SETUP, Phase.TOKENS, Phase.VERDICT)


def hear(talk: Talk, said: Said) -> Talk:
    heard, manner = said.heard, manner_of(said.heard.text)
    intents = [command.intent for command in heard.commands]
    requests = [
        Request(
            command.intent, command.slots, said.source, said.seat, heard.woken, False, manner, index > 0, then
        )
        for index, (command, then) in enumerate(zip(heard.commands, [*intents[1:], None], strict=False))
    ]
    if heard.verdict is Verdict.ACCEPT:
        return obey(_acknowledge(talk, said), requests)
    if heard.verdict is Verdict.ASK and not said.seat:
        return _check(talk, requests)
    if heard.text and not said.seat and talk.question and talk.question.tentative:
        talk = _talked_over(talk, talk.question)
    addressed = heard.woken or said.source is not Source.VOICE
    if heard.text and not heard.woken and (used := talk.mode.overheard(talk, said)):
        return used
    if said.seat:
        return explain(talk, Refused("not_understood"), said.seat)
    if addressed:
        return _missed(talk, typed=said.source is not Source.VOICE)
    awaited = not talk.question.tentative if talk.question else talk.phase in ASKING
    return _unanswered(talk) if heard.text and awaited else talk


def _talked_over(talk: Talk, question: Question) -> Talk:
    """Lets a "did you mean…?" lapse once people have moved on. One remark may be about the question."""
    return let_lapse(talk) if question.talked_over else talk.but(question=replace(question, talked_over=True))


def _acknowledge(talk: Talk, said: Said) -> Talk:
    first = said.heard.commands[0].intent
    talk = talk.but(waiting=Waiting(nudge_at=NUDGE_SECONDS if first == "wake" else None))
    # A tap on one phone must not cut off what everybody is listening to.
    if said.seat is None or first == "stop":
        talk = talk.do(Do.HUSH)
    if said.source is Source.VOICE:
        talk = talk.do(Sound("wake" if first == "wake" else "heard"))
    return talk.do(Caption(_caption(talk, said.heard))) if said.heard.text and said.seat is None else talk


def _caption(talk: Talk, heard: Heard) -> str:
    """Returns the words to show, or the commands' labels if a name is not in them as spelt.

    A name that was known by its sound may have been written down as anything, even something rude.
    """
    names = {name for command in heard.commands for name in command.slots.values()} & {*talk.players}
    if all(re.search(rf"\b{re.escape(name)}\b", heard.text, re.IGNORECASE) for name in names):
        return heard.text
    return ". ".join(action_for(command.intent, command.slots).label for command in heard.commands)


def _check(talk: Talk, requests: list[Request]) -> Talk:
    intents = {request.intent for request in requests}
    # Asking about a guess would give the word away.
    if GUESS in intents:
        return talk
    # Saying it a second time answers "did you mean…?".
    if talk.question and not talk.question.missing and _alike(requests, talk.question.yes):
        return obey(talk.but(question=None), talk.question.yes)
    # "Did you say no?" has no good answer, so a doubtful yes or no is simply asked for again.
    if intents & {"yes", "no"}:
        return talk.say("missed.yes_or_no")
    labels = [action_for(request.intent, request.slots).label.rstrip("?…") for request in requests]
    # A setting may have a question of its own still to ask, as opening the game to phones has.
    meant = tuple(
        replace(each, woken=True, confirmed=INTENTS[each.intent].harm >= Harm.SCORE) for each in requests
    )
    return talk.but(question=Question(line("missed.did_you_mean", labels=labels), meant, tentative=True))


def _alike(one: Sequence[Request], other: Sequence[Request]) -> bool:
    return [(each.intent, each.slots) for each in one] == [(each.intent, each.slots) for each in other]


def _missed(talk: Talk, *, typed: bool) -> Talk:
    misses = talk.waiting.misses + 1
    talk = talk.but(waiting=Waiting(misses=misses))
    choices = awaited_actions(talk)
    if misses == 1 or not choices:
        key = "missed.again" if misses == 1 else "missed.try_help"
        return remind(talk.say("missed.typed" if typed and misses == 1 else key, cue="refused"))
    # Someone who is hard to make out can still get anywhere by yes and no.
    if misses > 2 and not typed and len(choices) > 1 and choices[0].intent != "yes":
        requests = tuple(Request(choice.intent, choice.slots, Source.PAGE) for choice in choices)
        return offer(talk.say("missed.one_by_one"), requests)
    labels = [choice.label for choice in choices[:MOST_OFFERED]]
    labels += [action_for("help", {}).label] * (len(labels) == 1)
    return talk.say("missed.choices", choices=[line("missed.quoted", label=label) for label in labels])


def _unanswered(talk: Talk) -> Talk:
    """Plans to ask again in the next lull, since what was ignored may have been an answer."""
    waiting, most = talk.waiting, MOST_NUDGES if talk.question or talk.phase is Phase.SETUP else 1
    if waiting.misses >= most or waiting.on_break:
        return talk
    return talk.but(waiting=replace(waiting, nudge_at=waiting.seconds + NUDGE_SECONDS))
