"""The dialogue's front door: `step` takes the talk and one event, and gives the next talk and its effects."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from assistant.dialogue import events
from assistant.dialogue.answers.record import rounds_finished
from assistant.dialogue.commands.audiences import hear_discreetly
from assistant.dialogue.commands.obeying import explain, taking_yes_for_granted, undoably
from assistant.dialogue.effects import Do, Effect, Save
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes import setup
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.narration.prompting import prompt, say_prompt, wait, watching
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import (
    aiming,
    cameras,
    clues,
    connections,
    dealer,
    describing,
    near_misses,
    own_words,
    pads,
    teaching,
    timing,
    unlearnt,
    verdicts,
    word_lists,
)
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.match import Match, opened
from assistant.dialogue.state.parts import Dealing, History, Marks, Notes, Waiting
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.talk import Mode, Talk
from assistant.game import classic
from assistant.game.outcome import Phase
from vision.results import Remark, Want

Stepped = tuple[Talk, tuple[Effect, ...]]


def new_talk(draft: Draft, preferences: Preferences, memory: Memory, seed: int | None) -> Talk:
    chance = Random(seed).getstate()
    return Talk(setup.MODE, setup.match_for(draft), preferences, memory, chance, first_draft=draft)


def step(talk: Talk, event: events.Event) -> Stepped:
    after = HANDLERS[type(event)](talk, event)
    if Do.QUIT in after.outbox:
        # Or the end of the goodbye would be followed by a prompt.
        after = after.having_prompted(prompt(after))
    elif Do.RESUME not in after.outbox:
        after = _settle(after)
    # A game that is resumed is on the disk already.
    saved = event.match if isinstance(event, events.Resumed) and event.match else talk.match
    entries = [] if after.phase is Phase.SETUP else after.match.entries_since(saved)
    voice = replace(after.voice, this_turn=(), last_turn=after.voice.this_turn or after.voice.last_turn)
    return after.but(outbox=(), voice=voice), (
        *map(Save, entries),
        *unlearnt.changes_since(after, saved),
        *after.outbox,
    )


def _settle(talk: Talk) -> Talk:
    if draft := talk.next_draft:
        talk = _switch(talk, setup.MODE, setup.match_for(draft))
    if talk.phase is Phase.SETUP and (opening := setup.opening(talk := talk.mode.settle(talk))):
        mode, chosen = MODES[opening.mode], talk.game
        talk = setup.after_welcome(mode.welcome(_switch(talk, mode, opened(mode.rules, opening))), chosen)
        talk = own_words.fit(talk)
    talk = talk.mode.settle(own_words.tell_if_set_aside(talk))
    if talk.marks.phase is not talk.phase:
        talk = teaching.drop(talk).but(marks=Marks(talk.phase))
    talk = say_prompt(dealer.hold(timing.fit(aiming.settle(talk))))
    return talk if talk.question else dealer.show_when_warned(talk)


def _switch(talk: Talk, mode: Mode, match: Match[Any]) -> Talk:
    played = talk.last_table if talk.phase is Phase.SETUP else _table_of(talk.match)
    fresh = {"dealing": Dealing(), "marks": Marks(), "notes": Notes(), "history": History(), "timer": None}
    return talk.but(mode=mode, match=match, last_table=played, next_draft=None, **fresh).prompting_again()


def _table_of(match: Match[Any]) -> Draft | None:
    """Returns the mode and players to offer next time. Teams with no roll call leave none."""
    unnamed = isinstance(match.game, classic.Game) and match.game.without_roll_call
    return None if unnamed else Draft(match.opening.mode, match.game.players)


def _begin(talk: Talk, begun: events.Begun) -> Talk:
    saved = begun.last_game
    if not saved:
        return talk if talk.first_draft.complete else talk.say("setup.hello")
    talk = talk.but(last_table=_table_of(saved))
    if saved.game.phase is Phase.OVER or not saved.last_step():
        return talk.say("setup.hello_again")
    offer = line("game.offer_resume", mode=line(f"mode_name.{saved.opening.mode}"), names=saved.game.players)
    return talk.ask(offer, events.Request("resume_game"), patient=True)


def _resumed(talk: Talk, resumed: events.Resumed) -> Talk:
    if not resumed.match:
        return talk
    talk = _switch(talk, MODES[resumed.match.opening.mode], resumed.match).but(question=None)
    return talk.noting(resumed_after=rounds_finished(talk)).say(
        "game.resumed", title=talk.mode.view(talk).title.rstrip("!"), standing=talk.mode.standing(talk)
    )


def _board_shown(talk: Talk, board: events.BoardShown) -> Talk:
    own_use = (
        teaching.board_shown if talk.notes.lesson else describing.board_shown if talk.notes.look else None
    )
    if board.sighting.guesses and not board.seat and not own_use:
        talk = taking_yes_for_granted(talk).but(waiting=Waiting())
    take = own_use if own_use and not board.seat else talk.mode.board_shown
    try:
        if take is None:
            raise Refused("not_now")
        teased = (
            talk.say("boards.writing") if Remark.WRITING in board.remarks and take is not own_use else talk
        )
        return near_misses.withdraw(undoably(teased, lambda talk: take(talk, board), board.seat, None))
    except Refused as refusal:
        return explain(talk.noting(look=None) if take is own_use else talk, refusal, board.seat)


def _elapsed(talk: Talk, elapsed: events.Elapsed) -> Talk:
    if talk.phase is not Phase.OVER and not talk.waiting.on_break:
        talk = talk.noting(seconds_played=talk.notes.seconds_played + elapsed.seconds)
    talk = aiming.wait(talk, elapsed.seconds)
    return wait(timing.run(talk, elapsed.seconds), elapsed.seconds, elapsed.amid_speech)


def _line_ended(talk: Talk, ended: events.LineEnded) -> Talk:
    talk = talk.but(voice=replace(talk.voice, unfinished=talk.voice.unfinished - {ended.line_id}))
    return dealer.line_ended(timing.line_ended(talk, ended.line_id), ended)


def _glimpsed(talk: Talk, glimpse: events.Glimpse) -> Talk:
    return talk.mode.glimpsed(talk, glimpse) if watching(talk) is Want.GLIMPSES else talk


def _notice(talk: Talk, notice: events.Notice) -> Talk:
    said = Line(notice.key, notice.values)
    # The prompt has been held back for a lesson's outcome.
    talk = talk.prompting_again() if notice.key in ("lesson.learnt", "lesson.failed") else talk
    return explain(talk, Refused("problem", **notice.values), notice.seat) if notice.seat else talk.tell(said)


HANDLERS: dict[type, Callable[[Talk, Any], Talk]] = {
    events.Begun: _begin,
    events.Resumed: _resumed,
    events.Said: hear_discreetly,
    events.BoardShown: _board_shown,
    events.Elapsed: _elapsed,
    events.LineEnded: _line_ended,
    events.Glimpse: _glimpsed,
    events.Aim: aiming.aim,
    events.CodeShown: clues.code_shown,
    events.ClueSeen: dealer.seen_on_phone,
    events.HolderFound: connections.holder_found,
    events.DeviceChanged: connections.device_changed,
    events.CameraChosen: cameras.camera_chosen,
    events.Slept: connections.slept,
    events.PhoneChanged: connections.phone_changed,
    events.PhonesOpened: connections.phones_opened,
    events.PadsChanged: pads.changed,
    events.PadTaken: pads.taken,
    events.WordsGiven: word_lists.given,
    events.Explained: verdicts.explained,
    events.Notice: _notice,
}
