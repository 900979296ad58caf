"""Giving Co-Op's clues: the host reads a recipe a step at a time, or referees a player who describes."""

from dataclasses import replace

from assistant.coop.recipes import recipes, steps_for
from assistant.coop.recipes.answers import answer
from assistant.coop.referee import Call, gives_away
from assistant.dialogue.events import Request, Said, Source
from assistant.dialogue.lines import line, text
from assistant.dialogue.modes.coop import cards, fouls
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import dealer, pads, timing
from assistant.dialogue.state.preferences import Penalty
from assistant.dialogue.talk import Slots, Talk
from assistant.game.coop import PAIR, GoToStep, SetGiver
from assistant.game.outcome import Phase
from intents.expectation import Expectation
from models.sketch.vocabulary import synonyms


def by_host(talk: Talk) -> bool:
    return bool(talk.game.host_gives)


def by_player(talk: Talk) -> bool:
    return not by_host(talk)


def describing(talk: Talk) -> bool:
    return talk.phase is Phase.DRAWING and by_player(talk) and not timing.stopped(talk)


def listening(talk: Talk, expected: Expectation) -> Expectation:
    return replace(expected, crowded=describing(talk), transcribe=describing(talk))


def set_giver(talk: Talk, request: Request) -> Talk:
    host_gives = request.slots["giver"] == "host"
    return talk.play(SetGiver(host_gives), line("coop.host_gives" if host_gives else "coop.players_give"))


def other_giver(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"giver": "players" if by_host(talk) else "host"}] * (len(talk.players) == PAIR)


def next_button(talk: Talk, seat: str | None) -> list[Slots]:
    more = pads.step_of(talk, seat) + 1 < len(steps_for(talk.game.clue))
    return [{}] * (not seat or (more and seat not in talk.game.handed_in))


def back_button(talk: Talk, seat: str | None) -> list[Slots]:
    """The table's button for the step before. A phone lists the earlier steps."""
    return [{}] * (not seat and talk.game.step > 0)


def _move_own_step(talk: Talk, seat: str, by: int) -> Talk:
    """Moves one phone through the steps. The room hears the step of whoever is furthest behind."""
    step = min(pads.step_of(talk, seat) + by, len(steps_for(talk.game.clue)) - 1)
    talk = talk.marking(steps={**talk.marks.steps, seat: step})
    slowest = min((pads.step_of(talk, name) for name in pads.at_their_pads(talk)), default=0)
    return talk.play(GoToStep(slowest)) if slowest > talk.game.step else talk


def next_step(talk: Talk, request: Request) -> Talk:
    if request.seat:
        return _move_own_step(talk, request.seat, 1)
    step = talk.game.step + 1
    return talk.play(GoToStep(step)) if step < len(steps_for(talk.game.clue)) else cards.done(talk)


def done(talk: Talk, request: Request) -> Talk:
    """Ends the drawing. One drawer's spoken "I'm done" is likelier to be about the step, so it moves on."""
    if not (request.by_ear and (request.player or request.for_one)):
        return cards.done(talk, request)
    if talk.game.step + 1 < len(steps_for(talk.game.clue)):
        return next_step(talk, request)
    return talk.ask(line("versus.everyone_done"), request) if talk.game.drawers[1:] else cards.done(talk)


def previous_step(talk: Talk, request: Request) -> Talk:
    if request.seat:
        return _move_own_step(talk, request.seat, -1)
    return talk.play(GoToStep(max(talk.game.step - 1, 0))).prompting_again()


def first_step(talk: Talk, request: Request) -> Talk:
    return talk.play(GoToStep(0), line("coop.start_over")).prompting_again()


def ask_step(talk: Talk, request: Request) -> Talk:
    about = answer(recipes()[talk.game.clue], pads.step_of(talk, request.seat), request.slots["about"])
    return talk.say("coop.about_step", answer=about)


def referee(talk: Talk, said: Said) -> Talk | None:
    """Blows the whistle on words that give the clue away. Fair ones that were typed reach the drawer."""
    if not describing(talk) or said.seat not in (None, talk.game.giver):
        return None
    heard, clue, typed = said.heard, talk.game.clue, said.source is not Source.VOICE
    call = gives_away(heard.text, heard.word_scores, [clue, *synonyms(clue)] if clue else [])
    if call is Call.FAIR or (typed and call is Call.NAMED_A_THING and not talk.preferences.referee):
        return (pads.post(talk, talk.game.giver, heard.text) if typed else talk).noting(
            instruction=heard.text
        )
    talk = talk.noting(instruction=None)
    if said.seat and dealer.can_whisper(talk, said.seat):
        talk = dealer.whisper(talk, said.seat, text("pads.not_passed_on"))
    # The same words whatever was said: "that was the clue!" would tell the drawer what it is.
    blows = talk.preferences.referee and (typed or not talk.speaking)
    return fouls.penalise(talk.tell(line("coop.warning", cue="whistle"), aside=True)) if blows else talk


def set_referee(talk: Talk, request: Request) -> Talk:
    if "penalty" in request.slots:
        return fouls.agree(talk.prefer(referee=True), Penalty(request.slots["penalty"]))
    return talk.prefer(referee=request.on).say(f"coop.referee_{request.slots['switch']}")


def read_back(talk: Talk, request: Request) -> Talk:
    if not talk.notes.instruction:
        raise Refused("nothing_heard" if talk.notes.instruction == "" else "not_repeating")
    return talk.say("coop.read_back", instruction=talk.notes.instruction)
