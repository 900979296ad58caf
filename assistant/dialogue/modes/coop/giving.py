"""Giving Co-Op's clues: the host reads a recipe a step at a time, or referees a player who describes."""

from dataclasses import replace

from assistant.coop.recipes import recipes, steps_for
from assistant.coop.recipes.answers import answer
from assistant.coop.referee import Call, gives_away
from assistant.dialogue.events import Request, Said
from assistant.dialogue.lines import line
from assistant.dialogue.modes.coop import cards
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import timing
from assistant.dialogue.talk import Slots, Talk
from assistant.game.coop import PAIR, GoToStep, SetGiver
from assistant.game.outcome import Phase
from intents.expectation import Expectation
from models.sketch.vocabulary import synonyms


def by_host(talk: Talk) -> bool:
    return bool(talk.game.host_gives)


def by_player(talk: Talk) -> bool:
    return not by_host(talk)


def _describing(talk: Talk) -> bool:
    return talk.phase is Phase.DRAWING and by_player(talk) and not timing.stopped(talk)


def listening(talk: Talk, expected: Expectation) -> Expectation:
    return replace(expected, crowded=_describing(talk), transcribe=_describing(talk))


def set_giver(talk: Talk, request: Request) -> Talk:
    host_gives = request.slots["giver"] == "host"
    return talk.play(SetGiver(host_gives), line("coop.host_gives" if host_gives else "coop.players_give"))


def other_giver(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"giver": "players" if by_host(talk) else "host"}] * (len(talk.players) == PAIR)


def next_step(talk: Talk, request: Request) -> Talk:
    step = talk.game.step + 1
    return talk.play(GoToStep(step)) if step < len(steps_for(talk.game.clue)) else cards.done(talk)


def done(talk: Talk, request: Request) -> Talk:
    """One drawer's "I'm done" is likelier to be about the step than the drawing."""
    if not (request.by_ear and (request.player or request.for_one)):
        return cards.done(talk)
    if talk.game.step + 1 < len(steps_for(talk.game.clue)):
        return next_step(talk, request)
    return talk.ask(line("versus.everyone_done"), request) if talk.game.drawers[1:] else cards.done(talk)


def previous_step(talk: Talk, request: Request) -> Talk:
    return talk.play(GoToStep(max(talk.game.step - 1, 0))).prompting_again()


def first_step(talk: Talk, request: Request) -> Talk:
    return talk.play(GoToStep(0), line("coop.start_over")).prompting_again()


def ask_step(talk: Talk, request: Request) -> Talk:
    return talk.say(
        "coop.about_step", answer=answer(recipes()[talk.game.clue], talk.game.step, request.slots["about"])
    )


def referee(talk: Talk, said: Said) -> Talk | None:
    if not _describing(talk):
        return None
    heard, clue = said.heard, talk.game.clue
    if gives_away(heard.text, heard.word_scores, [clue, *synonyms(clue)] if clue else []) is Call.FAIR:
        return talk.noting(instruction=heard.text)
    talk = talk.noting(instruction=None)
    # The same words whatever was said: "that was the clue!" would tell the drawer what it is.
    blows = talk.preferences.referee and not talk.speaking
    return talk.tell(line("coop.warning", cue="whistle"), aside=True) if blows else talk


def set_referee(talk: Talk, request: Request) -> Talk:
    return talk.prefer(referee=request.on).say(f"coop.referee_{request.slots['switch']}")


def read_back(talk: Talk, request: Request) -> Talk:
    if not talk.notes.instruction:
        raise Refused("nothing_heard" if talk.notes.instruction == "" else "not_repeating")
    return talk.say("coop.read_back", instruction=talk.notes.instruction)
